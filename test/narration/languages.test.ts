import { readFileSync } from 'node:fs';
import { toResponse } from '../../lambda/alexa/response';
import { CHARACTERS } from '../../lambda/bots/cast';
import { TIPS } from '../../lambda/dialogue/acts';
import { lineId } from '../../lambda/dialogue/banter/script';
import { DOUBTS, PLAIN_QUESTIONS } from '../../lambda/dialogue/questions';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER } from '../../lambda/dialogue/state';
import { TERMS, TOPICS } from '../../lambda/dialogue/topics';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { TOUR } from '../../lambda/match/modes/tour-tables';
import { HABITS } from '../../lambda/player/habits';
import { BID_FAULTS } from '../../lambda/rules/bids';
import { stream } from '../../lambda/rules/random';
import { plainText, readSsml } from '../../simulator/ssml';
import { dialogueIn, playOut } from '../../tools/bench/dialogue';
import { median, quantile } from '../../tools/bench/figures';
import { PLAIN_PLAYER } from '../../tools/bench/sitting';
import { fiveGames, wordCounts } from '../../tools/bench/words';
import { checkReply } from '../support/alexa-limits';
import { useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const english = languageFor('en');
const ENGLISH =
  /(?<!\p{L})(the|you|your|and|is|are|with|of|to|have|say|dice|bids?|liar|round|game|play|wins?|fox|crow|owl|blue|easy|hard|spot|daily|wild|one|two|three|four|five|six)(?!\p{L})/iu;
const HOLE = /undefined|NaN|\[object|[{}$]|\b(true|false)\b(?=[.,]$)/;

/** Every way to fill in some fields, each with one of its values. */
function every(fields) {
  return Object.entries(fields).reduce(
    (all, [name, values]) =>
      all.flatMap((some) => [values].flat().map((value) => ({ ...some, [name]: value }))),
    [{}],
  );
}

const both = [true, false];
const bid = [
  { quantity: 1, face: 1 },
  { quantity: 4, face: 6 },
];
const move = [{ move: 'liar' }, { move: 'calza' }, { move: 'bid', ...bid[1] }];
const table = TOUR.map((_, index) => index + 1);
const chance = [0, 0.3, 0.7, 1];
const { settings, delivery } = NEW_PLAYER.player;

function actsAt({ table: { round, showdowns } }, { cast }) {
  const ended = showdowns.at(-1)?.round ?? round;
  return [
    { act: 'note', note: Object.keys(english.say.notes) },
    { act: 'refusal', refusal: Object.keys(english.say.refusals) },
    { act: 'trouble', trouble: Object.keys(english.say.troubles) },
    { act: 'definition', term: TERMS },
    { act: 'answer', topic: TOPICS, name: [undefined, 'fox', 'tiger'], face: [undefined, 1, 6] },
    { act: 'seating', withRules: both },
    { act: ['deal', 'hand'], aloud: both },
    { act: 'standing', detail: ['total', 'seats', 'everything'] },
    { act: 'bid', seat: [0, 1], bid },
    { act: 'call', seat: [0, 1], call: ['liar', 'calza'] },
    { act: 'showdown', round: ended, left: [0, 1, 4], comeback: both },
    { act: 'roundInBrief', round: ended },
    {
      act: 'bidRefused',
      bid,
      refusal: every({ reason: BID_FAULTS, lowestOnFace: [null, bid[1]] }),
    },
    { act: ['replacementRefused', 'tookBack', 'legal'], bid, kept: bid },
    { act: 'cupCounted', name: [null, 'red'], count: [0, 1, 3] },
    { act: 'odds', bid, chance },
    { act: 'hint', move, chance },
    { act: 'tip', tip: TIPS },
    { act: 'coaching', step: Object.keys(english.say.advice.lesson), again: false },
    { act: ['tourArrival', 'tourRule', 'tourWin'], table, first: true, feat: true },
    { act: 'tourLoss', table, withTip: both },
    { act: 'dailyResult', again: both },
    { act: 'dailyWaiting', streak: [0, 1] },
    { act: 'party', change: ['left', 'joins', 'seated', 'absent'], name: 'green' },
    {
      act: 'outOfRange',
      what: ['opponents', 'dice', 'people', 'bots', 'count', 'cup'],
      least: 0,
      most: [1, 5],
    },
    { act: 'remark', speaker: 'fox', line: lineId(cast.fox.lines[0].says[0]) },
    { act: 'tellShown', speaker: CHARACTERS },
    { act: 'outOfTurn', name: 'blue' },
    { act: 'delivery', changed: Object.keys(delivery) },
    { act: 'wait', seconds: [30, 60, 90, 120] },
    { act: 'unclear', times: [1, 2, 3] },
    { act: ['gameOver', 'nextGame', 'help'] },
  ].flatMap(every);
}

const QUESTIONS = [
  { ask: PLAIN_QUESTIONS.filter((ask) => ask !== 'nothing') },
  { ask: 'face', quantity: [1, 4], offers: [[], bid] },
  { ask: 'quantity', face: [1, 6], offer: [null, bid[1]] },
  { ask: ['split', 'replace'], quantity: 14, seat: [0, 1], bid },
  { ask: 'confirmMove', move, doubt: DOUBTS },
  { ask: 'confirmCount', count: [0, 1, 4], corrects: both },
  { ask: ['people', 'bots', 'dudo', 'newParty'], settings },
  {
    ask: 'settings',
    settings: [
      { ...settings, level: 'hard' },
      { ...settings, opponents: ['owl'] },
    ],
  },
  { ask: ['newGame', 'restart'], mode: 'own', loses: both },
  {
    ask: 'delivery',
    delivery: [{ style: 'brief' }, { pace: -1 }, { sounds: false }, { whisper: false }].map(
      (change) => ({ ...delivery, ...change }),
    ),
  },
  { ask: 'tryLevel', level: ['easy', 'normal', 'hard'] },
  { ask: 'tourTable', table },
  { ask: 'leave', name: 'red' },
].flatMap(every);

/** A game in each mode, one after another, as the state after every reply. */
function everyMode(language) {
  const turn = dialogueIn(language, 'modes');
  const states = [turn(NEW_PLAYER, { do: 'launch' })];
  const say = (command) => states.push(turn(states.at(-1), command));
  const dudo = { set: 'dudo', palifico: true, calza: true, dice: 3 };
  const followLesson = () => {
    const { coached } = sceneOf(states.at(-1)).table;
    if (!coached) return;
    say(coached.move === 'bid' ? { do: 'bid', ...coached } : { do: 'call', call: 'liar' });
    followLesson();
  };
  for (const lesson of ['basics', 'aces']) {
    say({ do: 'teach', lesson });
    followLesson();
  }
  for (const start of [
    { do: 'newGame', changes: dudo },
    { do: 'switch', to: 'tour' },
    { do: 'switch', to: 'daily' },
    { do: 'set', changes: { real: true, people: 2, bots: 1 } },
  ]) {
    say(start);
    states.push(...playOut(turn, states.at(-1), PLAIN_PLAYER, stream('modes')).slice(1));
  }
  return states;
}

function kindsIn(file, field) {
  const unions = readFileSync(file, 'utf8').matchAll(
    new RegExp(`readonly ${field}: ('[^;]*?')\\s*[;}]`, 'g'),
  );
  return [...unions].flatMap(([, union]) => union.match(/\w+/g));
}

describe.each(LANGUAGE_CODES)('%s', (code) => {
  const language = languageFor(code);
  const [locale] = Object.keys(language.timeZones);
  const states = everyMode(language);
  const scenes = states.map(sceneOf);
  const isForeign = (text) => code !== 'en' && ENGLISH.test(text);
  const textOf = (scene, reply) =>
    plainText(readSsml(toResponse(reply, scene, language).outputSpeech));

  test('a game in every mode is sound speech, cards and screens, all in the language', async () => {
    for (const [index, { conversation }] of states.entries()) {
      const response = toResponse(conversation.reply, scenes[index], language, true);
      await checkReply({ response }, locale);
      const texts = [
        plainText(readSsml(response.outputSpeech)),
        ...Object.values(response.card ?? {}),
      ];
      expect(texts.filter(isForeign)).toEqual([]);
    }
  });

  test('every act and every question has its words', () => {
    const { daily, review, career, tour, evening } = scenes.at(-1);
    const known = { daily, review, career, tour, evening, tells: { fox: { heard: 2, bluffs: 1 } } };
    const withBid = scenes.filter(({ table }) => table?.bids.length > 0);
    const tables = [
      withBid.find(({ table }) => table.coached),
      withBid.find(({ table }) => table.mode === 'own' && table.showdowns.length > 0),
      withBid.find(({ table }) => table.call && table.showdowns.length === 0 && table.lastShowdown),
    ];
    const spoken = new Map();
    const hear = (kind, text) => spoken.set(kind, [...(spoken.get(kind) ?? []), text]);
    for (const scene of tables.map((each) => ({ ...each, ...known }))) {
      const alone = (act, at = scene) => textOf(at, { acts: [act], question: { ask: 'nothing' } });
      for (const act of actsAt(scene, language)) hear(act.act, alone(act));
      for (const question of QUESTIONS)
        hear(`${question.ask}?`, textOf(scene, { acts: [], question }));
      for (const habit of every({ habit: HABITS, times: [9, 10], of: 10 })) {
        hear('answer', alone({ act: 'answer', topic: 'review' }, { ...scene, habit }));
      }
    }
    const kinds = [
      ...kindsIn('lambda/dialogue/acts.ts', 'act'),
      ...kindsIn('lambda/dialogue/questions.ts', 'ask').map((ask) => `${ask}?`),
    ];
    expect(kinds.length).toBeGreaterThan(45);
    expect(kinds.filter((kind) => !spoken.get(kind)?.some(Boolean))).toEqual([]);
    const texts = [...spoken.values()].flat();
    expect(texts.filter((text) => HOLE.test(text) || isForeign(text))).toEqual([]);
  });

  test('each character has a voice, a tell and lines that are its own', () => {
    const roles = CHARACTERS.map((name) => language.cast[name]);
    const lines = roles.map(({ tell, lines }) => [tell, ...lines.flatMap(({ says }) => says)]);
    for (const own of lines) {
      expect(own.length).toBeGreaterThan(code === 'en' ? 60 : 30);
      expect(new Set(own.map(lineId)).size).toBe(own.length);
    }
    expect(new Set(lines.flat()).size).toBe(lines.flat().length);
    expect(lines.flat().filter(isForeign)).toEqual([]);
    const voices = Object.values(language.say.voices).map(({ name, pitch = 0 }) => name + pitch);
    expect(new Set(voices).size).toBe(CHARACTERS.length);
  });

  test('the story comes at most forty words at a time, or a fifth more in translation', () => {
    const passages = language.say.tour.tables.flatMap(({ scene, welcome, beaten, onward }) => [
      `${scene} ${welcome}`,
      `${beaten} ${onward}`,
    ]);
    expect(passages).toHaveLength(TOUR.length * 2);
    expect(passages.filter((words) => words.split(' ').length > (code === 'en' ? 40 : 48))).toEqual(
      [],
    );
  });

  test('turns take at most a fifth more words than the English limits', () => {
    const { bidding, showdown } = wordCounts(language, fiveGames(language, 'a', 'normal'));
    const counts = [bidding, showdown].flatMap((words) => [median(words), quantile(words, 0.9)]);
    [24, 36, 66, 96].forEach((limit, index) => expect(counts[index]).toBeLessThanOrEqual(limit));
  });

  test('a game begun in English carries on in it', async () => {
    const before = newPlayer();
    await before.open();
    await before.sayAll('yes', 'liar');
    const after = newPlayer({ player: before.sender.player, locale });
    const table = await before.table();
    const repeated = plainText((await after.device.tell(language.labels.phrases.repeat[1])).cues);
    expect([repeated, await after.open()].filter(isForeign)).toEqual([]);
    expect(await after.table()).toEqual(table);
    expect(after.logs.map(({ outcome }) => outcome)).toEqual(['ok', 'ok']);
  });
});
