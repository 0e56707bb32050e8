import type { Character } from '../../bots/cast';
import { atLeast, chancePerDie, held, unseenDice } from '../../bots/odds';
import type { TalkAct } from '../../dialogue/banter/acts';
import { lineWords, type Script } from '../../dialogue/banter/script';
import { isCharacter } from '../../match/names';
import { diceInPlay, onesAreWild, type Bid } from '../../rules/round';
import { bidWords, seated, when } from './narrator';
import type { ActWords, AtTable, Narrator, TopicWords } from './narrator';
import type { Speech } from './speech';

/** A tell as the host quotes it, without the mark that leads into a bid. */
function tellWords(cast: Script, name: Character): string {
  return cast[name].tell.replace(/[\s,:.]+$/, '');
}

function seenOf({ say: { talk }, cast, scene }: Narrator, name: Character): Speech {
  const [tell, slip] = [scene.tells[name], scene.slips[name]];
  return [
    ...(tell ? [talk.tellSeen(name, tellWords(cast, name), tell)] : []),
    ...(slip ? [talk.slipSeen(name, talk.replies()[name].giveaway, slip)] : []),
  ];
}

function tells(narrator: Narrator, name: Character | null): Speech {
  const { say, scene } = narrator;
  const names = name ? [name] : (scene.table?.names ?? scene.company).filter(isCharacter);
  const seen = names.flatMap((each) => seenOf(narrator, each));
  if (scene.table?.level === 'hard') return [...seen, say.talk.noneOnHard];
  return seen.length > 0 ? seen : [say.talk.noneSeen(name)];
}

/** The sum behind a bid, from the player's own dice. Where there are no hints, it stops short. */
function workings(at: AtTable, bid: Bid): Speech {
  const { say, table } = at;
  const [holding, unseen] = [held(table, bid.face), unseenDice(table)];
  const missing = Math.max(bid.quantity - holding, 0);
  // The median, so that a bid is expected to stand just when its odds are better than even.
  let expected = 0;
  while (atLeast(expected + 1, unseen, chancePerDie(table, bid.face)) >= 0.5) expected++;
  return [
    say.talk.needs(bidWords(at, bid), holding, missing, unseen),
    ...when(missing > 0 && table.hints, say.talk.usually(expected)),
  ];
}

export const TALK_ACTS: ActWords<TalkAct> = {
  remark({ cast }, { speaker, line }) {
    const says = lineWords(cast[speaker], line);
    return says ? [{ character: speaker, says }] : [];
  },
  reply({ say }, { speaker, kind, given }) {
    const lines = say.talk.replies()[speaker][kind];
    return [{ character: speaker, says: lines[given % lines.length] ?? '' }];
  },
  tellShown: ({ say, cast }, { speaker }) => say.talk.tellShown(speaker, tellWords(cast, speaker)),
  noReply: ({ say }, { name }) => say.talk.onlyTheyKnow(name),
  spelledOut: seated((at, { bid, claim }) => {
    const { say, table } = at;
    const wild = onesAreWild(table) && bid.face !== 1;
    return [
      ...when(claim, say.talk.claim(bid, table.rules.set, diceInPlay(table), wild)),
      ...(table.realCups ? [] : workings(at, bid)),
    ];
  }),
  nothingTo: ({ say }, { verb }) => say.talk.nothingTo[verb],
};

export const TALK_TOPICS: TopicWords<'tell'> = {
  tell: (narrator, { name }) => tells(narrator, isCharacter(name) ? name : null),
};
