import type { Coach } from '../../saying/phrasebook/coach';
import { diceWords, numberWord, timesWords } from './words';

export const coach: Coach = {
  noGameYet: 'Spiel erst eine Partie zu Ende, dann sage ich dir, wie du warst.',
  habit({ habit, times, of }) {
    const last = `Bei deinen letzten ${numberWord(of)}`;
    const often = times === of ? 'jedes Mal' : timesWords(times);
    return {
      neverBluffs: `Du flunkerst fast nie. ${last} Geboten hast du ${often} deine beste Augenzahl oder die sicherste Erhöhung gewählt, und das macht dich durchschaubar. Flunkere ruhig einmal pro Spiel so richtig.`,
      alwaysBluffs: `Du flunkerst zu oft. ${last} Geboten hast du ${often} deine schwächste Augenzahl genannt, und das fliegt beim Aufdecken auf. Biete öfter, was du wirklich hast.`,
      callsTooSoon: `Du rufst zu früh Lüge. ${last} Zweifeln hatte das Gebot ${often} gute Aussichten. Wenn es gut stimmen kann, erhöhe lieber.`,
      callsTooLate: `Du rufst zu spät Lüge. Bei den letzten ${numberWord(of)} gewagten Geboten hast du ${often} erhöht und das Risiko selbst übernommen. Wirkt ein Gebot unwahrscheinlich, zweifle es an.`,
    }[habit];
  },
  move(move, isCall, over, round) {
    const made = over
      ? `auf ${over} ${move} zu ${isCall ? 'rufen' : 'bieten'}`
      : `zur Eröffnung ${move} zu bieten`;
    return `in Runde ${numberWord(round)} ${made}`;
  },
  mistake: (made, better) => `Dein teuerster Fehler war, ${made}. Der bessere Zug: ${better}.`,
  best: (made) => `Dein bester Zug im letzten Spiel war, ${made}.`,
  losses({ calling, bidding }) {
    const verdict = 'Mir fällt keine schlechte Angewohnheit auf.';
    if (calling + bidding === 0) return verdict;
    const lost =
      calling > bidding
        ? `Du hast ${diceWords(calling)} beim Zweifeln verloren, aber den Versuch war es wert.`
        : `Du hast ${diceWords(bidding)} beim Bieten verloren, aber den Versuch war es wert.`;
    return `${verdict} ${lost} Wenn es knapp ist, frag nach den Chancen.`;
  },
};
