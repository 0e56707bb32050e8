import type { CallCommand, Command } from '../../dialogue/commands';
import { COLOURS, NAMES } from '../../dialogue/vocabulary';
import { CALLS } from '../../rules/round';
import { quantityIn, type Slots } from '../slots';
import { BID } from './bids';
import { LIAR_PHRASES } from './call-words';
import { talkCastsDoubt } from './hedges';
import { fixed, type Intent } from './intent';

const MEANINGS = new Map<string | undefined, Omit<CallCommand, 'do'>>([
  ['plain', { call: 'liar' }],
  ['liar', { call: 'liar' }],
  ['dudo', { call: 'liar', saidDudo: true }],
  ['calza', { call: 'calza' }],
  ['perhapsLiar', { call: 'liar', doubtful: true }],
  ['perhapsCalza', { call: 'calza', doubtful: true }],
]);

function decodeCall(slots: Slots): Command | null {
  const meaning = MEANINGS.get(slots.id('call'));
  // "I challenge" and "I call your bluff" declare themselves.
  const lead =
    slots.words('callLead') || (/^i\b.*\b(call|challeng)/.test(slots.words('call')) ? 'i' : '');
  const strayWords =
    talkCastsDoubt(slots, lead) ||
    slots.junk(
      'reaction',
      'otherReaction',
      'name',
      'oldCall',
      'callLead',
      'tail',
      'fix',
      'oldQuantity',
      'oldFace',
      'colour',
    );
  const amongWords = strayWords || slots.words('talk') !== '';
  if (!meaning || (amongWords && slots.id('call') !== 'plain')) return null;
  // "I call exactly" is more than an exclamation.
  const declared = /call/.test(slots.words('callLead'));
  const doubtful = meaning.doubtful && !declared;
  const by = slots.oneOf('colour', COLOURS);
  const [quantity, face] = [slots.number('oldQuantity'), slots.face('oldFace')];
  const on = quantity && face && slots.words('fix') === '' ? { quantity, face } : undefined;
  const accused = slots.oneOf('name', NAMES);
  return { do: 'call', ...meaning, doubtful, amidTalk: strayWords, by, on, accused };
}

export const CALL_INTENTS: readonly Intent[] = [
  fixed('LiarIntent', { do: 'call', call: 'liar' }, ...LIAR_PHRASES),
  {
    name: 'CallWordIntent',
    samples: [
      '[{reaction}] [{callLead}] {call} [{tail}|[on] {name}]',
      '{reaction} {otherReaction} [{callLead}] {call}',
      '{talk} {callLead} {call}',
      '{talk} {call}',
      '{name} [but] {call}',
      '{oldQuantity} {oldFace} (is|are) {call}',
      '{oldCall} {fix} [{callLead}] {call}',
      '{oldQuantity} [{oldFace}] {fix} [{callLead}] {call}',
      '{oldQuantity} {oldFace} [{reaction}] [{callLead}] {call}',
      '{colour} (says|calls) {call}',
    ],
    decode: decodeCall,
  },
  {
    name: 'CallOnBidIntent',
    samples: [`{verdict} ${BID}`, `${BID} {verdict}`],
    decode: (slots) => {
      const [call, quantity, face] = [
        slots.oneOf('verdict', CALLS),
        quantityIn(slots),
        slots.face(),
      ];
      return call && quantity && face ? { do: 'call', call, on: { quantity, face } } : null;
    },
  },
  {
    name: 'AccuseIntent',
    samples: [
      '[i think|i reckon] {name} {accusation}',
      '[{reaction}] {accusation} {name}',
      "[i|i'll] call {name} {accusation}",
    ],
    decode: (slots) => {
      const accused = slots.oneOf('name', NAMES);
      return accused && slots.id('accusation') === 'liar' && !slots.junk('reaction')
        ? { do: 'call', call: 'liar', accused }
        : null;
    },
  },
  {
    name: 'TakeBackIntent',
    samples: ['{undo}'],
    decode: (slots) => (slots.id('undo') === 'undo' ? { do: 'takeBack' } : null),
  },
];
