import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import assert from 'node:assert/strict';
import { dayOf } from '../../lambda/turn/day';
import { mainZoneOf } from '../../lambda/turn/zone';
import { readRequest } from '../../lambda/alexa/request';
import { toResponse } from '../../lambda/alexa/response';
import { isLeaving, respond } from '../../lambda/dialogue/respond';
import { NEW_PLAYER, type State } from '../../lambda/dialogue/state';
import { sceneOf } from '../../lambda/dialogue/scene';
import { language } from '../../lambda/languages/en';
import { decode } from '../../lambda/storage/record';
import { RIG_TIME, type Item } from './rig';

const { unreachable, notSaved, unsure, damaged, newer, bug } = language.say.troubles;
const { movedOn, beatenToIt, alreadyHeard, recovered, erased } = language.say.notes;
const TELLING_WORDS = {
  ...{ unreachable, notSaved, unsure, damaged, newer, bug },
  ...{ movedOn, beatenToIt, alreadyHeard, recovered, erased },
};

/** What a reply tells the player became of their request. */
export type Verdict = keyof typeof TELLING_WORDS | 'obeyed';

export function ssmlOf({ response: { outputSpeech } }: Pick<ResponseEnvelope, 'response'>): string {
  return outputSpeech?.type === 'SSML' ? outputSpeech.ssml : '';
}

/** Judged from the speech alone, as that is all the player has. */
export function verdictOf(reply: ResponseEnvelope): Verdict {
  const told = Object.entries(TELLING_WORDS).find(([, words]) => ssmlOf(reply).includes(words));
  return (told?.[0] as Verdict | undefined) ?? 'obeyed';
}

/** The fault-free model: the pure game, with no handler, store or session around it. */
export function modelTurn(state: State, event: RequestEnvelope, seed: string): State {
  const command = readRequest(event)?.command;
  assert(command && !isLeaving(command));
  const next = respond(state, command, {
    ...{ now: RIG_TIME, seed, heard: state.tableNumber, heardTheQuestion: false },
    dayOf: (time) => dayOf(time, mainZoneOf('en-US')),
    script: language.cast,
  });
  assert(next !== 'erase');
  return next;
}

export function modelSpeech(state: State): string {
  return ssmlOf({ response: toResponse(state.conversation.reply, sceneOf(state), language) });
}

export function stateIn(item: Item | undefined): State {
  if (!item) return NEW_PLAYER;
  const { found, saved } = decode(item.record?.S);
  assert.equal(found, 'whole', 'the record cannot be read');
  return saved.state;
}

/** Everything but the last reply and its time, which a refused request may change too. */
export function substanceOf(state: State): unknown {
  return JSON.parse(JSON.stringify({ ...state, household: null, conversation: null }));
}
