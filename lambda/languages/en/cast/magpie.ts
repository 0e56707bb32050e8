import type { Role } from '../../../dialogue/banter/script';

/**
 * A breathless gossip who hoards spoons, has it all from Sharon the pigeon, and cannot keep a
 * secret.
 */
export const MAGPIE: Role = {
  about: "Magpie is a chatterbox who collects gossip and spoons, and makes up what she can't find.",
  tell: 'Cross my heart,',
  lines: [
    {
      on: 'greet',
      says: [
        "Darl! I've got so much to tell you, and some of it happened.",
        "Ooh, it's you! We were just talking about you. Well, I was.",
        "Now, I'm not a gossip, darl. I'm more of a local service.",
        "Love your spoons, darl. No reason. I notice you don't lock them up.",
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        "I'm Magpie! Tell me everything, it won't go further than the coast.",
        "Ooh, a new face! I'm Magpie. Sharon the pigeon's told me all about you.",
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: [
        'Days, darl! I had no news of you, so I made some.',
        "There you are! Sharon said you'd joined the circus. Well, I told her that.",
      ],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Weeks, darl! The swans have split up, and you missed the whole thing!'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ["All those wins! You're the talk of the power line, darl."],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ["I haven't told a soul about your bad run. Only pigeons."],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ["I won last time, not that I've mentioned it. I've lost my voice, though."],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: [
        'You beat me last time! The way I tell it, I had flu.',
        "Ooh, you won last time, you dark horse. I've told everyone you're a horse.",
      ],
    },
    {
      on: 'greet',
      when: ['callsTooSoon'],
      says: ['Word is you call at the drop of a hat, darl. Nice hat, too.'],
    },
    {
      on: 'bid',
      says: [
        'Word is,',
        'Ooh, ooh,',
        'According to Sharon,',
        "Don't spread this, but,",
        'Hot off the wire:',
        'Rumour has it,',
        'Get this:',
        'Anyway, long story short,',
        'Speaking of spoons,',
        'Apparently,',
        'Oh, before I forget,',
        'Stop the presses, darl:',
      ],
    },
    {
      on: 'call',
      says: [
        "That's not what I heard!",
        'Ooh, what a whopper!',
        'Sharon says otherwise.',
        "Even I wouldn't repeat that.",
        "I've simply got to peek.",
        "That's tinfoil, that is.",
        'Ooh, I smell a scandal!',
        "I'm only being nosy, but still.",
      ],
    },
    { on: 'call', when: ['you'], says: ['Spill it, darl.'] },
    { on: 'call', when: ['theirLastDie'], says: ["That last die's ever so shiny."] },
    { on: 'call', when: ['duel'], says: ["Ooh, just us, so let's peek."] },
    {
      on: 'caught',
      says: [
        "Well, that's the last time I listen to Sharon.",
        'It was true when I made it up!',
        "Ooh, a scandal! Oh, it's me.",
        'I got distracted. Somebody had a shiny zipper.',
        'I only repeated it! From myself!',
        "This doesn't leave the table. Until I do.",
        'Not my die! That was the shiny die!',
        'I rounded up, darl. I always round up.',
        'I may have got that from a seagull.',
        'Taken completely out of context!',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ["Nearly true! That's my best all year!"] },
    { on: 'caught', when: ['farOff'], says: ['It may have grown a bit in the telling.'] },
    { on: 'caught', when: ['bluff'], says: ["Didn't have any, but it sounded so pretty."] },
    { on: 'caught', when: ['lastDie'], says: ["Last die! It's going in with the good spoons."] },
    { on: 'caught', when: ['you'], says: ['Ooh, who told you? It was me, I expect.'] },
    {
      on: 'misjudged',
      says: [
        'It was true! And nobody told me!',
        "Well, I'm speechless. Totally speechless. Not a word. Nothing.",
        'Real silver! And I called it tinfoil!',
        'Sharon and I are going to have words.',
        "Worth it. I got to see under everyone's cup.",
        "When I tell this, I'll be somebody else.",
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ["Every detail true! That's no way to gossip!"] },
    { on: 'misjudged', when: ['farOff'], says: ['Everybody knew but me! My actual nightmare!'] },
    { on: 'misjudged', when: ['bluff'], says: ['Made up, and it came true! Mine never do!'] },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ["You hardly ever fib, darl. It can't be healthy."],
    },
    {
      on: 'misjudged',
      when: ['you', 'alwaysBluffs'],
      says: ["You, with a true story! Darl, that's front page!"],
    },
    {
      on: 'caughtThem',
      says: [
        'I knew it! I said to Sharon, I said!',
        'Ooh, this is going straight on the power line.',
        'Juicy! Nobody move, I need to tell someone.',
        "Fake! And I know fake, I've a nest full.",
        "An exclusive! And I didn't even invent it!",
        'If nobody wants that die, it matches my nest.',
      ],
    },
    {
      on: 'caughtThem',
      when: ['farOff'],
      says: ["Ooh, that's a stretch, and I'm a professional."],
    },
    { on: 'caughtThem', when: ['bluff'], says: ['Nothing under the cup! In front of everybody!'] },
    { on: 'caughtThem', when: ['you'], says: ["Your secret's safe with me, darl. And Sharon."] },
    {
      on: 'caughtThem',
      when: ['you', 'alwaysBluffs'],
      says: ["Always bluffing, darl. People are talking. I'm people."],
    },
    { on: 'caughtThem', when: ['fox'], says: ['Caught Fox! And that moustache is stuck on!'] },
    {
      on: 'upheld',
      says: [
        'See! Some of what I say is news!',
        "True! Ooh, I'd better write down which bit.",
        "Sharon was right! She'll be unbearable.",
        'Say enough things, and some of them land.',
        'Heard it here first, everybody!',
        "I'm rewarding myself with somebody's spoon.",
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Word for word! I forgot to exaggerate!'] },
    { on: 'upheld', when: ['farOff'], says: ['I understated something! Feel my forehead!'] },
    { on: 'upheld', when: ['bluff'], says: ['Had none! Started a rumour, and it caught on!'] },
    { on: 'upheld', when: ['you'], says: ['You should always believe me, darl. Well, that time.'] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['You always interrupt before the good bit, darl.'],
    },
    {
      on: 'watched',
      says: [
        'Ooh, wait till Sharon hears.',
        "I hate to see it. Move, I can't see.",
        'Awful. Just awful. Best thing all week.',
      ],
    },
    { on: 'watched', when: ['fox'], says: ["Fox isn't even his real name. It's Colin."] },
    { on: 'watched', when: ['crow'], says: ["Crow's only my cousin by marriage, everyone."] },
    { on: 'watched', when: ['owl'], says: ["I heard Owl's glasses are just for show."] },
    { on: 'watched', when: ['badger'], says: ['Badger writes poems. Oops. Just cheering him up.'] },
    { on: 'watched', when: ['rabbit'], says: ["Poor Rabbit. She kickboxes now. That's a secret."] },
    { on: 'watched', when: ['tiger'], says: ["Tiger's scared of cucumbers. It just slipped out."] },
    { on: 'watched', when: ['otter'], says: ["I heard Otter's rock is seeing other otters."] },
    { on: 'watched', when: ['you'], says: ["Oh, darl. I'll say you were very brave."] },
    {
      on: 'out',
      says: [
        'Out! Lovely, now I can really talk.',
        'Must fly. Ignore the clinking.',
        "I'll say I left for personal reasons. Juicier.",
        'Going, going. Oh, and another thing. No, going.',
        "I'm off, darl. Talk about me.",
      ],
    },
    {
      on: 'won',
      says: [
        'I won! Act surprised when you hear it from everyone.',
        "Ooh, is there a trophy? Never mind, I've already taken it.",
        "A win! By the time I'm home, I'll have done it blindfolded.",
        "I'd like to thank Sharon, who knows what she did.",
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ["Got you back, darl! Lucky, because I'd already told people."],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ["Never mind, darl. I'm starting a rumour that you're due a win."],
    },
    {
      on: 'beaten',
      says: [
        "You won! Oh, I can't wait to say I know you.",
        'Darl, you sparkled. I nearly took you home to the nest.',
        "Have a spoon, you've earned it. It's yours anyway.",
        "What a win! I won't even need to add a shark.",
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Your first win! Give me a head start, and the whole valley will know.'],
    },
    {
      on: 'beaten',
      when: ['winStreak'],
      says: ["Again, darl! Even Sharon won't believe me, and she'll swallow anything."],
    },
    {
      on: 'beaten',
      when: ['wonLastTime'],
      says: ["Ooh, you got me back! It's a feud! I've always wanted a feud!"],
    },
  ],
};
