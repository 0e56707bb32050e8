import { toResponse } from '../../lambda/alexa/response';
import { rankOf } from '../../lambda/bots/strengths';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER, withPlayer } from '../../lambda/dialogue/state';
import { language } from '../../lambda/languages/en';
import { STAGES, tourTable } from '../../lambda/match/modes/tour';
import { TOUR } from '../../lambda/match/modes/tour-tables';
import { stream } from '../../lambda/rules/random';
import { boardOf } from '../../lambda/screen/board';
import { decode, encode, UNSAVED } from '../../lambda/storage/record';
import { plainText, readSsml } from '../../simulator/ssml';
import { tableJson } from '../../simulator/table-json';
import { dialogueIn, playOut } from '../../tools/trials/dialogue';
import { HARD_PLAYER } from '../../tools/trials/sitting';

const turn = dialogueIn(language, 'laps');
const go = (state, where = {}) => turn(state, { do: 'switch', to: 'tour', ...where });
const ask = (state, topic) => turn(state, { do: 'ask', topic });
const stageOf = (state) => sceneOf(state).table.stage;
const speechOf = (state) =>
  plainText(readSsml(toResponse(state.conversation.reply, sceneOf(state), language).outputSpeech));

function traveller(won, reached = won, feats = []) {
  return withPlayer(NEW_PLAYER, { tour: { won, reached, feats, losses: {} } });
}

function winning(state) {
  const random = stream('laps');
  for (let end = state; ; end = turn(end, { do: 'yes' })) {
    end = playOut(turn, end, HARD_PLAYER, random).at(-1);
    if (sceneOf(end).table.winner === 0) return end;
  }
}

test('every table of the second lap is stronger, or has more dice', () => {
  for (const [index, first] of TOUR.entries()) {
    const second = tourTable(TOUR.length + index + 1);
    const gains = [
      rankOf(second.strength) - rankOf(first.strength),
      second.rules.dice - first.rules.dice,
    ];
    expect(Math.max(...gains)).toBeGreaterThan(0);
  }
});

test('the second lap is barred until the first is won, and is then offered', () => {
  expect(speechOf(go(traveller(11), { lap: 2 }))).toContain('opens once you have won all twelve');
  const champion = winning(go(traveller(11)));
  expect(speechOf(champion)).toMatch(/The end\..*Go round again, against stronger play\?$/);
  const again = turn(champion, { do: 'yes' });
  expect(speechOf(again)).toContain('Second lap, table one');
  expect(speechOf(again)).not.toContain(language.say.tour.tables[0].scene);
  expect(tableJson(sceneOf(again).table, language.labels).tourTable).toBe(1);
  expect(decode(encode({ ...UNSAVED, state: again })).found).toBe('whole');
});

test.each([
  [{}, 16],
  [{ table: 2 }, 14],
  [{ table: 9 }, 9],
  [{ table: 2, lap: 1 }, 2],
  [{ lap: 1 }, 1],
  [{ lap: 2 }, 16],
])('three tables into the second lap, %j goes to stage %i', (where, stage) => {
  expect(stageOf(go(traveller(15), where))).toBe(stage);
});

test.each([
  [{ table: 13 }, 'from one to twelve'],
  [{ table: 9, lap: 2 }, "isn't open yet"],
])('%j is refused', (where, reason) => {
  expect(speechOf(go(traveller(15), where))).toContain(reason);
});

test('the map and the answer show the lap that the player is on', () => {
  const asked = ask(traveller(15), 'tour');
  expect(speechOf(asked)).toContain("On the second lap, you've won three. You're at table four");
  const { tour } = boardOf(sceneOf(asked), asked.conversation.reply, language);
  expect(tour.progress).toBe('Second lap · 3 of 12 won · 0 feats');
  expect(tour.stops.findIndex(({ state }) => state === 'next')).toBe(3);
});

test('winning both laps ends the road', () => {
  const done = winning(go(traveller(STAGES - 1)));
  expect(speechOf(done)).toContain("That's both laps won.");
  expect(done.conversation.reply.question.ask).toBe('ownGame');
  expect(speechOf(go(done))).toContain("you've won them all again");
});

test('missing feats are told three at a time, for open tables only', () => {
  const first = ask(traveller(5, 5, [1, 3]), 'feats');
  const tablesIn = (state) => speechOf(state).match(/(?<=At table )\w+/g);
  expect(speechOf(first)).toMatch(/^You've done two of the twelve feats\./);
  expect(tablesIn(first)).toEqual(['two', 'four', 'five']);
  expect(tablesIn(turn(first, { do: 'whatElse' }))).toEqual(['six']);
  const all = TOUR.map((_, index) => index + 1);
  expect(speechOf(ask(traveller(12, 12, all), 'feats'))).toMatch(/^You've done all twelve feats/);
});
