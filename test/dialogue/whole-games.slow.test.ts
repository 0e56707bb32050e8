import { RULE_SETS } from '../../lambda/rules/rule-sets';
import { playToTheEnd, useDynamo } from '../support/players';

const { newPlayer } = useDynamo();

describe.each(RULE_SETS)('%s', (set) => {
  test.each([2, 4, 6])('a whole game at %i seats, with every house rule', async (seats) => {
    const player = newPlayer({ seed: `${set}${seats}` });
    const houseRules = set === 'dudo' ? 'palifico and spot on' : 'spot on';
    await player.open();
    await player.say(`new game of ${set} with ${seats - 1} bots and ${houseRules}`);
    expect(await player.table()).toMatchObject({
      rules: { set, calza: true, palifico: set === 'dudo' },
      names: { length: seats },
    });

    const replies = await playToTheEnd(player);
    expect(replies.at(-1)).toMatch(/wins?[.!].* Play again\?$/);
    const ended = await player.table();
    expect(ended).toMatchObject({ hand: [], bids: [], turn: null });
    expect(ended.dice.flatMap((dice, seat) => (dice ? [seat] : []))).toEqual([ended.winner]);

    await player.say('yes');
    expect(await player.table()).toMatchObject({ winner: null, rules: { set }, turn: 0 });
  });
});
