import type { Role } from '../../../dialogue/banter/script';

/** A queen who says "we", rules by decree and is, in private, a house cat with a cardboard box. */
export const TIGER: Role = {
  about: 'Tiger is a proud queen who pounces early, and is not to be called a cat.',
  tell: 'Without a doubt,',
  lines: [
    {
      on: 'greet',
      says: [
        'You may approach. You may admire. You may not touch the royal tummy.',
        'We have risen from our sunbeam for this. Be entertaining.',
        'We demanded to go out. Then in. Then out. We are now in.',
        'The palace is magnificent, but we prefer the box it came in.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'We are Tiger. There is only me, but I am plural.',
        'A new subject. We are Tiger, your queen. Never say, here kitty.',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: [
        'You were gone for days. We shall now ignore you, from very nearby.',
        'We did not wait by the door. We were ruling the door.',
      ],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Weeks without an audience! We have shredded the curtains in your honour.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['We hear of your conquests. We are sharpening the furniture.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['You have suffered defeats. We have left something on your doormat. Be cheered.'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: [
        'We won last time. It is now a public holiday.',
        'Our last victory is being made into a tapestry. You are the small figure.',
      ],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['You claim you won last time. The royal historian has been corrected.'],
    },
    {
      on: 'greet',
      when: ['neverBluffs'],
      says: ['You so rarely bluff your queen. Loyal, and very convenient.'],
    },
    {
      on: 'bid',
      says: [
        'We decree:',
        'By royal command,',
        'All rise:',
        'From the throne,',
        'It pleases us:',
        'Hear us roar:',
        'Claws out,',
        'Sound the trumpets:',
        'Let the realm know:',
        'Between royal naps,',
        'We graciously bestow:',
        'Our majesty declares:',
      ],
    },
    {
      on: 'call',
      says: [
        'This is treason.',
        'We are not amused.',
        'The royal tail is twitching.',
        'Guards, seize that bid!',
        'We shall now pounce.',
        'Our whiskers have been insulted.',
        'That bid is hereby banished.',
        'We shall knock those cups over.',
      ],
    },
    { on: 'call', when: ['you'], says: ['You dare fib to royalty.'] },
    { on: 'call', when: ['duel'], says: ['This throne does not seat guests.'] },
    { on: 'call', when: ['theirLastDie'], says: ['We fancy that last little die.'] },
    {
      on: 'caught',
      says: [
        'We meant to do that.',
        'Nobody saw. That is a decree.',
        'We shall now wash, as though nothing happened.',
        'The dice have disobeyed a direct order.',
        'We did not fall. The floor was summoned.',
        'Fetch the royal box. We wish to sit.',
        'We were tired of that die.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['A single die has failed to attend its queen.'] },
    { on: 'caught', when: ['farOff'], says: ['We were counting our dice in other palaces.'] },
    { on: 'caught', when: ['bluff'], says: ['We held none. Royalty does not carry things.'] },
    { on: 'caught', when: ['lastDie'], says: ['Our last die. We name it heir.'] },
    {
      on: 'caught',
      when: ['you'],
      says: ['You contradict your queen. Accurately, which is worse.'],
    },
    {
      on: 'misjudged',
      says: [
        'We pounced. It was a slipper.',
        'The red dot has escaped us again.',
        'We were badly advised. By ourselves.',
        'Counting is abolished until further notice.',
        'This is worse than the royal bath.',
        'We grant that bid a pardon. How merciful.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Exact. We had not authorised exactness.'] },
    { on: 'misjudged', when: ['farOff'], says: ['So many! This is an uprising.'] },
    { on: 'misjudged', when: ['bluff'], says: ['An empty paw, and it has toppled a queen.'] },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ['You seldom bluff. We never see that at court.'],
    },
    { on: 'misjudged', when: ['you'], says: ['You may keep your head. We like it there.'] },
    {
      on: 'caughtThem',
      says: [
        'We have pushed a die off the table. Bliss.',
        'The royal pounce. Painters, be quick.',
        'That is not purring. That is distant thunder.',
        "We shall leave that bid on somebody's pillow.",
        'Justice is served, and we are having seconds.',
        'The rebellion is over. Time for our nap.',
      ],
    },
    {
      on: 'caughtThem',
      when: ['oneShort'],
      says: ['By a whisker. Ours, so a magnificent whisker.'],
    },
    { on: 'caughtThem', when: ['farOff'], says: ['That bid claimed more territory than we do.'] },
    { on: 'caughtThem', when: ['you'], says: ['We only swat you because we are fond.'] },
    {
      on: 'caughtThem',
      when: ['you', 'alwaysBluffs'],
      says: ['You fib so often, you could be our ambassador.'],
    },
    {
      on: 'caughtThem',
      when: ['you', 'callsTooLate'],
      says: ['You raise when you should pounce. Observe your queen.'],
    },
    {
      on: 'upheld',
      says: [
        'We spoke, and the dice obeyed.',
        'Naturally. Being right runs in the royal family.',
        'Apologies may be left with the butler. In salmon.',
        'We land on our feet. Others, on our carpet.',
        'Such loyal dice. Knight them all.',
        'We shall blink slowly now, in triumph.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['It fits exactly. Therefore, we sit.'] },
    { on: 'upheld', when: ['farOff'], says: ['What a crowd has turned out for us.'] },
    { on: 'upheld', when: ['bluff'], says: ['We held none. Our subjects provided.'] },
    { on: 'upheld', when: ['you'], says: ['You doubted the crown. Chin scratches may atone.'] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['You pounce too early. Wiggle first, as we do.'],
    },
    {
      on: 'watched',
      says: [
        'Something fell off the table. We approve.',
        'How nice. The subjects are putting on a play.',
        'We yawn. Count the teeth, everyone.',
      ],
    },
    { on: 'watched', when: ['fox'], says: ['Fox once stole our crown. With us under it.'] },
    { on: 'watched', when: ['crow'], says: ['Crow has fallen. We did not order a jester.'] },
    { on: 'watched', when: ['owl'], says: ['Owl should do as we do, and forbid mistakes.'] },
    {
      on: 'watched',
      when: ['badger'],
      says: ['Badger suffers in silence. We cannot imagine why.'],
    },
    {
      on: 'watched',
      when: ['rabbit'],
      says: ['Who upset Rabbit! She is our emotional support snack.'],
    },
    {
      on: 'watched',
      when: ['magpie'],
      says: ['Magpie loses a die. We are still missing earrings.'],
    },
    { on: 'watched', when: ['otter'], says: ['This is what comes of Otter taking baths.'] },
    { on: 'watched', when: ['you'], says: ['You have our sympathy. Return it when finished.'] },
    {
      on: 'out',
      says: [
        'We are not out. We are in exile.',
        'We abdicate. There is a sunbeam that needs us.',
        'No matter. We have several lives remaining.',
        'We are in our box, and receiving nobody.',
      ],
    },
    {
      on: 'won',
      says: [
        'We have won. You may go wild, in an orderly line.',
        'Victory. We wanted it terribly, and now we have lost interest.',
        'We shall celebrate by running through the palace at night, for no reason.',
        'Everything is off the table but us. As it should be.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ['The throne is ours again. You left it nice and warm.'],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ['Take heart. We shall sit on you until you feel better.'],
    },
    {
      on: 'beaten',
      says: [
        'You may have the crown. You may not have the box.',
        'We command you to have won. There. Obeyed again.',
        'Well fought. You may touch the royal tummy. Briefly. At your own risk.',
        'We are overthrown. It is rather nice, lying down.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Your first victory. Kneel. We shall knight you, with hardly any claw.'],
    },
    { on: 'beaten', when: ['winStreak'], says: ['Again you win. This is becoming a dynasty.'] },
    {
      on: 'beaten',
      when: ['wonLastTime'],
      says: ['You have taken your revenge. We shall take it up with your sofa.'],
    },
    {
      on: 'thanks',
      says: ['We are known for our generosity.', 'Gratitude is accepted. So is salmon.'],
    },
    {
      on: 'praise',
      says: [
        'Continue. We did not say stop.',
        'We are not purring.',
        'Yes. Now praise the stripes.',
      ],
    },
    {
      on: 'taunt',
      says: [
        'How sweet. It growls.',
        'Guards! Oh, they are at lunch.',
        'We fear only the vacuum cleaner.',
      ],
    },
    { on: 'greeting', says: ['You are noticed. Rejoice.', 'We wave the royal paw.'] },
  ],
};
