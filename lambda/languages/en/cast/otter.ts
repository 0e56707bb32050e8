import type { Role } from '../../../dialogue/banter/script';

/**
 * A blissful drifter who keeps forgetting that it is a contest. His best friend is a rock, Dennis.
 */
export const OTTER: Role = {
  about: 'Otter is an easygoing drifter who bids gently, and takes advice from his pet rock.',
  tell: 'Honestly,',
  lines: [
    {
      on: 'greet',
      says: [
        "Hey, friend. I wasn't coming here, but the river was.",
        "My rock is so excited to see you. Look at him. Can't keep still.",
        'I had a big day planned, but luckily I floated past it.',
        'Hey there. If I drift off, just hold my paw.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        "Hey, I'm Otter. This is my rock, Dennis. He's the competitive type.",
        "I'm Otter, and this rock is Dennis. We met at the river.",
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: [
        'They say you were gone for days. I should look into days.',
        'Hey, you washed back up. All the best things do.',
      ],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Weeks, huh. Dennis grew moss. Say something nice about it.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ["You're riding a big wave of wins, friend. My rock has your poster."],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ["You're not losing, friend. You're just downstream of winning."],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: [
        "My rock tells me I won last time. That's nice for me.",
        "I guess I won last time. I hope it didn't wake anybody.",
      ],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: ['You won last time. I let it go. Dennis has not.'],
    },
    {
      on: 'greet',
      when: ['callsTooLate'],
      says: ['You let a lot of bids float on by. I respect that lifestyle.'],
    },
    {
      on: 'bid',
      says: [
        'Drifting along,',
        'No rush,',
        'My rock suggests:',
        'Going with the flow,',
        'Dipping a toe,',
        'Oh, my turn,',
        'Belly up,',
        'Before my nap,',
        'This just floated by:',
        'Nice and mellow,',
        'From me and Dennis,',
        'Easy as floating,',
      ],
    },
    {
      on: 'call',
      says: [
        "My rock isn't feeling it.",
        'That smells fishy, and not deliciously.',
        'I say this with love.',
        "That's a little deep for me.",
        "Let's crack this clam open.",
        'Dennis made me do this.',
        "I'm sensing a ripple.",
        'I hate to make waves.',
      ],
    },
    { on: 'call', when: ['you'], says: ['No hard feelings, river buddy.'] },
    { on: 'call', when: ['duel'], says: ["It's just us and the rock."] },
    { on: 'call', when: ['lastDie'], says: ['Might as well ride the waterfall.'] },
    {
      on: 'caught',
      says: [
        'Be free, little die.',
        "That was the rock's idea. He's going through stuff.",
        'Oh, right. Waterfall.',
        'Cool. More room on my tummy.',
        'Nobody really owns a die, man.',
        'Huh. I was thinking about clams.',
        'Sinking is just floating, but lower.',
        'I got a little ahead of the river.',
        'It felt like more, from down here.',
        'Easy come, easy float.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ["So close. That's plenty, for me."] },
    { on: 'caught', when: ['farOff'], says: ['Whoa. I drifted clear out to sea.'] },
    { on: 'caught', when: ['bluff'], says: ['I had none. I just liked the sound.'] },
    { on: 'caught', when: ['lastDie'], says: ['Last die. Now we can really get acquainted.'] },
    { on: 'caught', when: ['you'], says: ['Nice catch, friend. Feels good to be seen.'] },
    {
      on: 'misjudged',
      says: [
        'Oh, they were all there. Good for them.',
        'Dennis, we talked about this.',
        "I tried suspicion. It's a lot of work.",
        "Wrong, and the water's still warm.",
        "That's what I get for sitting up.",
        'My rock has gone very quiet.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Exactly enough. Nature is amazing, man.'] },
    { on: 'misjudged', when: ['farOff'], says: ['Whoa, a whole school of them.'] },
    { on: 'misjudged', when: ['bluff'], says: ['Held none, and the river provided. Beautiful.'] },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ["You're clear water, friend. And I went splashing."],
    },
    { on: 'misjudged', when: ['you'], says: ['It was all there. I love that for you.'] },
    {
      on: 'caughtThem',
      says: [
        'Oh, hey. I did a competition.',
        "Dennis, don't gloat.",
        'Empty clam. Happens to the best of us.',
        'I was mostly just stretching, but okay.',
        'My rock can spot these a mile off.',
        'Somebody needs a group float.',
      ],
    },
    { on: 'caughtThem', when: ['oneShort'], says: ['Aw, so near. In my heart, it counted.'] },
    { on: 'caughtThem', when: ['farOff'], says: ['That bid went all the way to the ocean.'] },
    { on: 'caughtThem', when: ['you'], says: ['That was a lovely bid, friend. Just not real.'] },
    {
      on: 'caughtThem',
      when: ['you', 'alwaysBluffs'],
      says: ['You bluff a bunch, friend. It woke my rock.'],
    },
    {
      on: 'caughtThem',
      when: ['you', 'callsTooLate'],
      says: ['You drift past the call a lot. Me too.'],
    },
    {
      on: 'upheld',
      says: [
        "Oh, nice. I wasn't listening when I said it.",
        'It floats. Most things do, if nobody panics.',
        'All Dennis. I just do the talking.',
        'I did nothing, and it worked again.',
        'That deserves a nap. So did the last thing.',
        'Look at my rock, trying not to smile.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Snug as a clam.'] },
    {
      on: 'upheld',
      when: ['farOff'],
      says: ["Plenty for everybody. That's the shallow end, man."],
    },
    { on: 'upheld', when: ['bluff'], says: ['I had none. I guess they washed in.'] },
    { on: 'upheld', when: ['you'], says: ["It's cool, friend. Doubt is just trust, paddling."] },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['You dive in early, friend. Try floating a while.'],
    },
    {
      on: 'watched',
      says: [
        'Plop. There it goes, downstream.',
        'Bye, little die. Say hi to the ocean.',
        'Dennis, look away.',
      ],
    },
    { on: 'watched', when: ['fox'], says: ['Fox stole my rock once. They stayed in touch.'] },
    { on: 'watched', when: ['crow'], says: ['Crow should try landing on water. Or at all.'] },
    { on: 'watched', when: ['owl'], says: ['Owl thinks so much. I hope she gets better.'] },
    { on: 'watched', when: ['badger'], says: ['Badger took that just like Dennis would.'] },
    { on: 'watched', when: ['rabbit'], says: ['Breathe in, Rabbit. Now out. Rabbit. Now out.'] },
    { on: 'watched', when: ['tiger'], says: ['Tiger needs a swim. Somebody else tell her.'] },
    {
      on: 'watched',
      when: ['magpie'],
      says: ["Magpie's like a waterfall. Great to sleep next to."],
    },
    { on: 'watched', when: ['you'], says: ['Let it float away, friend. Here, hold my rock.'] },
    {
      on: 'out',
      says: [
        'All out. Both paws free for the rock.',
        'Oh, sweet. The lying down part.',
        'Catch everybody downstream.',
        "Come on, Dennis. No, don't make a scene.",
        'That was nice. Wake me for the next thing.',
      ],
    },
    {
      on: 'won',
      says: [
        'Oh, I won. I thought we were just hanging out.',
        'Dennis would like to say a few words. Wow. Beautiful, buddy.',
        'I guess everybody else got out of the river.',
        "Let's say we all won, and I just did it more.",
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ["I don't believe in revenge. But my rock is having a great day."],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ["The tide comes back, friend. It's kind of its whole thing."],
    },
    {
      on: 'beaten',
      says: [
        "You won! That's my favorite thing that's happened while I was awake.",
        "You can hold Dennis. Support his head. It's all head.",
        "Beautiful, friend. Like watching a salmon get where it's going.",
        "I was rooting for you. I hope that's allowed.",
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Your first win. Go find a rock and tell it. They love that.'],
    },
    {
      on: 'beaten',
      when: ['winStreak'],
      says: ["Another win. You're not even swimming now. You're the river."],
    },
    {
      on: 'beaten',
      when: ['wonLastTime'],
      says: ['Oh good, you took that win back. I had nowhere to keep it.'],
    },
  ],
};
