import type { Grammar } from '../../hearing/grammar';
import { chatter, hedges, negations, partings, ties } from './chatter';
import { lexicon } from './lexicon';
import { lists } from './lists';
import { moves, partsOfMoves } from './moves';
import { club, games, household, replies } from './requests';
import { settings } from './settings';
import { join, spell } from './spelling';
import { kinds, synonyms } from './vocabulary';

export const grammar: Grammar = {
  spell,
  join,
  lexicon,
  lists,
  templates: {
    ...moves,
    ...partsOfMoves,
    ...settings,
    ...games,
    ...club,
    ...household,
    ...replies,
  },
  chatter,
  particles: 'just really please kindly actually definitely totally simply clearly now then like',
  ownName:
    "(liar|liars|liar's|lier|liers|lyre|lawyer|lawyers|lawyer's|lairs|layers) (dice|dies|die|ice)",
  negations,
  hedges,
  ties,
  partings,
  synonyms,
  kinds,
};
