import type { Score } from '../../../player/career';
import type { Answers } from '../../saying/phrasebook/answers';
import {
  bidWords,
  diceWords,
  does,
  has,
  is,
  namesWords,
  nameWord,
  numberWord,
  wildsWords,
} from './words';

function wonOf({ won, played }: Score, against = ''): string {
  if (played === 1)
    return `Du hast dein einziges Spiel${against} ${won ? 'gewonnen' : 'verloren'}.`;
  const share = won === 0 ? 'keins' : numberWord(won);
  return `Von ${numberWord(played)} Spielen${against} hast du ${share} gewonnen.`;
}

export const answers: Answers = {
  absent: (name) => `${does(name, 'sitzt', 'sitzt')} nicht an diesem Tisch.`,
  held(quantity, face, set, wilds) {
    const more =
      wilds > 0 ? `, dazu ${wildsWords(wilds, set)}, macht ${numberWord(quantity + wilds)}` : '';
    return `Du hast ${bidWords({ quantity, face }, set)}${more}.`;
  },
  noBid: 'Noch hat niemand geboten.',
  bidsBy: (name, bids) =>
    `${has(name)} ${bids.length === 0 ? 'in dieser Runde noch nicht' : bids.join(', dann ')} geboten.`,
  onlyTheLast: (bids) => `Hier sind die letzten ${numberWord(bids)}.`,
  leader: (name) => (name ? `${does(name, 'führst', 'führt')}.` : 'Gleichstand an der Spitze.'),
  stillOn: 'Das Spiel läuft noch.',
  wonLast: (name) => `${has(name)} das letzte Spiel gewonnen.`,
  diceOf: (name, dice) => (dice ? `${has(name)} ${diceWords(dice)}.` : `${is(name)} raus.`),
  counting: 'Wir zählen gerade die Würfel.',
  turn: (mover, round, next) =>
    `Runde ${numberWord(round)}. ${is(mover)} dran, danach ${nameWord(next)}.`,
  noRound: 'Es gibt noch keine fertige Runde.',
  hidden: 'Alle Würfel bleiben geheim, bis aufgedeckt wird.',
  unseen: 'Diese Würfel habe ich nicht gesehen.',
  lastRound: 'So lagen die Würfel zuletzt.',
  had: (name, hand) => `${does(name, 'hattest', 'hatte')} ${hand}.`,
  wilds: {
    wild: 'Einsen sind Joker: Sie zählen für jede Augenzahl.',
    classic: 'Im klassischen Spiel sind Einsen keine Joker.',
    palifico: 'In dieser Runde sind Einsen keine Joker, denn es ist Palifico.',
  },
  playing: (rules) => `Wir spielen ${rules}.`,
  cast: (all) =>
    `Zur Wahl stehen ${namesWords(all)}. Sag zum Beispiel: spiel gegen Dachs und Elster.`,
  record(career) {
    const { played, streak, bestStreak } = career;
    if (played === 0) return 'Du hast noch kein eigenes Spiel zu Ende gespielt.';
    const run = ` Die letzten ${numberWord(Math.abs(streak))} hast du ${streak > 0 ? 'gewonnen' : 'verloren'}.`;
    const best = ` Deine beste Serie: ${numberWord(bestStreak)} Siege.`;
    return `${wonOf(career)}${Math.abs(streak) > 1 ? run : ''}${bestStreak > 1 ? best : ''}`;
  },
  recordAgainst: (name, score) =>
    score
      ? wonOf(score, ` gegen ${nameWord(name)}`)
      : `Gegen ${nameWord(name)} hast du noch kein Spiel zu Ende gespielt.`,
};
