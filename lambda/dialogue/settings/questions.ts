import * as v from 'valibot';
import { LEVEL_CHOICES } from '../../match/match';
import { MAX_SEATS, MIN_SEATS, RULE_SETS } from '../../rules/rule-sets';
import { count, delivery, flag, level, mode, settings } from '../fields';
import { dropped } from '../questions/games';
import type { SettingQuestion } from '../questions/question';
import { numbers, type Row, type Rows } from '../questions/row';
import { cancelSetUp, note, say } from '../step';
import { adoptDelivery, changeDelivery } from './delivery';
import { SET_UP, type Dropped, type Plan } from './plan';
import { carryOut, changeSettings, follow } from './requests';

const next = v.nullable(v.picklist(SET_UP));
const plan = v.object({ mode, stage: count, settings, deals: flag, next });

const PROPOSAL: Row<{ readonly plan: Plan }> = {
  kind: 'confirmation',
  carries: { plan },
  yes: (situation, { plan }) => follow(situation, plan),
};

const DROP: Row<{ readonly plan: Plan; readonly drops: Dropped }> = {
  kind: 'confirmation',
  carries: { plan, drops: dropped },
  yes: (situation, { plan }) => carryOut(situation, plan),
};

function botsBeside(people: number): number[] {
  return numbers(Math.max(MIN_SEATS - people, 0), MAX_SEATS - people);
}

export const SETTING_QUESTIONS: Rows<SettingQuestion> = {
  rules: { kind: 'choice', carries: {}, buttons: () => [...RULE_SETS, 'cancel'] },
  level: { kind: 'choice', carries: {}, buttons: () => [...LEVEL_CHOICES, 'cancel'] },
  opponents: { kind: 'choice', carries: {}, buttons: () => [...botsBeside(1), 'cancel'] },
  people: {
    kind: 'choice',
    carries: { settings },
    no: ({ state }) => cancelSetUp(state),
    buttons: () => [...numbers(1, MAX_SEATS), 'cancelSetUp'],
    wantsANumber: true,
  },
  bots: {
    kind: 'choice',
    carries: { settings },
    // Only while the table is being laid does a no mean no bots.
    no: (situation) =>
      situation.state.conversation.setUp
        ? changeSettings(situation, { bots: 0 })
        : say(situation.state, note('okay')),
    buttons: (_, { settings }) => [...botsBeside(settings.party.people.length), 'cancelSetUp'],
    wantsANumber: true,
  },
  // A whole table may be waiting on it, and a yes drops no game without a further question.
  dudo: { ...PROPOSAL, kind: 'offer' },
  settings: PROPOSAL,
  newGame: DROP,
  restart: DROP,
  tryLevel: {
    kind: 'offer',
    carries: { level },
    yes: (situation, { level }) => changeSettings(situation, { level }),
  },
  delivery: {
    kind: 'confirmation',
    carries: { delivery },
    yes: ({ state }, { delivery }) => adoptDelivery(state, delivery, []),
  },
  fullVoice: {
    kind: 'confirmation',
    carries: {},
    yes: ({ state }) => changeDelivery(state, { whisper: false }),
  },
};
