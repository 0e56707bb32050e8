import { readdirSync } from 'node:fs';
import { toResponse } from '../../lambda/alexa/response';
import { CHARACTERS } from '../../lambda/bots/cast';
import { lineId } from '../../lambda/dialogue/banter/script';
import { QUESTIONS } from '../../lambda/dialogue/questions';
import { sceneOf } from '../../lambda/dialogue/scene';
import { NEW_PLAYER } from '../../lambda/dialogue/state';
import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { ACT_WORDS } from '../../lambda/languages/saying/narrate';
import { TOUR } from '../../lambda/match/modes/tour-tables';
import { stream } from '../../lambda/rules/random';
import { plainText, readSsml } from '../../simulator/ssml';
import { dialogueIn, playOut } from '../../tools/trials/dialogue';
import { median, quantile } from '../../tools/trials/figures';
import { PLAIN_PLAYER } from '../../tools/trials/sitting';
import { fiveGames, wordCounts } from '../../tools/trials/words';
import { checkReply } from '../support/alexa-limits';
import { useDynamo } from '../support/players';
import { every } from './samples/values';

const { newPlayer } = useDynamo();
const SAMPLES = readdirSync('test/narration/samples')
  .filter((file) => file !== 'values.ts')
  .map((file) => jest.requireActual(`./samples/${file}`));
const ENGLISH =
  /(?<!\p{L})(the|you|your|and|is|are|with|of|to|have|say|dice|bids?|liar|round|game|play|wins?|fox|crow|owl|blue|easy|hard|spot|daily|wild|one|two|three|four|five|six)(?!\p{L})/iu;
const HOLE = /undefined|NaN|\[object|[{}$]|\b(true|false)\b(?=[.,]$)/;

/** A game in each mode, one after another, as the state after every reply. */
function everyMode(language) {
  const turn = dialogueIn(language, 'modes');
  const states = [turn(NEW_PLAYER, { do: 'launch' })];
  const say = (command) => states.push(turn(states.at(-1), command));
  const dudo = { set: 'dudo', palifico: true, calza: true, dice: 3 };
  const followLesson = () => {
    const coached = sceneOf(states.at(-1)).table?.coached;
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
      const response = toResponse(conversation.reply, scenes[index], language, 'screen');
      await checkReply({ response }, locale);
      const texts = [
        plainText(readSsml(response.outputSpeech)),
        ...Object.values(response.card ?? {}),
      ];
      expect(texts.filter(isForeign)).toEqual([]);
    }
  });

  test('every act and every question has its words', () => {
    const { daily, rating, career, tour, evening } = scenes.at(-1);
    const known = { daily, rating, career, tour, evening, tells: { fox: { heard: 2, bluffs: 1 } } };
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
      for (const act of SAMPLES.flatMap(({ acts }) => acts(scene, language)).flatMap(every))
        hear(act.act, alone(act));
      for (const question of SAMPLES.flatMap(({ questions }) => questions).flatMap(every))
        hear(`${question.ask}?`, textOf(scene, { acts: [], question }));
    }
    const asks = Object.keys(QUESTIONS).filter((ask) => ask !== 'nothing');
    const kinds = [...Object.keys(ACT_WORDS), ...asks.map((ask) => `${ask}?`)];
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
