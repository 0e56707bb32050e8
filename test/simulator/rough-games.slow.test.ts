import { LANGUAGE_CODES } from '../../lambda/languages';
import { lowestRaise } from '../../lambda/rules/bids';
import { pick, stream } from '../../lambda/rules/random';
import { diceInPlay, standingBid } from '../../lambda/rules/round';
import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { loadModel, recognitionFor } from '../../simulator/model';
import { createRoughAlexa } from '../../simulator/rough-alexa';
import { expand } from '../../tools/model/samples';
import { position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const YES = { type: 'IntentRequest', intent: { name: 'AMAZON.YesIntent' } };
const WORDS = {
  en: {
    bids: ['#', 'okay, #', "I'll say #", '#, your turn', "I don't believe you but #"],
    calls: ['liar', 'I call', "nah, you're lying", "I don't believe you"],
    talk: ['pass the salt', "I'll call my friend", 'three to four minutes a side', 'my dice'],
    back: 'back to my game',
  },
  de: {
    bids: ['#', 'okay, #', 'ich sage #', '#, du bist dran', 'na gut, dann #'],
    calls: ['Lüge', 'du lügst', 'das glaube ich dir nicht', 'ich zweifle an'],
    talk: ['gib mir mal das Salz', 'drei bis vier Minuten pro Seite', 'meine Würfel'],
    back: 'zurück zu meinem Spiel',
  },
  es: {
    bids: ['#', 'vale, #', 'digo #', '#, te toca', 'pues entonces #'],
    calls: ['mentira', 'mentiroso', 'no te creo', 'lo dudo'],
    talk: ['pásame la sal', 'tres o cuatro minutos por cada lado', 'mis dados'],
    back: 'vuelve a mi partida',
  },
};

/** What the player did to turn one table into the next. */
function moveMade(before, after) {
  const round = after.showdowns.find(({ round }) => round === before.round) ?? after;
  const bid = round.bids[before.bids.length];
  return bid ? `${bid.quantity}x${bid.face}` : round.call;
}

describe.each(LANGUAGE_CODES)('in %s', (code) => {
  const { locales, numbers, faces, storeIntents = {} } = recognitionFor(code);
  const [locale] = locales;
  const { bids, calls, talk, back } = WORDS[code];

  /** The lowest raise until the bid gets high, with some words for it. */
  function chooseMove(table, random) {
    const raise = lowestRaise(table);
    if (!raise || (standingBid(table)?.quantity ?? 0) > diceInPlay(table) / 3) {
      return { words: pick(calls, random), move: 'liar' };
    }
    const bid = `${numbers[raise.quantity]} ${expand(faces[raise.face])[0]}`;
    return { words: pick(bids, random).replace('#', bid), move: `${raise.quantity}x${raise.face}` };
  }

  test.each(RULE_SETS)('a whole %s game is played with no wrong move', async (set) => {
    const [player, random] = [newPlayer({ seed: set, locale }), stream('words', set)];
    const hear = createRoughAlexa(loadModel(locale), numbers, stream(set));
    async function say(words) {
      const { intent } = hear(words);
      await player.device.send({ type: 'IntentRequest', intent });
      // An intent without words may lead to another table, which leaves this one as it is.
      if (intent.name in storeIntents) await player.say(back);
    }
    await player.sitAt(position('12446 23356 12355', '', { set }));
    let [tries, moves] = [0, 0];
    for (let table = await player.table(); table.winner === null; table = await player.table()) {
      expect(++tries).toBeLessThan(200);
      await say(pick(talk, random));
      expect(await player.table()).toEqual(table);
      const { words, move } = chooseMove(table, random);
      await say(words);
      // A player who is asked about their own move says yes.
      const asked = await player.question(true);
      if (asked.doubt === 'leap') await player.device.send(YES);
      const after = await player.table();
      if (JSON.stringify(after) === JSON.stringify(table)) continue;
      expect([words, moveMade(table, after)]).toEqual([words, move]);
      moves++;
    }
    expect(moves / tries).toBeGreaterThan(0.7);
  });
});
