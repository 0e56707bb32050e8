import { toSsml } from '../../lambda/alexa/ssml';
import { NEW_PLAYER } from '../../lambda/dialogue/state';
import {
  bidWords,
  diceWords,
  handWords,
  heldWords,
  numberWord,
} from '../../lambda/languages/en/say/words';
import { withCapitals } from '../../lambda/languages/saying/speech';
import { plainText, readSsml } from '../../simulator/ssml';

test('counts agree with their nouns', () => {
  expect([0, 1, 2, 21].map(diceWords)).toEqual([
    'no dice',
    'one die',
    'two dice',
    'twenty-one dice',
  ]);
  expect([13, 30, 99].map(numberWord)).toEqual(['thirteen', 'thirty', 'ninety-nine']);
  expect([
    bidWords({ quantity: 1, face: 1 }, 'dudo'),
    bidWords({ quantity: 2, face: 1 }, 'wild'),
    bidWords({ quantity: 2, face: 6 }, 'classic'),
    heldWords(1, 6, 'classic'),
    heldWords(1, 1, 'dudo'),
    heldWords(0, 5, 'classic'),
  ]).toEqual(['one ace', 'two ones', 'two sixes', 'a six', 'an ace', 'no fives']);
});

test.each([
  ['classic', false, 'two ones, a two and two sixes'],
  ['wild', false, 'two wild ones, a two and two sixes'],
  ['dudo', false, 'two wild aces, a two and two sixes'],
  ['dudo', true, 'two aces, a two and two sixes'],
])(
  'a %s hand (palifico: %s) is grouped by face, wilds named as such',
  (set, palificoRound, words) => {
    expect(handWords({ hand: [1, 1, 2, 6, 6], rules: { set }, palificoRound })).toBe(words);
  },
);

test('text stays text in SSML', () => {
  const text = "Mac & cheese <b>isn't</b> a bid.";
  expect(
    plainText(readSsml({ type: 'SSML', ssml: toSsml([text], NEW_PLAYER.player.delivery) })),
  ).toBe(text);
});

test('sentences begin with capitals, but not after a beat', () => {
  const speech = ['there are...', 'three! you were right.', { aside: 'ya está. ¿otra?' }];
  expect(withCapitals(speech)).toEqual([
    'There are...',
    'three! You were right.',
    { aside: 'Ya está. ¿Otra?' },
  ]);
});
