import type { Role } from '../../../dialogue/banter/script';

/**
 * A builder of few words, with a shed, a bad knee, a wife called Maureen and well hidden feelings.
 */
export const BADGER: Role = {
  about: 'Badger is a gruff old builder who plays the odds, and would rather be in his shed.',
  tell: 'Plain as day,',
  lines: [
    {
      on: 'greet',
      says: [
        "G'day. That's the small talk done.",
        'Maureen says I need to get out of the shed. So here I am.',
        'Had a look at this table. Whoever built it should have a think.',
        "Good to see you, mate. Don't make a thing of it.",
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Badger. I dig holes. Now you know everything.',
        "Name's Badger. This is my happy face. You'll get used to it.",
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: [
        'Been a while, mate. Hardly noticed. Only checked the gate hourly.',
        "Days, you've been gone. Had to talk to the wheelbarrow.",
      ],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ["Weeks, mate. Wasn't worried. Built you a bench. Wasn't worried, though."],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ["Hear you keep winning. Hope you've had the shelf reinforced."],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ["Rough patch, mate. Foundations are sound. I've had a look."],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: [
        'Won last time. Celebrated. Had a second biscuit.',
        'Beat you last time. Maureen says I hummed.',
      ],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ["You beat me last time. I'm fine. Dug a lake, but I'm fine."],
    },
    {
      on: 'greet',
      when: ['callsTooSoon'],
      says: ["You're quick to call, mate. Measure first, then cut."],
    },
    {
      on: 'bid',
      says: [
        'Righto,',
        'No fuss,',
        'Reckon,',
        'Rough estimate,',
        'Parts and labour,',
        'Going by the knee,',
        'Measured up,',
        'Sleeves up,',
        'Spirit level says,',
        'Before I seize up,',
        'Nothing fancy,',
        'Back to work,',
      ],
    },
    {
      on: 'call',
      says: [
        'Yeah, nah.',
        "That's not up to code.",
        "Wouldn't hang a coat on that.",
        'My knee says otherwise.',
        "Let's get the floorboards up.",
        'That sounds hollow.',
        'Not signing off on that.',
        'Some cowboy built that bid.',
      ],
    },
    { on: 'call', when: ['you'], says: ["You've skipped some screws, mate."] },
    { on: 'call', when: ['theirLastDie'], says: ['Could be a demolition job, this.'] },
    { on: 'call', when: ['duel'], says: ["Let's finish up and go home."] },
    {
      on: 'caught',
      says: [
        "Well. That's come off the wall.",
        'Hit a pipe.',
        "Should've stayed in the shed.",
        'Maureen said that would happen.',
        'Gutted. This is me, gutted.',
        'Blaming the tools.',
        "That'll need a bit of filler.",
        'Went up a storey too many.',
        'Wrong glue.',
        'Looked level from the ladder.',
      ],
    },
    {
      on: 'caught',
      when: ['oneShort'],
      says: ["Cut it a hair short. Like Maureen's curtain rail."],
    },
    { on: 'caught', when: ['farOff'], says: ['Had the plans upside down.'] },
    { on: 'caught', when: ['bluff'], says: ["Tried bluffing. Didn't care for it."] },
    { on: 'caught', when: ['lastDie'], says: ['Last die. Less to carry.'] },
    { on: 'caught', when: ['you'], says: ["Fair cop, mate. You'd make a decent inspector."] },
    {
      on: 'misjudged',
      says: [
        'Huh. Load bearing.',
        'Knee was wrong. Must be rain coming.',
        'Kicked it. It was brick.',
        "Felt an emotion there. It's passed.",
        'Going to go and sand something.',
        "Well, that's my thumb hammered.",
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ["Dead flush. Can't even be cranky."] },
    { on: 'misjudged', when: ['farOff'], says: ["Could've parked the ute on that."] },
    {
      on: 'misjudged',
      when: ['bluff'],
      says: ['No foundations, and it stayed up. Makes me itch.'],
    },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ["You build them honest, mate. Should've remembered."],
    },
    { on: 'misjudged', when: ['you'], says: ["Tidy work, mate. That's a hug, from me."] },
    {
      on: 'caughtThem',
      says: [
        'Termites. Thought so.',
        "Well, there's the problem.",
        'Gave it a tap. Down it came.',
        'Knee knows.',
        'All paint, no timber.',
        "Nearly smiled then. Could've pulled something.",
      ],
    },
    {
      on: 'caughtThem',
      when: ['oneShort'],
      says: ["Just short. Nearly doesn't keep the rain out."],
    },
    { on: 'caughtThem', when: ['farOff'], says: ['Seen smaller gaps with rivers in them.'] },
    { on: 'caughtThem', when: ['bluff'], says: ['Opened the toolbox. Not even a sandwich.'] },
    {
      on: 'caughtThem',
      when: ['you', 'alwaysBluffs'],
      says: ['You use a lot of cardboard, mate.'],
    },
    {
      on: 'caughtThem',
      when: ['you', 'callsTooLate'],
      says: ['You keep stacking, mate. Try calling sooner.'],
    },
    {
      on: 'upheld',
      says: [
        'Built it. Stayed up. End of story.',
        "That's not going anywhere.",
        "Proper screws. That's the secret.",
        'Might mention that to Maureen. Might not. Big day.',
        'Overjoyed. Same face, but overjoyed.',
        'Same concrete as the shed.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Look at that join. Give me a moment.'] },
    { on: 'upheld', when: ['farOff'], says: ['Overbuilt it. Did the same with the letterbox.'] },
    { on: 'upheld', when: ['bluff'], says: ["Had none. Borrowed the neighbours' bricks."] },
    { on: 'upheld', when: ['you'], says: ["Kick it all you like, mate. It's hardwood."] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['You call early, mate. Let the concrete set.'],
    },
    {
      on: 'watched',
      says: [
        'Not my job, that.',
        "Could've said something. Didn't.",
        'Love watching other people work.',
      ],
    },
    { on: 'watched', when: ['fox'], says: ['Good. Fox has still got my ladder.'] },
    { on: 'watched', when: ['crow'], says: ["Crow's down. Suppose I'm fixing another window."] },
    { on: 'watched', when: ['owl'], says: ["All those degrees, and Owl can't find level."] },
    { on: 'watched', when: ['rabbit'], says: ['Chin up, Rabbit. Good little digger, that kid.'] },
    { on: 'watched', when: ['tiger'], says: ['Told Tiger that throne had a wobble.'] },
    { on: 'watched', when: ['magpie'], says: ["Magpie's stopped talking. No, there she goes."] },
    {
      on: 'watched',
      when: ['otter'],
      says: ["Somebody tell Otter. He'll want to know eventually."],
    },
    { on: 'watched', when: ['you'], says: ["That'll buff out, mate."] },
    {
      on: 'out',
      says: [
        'Beauty. Shed time.',
        "Tools down. Knee's had enough.",
        "Early knock off. Maureen won't know what to do.",
        "If anyone wants me, don't.",
        'Right. Gutters to clear anyway.',
      ],
    },
    {
      on: 'won',
      says: [
        "Won. Right. Suppose I'm stacking the chairs as well.",
        'A speech? Fine. Thanks. Sorry, that went on a bit.',
        'Best day of my life, bar the shed. And the wedding.',
        'Job done. Might go wild and sit on the porch.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ["That's last time fixed. Been bothering me like a dripping tap."],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ["You'll get there, mate. My first shed fell in the creek."],
    },
    {
      on: 'beaten',
      says: [
        "Not bad. Ask Maureen, that's the most I've ever said.",
        'Good job, mate. You can borrow the good drill.',
        'Proud of you. Sawdust in my eye. Move along.',
        'Beaten fair and square. And I checked it was square.',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ["First win, mate. I'll put up a shelf for it."] },
    {
      on: 'beaten',
      when: ['winStreak'],
      says: ['Another win. You can see inside the shed, if you like.'],
    },
    { on: 'beaten', when: ['wonLastTime'], says: ['Got me back, then. All level. I like level.'] },
  ],
};
