import { dealOfDay } from '../../lambda/match/modes/daily';
import CHOSEN from '../../lambda/match/modes/daily-deals.json';
import { daysPlayedBy, shareWon, weeksInOrder } from '../../tools/trials/daily';
import { BLIND_PLAYER, HARD_PLAYER, PLAIN_PLAYER } from '../../tools/trials/sitting';
import { isEligible } from '../../tools/deals/trials';

test('par wins every deal at its length: if not, run `npm run deals`', () => {
  const days = [...CHOSEN.flat().keys()];
  expect(days.filter((day) => !isEligible(dealOfDay(day)))).toEqual([]);
});

test('skill shows, in the wins and in the scores', () => {
  const players = [HARD_PLAYER, PLAIN_PLAYER, BLIND_PLAYER];
  const [hard, plain, blind] = players.map((player) => daysPlayedBy(player, 30));
  expect(shareWon(hard) - shareWon(blind)).toBeGreaterThanOrEqual(0.45);
  expect(weeksInOrder([hard, plain, blind])).toBeGreaterThanOrEqual(0.9);
});
