import { CHARACTERS } from '../../../bots/cast';
import { LEVELS } from '../../../bots/levels';
import type { Changes, Command, DeliveryChange, Share } from '../../../dialogue/commands';
import { TERMS, TOPICS, type Topic } from '../../../dialogue/topics';
import { COLOURS, NAMES } from '../../../match/names';
import { SPEECH_STYLES } from '../../../player/settings';
import { FACES } from '../../../rules/dice';
import { CALLS, type Bid } from '../../../rules/round';
import { RULE_SETS } from '../../../rules/rule-sets';
import type { Meaning } from './grammar';
import type { Tag } from './patterns';
import { tagIn } from './phrases';

type Tags = readonly Tag[];

const SHORTEST_WAIT_SECONDS = 30;
const PHRASINGS = ['bare', 'makeIt', 'ofThem', 'have', 'correction', 'recount'] as const;

function oneOf<const Value>(tags: Tags, name: string, values: readonly Value[]): Value | undefined {
  const said = tagIn(tags, name);
  return values.find((value) => String(value) === said);
}

function numberIn(tags: Tags, name: string): number | undefined {
  const said = tagIn(tags, name);
  return said === undefined ? undefined : Number(said);
}

function flag(tags: Tags, name: string): true | undefined {
  return tagIn(tags, name) === undefined ? undefined : true;
}

function switchIn(tags: Tags, name: string): boolean | undefined {
  return flag(tags, name) && tagIn(tags, name) !== 'off';
}

/** The dialogue spreads changes over settings, where an undefined value would erase one. */
function defined<Fields extends object>(fields: Fields): Fields {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Fields;
}

export function bidIn(tags: Tags): Bid | undefined {
  const [quantity, face] = [numberIn(tags, 'quantity'), oneOf(tags, 'face', FACES)];
  return quantity !== undefined && face ? { quantity, face } : undefined;
}

function changesIn(tags: Tags): Changes {
  const cast = tags.flatMap((tag, index) =>
    tag[0] === 'cast' ? (oneOf(tags.slice(0, index), 'name', CHARACTERS) ?? []) : [],
  );
  const namedBefore = (mark: string): Changes['add'] => {
    const index = tags.findIndex(([name]) => name === mark);
    return oneOf(tags.slice(0, Math.max(index, 0)), 'name', CHARACTERS);
  };
  return defined({
    set: oneOf(tags, 'set', RULE_SETS),
    palifico: switchIn(tags, 'palifico'),
    calza: switchIn(tags, 'calza'),
    dice: numberIn(tags, 'dice'),
    bots: numberIn(tags, 'bots'),
    people: numberIn(tags, 'people'),
    level: oneOf(tags, 'level', [...LEVELS, 'up', 'down']),
    length: oneOf(tags, 'length', ['quick', 'full']),
    cast: cast.length > 0 ? cast : undefined,
    add: namedBefore('add'),
    drop: namedBefore('drop'),
    newFaces: flag(tags, 'newFaces'),
    real: flag(tags, 'real'),
  });
}

function deliveryIn(tags: Tags): DeliveryChange {
  return defined({
    style: oneOf(tags, 'style', SPEECH_STYLES),
    pace: oneOf(tags, 'pace', ['slower', 'faster', 'normal']),
    sounds: switchIn(tags, 'sounds'),
    whisper: switchIn(tags, 'whisper'),
  });
}

/**
 * Each `quantity` is a share of the owner last named, and takes the `face` that follows it.
 * With `each`, as in "Red and Blue have one each", every owner named has the one share.
 */
function sharesIn(tags: Tags): Share[] {
  if (flag(tags, 'each')) {
    const share = tags.filter(([name]) => name === 'quantity' || name === 'face');
    return tags.flatMap((tag) => (tag[0] === 'of' ? sharesIn([tag, ...share]) : []));
  }
  const starts = tags.flatMap(([name], index) => (name === 'quantity' ? index : []));
  return starts.map((start, index) =>
    defined({
      of: oneOf(tags.slice(0, start), 'of', ['me', 'us', ...COLOURS]) ?? 'us',
      count: Number(tags[start]?.[1]),
      face: oneOf(tags.slice(start, starts[index + 1]), 'face', FACES),
    }),
  );
}

function isQuestion(meaning: Meaning): meaning is `ask:${Topic}` {
  return meaning.startsWith('ask:');
}

function read(meaning: Meaning, tags: Tags): Command | undefined {
  const [quantity, face, bid] = [
    numberIn(tags, 'quantity'),
    oneOf(tags, 'face', FACES),
    bidIn(tags),
  ];
  const name = oneOf(tags, 'name', NAMES);
  const corrects = oneOf(tags, 'corrects', ['maybe', 'surely']);
  const [doubtful, saidWilds] = [flag(tags, 'doubtful'), flag(tags, 'saidWilds')];
  const heard = {
    doubtful,
    by: oneOf(tags, 'by', COLOURS),
    asAnswer: oneOf(tags, 'asAnswer', ['yes', 'no']),
  };
  const like = { quantity: numberIn(tags, 'likeQuantity'), face: oneOf(tags, 'likeFace', FACES) };
  if (isQuestion(meaning)) {
    const topic = TOPICS.find((known) => `ask:${known}` === meaning);
    return topic && { do: 'ask', topic, face, name };
  }
  switch (meaning) {
    case 'bid': {
      const soundsLike = bid && like.quantity ? { ...bid, quantity: like.quantity } : undefined;
      return bid && { do: 'bid', ...bid, ...heard, corrects, saidWilds, soundsLike };
    }
    case 'call': {
      const call = oneOf(tags, 'call', CALLS) ?? 'liar';
      const namesDudo = oneOf(tags, 'namesDudo', ['maybe', 'ifAsked']);
      return { do: 'call', call, ...heard, on: bid, accused: name, namesDudo };
    }
    case 'relative':
      return { do: 'relative', more: numberIn(tags, 'more') ?? 0, quantity, face, ...heard };
    case 'number': {
      const phrasing = oneOf(tags, 'phrasing', PHRASINGS) ?? (corrects ? 'correction' : 'bare');
      const declared = flag(tags, 'declared');
      if (quantity === undefined) return undefined;
      return { do: 'number', number: quantity, phrasing, face, declared, ...heard };
    }
    case 'face': {
      const lostQuantity = flag(tags, 'lostQuantity');
      return face && { do: 'face', face, lostQuantity, saidWilds, corrects, ...heard };
    }
    case 'oddFace': {
      if (quantity === undefined) return undefined;
      const soundsLike = like.face && { quantity, face: like.face };
      return { do: 'oddFace', quantity, soundsLike, ...heard };
    }
    case 'shares':
      return { do: 'shares', shares: sharesIn(tags), corrects: corrects && true, doubtful };
    case 'define':
      return { do: 'define', term: oneOf(tags, 'term', TERMS) ?? 'game' };
    case 'legal':
      return bid && { do: 'legal', bid };
    case 'odds':
      return { do: 'odds', bid };
    case 'set':
    case 'newGame':
      return { do: meaning, changes: changesIn(tags), doubtful };
    case 'deliver':
      return { do: 'deliver', change: deliveryIn(tags), doubtful };
    case 'chat': {
      const chat = oneOf(tags, 'chat', ['thanks', 'praise', 'taunt', 'greeting']);
      return chat && { do: 'chat', chat, name: oneOf(tags, 'name', CHARACTERS) };
    }
    case 'leave':
    case 'join':
      return { do: meaning, name: oneOf(tags, 'name', COLOURS) };
    case 'choose':
      return { do: 'choose', what: oneOf(tags, 'what', ['opponents', 'level']) ?? 'rules' };
    case 'switch': {
      const to = oneOf(tags, 'to', ['own', 'real', 'tour', 'daily']);
      return to && { do: 'switch', to, table: numberIn(tags, 'table') };
    }
    case 'teach':
      return { do: 'teach', lesson: oneOf(tags, 'lesson', ['aces']) ?? 'basics' };
    case 'wait': {
      const seconds = (quantity ?? 1) * (numberIn(tags, 'unit') ?? 0);
      return { do: 'wait', seconds: Math.max(seconds, SHORTEST_WAIT_SECONDS) };
    }
    case 'raise':
    case 'lowestRaise':
    case 'pass':
    case 'takeBack':
    case 'recount':
    case 'hint':
    case 'resume':
    case 'start':
    case 'repeat':
    case 'help':
    case 'yes':
    case 'no':
    case 'unclear':
    case 'resign':
    case 'erase':
    case 'forget':
    case 'stop':
    case 'pause':
    case 'stepOut':
      return { do: meaning };
  }
}

/** The command that a rule's tags spell out, or none if it lacks a part. */
export function commandOf(meaning: Meaning, tags: Tags): Command | undefined {
  const command = read(meaning, tags);
  return command && defined(command);
}
