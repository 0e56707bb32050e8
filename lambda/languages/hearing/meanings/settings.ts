import type { Changes, Command, DeliveryChange } from '../../../dialogue/commands';
import type { Feature } from '../slots';
import { always, meaning } from './meaning';

const set = (changes: Changes): Command => ({ do: 'set', changes });
const deliver = (change: DeliveryChange): Command => ({ do: 'deliver', change });

function turned(feature: Feature, on: boolean): Command {
  switch (feature) {
    case 'palifico':
    case 'calza':
      return set({ [feature]: on });
    case 'wilds':
      return set({ set: on ? 'wild' : 'classic' });
    case 'sounds':
    case 'whisper':
      return deliver({ [feature]: on });
    case 'banter':
      return deliver({ style: on ? 'chatty' : 'brief' });
  }
}

/** Several in one breath add up: "new game, two bots, no wilds". */
export const SETTINGS = {
  newGame: meaning('change', [], ({ set }) => ({ do: 'newGame', changes: { set } })),
  rules: meaning('change', ['set'], (captured) => set({ set: captured.set })),
  turnOn: meaning('change', ['feature'], ({ feature }) => turned(feature, true)),
  turnOff: meaning('change', ['feature'], ({ feature }) => turned(feature, false)),
  noHouseRules: always('change', set({ palifico: false, calza: false })),
  level: meaning('change', ['level'], ({ level }) => set({ level })),
  tooEasy: always('change', set({ level: 'up' })),
  tooHard: always('change', set({ level: 'down' })),
  bots: meaning('change', ['number'], ({ number, level }) => set({ bots: number, level })),
  noBots: always('change', set({ bots: 0 })),
  oneBot: always('change', set({ bots: 1 })),
  dice: meaning('change', ['number'], ({ number }) => set({ dice: number })),
  people: meaning('change', ['number'], ({ number }) => set({ people: number })),
  justMe: always('change', set({ people: 1 })),
  quickGame: always('change', set({ length: 'quick' })),
  fullGame: always('change', set({ length: 'full' })),
  realDice: always('change', set({ real: true })),
  rivals: meaning('change', ['character'], (_, each) =>
    set({ cast: each.flatMap(({ character }) => character ?? []) }),
  ),
  addRival: meaning('change', ['character'], ({ character }) => set({ add: character })),
  dropRival: meaning('change', ['character'], ({ character }) => set({ drop: character })),
  /** The one who goes is named first. */
  swapRival: meaning('change', ['character'], (_, each) => {
    const [drop, add] = each.flatMap(({ character }) => character ?? []);
    return set({ drop, add });
  }),
  newFaces: always('change', set({ newFaces: true })),
  chooseRules: always('change', { do: 'choose', what: 'rules' }),
  chooseOpponents: always('change', { do: 'choose', what: 'opponents' }),
  chooseLevel: always('change', { do: 'choose', what: 'level' }),

  style: meaning('change', ['style'], ({ style }) => deliver({ style })),
  lessTalk: always('change', deliver({ style: 'brief' })),
  moreTalk: always('change', deliver({ style: 'chatty' })),
  pace: meaning('change', ['pace'], ({ pace }) => deliver({ pace })),
  tooFast: always('change', deliver({ pace: 'slower' })),
  tooSlow: always('change', deliver({ pace: 'faster' })),
  speakUp: always('change', deliver({ whisper: false })),
};
