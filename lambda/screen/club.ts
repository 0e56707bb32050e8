import type { ClubNews, Standings } from '../dialogue/club/acts';
import type { Scene } from '../dialogue/scene';
import type { Language } from '../languages/language';
import { sentenceCase } from '../languages/saying/speech';
import { entriesOf } from '../languages/saying/standings';

export interface ClubRow {
  readonly rank: number;
  readonly name: string;
  /** Empty until both they and the player have played. */
  readonly today: string;
  readonly points: number;
  readonly you: boolean;
}

/** A club's code, the week's table of a club or a household, or both. */
export interface ClubBoard {
  readonly title: string;
  /** In pairs, as it is spoken. Empty if there is none to show. */
  readonly code: string;
  readonly rows: readonly ClubRow[];
  readonly note: string;
}

function inPairs(code: string): string {
  return code.replace(/(..)\B/g, '$1 ');
}

function rowsOf({ you, day, week }: Standings, scene: Scene, { say }: Language): ClubRow[] {
  const { labels } = say.club();
  return entriesOf({ say, scene }, week, you).map(({ who, isYou, rank, points }, index) => {
    const played = day.find((one) => one.who === week[index]?.who);
    const name = sentenceCase(isYou ? labels.you(who) : who);
    return { rank, name, today: played ? labels.today(played.points) : '', points, you: isYou };
  });
}

export function clubBoard(told: ClubNews, scene: Scene, language: Language): ClubBoard | null {
  const { labels } = language.say.club();
  if (told.news === 'code') {
    const code = inPairs(told.code);
    return { title: labels.club, code, rows: [], note: labels.invitation(code) };
  }
  if (told.news !== 'week') return null;
  const { standings, code } = told;
  const where = typeof standings.you === 'string' ? labels.club : labels.house;
  return {
    title: `${where} · ${labels.week}`,
    code: code ? `${labels.code} ${inPairs(code)}` : '',
    rows: rowsOf(standings, scene, language),
    note: standings.day.length === 0 ? labels.heldBack : '',
  };
}

export function codeCard(code: string, { say }: Language): { title: string; content: string } {
  const { labels } = say.club();
  return {
    title: labels.club,
    content: `${labels.code}: ${code}\n\n${labels.invitation(inPairs(code))}`,
  };
}
