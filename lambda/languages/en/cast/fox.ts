import type { Role } from '../../../dialogue/banter/script';

/**
 * A gentleman rogue with an alibi, a false moustache and a past at the henhouse. Ashamed of
 * honesty.
 */
export const FOX: Role = {
  about: 'Fox is a charming rogue who bluffs for the fun of it, and denies everything.',
  tell: 'Trust me,',
  lines: [
    {
      on: 'greet',
      says: [
        "Ah, my favourite accomplice. If anyone asks, I've been here all along.",
        "Do sit down, my dear. I've left the window open, purely from habit.",
        'Whatever the hens have told you, I was abroad at the time.',
        'You look marvellous. I say that to everyone, but this time I checked.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        'Fox. Charmed. You may know my face from the posters.',
        "The name is Fox. It's the only true thing I shall tell you.",
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: [
        'Lying low for a bit, were you? Say no more. I never ask.',
        "You vanished for days without a trace. As a professional, I'm moved.",
      ],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Gone for weeks! I had a cake ready, with a file in it.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Win after win, and no fingerprints. We really must work together.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ["Losing on purpose to lull us all. Oh, that's very good."],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['About my win last time. Nothing was ever proved.'],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: [
        "You beat me last time, so I've come disguised as a better player.",
        'Last time, you beat my twin brother. Tragic fellow. No talent.',
      ],
    },
    {
      on: 'greet',
      when: ['neverBluffs'],
      says: ["I hear you hardly ever bluff. Don't worry, my dear, it's curable."],
    },
    {
      on: 'bid',
      says: [
        'Allegedly,',
        'Shall we say,',
        'Off the record,',
        'With a straight face,',
        'Admitting nothing,',
        'My story is:',
        'Between us rogues,',
        'Purely for mischief,',
        'Under an assumed name,',
        'Innocent as a lamb,',
        'Smooth as silk,',
        'Without my solicitor present,',
      ],
    },
    { on: 'bid', when: ['you'], says: ['For you, my dear,'] },
    {
      on: 'call',
      says: [
        'I know a forgery.',
        'Charming, but no.',
        'I smell a fellow professional.',
        'That alibi has moths in it.',
        'Why, I invented that trick.',
        'It pains me to turn informer.',
        'Such wickedness, and without me.',
        'I hate to expose a colleague.',
      ],
    },
    { on: 'call', when: ['you'], says: ['You fib beautifully, my dear.'] },
    { on: 'call', when: ['theirLastDie'], says: ['A last die, left carelessly unguarded.'] },
    { on: 'call', when: ['duel'], says: ['Alone at last, and no witnesses.'] },
    {
      on: 'caught',
      says: [
        'I have never seen that bid before.',
        "I've been framed, and rather tastefully.",
        'That was another fox entirely.',
        'My solicitor advises me to look sad.',
        'Bother. The moustache slipped.',
        "It's the henhouse all over again.",
        'Those dice were planted on me.',
        'I was holding that bid for a friend.',
        'A slight exaggeration. It runs in the family.',
        'I blame the lighting.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['So nearly true. I gave myself quite a fright.'] },
    { on: 'caught', when: ['farOff'], says: ['Never let it be said I fib by halves.'] },
    { on: 'caught', when: ['bluff'], says: ['I never let my own dice influence me.'] },
    { on: 'caught', when: ['lastDie'], says: ['My last die. Time to check the exits.'] },
    { on: 'caught', when: ['you'], says: ['Unmasked, and by you. Do get my good side.'] },
    {
      on: 'misjudged',
      says: [
        'The truth! What a shabby trick.',
        'A true bid. At a respectable table, too.',
        'I keep forgetting that some bids are true.',
        'I withdraw the accusation, and leave by the window.',
        "Robbed! So that's what it feels like.",
        'This is why I never help the police.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['True to the letter. My solicitor would approve.'] },
    {
      on: 'misjudged',
      when: ['bluff'],
      says: ['Held none, and got away. I could weep. Exquisite.'],
    },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ["You and your honesty. I've no defence against it."],
    },
    {
      on: 'misjudged',
      when: ['you', 'alwaysBluffs'],
      says: ['You, with a true bid! The perfect disguise.'],
    },
    { on: 'misjudged', when: ['crow'], says: ['I suppose that makes us even for the cheese.'] },
    {
      on: 'caughtThem',
      says: [
        'I recognised the fib. It used to be mine.',
        'Me, upholding the law. How very awkward.',
        'A lovely swindle. It only lacked a moustache.',
        'Set a thief to catch a thief.',
        'A die removed, and I never touched a lock.',
        'My first arrest. Under this name, anyway.',
      ],
    },
    {
      on: 'caughtThem',
      when: ['farOff'],
      says: ['Wildly untrue. I should like it for my collection.'],
    },
    { on: 'caughtThem', when: ['bluff'], says: ['Held none at all. Oh, I do approve.'] },
    { on: 'caughtThem', when: ['you'], says: ['You have a gift, my dear. Practise on hens.'] },
    {
      on: 'caughtThem',
      when: ['you', 'alwaysBluffs'],
      says: ["All that bluffing. You're like a young me."],
    },
    {
      on: 'caughtThem',
      when: ['magpie'],
      says: ['Magpie, the trick is not to tell everybody first.'],
    },
    {
      on: 'upheld',
      says: [
        'It was true. Nobody tell my mother.',
        'Innocent! I hardly know where to look.',
        "A true bid. It shan't happen again.",
        "Acquitted, and I hadn't even charmed the jury.",
        'Wrongly accused. What a refreshing change.',
        'I do tell the truth, to keep things confusing.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Exactly right. I measure before I burgle.'] },
    {
      on: 'upheld',
      when: ['bluff'],
      says: [
        'I held none, and the table supplied my alibi.',
        'Not a scrap in my cup. The perfect crime.',
      ],
    },
    { on: 'upheld', when: ['you'], says: ["You suspected me. I'm so glad somebody still does."] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['You accuse so early. Let me commit something first.'],
    },
    {
      on: 'watched',
      says: [
        'A die vanishes, and for once I have witnesses.',
        "I'd like it noted that I was nowhere near.",
        "Shocking business. I wish I'd thought of it.",
      ],
    },
    { on: 'watched', when: ['crow'], says: ["Poor Crow. It's the cheese all over again."] },
    { on: 'watched', when: ['owl'], says: ["Owl should try making things up. It's quicker."] },
    { on: 'watched', when: ['badger'], says: ['Badger is devastated. I saw an eyebrow move.'] },
    { on: 'watched', when: ['rabbit'], says: ["I'd comfort Rabbit, but it only makes her run."] },
    { on: 'watched', when: ['tiger'], says: ["Somebody has robbed Tiger. I'd been saving that."] },
    { on: 'watched', when: ['magpie'], says: ['Magpie will have improved that story by teatime.'] },
    { on: 'watched', when: ['otter'], says: ['No sport in robbing Otter. He helps carry things.'] },
    { on: 'watched', when: ['you'], says: ['Bad luck, my dear. Deny it ever happened.'] },
    {
      on: 'out',
      says: [
        'I was never here.',
        "No need to see me out. I've a tunnel.",
        "Forward my letters to the Countess. That's also me.",
        "I'll go quietly. Nobody count the silverware.",
        'I shall be back, as a visiting bishop.',
      ],
    },
    {
      on: 'won',
      says: [
        "I won fairly. Please don't let it get about.",
        "A pleasure, my dear. You'll find your watch on the mantelpiece.",
        "I'd stay for the applause, but I left a ladder running.",
        'I should like to thank the hens, for dropping the charges.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ["Revenge, my dear. I've been rehearsing this smile since you beat me."],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ["Your luck will turn. If it doesn't, I know where they keep it."],
    },
    {
      on: 'beaten',
      says: [
        'Outfoxed. I believe that means you get the moustache.',
        "You took everything, while I was watching. I've never been so proud.",
        "Beautifully done. If you ever need a lookout, here's my card.",
        'I let you win. There, a last little fib for the road.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ["Your first win! I remember mine. They're still looking for me."],
    },
    {
      on: 'beaten',
      when: ['winStreak'],
      says: ['Another win. My dear, this is turning into a crime wave.'],
    },
    {
      on: 'beaten',
      when: ['wonLastTime'],
      says: ["You've stolen my victory back. And I'd hidden it so nicely."],
    },
  ],
};
