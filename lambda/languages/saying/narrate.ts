import type { Reply } from '../../dialogue/acts';
import { lineWords } from '../../dialogue/banter/script';
import * as advice from './advice';
import { answer, tellWords } from './answers';
import { aroundGames } from './modes';
import { atTable, bidWords, type AtTable, type Narrator } from './narrator';
import { closing, reprompt } from './questions';
import { gameOver, roundInBrief, showdownTold } from './showdowns';
import { withCapitals, type Speech } from './speech';
import * as talk from './table';

function nextGame({ say, scene: { settings, company, table } }: Narrator): string {
  const { rules, level, party } = settings;
  const names = table?.realCups ? [...party.people, ...party.bots] : company;
  return say.settings.nextGame(say.rules(rules, level), names);
}

function statement(narrator: Narrator, { acts, question }: Reply, index: number): Speech {
  const { say, cast, scene } = narrator;
  const seated = (tell: (at: AtTable) => Speech): Speech => {
    const at = atTable(narrator);
    return at ? tell(at) : [];
  };
  const act = acts[index];
  switch (act?.act) {
    case undefined:
      return [];
    case 'seating':
      return seated((at) => talk.seating(at, act.withRules));
    case 'deal':
      return seated((at) => talk.deal(at, act.aloud));
    case 'standing':
      return seated((at) => talk.standing(at, act.detail));
    case 'hand':
      return seated((at) => [talk.hand(at, act.aloud)]);
    case 'bid':
    case 'call':
      return seated((at) => talk.move(at, act, acts[index - 1], acts[index + 1]));
    case 'showdown':
      return seated((at) => showdownTold(at, act));
    case 'roundInBrief':
      return seated((at) => roundInBrief(at, act.round, acts.slice(0, index)));
    case 'gameOver':
      return seated(gameOver);
    case 'remark': {
      const says = lineWords(cast[act.speaker], act.line);
      return says ? [{ character: act.speaker, says }] : [];
    }
    case 'tellShown':
      return [say.showdown.tellShown(act.speaker, tellWords(cast, act.speaker))];
    case 'bidRefused':
      return seated((at) => advice.bidRefused(at, act.bid, act.refusal));
    case 'replacementRefused':
      return [
        say.table.replacementRefused(bidWords(narrator, act.bid), bidWords(narrator, act.kept)),
      ];
    case 'tookBack':
      return [say.table.tookBack(bidWords(narrator, act.bid))];
    case 'cupCounted':
      return [say.family.cupCounted(act.name, act.count)];
    case 'legal':
      return [say.advice.allowed(bidWords(narrator, act.bid))];
    case 'odds':
      return [say.advice.odds(bidWords(narrator, act.bid), act.chance)];
    case 'hint':
      return seated((at) => [advice.hint(at, act.move, act.chance)]);
    case 'tip':
      return seated((at) => advice.tip(at, act.tip));
    case 'coaching':
      return seated((at) => advice.coaching(at, act.step, act.again));
    case 'tourArrival':
    case 'tourRule':
    case 'tourWin':
    case 'tourLoss':
    case 'dailyResult':
    case 'dailyWaiting':
    case 'party':
      return aroundGames(narrator, act);
    case 'note':
      return [say.notes[act.note]];
    case 'refusal':
      return [say.refusals[act.refusal]];
    case 'trouble':
      return [say.troubles[act.trouble]];
    case 'definition':
      return [say.definitions[act.term]];
    case 'outOfTurn':
      return [say.table.outOfTurn(act.name)];
    case 'outOfRange':
      return [say.settings.outOfRange(act)];
    case 'nextGame':
      return [nextGame(narrator)];
    case 'delivery':
      return [say.settings.delivery(act.changed, scene.delivery)];
    case 'answer':
      return answer(narrator, act);
    case 'wait':
      return advice.waiting(narrator, act.seconds);
    case 'unclear':
      return advice.unclear(narrator, question, act.times);
    case 'help':
      return advice.help(narrator, question);
  }
}

/** Puts a reply into words. A reply that closes the session has no reprompt. */
export function narrate(
  narrator: Narrator,
  reply: Reply,
): { speech: Speech; reprompt: Speech | null } {
  const statements = reply.acts.flatMap((_, index) => statement(narrator, reply, index));
  if (reply.question.ask === 'nothing') return { speech: withCapitals(statements), reprompt: null };
  return {
    speech: withCapitals([...statements, ...closing(narrator, reply)]),
    reprompt: withCapitals(reprompt(narrator, reply.question)),
  };
}
