import type { Reason } from '../../../bots/reasons';
import type { MomentTalk } from '../../saying/phrasebook/coach';
import { capital, chanceWords, diceWords, numberWord } from './words';

function because(why: Reason): string {
  switch (why.reason) {
    case 'likely':
    case 'unlikely':
      return `Nach deinen Würfeln stimmte das gegnerische Gebot ${chanceWords(why.chance)}`;
    case 'exact':
      return `Nach deinen Würfeln stimmte genau diese Anzahl ${chanceWords(why.chance)}`;
    case 'riskyRaise':
      return `Nach deinen Würfeln stimmte deine Erhöhung ${chanceWords(why.chance)}`;
    case 'safeRaise':
      return `Das stimmte ${chanceWords(why.chance)} und war damit weniger riskant, als zu zweifeln`;
    case 'safer':
      return `Das stimmte ${chanceWords(why.chance)}, dein Gebot ${chanceWords(why.yours)}`;
    case 'backed':
      return 'Die meisten bieten, was sie haben, also war das gegnerische Gebot besser, als es aussah';
    case 'oftenBluffed':
      return 'Ein Gebot wie das gegnerische ist oft geflunkert';
    case 'harder':
      return 'Damit hätte es der Nächste schwerer gehabt';
  }
}

export const moments: MomentTalk = {
  story({ move, isCall, over }, held) {
    const raised = over ? `${over} auf ${move} erhöht` : `zur Eröffnung ${move} geboten`;
    const deed = isCall ? `auf ${over} ${move} gerufen` : raised;
    return held
      ? `du hattest ${held.hand}, bei ${diceWords(held.dice, 'einem')} im Spiel, und hast ${deed}`
      : `du hast ${deed}`;
  },
  round: (round, lastGame) => `${numberWord(round)}${lastGame ? ' des letzten Spiels' : ''}`,
  frames: {
    plain: (round, story) => `Runde ${round}: ${capital(story)}.`,
    worst: (round, story) => `Dein teuerster Fehler kam in Runde ${round}: ${capital(story)}.`,
    fatal: (round, story) => `Zu Ende ging es in Runde ${round}: ${capital(story)}.`,
    best: (round, story) => `Dein bester Zug kam in Runde ${round}: ${capital(story)}.`,
  },
  odds: (_bid, chance) => `Nach deinen Würfeln stimmte dieses Gebot ${chanceWords(chance)}.`,
  better: (move, reason) => `Besser wäre gewesen: ${move}.${reason ? ` ${because(reason)}.` : ''}`,
};
