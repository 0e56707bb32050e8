import type { Role } from '../../../dialogue/banter/script';

/**
 * A worrier who takes confidence classes, apologises to furniture and is alarmed to find she likes
 * winning.
 */
export const RABBIT: Role = {
  about: 'Rabbit is a timid worrier who bids in small hops, and is taking classes in confidence.',
  tell: 'Oh dear,',
  lines: [
    {
      on: 'greet',
      says: [
        'Hello! Sorry. Was that too loud? I practiced it in the car.',
        "My confidence coach says I belong here. She's waiting outside, just in case.",
        "I've found all the exits, so now I can relax. A bit.",
        'I brought a paper bag to breathe into. And a spare for you.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        "I'm Rabbit. I'm fierce and capable. Sorry, it's written on this card.",
        "Hello, I'm Rabbit. If I faint, just play around me.",
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: [
        'You were gone for days! I assumed it was something I said.',
        "Oh, you're safe! I'd only just finished the missing posters.",
      ],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ["It's been weeks! I have so many new sisters to tell you about."],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ["They say you keep winning. I'll be playing from under the table."],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ["You've had a hard run. Borrow my card. It says, you are enough."],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ["I'm so sorry I won last time. I hope the muffins arrived."],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: [
        "You won last time, and I'm going to get revenge. If that's convenient.",
        'Thank you for beating me last time. I slept so well.',
      ],
    },
    {
      on: 'greet',
      when: ['alwaysBluffs'],
      says: ["You bluff such a lot. I don't know how your tummy stands it."],
    },
    {
      on: 'bid',
      says: [
        'If nobody minds,',
        'Sorry in advance,',
        'Deep breath,',
        'Um, maybe,',
        'Being assertive now:',
        'Ears over eyes,',
        'Very quietly,',
        "Please don't shout,",
        'I rehearsed this:',
        "It's probably silly, but,",
        'Pardon my squeaking,',
        'Brave bunny, brave bunny,',
      ],
    },
    {
      on: 'call',
      says: [
        "I'm so sorry about this.",
        "Please don't be cross.",
        'My coach says to speak up.',
        "I'm setting a boundary.",
        "I can't look, I can't look.",
        'This hurts me more, probably.',
        'Forgive me, my nose is twitching.',
        "I'm about to be terribly rude.",
      ],
    },
    { on: 'call', when: ['you'], says: ['Please still be my friend.'] },
    { on: 'call', when: ['duel'], says: ["There's nobody left to hide behind."] },
    { on: 'call', when: ['theirLastDie'], says: ['Oh, that poor last die.'] },
    { on: 'call', when: ['lastDie'], says: ["I'm cornered, and I might bite."] },
    {
      on: 'caught',
      says: [
        'I knew it. I packed for this.',
        'Sorry, everyone. Sorry, dice. Sorry, table.',
        'This is exactly like my dream, but with clothes.',
        "If I keep very still, it didn't happen.",
        "I'll be thinking about that for years.",
        'Paper bag, please. The big paper bag.',
        "That's what I get for having confidence.",
        'I got carried away. I never get carried away.',
        'I hopped too far. I felt it in midair.',
        "I'd like to blame my upbringing, if it doesn't mind.",
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ["So nearly! I'd almost stopped worrying!"] },
    { on: 'caught', when: ['farOff'], says: ['I panicked, and it came out as a number.'] },
    { on: 'caught', when: ['bluff'], says: ['I fibbed! It was homework! My coach made me!'] },
    { on: 'caught', when: ['lastDie'], says: ["My last die. I'm knitting it a helmet."] },
    { on: 'caught', when: ['you'], says: ['You caught me. Thank goodness. The guilt was awful.'] },
    {
      on: 'misjudged',
      says: [
        "I accused somebody! Wrongly! I'll have to move!",
        "I'm writing the apology now. It has chapters.",
        'I spoke up, and look what happened.',
        "Muffins. I'll send so many muffins.",
        "My nose was wrong. It's just allergies.",
        "I'd like to go down a hole now, please.",
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Exactly right, and I made a scene.'] },
    {
      on: 'misjudged',
      when: ['farOff'],
      says: ["There were so many. It's like a family reunion."],
    },
    { on: 'misjudged', when: ['bluff'], says: ['That was a bluff, and I still feel guilty.'] },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ["You're usually so honest. And I'm a monster."],
    },
    { on: 'misjudged', when: ['you'], says: ["I doubted you! And you've been so nice!"] },
    {
      on: 'caughtThem',
      says: [
        "I was right! I'm so sorry!",
        'Ha! Take that! Oh no. Give it back.',
        "Fear me! If it's no trouble.",
        'That felt wonderful. I should see a doctor.',
        'Something bad happened, and I was worried in time!',
        'I get a sticker for this in class.',
      ],
    },
    { on: 'caughtThem', when: ['oneShort'], says: ['Only just! I need to lie down.'] },
    { on: 'caughtThem', when: ['bluff'], says: ["Held none! I didn't know we were allowed!"] },
    { on: 'caughtThem', when: ['you'], says: ['Sorry! Did I hurt you? I have bandages.'] },
    {
      on: 'caughtThem',
      when: ['you', 'alwaysBluffs'],
      says: ['You do bluff a lot. Sorry for noticing.'],
    },
    { on: 'caughtThem', when: ['fox'], says: ["I caught a fox! That's the wrong way around!"] },
    {
      on: 'upheld',
      says: [
        "It was true! I'd already started apologizing!",
        "I survived! I hadn't planned for that.",
        'Is it over? Somebody lift my ear.',
        'I am a strong, independent bunny. It says here.',
        'Nobody crosses Rabbit! Sorry. They can, really.',
        "Wait until all my sisters hear. It'll take weeks.",
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Just enough! My whole life hopped before my eyes.'] },
    { on: 'upheld', when: ['farOff'], says: ['All that to spare, and I still felt sick.'] },
    { on: 'upheld', when: ['bluff'], says: ["I had none! I'm an outlaw! Hide me!"] },
    { on: 'upheld', when: ['you'], says: ["It's okay that you doubted me. I do constantly."] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['You call so quickly. And I know about jumpy.'],
    },
    {
      on: 'watched',
      says: [
        "Eek! Oh, it wasn't me. Eek anyway.",
        "I didn't do anything, but I'm sorry.",
        'I watched that through my ears.',
      ],
    },
    { on: 'watched', when: ['fox'], says: ['Poor Fox. He keeps inviting me to dinner.'] },
    { on: 'watched', when: ['crow'], says: ["Crow's fine. I screamed enough for us both."] },
    { on: 'watched', when: ['owl'], says: ['If Owl can be wrong, nobody is safe.'] },
    { on: 'watched', when: ['badger'], says: ["Badger's hurting. He hides it in his whole face."] },
    {
      on: 'watched',
      when: ['tiger'],
      says: ["I saw nothing, Tiger. Please remember I'm mostly fluff."],
    },
    { on: 'watched', when: ['magpie'], says: ["Poor Magpie. I won't tell. She will, though."] },
    { on: 'watched', when: ['otter'], says: ["Otter isn't worried, so I'll do it for him."] },
    { on: 'watched', when: ['you'], says: ['Oh, your poor die! Have my paper bag.'] },
    {
      on: 'out',
      says: [
        "The worst has happened. It's actually quite restful.",
        "It's been lovely. Terrifying, but lovely.",
        'I lasted longer than I told my mother.',
        "I'll be under the couch, processing.",
        'Thank you for having me. And for stopping.',
      ],
    },
    {
      on: 'won',
      says: [
        "I won! There's been a mistake. I'd like to apologize to the manager.",
        "Tremble before me! Oh, I didn't like that. Oh, I did a bit.",
        'I won, and I only fainted during the easy parts!',
        'My coach is going to cry. For a nice reason, this time.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ['Vengeance is mine! You can have it back after, though.'],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ["Oh no, you needed that win. I'm baking you something immediately."],
    },
    {
      on: 'beaten',
      says: [
        "You won! Oh, good. I was so afraid I'd have to give a speech.",
        "Well done! I'd clap, but it startles me.",
        'You were terrifying. I mean that as a thank you.',
        "You're so brave. I'm doing my class project on you.",
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ["Your very first win! Here, take my sticker. I've never used it."],
    },
    {
      on: 'beaten',
      when: ['winStreak'],
      says: ["You won again! It's so soothing when I know what's coming."],
    },
    { on: 'beaten', when: ['wonLastTime'], says: ['You got me back! Oh, what a weight off.'] },
  ],
};
