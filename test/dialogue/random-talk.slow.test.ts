import { pick, stream } from '../../lambda/rules/random';
import { readPhrases } from '../../tools/trials/phrases';
import { simpleMove, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const PHRASES = readPhrases('test/phrases/en/tuned.tsv').map(({ words }) => words);
const TWISTS =
  `yes|yes|no|undo|none|one|two|three|no it was one|wrong count|no i said two sixes|no sixes
|play the tour|daily deal|i have two|red has one|blue has left|green joins|thanks|new game|spot on|we have real dice|back to my game|back to the table|teach me|teach me aces|skip|i give up|repeat
|dudo with palifico and spot on|two dice each|five bots|one bot|how did i do|what did everyone have|hint|`.split(
    '|',
  );

test.each([1, 2, 3])(
  'any talk in any order gets a sound reply and a readable save (seed %i)',
  async (seed) => {
    const random = stream(String(seed));
    const player = newPlayer({ seed: String(seed) });
    for (let turn = 0; turn < 300; turn++) {
      const table = await player.table();
      const kind = random();
      const words =
        kind < 0.35 && table ? simpleMove(table) : pick(kind < 0.8 ? TWISTS : PHRASES, random);
      if (random() < 0.02) player.minutesPass(90);
      await player.say(player.device.isListening() ? words : `alexa tell liar's dice ${words}`);
    }
    expect(player.logs.filter(({ outcome }) => outcome === 'trouble')).toEqual([]);
    expect((await player.scene()).tableNumber).toBeGreaterThan(50);
  },
);
