import type { Character } from '../../bots/cast';
import type { TalkAct } from '../../dialogue/banter/acts';
import { lineWords, type Script } from '../../dialogue/banter/script';
import { isCharacter } from '../../match/names';
import type { ActWords, Narrator, TopicWords } from './narrator';
import type { Speech } from './speech';

/** A tell as the host quotes it, without the mark that leads into a bid. */
function tellWords(cast: Script, name: Character): string {
  return cast[name].tell.replace(/[\s,:.]+$/, '');
}

function tells({ say, cast, scene }: Narrator, name?: Character): Speech {
  const present = (scene.table?.names ?? scene.company).filter(isCharacter);
  const told = name ? [name] : present.filter((each) => scene.tells[each]);
  if (told.length === 0) return [say.answers.noTells];
  return told.map((each) => say.answers.tell(each, tellWords(cast, each), scene.tells[each]));
}

export const TALK_ACTS: ActWords<TalkAct> = {
  remark({ cast }, { speaker, line }) {
    const says = lineWords(cast[speaker], line);
    return says ? [{ character: speaker, says }] : [];
  },
  tellShown: ({ say, cast }, { speaker }) =>
    say.showdown.tellShown(speaker, tellWords(cast, speaker)),
};

export const TALK_TOPICS: TopicWords<'tell'> = {
  tell: (narrator, { name }) => tells(narrator, isCharacter(name) ? name : undefined),
};
