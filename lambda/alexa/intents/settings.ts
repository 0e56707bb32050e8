import { CHARACTERS } from '../../bots/cast';
import { LEVELS } from '../../bots/levels';
import type { Changes, Command, DeliveryChange } from '../../dialogue/commands';
import { SPEECH_STYLES } from '../../player/settings';
import { RULE_SETS } from '../../rules/rule-sets';
import type { Slots } from '../slots';
import { fixed, type Intent } from './intent';

const OPTIONS = ['optionA', 'optionB', 'optionC', 'optionD', 'optionE'] as const;
const JOIN = '[with|and]';

function among<Id extends string>(ids: readonly Id[], said: string): Id | undefined {
  return ids.find((id) => id === said);
}

/** One `key_value` of an option's id, on top of the changes so far. */
function withOption(changes: Changes, option: string): Changes {
  const [key = '', value = ''] = option.split('_');
  const character = among(CHARACTERS, value);
  switch (key) {
    case 'bots':
    case 'dice':
    case 'people':
      return /^\d+$/.test(value) ? { ...changes, [key]: Number(value) } : changes;
    case 'palifico':
    case 'calza':
    case 'newFaces':
    case 'real':
      return { ...changes, [key]: value === 'on' };
    case 'set':
      return { ...changes, set: among(RULE_SETS, value) };
    case 'level':
      return { ...changes, level: among([...LEVELS, 'up', 'down'], value) };
    case 'length':
      return { ...changes, length: among(['quick', 'full'], value) };
    case 'add':
    case 'drop':
      return { ...changes, [key]: character };
    case 'cast':
      return character ? { ...changes, cast: [...(changes.cast ?? []), character] } : changes;
    default:
      return changes;
  }
}

function decodeSettings(slots: Slots): Command | null {
  if (slots.junk('setUp', ...OPTIONS)) return null;
  const options = OPTIONS.flatMap((name) => slots.id(name)?.split('-') ?? []);
  const changes = options.reduce(withOption, {});
  if (Object.keys(changes).length === 0) return null;
  const drop = slots.oneOf('name', CHARACTERS);
  if (slots.words('name') !== '')
    return drop && changes.cast ? { do: 'set', changes: { drop, add: changes.cast[0] } } : null;
  if (slots.id('setUp') === 'new') return { do: 'newGame', changes };
  if (slots.words('setUp') !== '' || options.length > 1) return { do: 'set', changes };
  // Said alone these are calls, or just a name, even when Alexa files them here.
  const words = slots.words('optionA');
  if (/^(dudo|dodo)$/.test(words))
    return { do: 'call', call: 'liar', namesDudo: 'maybe', doubtful: true };
  if (/^(spot on|calza|exact)$/.test(words)) return { do: 'call', call: 'calza', doubtful: true };
  if (changes.cast && !/^(against|versus)/.test(words))
    return { do: 'ask', topic: 'cast', name: changes.cast[0] };
  return { do: 'set', changes };
}

function decodeDelivery(slots: Slots): Command | null {
  const [key, value = ''] = slots.id('delivery')?.split('_') ?? [];
  const style = key === 'style' && among(SPEECH_STYLES, value);
  const pace = key === 'pace' && among(['slower', 'faster', 'normal'], value);
  const toggle = (key === 'sounds' || key === 'whisper') && { [key]: value === 'on' };
  const change: DeliveryChange | false = (style && { style }) || (pace && { pace }) || toggle;
  return change ? { do: 'deliver', change } : null;
}

function countOf(name: string, key: 'bots' | 'dice' | 'people', sample: string): Intent {
  const decode = (slots: Slots): Command | null => {
    const count = slots.number('quantity');
    return count === undefined || slots.junk('setUp')
      ? null
      : { do: 'set', changes: { [key]: count } };
  };
  return { name, samples: [`[{setUp}] [with] {quantity} ${sample}`], decode };
}

export const SETTING_INTENTS: readonly Intent[] = [
  {
    name: 'QuickGameIntent',
    samples: ["[let's have|let's play|make it] {quickGame} {talk}|{talk} {quickGame}"],
    decode: (slots) =>
      slots.id('quickGame') === 'quick' ? { do: 'set', changes: { length: 'quick' } } : null,
  },
  {
    name: 'SettingsIntent',
    samples: [
      `[{setUp}] [with] {optionA} [${JOIN} {optionB} [${JOIN} {optionC} [${JOIN} {optionD}]]]`,
      '[{setUp}] [with] {optionA} [with] {optionB} {optionC} {optionD} [and] {optionE}',
      '[{setUp}] {optionA} (instead|this time|next time|next game|from now on)',
      '(swap|replace) {name} (for|with) {optionA}',
    ],
    decode: decodeSettings,
  },
  countOf('OpponentCountIntent', 'bots', '(bots|opponents)'),
  countOf('DiceCountIntent', 'dice', 'dice each'),
  countOf('PeopleCountIntent', 'people', '(people|players|of us)'),
  fixed(
    'ChooseRulesIntent',
    { do: 'choose', what: 'rules' },
    "[i want to|can i|can we|let's] (change|switch|choose|pick) [the] (rules|rule set)",
    '(different|other) rules|what [other] (rules|rule sets|games) (are there|can i play)',
  ),
  fixed(
    'ChooseOpponentsIntent',
    { do: 'choose', what: 'opponents' },
    "[i want to|can i|can we|let's] (change|set|choose) the number of (opponents|bots|players)",
    '(more|fewer|less) (opponents|bots|players)',
  ),
  fixed(
    'ChooseLevelIntent',
    { do: 'choose', what: 'level' },
    "[i want to|can i|can we|let's] (change|set|choose) [the] (level|difficulty)",
  ),
  {
    name: 'DeliveryIntent',
    samples: [
      "[can you|could you|can we have|i want|i'd like|switch to|use] {delivery}",
      '{delivery} {talk}|{talk} {delivery}',
    ],
    decode: decodeDelivery,
  },
  {
    name: 'SwitchTableIntent',
    samples: [
      "[go|let's go|take me|take us|switch] back to {table}",
      '(switch to|return to|go to|resume|continue) {table}',
    ],
    decode: (slots) => {
      const to = slots.oneOf('table', ['own', 'real']);
      return to ? { do: 'switch', to } : null;
    },
  },
];
