import type { Recognition, Samples } from '../../lambda/languages/recognition';
import type { InteractionModel, ModelIntent, ModelType } from '../../simulator/model';
import { expand } from './samples';

const BID_SLOTS = [
  { name: 'quantity', type: 'AMAZON.NUMBER' },
  { name: 'face', type: 'FACE' },
];

function oneSlotIntent(name: string, slot: string, type: string): ModelIntent {
  return { name, slots: [{ name: slot, type }], samples: [`{${slot}}`] };
}

function examplesType(name: string, samples: Samples): ModelType {
  return { name, values: expand(samples).map((value) => ({ name: { value } })) };
}

function faceType(faces: Recognition['faces']): ModelType {
  const values = Object.entries(faces).map(([id, samples]) => {
    const [value = '', ...synonyms] = expand(samples);
    return { id, name: { value, synonyms } };
  });
  return { name: 'FACE', values };
}

/** It exists to bias recognition and to deliver the words. A language's locales share it. */
export function interactionModel(recognition: Recognition): InteractionModel {
  const { invocationName, plainIntents, faces, bids, notBids, calls, examples } = recognition;
  const slotless = { ...plainIntents, ...recognition.storeIntents };
  const words = [...Object.values(recognition.answers ?? {}), examples].join('\n');
  const intents = [
    ...Object.entries(slotless).map(([name, samples]) => ({ name, samples: expand(samples) })),
    { name: 'AMAZON.FallbackIntent', samples: [] },
    {
      name: 'BidIntent',
      slots: BID_SLOTS,
      samples: [...expand(bids), ...(recognition.answers ? ['{quantity}'] : [])],
    },
    { name: 'NoBidIntent', slots: BID_SLOTS, samples: expand(notBids) },
    oneSlotIntent('LiarIntent', 'call', 'CALL'),
    oneSlotIntent('WordsIntent', 'words', 'WORDS'),
  ];
  const types = [faceType(faces), examplesType('CALL', calls), examplesType('WORDS', words)];
  return { interactionModel: { languageModel: { invocationName, intents, types } } };
}
