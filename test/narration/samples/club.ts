import { club } from '../../../lambda/languages/en/say/club';
import { ALIASES } from '../../../lambda/player/aliases';

const table = (who, step) =>
  who.map((who, index) => ({ who, rank: step ? index + 1 : 1, points: (19 - index) * step }));
const CIRCLES = [ALIASES, ALIASES.slice(0, 1), ALIASES.slice(0, 3), [1, 2, 3]];
const STANDINGS = CIRCLES.flatMap((people) =>
  [people[0], people.at(-1)].flatMap((you) =>
    [0, 5].map((step) => ({ you, day: table(people, step), week: table(people, step) })),
  ),
);
const winners = table(['penguin', 'zebra'], 0);
const code = '48201937';

const NEWS = [
  ...Object.keys(club.lines).map((line) => ({ news: 'line', line })),
  ...ALIASES.map((alias, index) => ({ news: 'joined', alias, members: index + 1 })),
  ...[0, 1, 7].map((days) => ({ news: 'code', code, days })),
  { news: 'removed', alias: 'zebra' },
  { news: 'firstStands', points: 61 },
  ...STANDINGS.flatMap((standings) => ['day', 'week'].map((news) => ({ news, standings }))),
];

// A list stands for each of its members in turn, so one that is meant whole is wrapped in another.
export const acts = () => [
  ...NEWS.map((news) => ({ act: 'club', ...news })),
  { act: 'club', news: 'removable', aliases: [['koala', 'zebra']] },
  { act: 'club', news: 'winners', you: 'zebra', winners: [winners], final: [true, false] },
  { act: 'errand', errand: { wish: { to: 'compare' } } },
];

export const questions = [
  { ask: ['startClub', 'whichCode'] },
  { ask: 'joinClub', code, leaves: [true, false] },
  { ask: 'leaveClub', last: [true, false] },
  { ask: 'newCode', replaces: [true, false] },
  { ask: 'removeMember', alias: 'zebra', member: 'a' },
];
