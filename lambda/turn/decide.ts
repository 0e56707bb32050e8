import type { Act } from '../dialogue/acts';
import type { Command } from '../dialogue/commands';
import { houseLine } from '../dialogue/house/acts';
import { isShared, personInPlay } from '../dialogue/house/household';
import { tidied } from '../dialogue/house/names';
import { personCalled, whoseGame } from '../dialogue/house/people';
import { isHouseQuestion } from '../dialogue/house/questions';
import { catchUp, isLeaving, respond } from '../dialogue/respond';
import { withConversation, type State } from '../dialogue/state';
import { languageFor } from '../languages';
import { COLOURS } from '../match/names';
import type { Loaded, Saved } from '../storage/store';
import { heardTheQuestion, isOpening, isOvertaken, saysYesTo } from './bookmark';
import { dayOf } from './day';
import { caughtUp, spoken, tableless, troubled, type Outcome } from './outcome';
import type { Request } from './request';
import type { Turn } from './services';
import { zoneOf } from './zone';

const REQUESTS_REMEMBERED = 8;
const HANDOVERS = ['newName', 'addPerson', 'whoPlays', 'switchTo', 'isUnnamed'];

/** What a request comes to: a reply and no change, a new record, or no record at all. */
export type Decision =
  | { readonly to: 'reply'; readonly outcome: Outcome }
  | { readonly to: 'save'; readonly next: Saved }
  | { readonly to: 'erase'; readonly everyone: boolean };

function reply(outcome: Outcome): Decision {
  return { to: 'reply', outcome };
}

function save({ request }: Turn, saved: Saved, state: State): Decision {
  // The answer may make a roll, and the record must already say to look for one.
  const mayFound = isHouseQuestion(state.conversation.reply.question.ask);
  const next = {
    ...saved,
    state,
    requests: [request.id, ...saved.requests].slice(0, REQUESTS_REMEMBERED),
    session: request.session,
    origin: saved.origin || request.id,
    owner: mayFound ? personInPlay(state.household).id : saved.owner,
  };
  return { to: 'save', next };
}

/** The schema knows only the kind of each saved act, so they are tried before being said again. */
function canBeSaidAgain({ rehearse }: Turn, state: State): boolean {
  try {
    rehearse(state);
    return true;
  } catch {
    return false;
  }
}

/** The answer to a request that has been obeyed before, if this one has. */
export function repeated(turn: Turn, saved: Saved): Outcome | null {
  const age = saved.requests.indexOf(turn.request.id);
  if (age < 0) return null;
  const verbatim = age === 0 && canBeSaidAgain(turn, saved.state);
  return verbatim ? spoken(saved) : caughtUp(saved, 'alreadyHeard');
}

export function consentedErasure(request: Request): Decision | null {
  const everyone = saysYesTo(request, 'eraseEveryone');
  return everyone || saysYesTo(request, 'erase') ? { to: 'erase', everyone } : null;
}

/** Nothing is written over a record that cannot be read, until the player says so. */
function decideUnreadable(turn: Turn, { found, saved }: Loaded): Decision {
  const { request } = turn;
  const { command, bookmark } = request;
  const { state } = saved;
  const { household } = state;
  if (saysYesTo(request, 'startAfresh')) return save(turn, saved, catchUp(state, 'recovered'));
  if (command.do === 'erase' || command.do === 'eraseEveryone') {
    return reply(tableless(request, state, [], isShared(household) ? command.do : 'erase'));
  }
  // One person's damage keeps nobody else from their game.
  const named = ['iAm', 'switchPerson', 'word'].includes(command.do) && 'name' in command;
  const inPlay = named && personCalled(household, command.name ?? '')?.place;
  if (inPlay && inPlay !== household.inPlay) {
    const switched = withConversation(state, { reply: { acts: [], question: { ask: 'whatNow' } } });
    return save(turn, saved, { ...switched, household: { ...household, inPlay } });
  }
  const declined =
    command.do === 'no' && ['startAfresh', 'erase', 'eraseEveryone'].includes(bookmark.asked);
  if (declined || isLeaving(command)) {
    return reply(tableless(request, state, [{ act: 'trouble', trouble: 'leftAlone' }], 'nothing'));
  }
  const acts: Act[] = [
    ...whoseGame(state).flatMap((whose) => [whose, houseLine('sayWho')]),
    { act: 'trouble', trouble: found === 'newer' ? 'newer' : 'damaged' },
  ];
  return reply(tableless(request, state, acts, 'startAfresh'));
}

/** Someone else has asked to play, or an unknown voice opens the session in a shared house. */
function mayBeAnother({ bookmark, voice }: Request, { household }: State): boolean {
  if (bookmark.handingOver || HANDOVERS.includes(bookmark.asked)) return true;
  const recognised = voice !== null && voice === personInPlay(household).voice;
  return isOpening(bookmark) && isShared(household) && !recognised;
}

/** A word that may be a person's name may also be a cup's, as the host calls it. */
function withColour(command: Command, locale: string): Command {
  if (command.do !== 'word' && command.do !== 'iAm') return command;
  const { name } = languageFor(locale).labels;
  return { ...command, colour: COLOURS.find((colour) => name(colour) === tidied(command.name)) };
}

export function decide(turn: Turn, loaded: Loaded): Decision {
  const { request, now, newSeed } = turn;
  const { command, tapped, surface, device, voice, locale, bookmark } = request;
  const { found, saved } = loaded;
  // An erasure leaves no receipt, so a yes that finds no record sees to whatever is left.
  const erasure = found !== 'whole' && consentedErasure(request);
  if (erasure) return erasure;
  if (found === 'damaged' || found === 'newer') return decideUnreadable(turn, loaded);
  const again = repeated(turn, saved);
  if (again) return reply({ ...again, duplicate: true });
  if (isOvertaken(request, saved)) {
    return reply(isLeaving(command) ? troubled(request, 'notSaved') : caughtUp(saved, 'movedOn'));
  }
  const before =
    command.do === 'repeat' && !canBeSaidAgain(turn, saved.state)
      ? withConversation(saved.state, { reply: { ...saved.state.conversation.reply, acts: [] } })
      : saved.state;
  const state = respond(before, withColour(command, locale), {
    ...{ tapped, surface, device, voice },
    heard: bookmark.table,
    asked: bookmark.asked,
    lost: bookmark.lost,
    heardTheQuestion: heardTheQuestion(request, saved),
    mayBeAnother: mayBeAnother(request, before),
    now: now(),
    dayOf: (time) => dayOf(time, zoneOf(request, saved)),
    seed: newSeed(),
    script: languageFor(locale).cast,
  });
  if (state !== 'erase') return save(turn, saved, state);
  return { to: 'erase', everyone: before.conversation.reply.question.ask === 'eraseEveryone' };
}
