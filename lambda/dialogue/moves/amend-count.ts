import { countOf, peopleInPlay, sumOf, uncounted, withCup, withoutCup } from '../../match/counts';
import { atRest, type Played } from '../../match/events';
import { peoplesDice, type Match } from '../../match/match';
import { settle } from '../../match/play';
import { lastEnded, reopen } from '../../match/take-backs';
import { reportedCount } from '../../rules/showdown';
import type { Act } from '../acts';
import type { State } from '../state';
import { note, played, prefaced, refuse, say, tell, unplayed, type Step } from '../step';
import type { CountReading, NamedCup } from './acts';

type Cups = Extract<CountReading, { means: 'cups' }>;

/** The cups that have been counted, in the order that they were given. */
export function namedCups({ counts, names }: Match): NamedCup[] {
  return (counts ?? []).map(({ seat, count }) => ({ name: names[seat] ?? 'you', count }));
}

/** The count that had the latest verdict. */
export function settledTotal(match: Match): number {
  const { game, rounds } = lastEnded(match);
  const last = rounds.at(-1);
  return last ? reportedCount(game.rules, last) : 0;
}

function tooMany(what: 'count' | 'cup', count: number, most: number): Act | null {
  return count > most ? { act: 'outOfRange', what, least: 0, most } : null;
}

function cupRefusal(called: Match, { name, count }: NamedCup): Act | null {
  const dice = called.game.dice[called.names.indexOf(name)];
  return dice ? tooMany('cup', count, dice) : { act: 'party', change: 'absent', name };
}

function waitAt(state: State, called: Played, match: Match, ...news: Act[]): Step {
  return prefaced(news, tell(state, { ...called, match }));
}

function verdict(state: State, called: Played, match: Match, count: number, ...news: Act[]): Step {
  return prefaced(news, tell(state, settle({ ...called, match }, count, state.player.reads)));
}

/** The verdict reads every cup back, so that a wrong one is heard. */
function writeCups(state: State, called: Played, { cups, not, late }: Cups): Step {
  const { names } = called.match;
  const [refusal] = cups.flatMap((cup) => cupRefusal(called.match, cup) ?? []);
  if (refusal) return unplayed(say(state, refusal));
  const rows = cups.map(({ name, count }) => ({ seat: names.indexOf(name), count }));
  if (rows.every(({ seat, count }) => countOf(called.match, seat) === count))
    return say(state, note('heardRight'));
  const match = rows.reduce(withCup, withoutCup(called.match, not ? names.indexOf(not) : -1));
  const whole = uncounted(match).length === 0;
  const ledger = namedCups(match).sort((a, b) => names.indexOf(a.name) - names.indexOf(b.name));
  const news: Act[] = [
    ...(late ? [note(whole ? 'countCorrected' : 'countAgain')] : []),
    ...(not ? [{ act: 'cupStruck', name: not } as const] : []),
  ];
  if (peopleInPlay(match).length > 1)
    news.push({ act: 'cupsCounted', cups: whole ? ledger : cups });
  const step = whole
    ? verdict(state, called, match, sumOf(ledger), ...news)
    : waitAt(state, called, match, ...news);
  // After several cups in one breath, "no, two" could be about any of them.
  return { ...step, fate: cups.length > 1 ? 'earlier' : 'played' };
}

/** A count that is reopened waits in the match itself, so nothing can make its question lapse. */
export function amendCount(state: State, match: Match, reading: CountReading): Step {
  const { late } = reading;
  const called = late ? reopen(match) : atRest(match);
  if (!called) return refuse(state, 'countIsSettled');
  const blank = { ...called.match, counts: null };
  switch (reading.means) {
    case 'total': {
      const { count } = reading;
      const refusal = tooMany('count', count, peoplesDice(blank));
      if (refusal) return unplayed(say(state, refusal));
      if (late && count === settledTotal(match)) return say(state, note('heardRight'));
      return played(
        verdict(state, called, blank, count, ...(late ? [note('countCorrected')] : [])),
      );
    }
    case 'cups':
      return writeCups(state, called, reading);
    case 'strike': {
      const { name } = reading;
      const struck = withoutCup(called.match, blank.names.indexOf(name));
      return unplayed(waitAt(state, called, struck, { act: 'cupStruck', name }));
    }
    case 'recount':
      return unplayed(waitAt(state, called, blank, note('countAgain')));
  }
}
