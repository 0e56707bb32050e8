import { lowestRaise } from '../../lambda/rules/bids';
import { pick, stream } from '../../lambda/rules/random';
import { diceInPlay, standingBid } from '../../lambda/rules/round';
import { recognitionFor } from '../../simulator/model';
import { createRoughAlexa, RATES } from '../../simulator/rough-alexa';
import { model, position, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();
const { numbers } = recognitionFor('en-US');
const NEVER = Object.fromEntries(Object.keys(RATES).map((distortion) => [distortion, 0]));
const FACES = ['', 'ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];
const BIDS = ['#', 'okay, #', "I'll say #", '#, your turn', "I don't believe you but #"];
const CALLS = ['liar', 'I call', "nah, you're lying", "I don't believe you"];
const TALK = ['pass the salt', "I'll call my friend", 'three to four minutes a side', 'my dice'];

const roughAlexa = (seed, rates = RATES) => createRoughAlexa(model, numbers, stream(seed), rates);

test.each(Object.keys(RATES))('%s changes what the skill is sent', (distortion) => {
  const lines = ['four fives', 'okay four fives', 'four fives then', 'liar'];
  const sent = (rates) => lines.map(roughAlexa('1', rates));
  expect(sent({ ...NEVER, [distortion]: 1 })).not.toEqual(sent(NEVER));
});

/** The lowest raise until the bid gets high, with some words for it. */
function chooseMove(table, random) {
  const raise = lowestRaise(table);
  if (!raise || (standingBid(table)?.quantity ?? 0) > diceInPlay(table) / 3) {
    return { words: pick(CALLS, random), move: 'liar' };
  }
  const words = pick(BIDS, random).replace('#', `${numbers[raise.quantity]} ${FACES[raise.face]}`);
  return { words, move: `${raise.quantity}x${raise.face}` };
}

/** What the player did to turn one table into the next. */
function moveMade(before, after) {
  const round = after.showdowns.find(({ round }) => round === before.round) ?? after;
  const bid = round.bids[before.bids.length];
  return bid ? `${bid.quantity}x${bid.face}` : round.call;
}

test.each([
  ['classic', '1'],
  ['wild', '2'],
  ['dudo', '3'],
])('a whole %s game is played with no wrong move', async (set, seed) => {
  const [player, hear, random] = [newPlayer({ seed }), roughAlexa(seed), stream(`words ${seed}`)];
  const say = (words) => player.device.send({ type: 'IntentRequest', intent: hear(words).intent });
  await player.sitAt(position('12446 23356 12355', '', { set }));
  let [tries, moves] = [0, 0];
  for (let table = await player.table(); table.winner === null; table = await player.table()) {
    expect(++tries).toBeLessThan(200);
    await say(pick(TALK, random));
    expect(await player.table()).toEqual(table);
    const { words, move } = chooseMove(table, random);
    await say(words);
    // A player who is asked about their own move says yes.
    const asked = await player.question(true);
    if (asked.doubt === 'leap') await player.say('yes');
    const after = await player.table();
    if (JSON.stringify(after) === JSON.stringify(table)) continue;
    expect([words, moveMade(table, after)]).toEqual([words, move]);
    moves++;
  }
  expect(moves / tries).toBeGreaterThan(0.7);
});
