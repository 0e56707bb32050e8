import { CHARACTERS } from '../../lambda/bots/cast';
import { NEW_PLAYER } from '../../lambda/dialogue/state';
import { LINE_COUNTS } from '../../lambda/dialogue/vocabulary';
import { CAST } from '../../lambda/languages/en/say/cast';
import { toSsml } from '../../lambda/languages/en/say/speech';
import {
  bidWords,
  diceWords,
  handWords,
  heldWords,
  numberWord,
} from '../../lambda/languages/en/say/words';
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

test('every character has a voice, a tell and lines that are its own', () => {
  const personas = CHARACTERS.map((character) => CAST[character]);
  const lines = personas.flatMap((persona) =>
    Object.entries(LINE_COUNTS).flatMap(([moment, count]) => {
      expect(persona[moment]).toHaveLength(count);
      return persona[moment];
    }),
  );
  const distinct = [...lines, ...personas.flatMap(({ voice, tell }) => [voice, tell])];
  expect(new Set(distinct).size).toBe(distinct.length);
});
