import type { Act, Reply } from '../../../dialogue/acts';
import type { Scene, TableView } from '../../../dialogue/scene';
import { COLOURS } from '../../../match/names';
import { MAX_PACE, type Delivery } from '../../../player/settings';
import { answer } from './answers';
import { DEFINITIONS, NOTES, REFUSALS, TROUBLES } from './fixed-lines';
import { help, unclear } from './help';
import { closing, reprompt } from './questions';
import { gameOver, roundInBrief, showdownTold } from './showdowns';
import { MUSIC_SECONDS, type Part, type Speech } from './speech';
import { bidWords, capital, counted, list, nameWord, numberWord } from './words';
import * as advice from './advice';
import * as talk from './table-talk';

function deliveryWords(
  { style, pace, sounds, whisper }: Delivery,
  changed: keyof Delivery,
): string {
  switch (changed) {
    case 'style':
      return {
        brief: "I'll be brief.",
        normal: 'Back to the usual chat.',
        chatty: 'More chat it is.',
      }[style];
    case 'pace':
      if (pace === 0) return 'This is my usual speed.';
      if (Math.abs(pace) === MAX_PACE) return `This is my ${pace < 0 ? 'slowest' : 'fastest'}.`;
      return `I'll speak ${pace < 0 ? 'more slowly' : 'faster'}.`;
    case 'sounds':
      return `Sounds ${sounds ? 'on' : 'off'}.`;
    case 'whisper':
      return whisper ? "I'll whisper your dice." : 'No more whispering.';
  }
}

function outOfRange({ what, least, most }: Extract<Act, { act: 'outOfRange' }>): string {
  const range = `from ${least === 0 ? 'none' : numberWord(least)} to ${numberWord(most)}`;
  if (what === 'count')
    return `That can't be: the real cups hold ${counted(most, 'die', 'dice')} in all.`;
  if (what === 'dice') return `Each seat can start with ${range.slice('from '.length)} dice.`;
  return most === 0 ? 'All six seats are taken.' : `The number of ${what} can be ${range}.`;
}

function nextGame({ settings: { rules, level, opponents, party }, table }: Scene): string {
  const names = table?.realCups ? [...COLOURS.slice(0, party.people), ...party.bots] : opponents;
  const words = talk.rulesWords(rules, level);
  return `The next game will be ${words}, with ${list(names.map(nameWord))}.`;
}

function waiting(seconds: number): Speech {
  const clips = Math.max(1, Math.ceil(seconds / MUSIC_SECONDS));
  const length =
    clips % 2 === 0 ? counted(clips / 2, 'minute') : counted(clips * MUSIC_SECONDS, 'second');
  return [
    `I'll wait ${length}. To cut in, say: Alexa, I'm back.`,
    ...Array<Part>(clips).fill({ sound: 'music' }),
  ];
}

function atTable(scene: Scene, table: TableView, act: Act, before?: Act): Speech {
  const { set } = table.rules;
  switch (act.act) {
    case 'seating':
      return talk.seating(table, act.withLevel);
    case 'deal':
      return talk.deal(table, act.aloud);
    case 'standing':
      return talk.standing(table, act.detail);
    case 'hand':
      return [talk.hand(table, act.aloud)];
    case 'bid':
      return talk.bid(table, act.seat, act.bid, before?.act === 'deal', act.line);
    case 'call':
      return talk.call(table, act.seat, act.call, act.line);
    case 'showdown':
    case 'roundInBrief': {
      const showdown = table.showdowns.find(({ round }) => round === act.round);
      if (!showdown) return [];
      if (act.act === 'roundInBrief') {
        const follows = before?.act === 'showdown' || before?.act === 'roundInBrief';
        const when = follows
          ? 'Next round, '
          : showdown.round === 1 && before?.act === 'seating'
            ? 'In round one, '
            : '';
        return [capital(when + roundInBrief(table, showdown))];
      }
      return showdownTold(scene, table, showdown, act.left, act.line);
    }
    case 'gameOver':
      return gameOver(scene, table, act.line);
    case 'bidRefused':
      return [advice.bidRefused(table, act.bid, act.refusal)];
    case 'replacementRefused':
      return [
        `${capital(bidWords(act.bid, set))} wasn't open to you, so ${bidWords(act.kept, set)} stands. To take it back, say undo.`,
      ];
    case 'tookBack':
      return [`${capital(bidWords(act.bid, set))} is taken back.`];
    case 'legal':
      return [`Yes, ${bidWords(act.bid, set)} is allowed.`];
    case 'odds':
      return [advice.odds(table, act.bid, act.chance)];
    case 'hint':
      return [advice.hint(table, act.move, act.chance)];
    case 'tip':
      return [advice.tip(table, act.tip)];
    case 'coaching':
      return [advice.coaching(table, act.step)];
    default:
      return [];
  }
}

function statement(scene: Scene, { question }: Reply, act: Act, before?: Act): Speech {
  switch (act.act) {
    case 'note':
      return [NOTES[act.note]];
    case 'refusal':
      return [REFUSALS[act.refusal]];
    case 'trouble':
      return [TROUBLES[act.trouble]];
    case 'definition':
      return [DEFINITIONS[act.term]];
    case 'outOfTurn':
      return [`It isn't ${nameWord(act.name)}'s turn.`];
    case 'outOfRange':
      return [outOfRange(act)];
    case 'nextGame':
      return [nextGame(scene)];
    case 'delivery':
      return [deliveryWords(scene.delivery, act.changed)];
    case 'answer':
      return answer(scene, act);
    case 'acesDone':
      return [
        ...(act.bid ? [`${capital(bidWords(act.bid, 'dudo'))}.`] : []),
        "That's aces: halve to get in, double and add one to get out. Now for the real game.",
      ];
    case 'wait':
      return waiting(act.seconds);
    case 'unclear':
      return [unclear(scene, question, act.times)];
    case 'help':
      return [help(scene, question)];
    default:
      return scene.table ? atTable(scene, scene.table, act, before) : [];
  }
}

/** Puts a reply into words. A reply that closes the session has no reprompt. */
export function narrate(reply: Reply, scene: Scene): { speech: Speech; reprompt: Speech | null } {
  const { acts, question } = reply;
  const statements = acts.flatMap((act, index) => statement(scene, reply, act, acts[index - 1]));
  if (question.ask === 'nothing') return { speech: statements, reprompt: null };
  return { speech: [...statements, ...closing(scene, reply)], reprompt: reprompt(scene, question) };
}
