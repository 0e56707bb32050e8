import { isMistake } from '../../bots/advice';
import type { Match } from '../../match/match';
import { isOver, modeOf } from '../../match/modes';
import { hasLostARound } from '../../match/play';
import { afterSaying, nextPoints, type Point } from '../../player/coach';
import { bidsDecided, decisionsAt, type Decision, type Moment } from '../../player/moments';
import { notesOn } from '../../player/player';
import { judgedWith, reviewOf, wasHinted, wasOnTell } from '../../player/review';
import type { Notes, Review } from '../../player/review';
import { viewOf } from '../../rules/cups';
import type { Act } from '../acts';
import { matchInPlay, unfinished, withPlayer, type State } from '../state';
import { prefaced, refuse, say, type Situation, type Step } from '../step';
import type { CoachLine, Verdict } from './acts';

function line(line: CoachLine): Act {
  return { act: 'coachSays', line };
}

/** Says some points, and remembers having done so. */
function making(state: State, points: readonly Point[], lastGame: boolean): Step {
  const coaching = afterSaying(state.player.coaching, points, state.player.habits.games);
  const acts = points.map((point): Act => ({ act: 'point', point, lastGame }));
  return say(withPlayer(state, { coaching }), ...acts);
}

/** "How did I do?": the next thing that the coach has not said lately. */
export function coach({ state }: Situation): Step {
  const { coaching, habits, review } = state.player;
  if (!review) return say(state, line('noGameYet'));
  const points = nextPoints(coaching, habits, review);
  if (points.length === 0) return say(state, line('nothingNew'));
  const step = making(state, points, isReplaced(state, null));
  const isFirstTime = Object.keys(coaching.resting).length === 0;
  return isFirstTime ? { ...step, beats: [...step.beats, line('howToHearMore')] } : step;
}

/** Why the moves at a table are not to be judged, if they are not. */
function declined(state: State, match: Match): Step | null {
  const { realCups, tutor, hints } = modeOf(match);
  if (realCups) return refuse(state, 'cupsAreReal');
  if (tutor) return say(state, line('onlyPractice'));
  return hints || isOver(match) ? null : say(state, line('afterTheDeal'));
}

/** The game in front of the player if the question `fits` it, and else the last that they ended. */
function aboutGame(
  state: State,
  fits: (match: Match) => boolean,
  tell: (review: Review, playing: Match | null) => Step,
): Step {
  const match = matchInPlay(state);
  const { review } = state.player;
  if (match && match.rounds.length > 0 && (isOver(match) || fits(match))) {
    const notes = notesOn(state.player, match.mode);
    return declined(state, match) ?? tell(reviewOf(match, notes), isOver(match) ? null : match);
  }
  return review ? tell(review, null) : say(state, line('noGameYet'));
}

const always = (): boolean => true;

/** Whether the game that is meant has given way to another. */
function isReplaced(state: State, playing: Match | null): boolean {
  return !playing && Boolean(unfinished(state));
}

function worstOf(state: State, { worst, course }: Review, playing: Match | null): Step {
  const lastGame = isReplaced(state, playing);
  if (worst) return making(state, [{ point: 'worst', moment: worst }], lastGame);
  if (playing) return say(state, line('noMistakeYet'));
  if (course?.chosen !== 0) return making(state, [{ point: 'noMistake' }], lastGame);
  return course.hinted > 0
    ? making(state, [{ point: 'allHints' }], lastGame)
    : say(state, line('noBestMove'));
}

export function worstMove({ state }: Situation): Step {
  return aboutGame(state, always, (review, playing) => worstOf(state, review, playing));
}

export function bestMove({ state }: Situation): Step {
  return aboutGame(state, always, ({ best }, playing) =>
    best
      ? making(state, [{ point: 'best', moment: best }], isReplaced(state, playing))
      : say(state, line('noBestMove')),
  );
}

function latestDecision(match: Match): Decision | undefined {
  const { game, cups } = match;
  const thisRound = isOver(match) ? [] : bidsDecided(viewOf(game, cups, 0));
  return [...decisionsAt(match), ...thisRound].at(-1);
}

function verdictOn(decision: Decision, moment: Moment, notes: Notes): Verdict {
  if (wasHinted(decision, notes)) return 'hinted';
  if (wasOnTell(decision, notes)) return 'onTell';
  return isMistake(moment) ? 'mistake' : moment.better ? 'close' : 'sound';
}

function lostBy(match: Match, { view }: Decision): boolean {
  return match.rounds.some(({ round, loser }) => round === view.round && loser === 0);
}

/** "Was that a mistake?" */
export function lastMove({ state }: Situation): Step {
  const match = matchInPlay(state);
  if (!match) return refuse(state, 'noGame');
  const refused = declined(state, match);
  if (refused) return refused;
  const decision = latestDecision(match);
  if (!decision) return say(state, line('noMoveYet'));
  const notes = notesOn(state.player, match.mode);
  const moment = judgedWith(notes, decision);
  const verdict = verdictOn(decision, moment, notes);
  const inPlay = !isOver(match) && moment.round === match.game.round;
  const wasUnlucky = !moment.better && lostBy(match, decision);
  return say(
    state,
    { act: 'verdict', verdict, moment, inPlay },
    ...(wasUnlucky ? [line('unlucky')] : []),
  );
}

/** Straight after losing a die, the question is about that die. */
export function whyLost(situation: Situation): Step {
  const { state } = situation;
  return aboutGame(state, hasLostARound, (review, playing) => {
    const latest = playing && latestDecision(playing);
    if (latest && lostBy(playing, latest)) return lastMove(situation);
    const { outcome = 'lost', lostOnHints: hinted = 0, fatal } = review.course ?? {};
    const lost = { ...review.lost, hinted };
    const facts: Act[] = [
      ...(outcome === 'lost'
        ? []
        : [{ act: 'outcome', outcome: playing ? 'playing' : outcome } as const]),
      ...(outcome !== 'won' && Object.values(lost).some(Boolean)
        ? [{ act: 'diceLost', lost } as const]
        : []),
      ...(fatal ? [{ act: 'fatalMove', moment: fatal } as const] : []),
    ];
    return prefaced(facts, worstOf(state, review, playing));
  });
}
