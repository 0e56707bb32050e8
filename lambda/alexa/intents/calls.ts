import type { CallCommand, Command } from '../../dialogue/commands';
import { COLOURS, NAMES } from '../../match/names';
import { CALLS } from '../../rules/round';
import { quantityIn, type Slots } from '../slots';
import { BID } from './bids';
import { LIAR_PHRASES } from './call-words';
import { castsDoubt } from './hedges';
import { fixed, type Intent } from './intent';

const MEANINGS = new Map<string | undefined, Omit<CallCommand, 'do'>>([
  ['plain', { call: 'liar' }],
  ['liar', { call: 'liar' }],
  ['dudo', { call: 'liar', namesDudo: 'maybe' }],
  ['calza', { call: 'calza' }],
  ['perhapsLiar', { call: 'liar', doubtful: true }],
  ['perhapsCalza', { call: 'calza', doubtful: true }],
]);

const FRAME = [
  'otherReaction',
  'name',
  'oldCall',
  'tail',
  'fix',
  'oldQuantity',
  'oldFace',
  'colour',
] as const;

/** The words that declare a call. "I challenge" declares itself, and "I call" can be a call or a lead. */
function declaredBy(slots: Slots): string {
  if (slots.id('callLead')) return slots.words('callLead');
  if (/call(ing)?$/.test(slots.words('oldCall'))) return slots.words('oldCall');
  return /^i\b.*\b(call|challeng)/.test(slots.words('call')) ? 'i' : '';
}

function decodeCall(slots: Slots): Command | null {
  const meaning = MEANINGS.get(slots.id('call'));
  const talk = `${slots.unlisted('reaction')} ${slots.unlisted('callLead')}`.trim();
  const strayWords = slots.junk(...FRAME);
  if (!meaning || ((talk !== '' || strayWords) && slots.id('call') !== 'plain')) return null;
  const lead = declaredBy(slots);
  const retracted = slots.words('fix') !== '';
  const earlier =
    retracted || lead === slots.words('oldCall') ? undefined : MEANINGS.get(slots.id('oldCall'));
  // "I call exactly" is more than an exclamation, and so is "I don't buy it, show me".
  const exclamation = meaning.doubtful && !lead.includes('call') && (!earlier || earlier.doubtful);
  const [quantity, face] = [slots.number('oldQuantity'), slots.face('oldFace')];
  return {
    do: 'call',
    ...meaning,
    doubtful: exclamation || (earlier && earlier.call !== meaning.call),
    amidTalk: strayWords || castsDoubt(talk, lead),
    by: slots.oneOf('colour', COLOURS),
    on: quantity && face && !retracted ? { quantity, face } : undefined,
    accused: slots.oneOf('name', NAMES),
  };
}

export const CALL_INTENTS: readonly Intent[] = [
  fixed('LiarIntent', { do: 'call', call: 'liar' }, ...LIAR_PHRASES),
  {
    name: 'CallWordIntent',
    samples: [
      '[{reaction}] [{callLead}] {call} [{tail}|[on] {name}]',
      '{reaction} {otherReaction} [{callLead}] {call}',
      '{oldCall} [{name}] [{callLead}] {call}',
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
    samples: [`{verdict} ${BID} [liar|i call|spot on]`, `${BID} {verdict}`],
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
      '[i think|i reckon] {name} {accusation} [only]',
      '[{reaction}] {accusation} {name}',
      "([i|i'll] call|i'm calling) {name} {accusation}",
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
