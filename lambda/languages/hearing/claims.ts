import type { Command } from '../../dialogue/commands';
import { MEANINGS, type MeaningName } from './meanings';
import type { Meant, Phrase } from './phrases';

/** What all the templates that fit a sentence come to. */
export interface Claim {
  readonly command: Command;
  /** The phrase that decides it. */
  readonly phrase: Meant;
  readonly doubtful: boolean;
  /** Another phrase asks for something else. */
  readonly clashes?: boolean;
}

const isMeant = (phrase: Phrase): phrase is Meant => phrase.is === 'meant';
const isTurn = ({ is }: Phrase): boolean => is === 'pivot' || is === 'retraction';
const has = ({ captures }: Phrase, field: 'declared' | 'corrects'): boolean =>
  captures.some((captured) => field in captured);

function claimOf(phrase: Meant): Claim {
  return { command: phrase.command, phrase, doubtful: phrase.template.doubtful };
}

function between(phrases: readonly Phrase[], first: Phrase, second: Phrase): Phrase[] {
  return phrases.filter(({ start }) => start >= first.end && start < second.start);
}

/** The "no" of "four fives, no, four sixes" corrects this breath, and not the last turn. */
function replacing(first: Claim, second: Claim): Claim {
  if (second.command.do !== 'bid') return second;
  const { corrects, ...bid } = second.command;
  const earlier = first.command.do === 'bid' ? first.command : undefined;
  const kept = { ...(earlier?.by && { by: earlier.by }), ...bid };
  const command = corrects && earlier?.corrects ? { ...kept, corrects: earlier.corrects } : kept;
  return { ...second, command };
}

/** What two moves in one breath come to. */
function bothMoves(first: Claim, second: Claim, turned: boolean): Claim {
  const [one, other] = [first.command, second.command];
  if (one.do === 'call' && other.do === 'call') {
    if (one.call !== other.call) {
      return { ...second, doubtful: second.doubtful || !(turned || first.doubtful) };
    }
    const [surer, lesser] = second.doubtful ? [first, second] : [second, first];
    const { on, accused } = lesser.command as typeof one;
    return {
      ...surer,
      command: { ...(on && { on }), ...(accused && { accused }), ...surer.command },
    };
  }
  if (turned || has(second.phrase, 'corrects')) return replacing(first, second);
  if (other.do === 'call') {
    // "I bid four fives, you liar" is a bid; "three fours? Liar!" names the bid that it calls.
    if (has(first.phrase, 'declared') && !has(second.phrase, 'declared')) return first;
    if (one.do !== 'bid') return { ...second, doubtful: true };
    return { ...second, command: { ...other, on: { quantity: one.quantity, face: one.face } } };
  }
  // "No way I'm saying four fives" declares nothing.
  if (has(second.phrase, 'declared') && !(one.do === 'call' && one.asAnswer === 'no'))
    return second;
  if (one.do === 'call' && other.do === 'bid' && !first.doubtful) {
    return { ...first, command: { ...one, on: { quantity: other.quantity, face: other.face } } };
  }
  return { ...second, doubtful: second.doubtful || one.do === 'call', clashes: true };
}

export function claimOfMoves(phrases: readonly Phrase[]): Claim | undefined {
  const [first, ...others] = phrases.filter(isMeant);
  if (!first) return undefined;
  return others.reduce(
    (soFar, next) =>
      bothMoves(soFar, claimOf(next), between(phrases, soFar.phrase, next).some(isTurn)),
    claimOf(first),
  );
}

/** Settings and shares come in parts, which add up. */
function sum(one: Command, other: Command): Command | undefined {
  if ('changes' in one && 'changes' in other) {
    const changes = { ...one.changes, ...other.changes };
    return { do: one.do === 'newGame' ? one.do : other.do, changes };
  }
  if (one.do === 'deliver' && other.do === 'deliver') {
    return { ...one, change: { ...one.change, ...other.change } };
  }
  if (one.do === 'shares' && other.do === 'shares' && !other.corrects) {
    return { ...one, shares: [...one.shares, ...other.shares] };
  }
  return JSON.stringify(one) === JSON.stringify(other) ? one : undefined;
}

export function claimOfRequests(phrases: readonly Phrase[]): Claim | undefined {
  const [first, ...others] = phrases.filter(isMeant);
  if (!first) return undefined;
  let [claim, clashes] = [claimOf(first), false];
  for (const next of others) {
    const replaces =
      has(next, 'corrects') ||
      between(phrases, claim.phrase, next).some(({ is }) => is === 'retraction');
    const command = replaces ? undefined : sum(claim.command, next.command);
    const weighs = MEANINGS[next.template.name].cost !== 'answer';
    if (command)
      claim = { command, phrase: next, doubtful: claim.doubtful && next.template.doubtful };
    else if (replaces || weighs) claim = claimOf(next);
    clashes ||= !replaces && !command;
  }
  // "No, hard mode" and "no hard mode" arrive as the same words.
  const afterNo = between(phrases, { ...first, end: 0 }, first).at(-1)?.is === 'retraction';
  const isSetting = claim.command.do === 'set' || claim.command.do === 'deliver';
  return { ...claim, clashes, doubtful: claim.doubtful || (afterNo && isSetting) };
}

/** A yes may accept a move, so "yeah, no" is a no, and so is "no, that's right". */
export function claimOfReplies(phrases: readonly Phrase[]): Claim | undefined {
  const replies = phrases.filter(isMeant);
  const named = (name: MeaningName): Meant | undefined =>
    replies.findLast(({ template }) => template.name === name);
  const phrase = named('no') ?? named('doThat') ?? named('yes');
  return phrase && claimOf(phrase);
}
