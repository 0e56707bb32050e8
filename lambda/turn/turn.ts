import { isDeepStrictEqual } from 'node:util';
import type { Act } from '../dialogue/acts';
import { houseLine } from '../dialogue/house/acts';
import type { Household } from '../dialogue/house/household';
import { whoseGame } from '../dialogue/house/people';
import { isLeaving } from '../dialogue/respond';
import { NO_CONVERSATION, withConversation } from '../dialogue/state';
import { note } from '../dialogue/step';
import { StoreError, type LoadedRoll, type Saved } from '../storage/store';
import { isOpening, NO_BOOKMARK } from './bookmark';
import { consentedErasure, decide } from './decide';
import { farewell, spoken, troubled, type Outcome } from './outcome';
import type { Request } from './request';
import { saveRoll } from './roll';
import { beside, type Turn } from './services';
import { withStandings } from './standings';
import { mayChangeHousehold, open, recordOf, type Opened } from './whose';
import { erase, saveRecord, unlessDone } from './write';
import { withZone } from './zone';

/** Says whose game it is, and anything else given, ahead of a reply that leaves the session open. */
function introduced(outcome: Outcome, preface: readonly Act[] = []): Outcome {
  const { state } = outcome;
  const { acts, question } = state.conversation.reply;
  if (question.ask === 'nothing') return outcome;
  const all = [...preface, ...acts];
  const saysWho = all.some(
    (act) => act.act === 'house' && ['whoseGame', 'named'].includes(act.line),
  );
  const told = saysWho ? all : [...whoseGame(state), ...all];
  if (told.length === acts.length) return outcome;
  return { ...outcome, state: withConversation(state, { reply: { acts: told, question } }) };
}

/** Goes on with another person, as if they had opened the skill. */
async function arrive(turn: Turn, opened: Opened, preface: readonly Act[]): Promise<Outcome> {
  const request: Request = { ...turn.request, command: { do: 'launch' }, bookmark: NO_BOOKMARK };
  return introduced(await play({ ...turn, request }, opened), preface);
}

/** The roll is written first, so that a new person's record always has a name that leads to it. */
async function changeHousehold(
  turn: Turn,
  opened: Opened,
  roll: LoadedRoll,
  next: Saved,
): Promise<Outcome> {
  const { request, deadline, rehearse } = turn;
  const { state } = opened.saved;
  const people = next.state.household.people.map((one) => ({ ...one, id: one.id || request.id }));
  const household: Household = { ...next.state.household, people };
  rehearse(next.state);
  const failure = await unlessDone(saveRoll(turn, roll, household), ({ fault }) =>
    troubled(request, fault === 'refused' ? 'notSaved' : 'unsure', state),
  );
  if (failure) return failure;
  if (household.inPlay === state.household.inPlay) {
    // All that lasts is in the roll, so the reply is true even if the record cannot follow.
    const { error, ...outcome } = await saveRecord(turn, opened, next);
    return { ...(outcome.bookmark?.lost ? spoken(next) : outcome), error };
  }
  const record = await recordOf(turn, request.account, household);
  const outcome = await arrive(turn, record, next.state.conversation.reply.acts);
  // One person's record should not be left holding the name of another.
  if ('name' in state.conversation.reply.question && opened.found === 'whole') {
    const left = { ...next, state: withConversation(state, { reply: NO_CONVERSATION.reply }) };
    await beside(deadline('write', (signal) => opened.replace(left, signal)));
  }
  return outcome;
}

async function play(given: Turn, found: Opened): Promise<Outcome> {
  const { household } = found.saved.state;
  // Whatever goes wrong from here on, the session stays with this person.
  const bookmark = {
    ...given.request.bookmark,
    household: found.saved.owner ? household : undefined,
  };
  const turn = { ...given, request: { ...given.request, bookmark } };
  const opened = {
    ...found,
    saved: await withZone(found.saved, turn.request, turn.now(), turn.deadline),
  };
  const { roll } = opened;
  const decision = decide(turn, opened);
  if (decision.to === 'reply') return decision.outcome;
  if (decision.to === 'erase') return erase(turn, opened, decision.everyone);
  const { next } = decision;
  if (!isDeepStrictEqual(next.state.household, household)) {
    if (!roll) throw new RangeError('The household was changed without being read');
    return changeHousehold(turn, opened, roll, next);
  }
  const outcome = await saveRecord(turn, opened, next);
  const playedLast = roll?.kept?.household.inPlay ?? household.inPlay;
  if (roll && playedLast !== household.inPlay && !outcome.error) {
    await beside(saveRoll(turn, roll, household));
  }
  return withStandings(turn, opened.saved, next, outcome);
}

function attendTo(turn: Turn, opened: Opened): Promise<Outcome> | Outcome {
  const { request } = turn;
  if (opened.instead === 'switched') return arrive(turn, opened, []);
  if (opened.instead !== 'gone') return play(turn, opened);
  if (consentedErasure(request)) return { ...farewell(request, 'erased'), duplicate: true };
  if (isLeaving(request.command)) return troubled(request, 'notSaved');
  const whose = opened.saved.owner ? [houseLine('whoseGame')] : [];
  return arrive(turn, opened, [note('movedOn'), ...whose]);
}

/**
 * One read, the game, and at most one write. Only other people or a failed write cost more.
 * Whatever goes wrong, the outcome has a reply that can be spoken.
 */
export async function takeTurn(turn: Turn): Promise<Outcome> {
  const { request, rehearse } = turn;
  let outcome: Outcome;
  try {
    const opened = await open(turn, request);
    const dropped = opened.found === 'whole' && opened.saved.state.conversation === NO_CONVERSATION;
    outcome = { ...(await attendTo(turn, opened)), dropped };
    if (isOpening(request.bookmark)) outcome = introduced(outcome);
    rehearse(outcome.state);
  } catch (error) {
    outcome = { ...troubled(request, error instanceof StoreError ? 'unreachable' : 'bug'), error };
  }
  const { bookmark } = outcome;
  return bookmark?.lost && mayChangeHousehold(request)
    ? { ...outcome, bookmark: { ...bookmark, handingOver: true } }
    : outcome;
}
