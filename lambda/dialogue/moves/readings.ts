// The host cannot tell one voice from another, nor a missed move from a remark. So it lists what a
// correction or a count may mean, acts if that is one thing, and otherwise asks about each in turn.
import { countOf } from '../../match/counts';
import type { Match } from '../../match/match';
import { isOpened, lastEnded, latestMovers } from '../../match/take-backs';
import { matchInPlay } from '../state';
import { ask, isStraightAfter, note, notUnderstood, say, type Situation, type Step } from '../step';
import type { NamedCup, Reading } from './acts';
import { playReading } from './amend-move';
import { countReading } from './amend-count';

/** Does what a reading means, or says why it cannot be done and leaves the match alone. */
export function carryOut(situation: Situation, match: Match, reading: Reading): Step {
  return 'late' in reading
    ? countReading(situation.state, match, reading)
    : playReading(situation, match, reading);
}

export function askInTurn({ state }: Situation, [reading, ...others]: readonly Reading[]): Step {
  return reading ? ask(state, { ask: 'reading', reading, others }) : say(state, note('okay'));
}

/** Whether the last thing that people gave the host was the count that has had its verdict. */
export function isVerdictLatest(match: Match): boolean {
  return !isOpened(match) && !match.counts?.length;
}

/** A reading may add to what the host was told, change the latest thing, or reach further back. */
function reach(match: Match, reading: Reading): 'adds' | 'latest' | 'further' {
  const isCounted = ({ name }: NamedCup): boolean =>
    countOf(match, match.names.indexOf(name)) !== undefined;
  if ('late' in reading && reading.late) {
    const hadCups = reading.means !== 'cups' || lastEnded(match).beforeShowdown?.counts;
    return isVerdictLatest(match) && hadCups ? 'latest' : 'further';
  }
  switch (reading.means) {
    case 'bid':
      return 'adds';
    case 'total':
      return match.counts?.length ? 'further' : 'adds';
    case 'cups':
      return reading.not || reading.cups.some(isCounted) ? 'latest' : 'adds';
    case 'replace':
    case 'takeBack':
      return reading.name === match.names[latestMovers(match)[0] ?? -1] ? 'latest' : 'further';
    case 'void':
    case 'strike':
    case 'recount':
      return 'latest';
  }
}

function isPlain(situation: Situation, match: Match, reading: Reading): boolean {
  const extent = reach(match, reading);
  return extent === 'adds' || (extent === 'latest' && isStraightAfter(situation));
}

/** Words that have one reading, which the host has just put to the table, answer its question. */
function wasOffered({ pending }: Situation, reading: Reading): boolean {
  const offered = pending.ask === 'reading' ? [pending.reading, ...pending.others] : [];
  return offered.some((each) => JSON.stringify(each) === JSON.stringify(reading));
}

/**
 * A reading that the rules forbid is never offered, but it may still be what was meant, so it keeps
 * the others in doubt.
 */
export function weigh(
  situation: Situation,
  match: Match,
  readings: readonly Reading[],
  doubtful: boolean,
): Step {
  const tried = readings.map((reading) => ({ reading, step: carryOut(situation, match, reading) }));
  const possible = tried.filter(({ step }) => matchInPlay(step.state) !== match);
  const [first] = possible;
  if (!first) return tried[0]?.step ?? notUnderstood(situation.state);
  const { reading, step } = first;
  const sure = wasOffered(situation, reading) || (!doubtful && isPlain(situation, match, reading));
  if (sure && readings.length === 1) return step;
  return askInTurn(
    situation,
    possible.map((each) => each.reading),
  );
}
