import type { Chat, Command } from '../../../dialogue/commands';
import { TOPICS } from '../../../dialogue/topics';
import type { Bid } from '../../../rules/round';
import type { Pattern } from '../patterns';
import type { Captured } from '../slots';
import type { Meaning } from './meaning';

/** A meaning that has no templates: the learner hears it, from the rows that bear its label. */
export interface Learnt extends Pick<Meaning, 'command'> {
  /** The least chance at which the learner is believed. */
  readonly sureness: number;
  /** What the lexicon picks out from anywhere in the words. */
  readonly picks: readonly Pattern[];
}

const HARMLESS = 0.38;
/** The player would have to open the skill again. */
const CLOSES = 0.8;
/** A move that only the learner hears is offered, never played. */
const OFFERED = 0.8;

const SHORTEST_WAIT_SECONDS = 30;
const CHATS: readonly Chat[] = ['thanks', 'praise', 'taunt', 'greeting', 'luck'];
const A_BID = '({number}|{one}) ({faces}|{oneFace}|{misheardFaces})';

function harmless(picks: readonly Pattern[], command: Learnt['command']): Learnt {
  return { sureness: HARMLESS, picks, command };
}

function fixed(command: Command, sureness = HARMLESS): Learnt {
  return { sureness, picks: [], command: () => command };
}

function bidIn({ number, face }: Captured): Bid | undefined {
  return number !== undefined && face ? { quantity: number, face } : undefined;
}

const QUESTIONS = TOPICS.map((topic): [string, Learnt] => [
  `ASK ${topic}`,
  harmless(['{faces}', '{character}|{colour}'], ({ face, character, colour }) => ({
    do: 'ask',
    topic,
    face,
    name: character ?? colour,
  })),
]);

const TABLE_TALK = CHATS.map((chat): [string, Learnt] => [
  `DO chat ${chat}`,
  harmless(['{character}'], ({ character }) => ({ do: 'chat', chat, name: character })),
]);

/** By the label that their rows bear. */
export const LEARNT: Readonly<Record<string, Learnt>> = {
  ...Object.fromEntries([...QUESTIONS, ...TABLE_TALK]),
  'ASK define': harmless(['{term}'], ({ term = 'game' }) => ({ do: 'define', term })),
  'ASK define counting': fixed({ do: 'define', term: 'counting' }),
  'ASK define secrets': fixed({ do: 'define', term: 'secrets' }),
  'ASK legal': harmless(['{faces}', A_BID], (captured) => {
    const bid = bidIn(captured);
    return bid ? { do: 'legal', bid } : { do: 'ask', topic: 'lowest', face: captured.face };
  }),
  'ASK odds': harmless([A_BID], (captured) => ({ do: 'odds', bid: bidIn(captured) })),
  'ASK hint': fixed({ do: 'hint' }),
  'DO quiz': harmless(['{character}'], ({ character }) => ({ do: 'quiz', name: character })),
  'DO why': fixed({ do: 'why' }),
  'DO explain': fixed({ do: 'explain' }),
  'DO whatElse': fixed({ do: 'whatElse' }),
  'DO friends': fixed({ do: 'friends' }),
  'DO help': fixed({ do: 'help' }),
  'DO repeat': fixed({ do: 'repeat' }),
  'DO resume': fixed({ do: 'resume' }),
  'DO wait': harmless(['({number}|{one}) {unit}'], ({ number = 0, unit = 0 }) => ({
    do: 'wait',
    seconds: Math.max(number * unit, SHORTEST_WAIT_SECONDS),
  })),
  'DO pause': fixed({ do: 'pause' }, CLOSES),
  'DO stepOut': fixed({ do: 'stepOut' }, CLOSES),
  'DO stop': fixed({ do: 'stop' }, CLOSES),
  LIAR: fixed({ do: 'call', call: 'liar', amidTalk: true }, OFFERED),
  CALZA: fixed({ do: 'call', call: 'calza', amidTalk: true }, OFFERED),
};
