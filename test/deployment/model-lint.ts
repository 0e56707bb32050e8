const SLOT = /\{([^{}]*)\}/g;
/** Words, with apostrophes or hyphens inside them, and slots; single spaces between. */
const SAMPLE = /^(?:(?:\p{Ll}+(?:['-]\p{Ll}+)*'?|\{[a-zA-Z_]+\})(?: (?!$)|$))+$/u;
/** Unlike a sample, a slot value may hold digits. */
const VALUE = /^[\p{Ll}\d]+(?:(?:' |[ '-])[\p{Ll}\d]+)*'?$/u;
const NAME = /^(?:AMAZON\.)?[a-zA-Z][a-zA-Z_]*$/;
const REQUIRED = ['Stop', 'Cancel', 'Help', 'NavigateHome'].map((name) => `AMAZON.${name}Intent`);
const LIMITS = { intents: 250, intentsAndTypes: 350, values: 50_000, value: 140, json: 1_000_000 };

/** Each key that comes up more than once, with its owners. */
function repeats(pairs) {
  const owners = new Map();
  for (const [key, owner] of pairs) owners.set(key, [...(owners.get(key) ?? []), owner]);
  return [...owners]
    .filter(([, all]) => all.length > 1)
    .map(([key, all]) => `"${key}" is in ${all.join(' and ')}`);
}

const phrasesOf = ({ name }) => [name.value, ...(name.synonyms ?? [])];
const slotsOf = (intent) => intent.slots ?? [];

function slotFaults(intent) {
  const declared = slotsOf(intent).map(({ name }) => name);
  const uses = intent.samples.map((sample) => [...sample.matchAll(SLOT)].map(([, name]) => name));
  const used = new Set(uses.flat());
  return [
    ...[...used].filter((name) => !declared.includes(name)).map((name) => `undeclared ${name}`),
    ...declared.filter((name) => !used.has(name)).map((name) => `unused ${name}`),
    ...intent.samples
      .filter((_, index) => new Set(uses[index]).size < uses[index].length)
      .map((sample) => `a slot twice in "${sample}"`),
    ...(intent.name.startsWith('AMAZON.') && used.size > 0 ? ['slots on a built-in'] : []),
  ].map((fault) => `${intent.name}: ${fault}`);
}

/** Faults that Amazon's schema lets through, by rule. Each rule gives a list of complaints. */
export const RULES = {
  'names are well formed and distinct': ({ intents, types }) => [
    ...[...intents, ...types, ...intents.flatMap(slotsOf)]
      .map(({ name }) => name)
      .filter((name) => !NAME.test(name)),
    ...repeats([...intents, ...types].map(({ name }) => [name, 'the model'])),
  ],

  'the required intents are there, and custom ones have samples': ({ intents }) => [
    ...REQUIRED.filter((required) => !intents.some(({ name }) => name === required)),
    ...intents
      .filter(({ name, samples }) => !name.startsWith('AMAZON.') && samples.length === 0)
      .map(({ name }) => name),
  ],

  'samples hold only words and slots': ({ intents }) =>
    intents.flatMap(({ samples }) => samples.filter((sample) => !SAMPLE.test(sample))),

  'no sample comes twice': ({ intents }) =>
    repeats(intents.flatMap(({ name, samples }) => samples.map((sample) => [sample, name]))),

  'slots are declared and used': ({ intents }) => intents.flatMap(slotFaults),

  'types are declared and used, one for each slot name': ({ intents, types }) => {
    const slots = intents.flatMap(slotsOf);
    const declared = types.map(({ name }) => name);
    const used = slots.map(({ type }) => type);
    const pairings = new Set(slots.map(({ name, type }) => `${name} ${type}`));
    return [
      ...used.filter((type) => !type.startsWith('AMAZON.') && !declared.includes(type)),
      ...declared.filter((type) => !used.includes(type)),
      ...repeats([...pairings].map((pairing) => pairing.split(' '))),
    ];
  },

  'slot values hold only words': ({ types }) =>
    types.flatMap(({ values }) => values.flatMap(phrasesOf)).filter((value) => !VALUE.test(value)),

  'no phrase or id comes twice in a type': ({ types }) =>
    types.flatMap(({ name, values }) => [
      ...repeats(
        values.flatMap((value) => phrasesOf(value).map((words) => [words, `${name}/${value.id}`])),
      ),
      ...repeats(values.filter(({ id }) => id).map(({ id }) => [id, name])),
    ]),

  "the model is within Alexa's size limits": (model) => {
    const phrases = model.types.flatMap(({ values }) => values.flatMap(phrasesOf));
    const sizes = {
      intents: model.intents.length,
      intentsAndTypes: model.intents.length + model.types.length,
      values: phrases.length,
      value: phrases.reduce((longest, phrase) => Math.max(longest, phrase.length), 0),
      json: JSON.stringify(model).length,
    };
    return Object.keys(LIMITS)
      .filter((what) => sizes[what] > LIMITS[what])
      .map((what) => `${what}: ${sizes[what]} is over ${LIMITS[what]}`);
  },
};
