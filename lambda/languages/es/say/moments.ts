import type { Reason } from '../../../bots/reasons';
import type { MomentTalk } from '../../saying/phrasebook/coach';
import { chanceWords, diceWords, numberWord } from './words';

function because(why: Reason): string {
  const odds = (what: string, chance: number): string =>
    `según tus dados, la probabilidad de ${what} era ${chanceWords(chance)}`;
  switch (why.reason) {
    case 'likely':
    case 'unlikely':
      return odds('la apuesta rival', why.chance);
    case 'exact':
      return odds('que fuera exacta', why.chance);
    case 'riskyRaise':
      return odds('tu subida', why.chance);
    case 'safeRaise':
      return `su probabilidad era ${chanceWords(why.chance)}, así que era más seguro que dudar`;
    case 'safer':
      return `su probabilidad era ${chanceWords(why.chance)}, y la de tu apuesta, ${chanceWords(why.yours)}`;
    case 'backed':
      return 'casi todos apuestan a lo que tienen, así que la apuesta rival era más probable de lo que parecía';
    case 'oftenBluffed':
      return 'una apuesta como la suya suele ser un farol';
    case 'harder':
      return 'se lo ponía más difícil al siguiente';
  }
}

export const moments: MomentTalk = {
  story({ move, isCall, over }, held) {
    const raised = over ? `subiste de ${over} a ${move}` : `abriste con ${move}`;
    const deed = isCall ? `dijiste ${move} ante ${over}` : raised;
    return held ? `tenías ${held.hand}, con ${diceWords(held.dice)} en juego, y ${deed}` : deed;
  },
  round: (round, lastGame) => `${numberWord(round)}${lastGame ? ' de tu última partida' : ''}`,
  frames: {
    plain: (round, story) => `En la ronda ${round}, ${story}.`,
    worst: (round, story) => `Tu error más caro llegó en la ronda ${round}: ${story}.`,
    fatal: (round, story) => `Todo acabó en la ronda ${round}: ${story}.`,
    best: (round, story) => `Tu mejor jugada llegó en la ronda ${round}: ${story}.`,
  },
  odds: (bid, chance) => `Según tus dados, la probabilidad de ${bid} era ${chanceWords(chance)}.`,
  better: (move, reason) => `Era mejor decir ${move}${reason ? `: ${because(reason)}` : ''}.`,
};
