/** Questions that the table, the settings or the career answer as they stand. */
export const PLAIN_TOPICS = [
  'hand',
  'bid',
  'bids',
  'diceLeft',
  'standings',
  'turn',
  'lowest',
  'wilds',
  'lastRound',
  'lastHands',
  'result',
  'rules',
  'seats', // Who's playing?
  'cast',
  'record',
  'tell',
  'tour',
  'tally',
  'game', // Which game am I in?
  'household', // Who lives here? Whose game is this?
  'rating',
  'progress', // Am I getting better?
] as const;
export type PlainTopic = (typeof PLAIN_TOPICS)[number];

/** The rest take some thought, and are answered by acts of their own. */
export const TOPICS = [
  ...PLAIN_TOPICS,
  'daily',
  'week', // How has my week been?
  'review',
  'feats', // Which feats am I missing?
  'lastMove', // Was that a mistake?
  'whyLost',
  'worstMove',
  'club', // How's my club doing? Leaderboard.
  'clubCode',
  'bestMove',
] as const;
export type Topic = (typeof TOPICS)[number];

export const TERMS = [
  'game',
  'bid',
  'raise',
  'liar',
  'calza',
  'palifico',
  'aces',
  'classic',
  'wild',
  'dudo',
  'face',
  'hand',
  'round',
  'showdown',
  'bluff',
  'tell',
  'winning',
  'levels',
  'takeBack',
  'realDice',
  'tour',
  'daily',
  'score', // Of the daily deal, and its par.
  'rating',
  'club',
  'counting', // Does my own hand count towards the total?
  'secrets', // Can you see my dice?
] as const;
export type Term = (typeof TERMS)[number];
