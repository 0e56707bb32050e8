import type { Grammar } from '../../hearing/grammar';
import { chatter, hedges, negations, ties } from './chatter';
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
  particles: `
    mal doch jetzt einfach halt eben wohl dann bitte ja denn eigentlich wirklich echt ganz schon nun
    auch so hier da noch aber lieber leider gern gar überhaupt diesmal wieder glatt
    bestimmt sicher garantiert eindeutig total natürlich direkt trotzdem ruhig locker definitiv`,
  ownName: `
    lügenwürfel|lügenwürfeln|lügewürfel|lügnerwürfel|(lügen|lüge|lügner|liegen) (würfel|würfeln)
    (liar|liars|liar's) dice`,
  negations,
  hedges,
  ties,
  synonyms,
  kinds,
};
