import type { Command } from '../../dialogue/commands';
import { isGameWord } from './features';
import type { Grammar } from './grammar';
import type { Guess, Learning } from './learner';
import { LEARNT } from './meanings/learnt';
import { commandOf } from './meanings/meaning';
import { createLearner, type Opinion } from './opinion';
import { createParser } from './parser';
import type { Pattern } from './patterns';
import type { Reading } from './readings';
import { longest, type Sentence } from './sentence';
import type { Captured } from './slots';
import { LONGEST_UTTERANCE, writtenWords } from './words';

const UNCLEAR: Command = { do: 'unclear' };

/** The chance that the learner must give to a reading, by what else was said. */
const AMONG_CHATTER = 0.3;
const AMONG_STRAYS = 0.65;
const AMONG_HEDGES = 0.85;
const BEFORE_A_CLAUSE = 0.9;
const TO_OFFER = 0.35;
const TO_OFFER_HEDGED = 0.7;
/** The learner overrules a looser reading when it is this sure: "I'm lost" names nobody. */
const TO_OVERRULE = 0.7;
/** When it is this sure of a question, a cold start is spared the templates. */
const TO_LOOK_NO_FURTHER = 0.95;
/** A question that it only suspects in the whole sentence must be plain in a part. */
const IN_PASSING = { whole: 0.03, part: 0.93 };
const SHORTEST_SURE_QUESTION = 4;

/** The longest words anywhere that fit. */
function picked({ words, matches }: Sentence, pattern: Pattern): readonly Captured[] {
  const found = words.flatMap((_, start) =>
    matches(pattern, start).map(({ end, captures }) => ({ end: end - start, captures })),
  );
  return longest(found)?.captures ?? [];
}

function learnt(sentence: Sentence, { label, chance }: Guess, least = 0): Command | undefined {
  const meaning = LEARNT[label];
  if (!meaning || chance < Math.max(meaning.sureness, least)) return undefined;
  const captures = meaning.picks.flatMap((pattern) => picked(sentence, pattern));
  return commandOf(meaning, captures);
}

/**
 * Only a move in the game's own words can stand any strays: "for one's health" and "nine oh two one"
 * are no bids. A call, a raise or a bid of one die in everyday words must at least end its clause,
 * unlike "I'm calling from London". None may run on into another face.
 */
function standsOut(reading: Reading, { tokens, of }: Opinion): boolean {
  const { command, phrase, phrases } = reading;
  if (phrase.captures.some(({ misheard }) => misheard)) return false;
  const isDistinct = tokens.slice(phrase.start, phrase.end).some(isGameWord);
  const next = phrases.find(({ is, start }) => start >= phrase.end && is !== 'filler');
  const runsOn = next?.is === 'stray';
  if (runsOn && tokens[next.start]?.word === '{faces}') return false;
  const isLast =
    !runsOn || (tokens[phrase.end]?.kind === 'joining' && of(reading) >= BEFORE_A_CLAUSE);
  if (command.do === 'bid') return isDistinct || (command.quantity === 1 && isLast);
  return isLast || (command.do === 'call' && isDistinct);
}

/** Whether a reading may be acted on unasked. No learner can outweigh a tie or a retraction. */
function stands(reading: Reading, opinion: Opinion): boolean {
  const { company, cost } = reading;
  switch (company) {
    case 'none':
      return true;
    case 'chatter':
      return cost !== 'die' || opinion.of(reading) >= AMONG_CHATTER;
    case 'strays':
    case 'hedge':
      if (cost === 'answer' || (cost === 'die' && !standsOut(reading, opinion))) return false;
      return opinion.of(reading) >= (company === 'hedge' ? AMONG_HEDGES : AMONG_STRAYS);
    case 'tie':
    case 'retraction':
      return false;
  }
}

function isOffered(move: Reading, opinion: Opinion): boolean {
  if (move.company === 'retraction') return false;
  const isHedged = move.company === 'hedge' || move.company === 'tie';
  return opinion.of(move) >= (isHedged ? TO_OFFER_HEDGED : TO_OFFER);
}

/** "Talk faster, I haven't got all day" is worth asking about. */
function isLikelySetting(reading: Reading, opinion: Opinion): boolean {
  const { command, company } = reading;
  const isSetting = command.do === 'set' || command.do === 'deliver';
  return isSetting && company === 'strays' && opinion.of(reading) >= TO_OFFER;
}

/** Only a question or a remark can overrule, and not a plain move or a template said alone. */
function mayBeOverruled({ cost, company, phrase }: Reading): boolean {
  if (company === 'none') return phrase.captures.some(({ name }) => name);
  return cost !== 'die' || company !== 'chatter';
}

/** Such words may answer something that the host asked, however like a question they sound. */
function mayBeAnAnswer({ words }: Sentence): boolean {
  return words.length < SHORTEST_SURE_QUESTION || words.some((word) => /^\d+$/.test(word));
}

function surelyAsked(sentence: Sentence, { best }: Opinion): Command | undefined {
  return best.label.startsWith('ASK') ? learnt(sentence, best, TO_LOOK_NO_FURTHER) : undefined;
}

/** "That was the doorbell, sorry, whose go is it?" is mostly room talk. */
function askedInPassing(sentence: Sentence, { best, inPart }: Opinion): Command | undefined {
  if (!best.label.startsWith('ASK') || best.chance < IN_PASSING.whole) return undefined;
  return learnt(sentence, { ...best, chance: inPart(best.label) }, IN_PASSING.part);
}

function weigh(sentence: Sentence, readings: readonly Reading[], opinion: Opinion): Command {
  const move = readings.find(({ cost }) => cost === 'die');
  // The "cancel that" of "four sixes, no, cancel that" is not about the move before.
  const isAboutMove = ({ command }: Reading): boolean =>
    move?.company === 'retraction' && command.do === 'takeBack';
  const reading = readings.find((one) => stands(one, opinion) && !isAboutMove(one));
  if (reading) {
    const other = mayBeOverruled(reading) && learnt(sentence, opinion.best, TO_OVERRULE);
    return other && other.do !== 'call' ? other : reading.command;
  }
  if (move && isOffered(move, opinion)) return { ...move.command, amidTalk: true } as Command;
  const setting = readings.find((one) => isLikelySetting(one, opinion));
  if (setting) return { ...setting.command, doubtful: true } as Command;
  const command = learnt(sentence, opinion.best) ?? askedInPassing(sentence, opinion);
  return !command || (move && command.do === 'call') ? UNCLEAR : command;
}

function closesOnTalk(command: Command, sentence: Sentence, { partings }: Grammar): boolean {
  if (!partings || !['stop', 'pause', 'stepOut'].includes(command.do)) return false;
  return sentence.words.every((_, at) => sentence.matches(partings, at).length === 0);
}

/** Templates decide whatever changes something. The learner checks them, and takes the rest. */
export function createHearing(
  grammar: Grammar,
  load: () => Learning,
): (utterance: string) => Command {
  const parser = createParser(grammar);
  let learner: ((sentence: Sentence) => Opinion) | undefined;
  const opinionOf = (sentence: Sentence): Opinion =>
    (learner ??= createLearner(grammar, load()))(sentence);
  return (utterance) => {
    if (utterance.length > LONGEST_UTTERANCE) return UNCLEAR;
    const sentence = parser.read(utterance);
    if (sentence.words.length === 0) return UNCLEAR;
    const early = mayBeAnAnswer(sentence) ? undefined : opinionOf(sentence);
    const question = early && surelyAsked(sentence, early);
    if (question) return question;

    const readings = parser.readings(sentence);
    const [first] = readings;
    if (first?.company === 'none' && !mayBeOverruled(first)) return first.command;
    const opinion = early ?? opinionOf(sentence);
    const isLoneWord = !first && writtenWords(utterance).length === 1;
    const name = isLoneWord ? picked(sentence, '^ {name} $')[0]?.name : undefined;
    if (name) return learnt(sentence, opinion.best, TO_OVERRULE) ?? { do: 'word', name };
    const command = weigh(sentence, readings, opinion);
    return closesOnTalk(command, sentence, grammar) ? UNCLEAR : command;
  };
}
