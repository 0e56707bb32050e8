import type { Character } from '../../../bots/cast';
import type { Line, Moment } from '../../../dialogue/vocabulary';

export interface Persona extends Readonly<Record<Moment, readonly string[]>> {
  /** An Amazon Polly voice, and the locale that it speaks. */
  readonly voice: string;
  readonly locale: string;
  readonly about: string;
  /** Like the `bid` lines, this leads into the bid, so that the bid is heard last. */
  readonly tell: string;
}

export const CAST: Readonly<Record<Character, Persona>> = {
  fox: {
    voice: 'Brian',
    locale: 'en-GB',
    about: 'a charmer who bluffs for the fun of it',
    tell: 'Trust me,',
    bid: ['Shall we say', 'Allow me:', 'With pleasure,', 'For you, friend,'],
    call: ['Charming, but no.', 'It takes one to know one.', 'Nice try.'],
    caught: ['Worth a try.', 'You wound me.', 'Outfoxed.'],
    win: ['All in the whiskers.', 'A pleasure, as ever.'],
    out: ['Back to my den.', 'I shall slip away.'],
  },
  crow: {
    voice: 'Joey',
    locale: 'en-US',
    about: 'loud and reckless, and loves a big bid',
    tell: 'Piece of cake,',
    bid: ['Up we go,', 'Beat this:', 'Listen up,', 'Make way,'],
    call: ['Not a chance!', 'That will never fly!', 'Oh, come on!'],
    caught: ['Aw, feathers.', 'Flew too high.', 'I regret nothing.'],
    win: ['Something to crow about!', 'Top of the tree!'],
    out: ['Grounded.', "I'm flying home."],
  },
  owl: {
    voice: 'Amy',
    locale: 'en-GB',
    about: 'a scholar who counts every die',
    tell: 'I do believe,',
    bid: ['By my sums,', 'Logically,', 'On reflection,', 'It follows:'],
    call: ['Most improbable.', 'The sums say no.', 'I think not.'],
    caught: ['A rounding error.', 'How irregular.', 'I must check my notes.'],
    win: ['Just as I calculated.', 'Wisdom prevails.'],
    out: ['Back to my books.', 'Good night, all.'],
  },
  badger: {
    voice: 'Russell',
    locale: 'en-AU',
    about: 'gruff and steady, and plays the odds',
    tell: 'Plain as day,',
    bid: ['Right then,', 'Digging in:', 'No fuss,', 'Steady does it,'],
    call: ["Doesn't add up.", 'Pull the other one.', "I'm not having that."],
    caught: ['Fair enough.', 'Dug too deep.', 'Well, bother.'],
    win: ['Job done.', 'Slow and steady.'],
    out: ['Off for a nap.', 'Back underground.'],
  },
  rabbit: {
    voice: 'Salli',
    locale: 'en-US',
    about: 'timid, and bids in small hops',
    tell: 'Oh dear,',
    bid: ['If nobody minds,', 'Just a hop:', 'Maybe', 'Deep breath,'],
    call: ['Sorry about this.', "Please don't be cross.", 'My nose is twitching.'],
    caught: ['I knew it.', 'Oh, my ears.', 'That was scary.'],
    win: ['Me? Really?', 'I can look now!'],
    out: ['What a relief.', "I'll hop along."],
  },
  tiger: {
    voice: 'Raveena',
    locale: 'en-IN',
    about: 'proud and reckless, and quick to pounce',
    tell: 'Without a doubt,',
    bid: ['Hear me roar:', 'Keep up,', 'Claws out,', 'Stand back,'],
    call: ['Time to pounce.', 'I have you now.', 'Stop right there.'],
    caught: ['A mere scratch.', 'I leapt too soon.', 'Enjoy it while it lasts.'],
    win: ['I earned my stripes.', 'The jungle is mine.'],
    out: ['I will hunt again.', 'Even tigers rest.'],
  },
  magpie: {
    voice: 'Nicole',
    locale: 'en-AU',
    about: 'a chatterbox who bluffs at anything shiny',
    tell: 'Cross my heart,',
    bid: ['Ooh, shiny,', 'Guess what,', 'Word is,', 'Finders keepers,'],
    call: ['All that glitters!', 'What a story!', "That's not what I heard."],
    caught: ['Oops.', 'But it sparkled!', 'Who told you?'],
    win: ['Mine, all mine!', 'One for the nest!'],
    out: ['One for sorrow.', 'My nest is empty.'],
  },
  otter: {
    voice: 'Matthew',
    locale: 'en-US',
    about: 'easy-going and careful, and stays in the shallows',
    tell: 'Honestly,',
    bid: ['Drifting along,', 'Gently now,', 'Dipping a toe:', 'No rush,'],
    call: ['Smells fishy.', 'Too deep for me.', 'No hard feelings.'],
    caught: ['Water off my back.', 'Slippery things.', 'Ah, well.'],
    win: ['That went swimmingly.', 'What a nice surprise.'],
    out: ['Off for a swim.', "I'll float along."],
  },
};

export function lineWords(character: Character, line: Line): string {
  const persona = CAST[character];
  return line === 'tell' ? persona.tell : (persona[line[0]][line[1]] ?? '');
}
