import fc from 'fast-check';
import { pick, stream } from '../../lambda/rules/random';
import { simpleMove, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

const STARTS = {
  own: 'new game of dudo with two bots and three dice each',
  real: 'we have real dice with three people and one bot',
  lesson: 'teach me',
  tour: 'play the tour',
  daily: 'daily deal',
};
const ASIDES = [
  ['pass the salt'],
  ['thanks'],
  ["you're going down fox"],
  ['how many dice are left'],
  ['what are my dice'],
  ['hint'],
  ['where am i on the tour'],
  ['say that again'],
  ['help'],
  ['hang on'],
  ['new game of wild ones', 'no'],
  ['stop', "alexa open liar's dice"],
  ['', '', "alexa open liar's dice"],
];

function nextWords(table, random) {
  if (table.call) return pick(['i have one', 'one', 'none'], random);
  const justCounted = table.realCups && table.showdowns.length > 0;
  if (justCounted && random() < 0.3) return 'wrong count';
  const { coached } = table;
  if (!coached) return simpleMove(table);
  return coached.move === 'bid' ? `${coached.quantity} ${coached.face}s` : 'liar';
}

test.each(Object.entries(STARTS))(
  '%s: talk, a question, help, a wait or a closed session changes nothing about the next move',
  async (mode, start) => {
    // With no game in progress, nothing asks before it deals a new one.
    const harmless = ASIDES.filter(([words]) => mode === 'own' || !words.startsWith('new game'));
    const slipped = fc.array(fc.array(fc.constantFrom(...harmless), { maxLength: 2 }), {
      minLength: 10,
      maxLength: 10,
    });
    const property = fc.asyncProperty(fc.nat(), slipped, async (seed, asides) => {
      const [calm, busy] = [0, 1].map(() => newPlayer({ seed: String(seed) }));
      const random = stream(String(seed));
      for (const player of [calm, busy]) await player.say(`alexa tell liar's dice ${start}`);
      for (const between of asides) {
        const table = await calm.table();
        if (table.turn === null && !table.call) break;
        const words = nextWords(table, random);
        for (const player of [calm, busy]) {
          await player.say(words);
          // Once anything has come between, a verdict is reopened only with a yes.
          const isAsked = words === 'wrong count' && (await player.question()).ask === 'reading';
          if (isAsked) await player.say('yes');
        }
        expect(await busy.table()).toEqual(await calm.table());
        await busy.sayAll(...between.flat());
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 4 });
  },
);
