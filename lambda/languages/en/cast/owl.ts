import type { Role } from '../../../dialogue/banter/script';

/**
 * A professor who marks everything, and is never wrong without a footnote. Her rival is Doctor
 * Heron.
 */
export const OWL: Role = {
  about: 'Owl is a scholar who counts every die, and has written a very long book about it.',
  tell: 'I do believe,',
  lines: [
    {
      on: 'greet',
      says: [
        'Settle down, class. Everything from here on will be in the examination.',
        'You find me revising my book. The footnotes now have footnotes.',
        'People think I say who. I have only ever said whom.',
        'Ah, my most promising student. The others left during fractions.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: [
        "Professor Owl. You'll know my book on dice. It holds many doors open.",
        'A new student. I am Professor Owl, and I can see behind me.',
      ],
    },
    {
      on: 'greet',
      when: ['daysAway'],
      says: [
        'Absent for days. I assume you have brought a note.',
        'You have missed several lectures. I gave them regardless.',
      ],
    },
    {
      on: 'greet',
      when: ['weeksAway'],
      says: ['Weeks away. In my profession we call that research.'],
    },
    {
      on: 'greet',
      when: ['winStreak'],
      says: ['Your recent wins are statistically impertinent. I intend to study you.'],
    },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Your losses are too small a sample to mean anything. Chin up.'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['I won our last game. Copies of the paper are in the foyer.'],
    },
    {
      on: 'greet',
      when: ['lostLastTime'],
      says: [
        "You won last time. I have since proved that you can't have.",
        'Since you beat me, I have added a chapter. It is called Flukes.',
      ],
    },
    {
      on: 'greet',
      when: ['alwaysBluffs'],
      says: ['I have reviewed your bids, and moved them to the fiction shelves.'],
    },
    {
      on: 'bid',
      says: [
        'Ergo,',
        'By my calculations,',
        'Pending peer review,',
        'Hypothetically,',
        'Pencils ready, class:',
        'See the appendix:',
        'I postulate:',
        'Showing my working,',
        'As the textbooks say,',
        'It therefore follows:',
        'To quote myself,',
        'With due rigour,',
      ],
    },
    {
      on: 'call',
      says: [
        'I shall need a citation.',
        'The arithmetic begs to differ.',
        'That is most improbable.',
        'I am uncapping the red pen.',
        'Let us examine the primary sources.',
        "Even Doctor Heron wouldn't publish that.",
        'I reject the hypothesis.',
        'It is time for a test.',
      ],
    },
    { on: 'call', when: ['duel'], says: ['I do prefer a private tutorial.'] },
    { on: 'call', when: ['theirLastDie'], says: ['This may be the final examination.'] },
    { on: 'call', when: ['you'], says: ['Kindly show your working.'] },
    {
      on: 'call',
      when: ['you', 'alwaysBluffs'],
      says: ['Your previous work was largely fiction.'],
    },
    {
      on: 'caught',
      says: [
        'My figures were correct. The dice are in error.',
        'That was a misprint.',
        'I was demonstrating a common mistake.',
        'Doctor Heron must never hear of this.',
        'It worked beautifully in theory.',
        'I shall bury that in a footnote.',
        'I appear to have fewer dice. Fewer, not less.',
        'I extrapolated. It is a weakness.',
        'An erratum slip will follow.',
        'I carried a digit rather too far.',
      ],
    },
    { on: 'caught', when: ['oneShort'], says: ['Correct, to within a rounding error.'] },
    { on: 'caught', when: ['farOff'], says: ['I seem to have counted some furniture.'] },
    { on: 'caught', when: ['bluff'], says: ['I held none. It was a thought experiment.'] },
    { on: 'caught', when: ['lastDie'], says: ['A solitary die. At least the sums are easier.'] },
    {
      on: 'caught',
      when: ['you'],
      says: ['You have corrected the professor. Full marks, and detention.'],
    },
    {
      on: 'misjudged',
      says: [
        'Reality has not done the reading.',
        'I am not wrong. I am differently informed.',
        'I shall turn my head until this is over.',
        'Fascinating. I dislike it intensely.',
        'There goes the whole of my last chapter.',
        'I shall be writing to the dice.',
      ],
    },
    {
      on: 'misjudged',
      when: ['exact'],
      says: ['Precisely correct. I resent how much I admire that.'],
    },
    { on: 'misjudged', when: ['farOff'], says: ['I may have to return a doctorate.'] },
    { on: 'misjudged', when: ['bluff'], says: ['The right answer, with no working whatsoever.'] },
    {
      on: 'misjudged',
      when: ['you', 'neverBluffs'],
      says: ["You seldom bluff. It's in my own notes. Underlined."],
    },
    { on: 'misjudged', when: ['you'], says: ['Very well. I shall cite you, illegibly.'] },
    {
      on: 'caughtThem',
      says: [
        'As predicted in my book, to which nobody listens.',
        'A bold thesis, marred only by the facts.',
        'I do so enjoy marking.',
        'And that, class, is why we learn fractions.',
        "I shan't gloat. I shall publish.",
        'Another triumph for long division.',
      ],
    },
    { on: 'caughtThem', when: ['oneShort'], says: ['Nearly right is a subspecies of wrong.'] },
    { on: 'caughtThem', when: ['farOff'], says: ['That was less a bid than a novel.'] },
    {
      on: 'caughtThem',
      when: ['you'],
      says: ['See me after class. Bring your remaining confidence.'],
    },
    {
      on: 'caughtThem',
      when: ['you', 'alwaysBluffs'],
      says: ['You bluff so regularly, I have made a graph.'],
    },
    {
      on: 'caughtThem',
      when: ['you', 'callsTooLate'],
      says: ['You tend to raise when you should call. Revise.'],
    },
    {
      on: 'upheld',
      says: [
        'I refer the table to my earlier remark.',
        'Peer review is complete. I was right.',
        'I permit myself a small, scholarly hoot.',
        'Somebody send that to Doctor Heron. Framed.',
        'It is tiring, being correct, but I persevere.',
        'Questions are welcome. That is what happens to them.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Exact. I may need a moment with my abacus.'] },
    { on: 'upheld', when: ['farOff'], says: ['Proved, with enough left over for an appendix.'] },
    { on: 'upheld', when: ['bluff'], says: ["I held none. I was citing other people's dice."] },
    {
      on: 'upheld',
      when: ['you'],
      says: ['You questioned the professor. How educational for you.'],
    },
    {
      on: 'upheld',
      when: ['you', 'callsTooSoon'],
      says: ['You call early. Do let me finish the lecture.'],
    },
    {
      on: 'watched',
      says: [
        'I hope everyone is taking notes.',
        'Ah, subtraction. The cruellest of the operations.',
        'That will make a lovely diagram.',
      ],
    },
    { on: 'watched', when: ['fox'], says: ['Fox claims he studied at Oxford. He burgled it.'] },
    {
      on: 'watched',
      when: ['crow'],
      says: ['Crow continues his important research into gravity.'],
    },
    {
      on: 'watched',
      when: ['badger'],
      says: ['Badger measures with his thumb. Behold the thumb.'],
    },
    {
      on: 'watched',
      when: ['rabbit'],
      says: ['Rabbit knows the material. She just panics in examinations.'],
    },
    { on: 'watched', when: ['tiger'], says: ['Tiger learns that arithmetic is a republic.'] },
    { on: 'watched', when: ['magpie'], says: ["I keep telling Magpie, a pigeon isn't a source."] },
    { on: 'watched', when: ['otter'], says: ['Otter copied from the rock again.'] },
    { on: 'watched', when: ['you'], says: ['A setback for you, but such useful data.'] },
    {
      on: 'out',
      says: [
        'I am not out. I am on sabbatical.',
        'Nought. An elegant number. I hate it.',
        'Class dismissed. Or rather, the professor is.',
        'I shall be in the library, under Tragedy.',
        'I shall appeal to the faculty.',
      ],
    },
    {
      on: 'won',
      says: [
        'The result agrees with my prediction, which I am writing now.',
        'I shall now give a short victory lecture. There will be an interval.',
        'To whom does the victory go? To me. Note the whom.',
        'You will appear in my next book, as a worked example.',
      ],
    },
    {
      on: 'won',
      when: ['lostLastTime'],
      says: ['There. Your win last time is now officially an outlier.'],
    },
    {
      on: 'won',
      when: ['losingStreak'],
      says: ['Do persevere. I failed my flying examination repeatedly, and I am a bird.'],
    },
    {
      on: 'beaten',
      says: [
        'Top of the class. I shall tell everyone I taught you.',
        "You have disproved my life's work. Neatly, too.",
        "A distinction. I had to send out for a pen that isn't red.",
        'Remarkable. Should Doctor Heron ask, it was a draw.',
      ],
    },
    {
      on: 'beaten',
      when: ['firstWin'],
      says: ['Your first win. You have graduated. Do throw a hat.'],
    },
    {
      on: 'beaten',
      when: ['winStreak'],
      says: ['You won again. The result is reproducible. How ghastly.'],
    },
    {
      on: 'beaten',
      when: ['wonLastTime'],
      says: ['A devastating reply to my last victory. I withdraw the paper.'],
    },
  ],
};
