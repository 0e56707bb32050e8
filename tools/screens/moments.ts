import { suggest } from '../../lambda/bots/advice';
import type { Position } from '../../lambda/dialogue/position';
import type { Phrasebook } from '../../lambda/languages/saying/phrasebook';
import { isFace } from '../../lambda/rules/dice';
import { stream } from '../../lambda/rules/random';
import type { PlacedBid } from '../../lambda/rules/round';
import { DEFAULT_RULES, type Rules } from '../../lambda/rules/rule-sets';
import type { LocalSkill } from '../../simulator/local-skill';

/** A moment worth looking at: where a new player starts, and what they then say. */
export interface Moment {
  readonly from?: Position;
  /** Games played before the one in the picture. */
  readonly earlier?: (skill: LocalSkill, friend: (number: number) => LocalSkill) => Promise<void>;
  readonly say?: readonly string[];
  /** Last words in the language of the picture, for a screen that does not outlast its reply. */
  readonly lastly?: (say: Phrasebook) => string;
}

/** A skill that is ready to be opened, and the lines that lead from there to a moment. */
export interface Sitting {
  readonly skill: LocalSkill;
  readonly locale: string;
  readonly lines: readonly string[];
}

function at(hands: string, bids: PlacedBid[], rules: Partial<Rules> = {}): Position {
  return {
    rules: { ...DEFAULT_RULES, ...rules },
    palificoRound: false,
    hands: hands.split(' ').map((hand) => [...hand].map(Number).filter(isFace)),
    bids,
  };
}

export const TWO_SEATS = at('12446 23356', [{ seat: 1, quantity: 4, face: 3 }]);
const FOUR = at('12446 23355 11256 34466', [{ seat: 3, quantity: 7, face: 5 }], { set: 'wild' });
const SIX = at(
  '12446 23356 11256 34466 22355 13456',
  [
    { seat: 1, quantity: 7, face: 3 },
    { seat: 2, quantity: 8, face: 6 },
    { seat: 3, quantity: 9, face: 4 },
    { seat: 4, quantity: 10, face: 5 },
    { seat: 5, quantity: 11, face: 4 },
  ],
  { set: 'dudo', calza: true },
);
const PALIFICO = at('246 3 1156', [{ seat: 2, quantity: 2, face: 5 }], {
  set: 'dudo',
  palifico: true,
});
const SAID = { liar: 'liar', calza: 'spot on' };
const REAL = ['we have real dice', 'four', 'two', 'nine fours'];

/** Plays the game on the table to its end, as the hints would. */
async function playOut({ device, scene }: LocalSkill): Promise<void> {
  for (let now = await scene(); now.table?.winner === null; now = await scene()) {
    const move = suggest(now.table, [], stream('moments', now.tableNumber));
    const words = move.move === 'bid' ? `${move.quantity} ${move.face}s` : SAID[move.move];
    await device.tell(words);
    // A bold bid is read back first.
    if ((await scene()).tableNumber === now.tableNumber) await device.tell('yes');
  }
}

async function winFiveTables(skill: LocalSkill): Promise<void> {
  while ((await skill.scene()).tour.won < 5) {
    await skill.device.tell('play the tour');
    await playOut(skill);
  }
}

async function playTheDaily(skill: LocalSkill): Promise<void> {
  await skill.device.tell('daily deal');
  await playOut(skill);
}

async function playAnEvening({ device, scene }: LocalSkill): Promise<void> {
  for (const line of ['we have real dice', 'five', 'none', 'one die each', 'yes'])
    await device.tell(line);
  for (let games = 0; games < 3; games++) {
    if (games > 0) await device.tell('play again');
    while ((await scene()).table?.winner === null) {
      for (const line of ['one two', 'liar', 'none']) await device.tell(line);
    }
  }
}

function clubOf(size: number): Moment['earlier'] {
  return async (skill, friend) => {
    const sayAll = async ({ device }: LocalSkill, ...lines: string[]): Promise<void> => {
      await device.open();
      for (const line of lines) await device.say(line);
    };
    await sayAll(skill, 'start a club', 'yes');
    const code = (await skill.club())?.invitation?.code;
    for (let number = 1; number < size; number++) {
      await sayAll(friend(number), `join club ${code}`, 'yes');
      if (number % 3 === 1) await playTheDaily(friend(number));
    }
    await sayAll(skill, 'daily deal', 'resign', 'yes');
  };
}

const standings = (say: Phrasebook): string => say.club().labels.menu.standings[1];

export const MOMENTS: Readonly<Record<string, Moment>> = {
  welcome: {},
  lesson: { say: ['no'] },
  'two-seats': { from: TWO_SEATS },
  'two-seats-showdown': { from: TWO_SEATS, say: ['liar'] },
  'four-seats-showdown': { from: FOUR, say: ['liar'] },
  'six-seats': { from: SIX },
  'six-seats-showdown': { from: SIX, say: ['liar'] },
  palifico: { from: { ...PALIFICO, palificoRound: true } },
  'no-raise-left': { from: at('16 26', [{ seat: 1, quantity: 4, face: 6 }]) },
  'game-over': { from: at('166 2', [{ seat: 1, quantity: 2, face: 3 }]), say: ['liar'] },
  'real-dice': { say: REAL },
  'real-dice-count': { say: [...REAL, 'liar'] },
  'real-dice-cups': { say: [...REAL, 'liar', 'Red has two', 'one'] },
  'real-dice-showdown': { say: [...REAL, 'liar', 'five'] },
  'real-dice-tally': { earlier: playAnEvening },
  'tour-table': { earlier: winFiveTables, say: ['play the tour'] },
  'tour-won': { earlier: winFiveTables },
  'tour-map': { earlier: winFiveTables, say: ['play the tour', 'where am I on the tour'] },
  household: {
    from: SIX,
    say: ['call me Maximiliane', 'yes', 'add a player called Sam', 'yes', "I'm Maximiliane"],
  },
  'daily-result': { earlier: playTheDaily },
  'club-code': { earlier: clubOf(1), lastly: (say) => say.club().labels.menu.code[1] },
  'club-of-four': { earlier: clubOf(4), lastly: standings },
  'club-of-twenty': { earlier: clubOf(20), lastly: standings },
};
