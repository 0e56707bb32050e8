import type { Grammar } from '../../hearing/grammar';
import { chatter, hedges, negations, ties } from './chatter';
import { lexicon } from './lexicon';
import { lists } from './lists';
import { moves, partsOfMoves } from './moves';
import { club, games, household, replies } from './requests';
import { settings } from './settings';
import { accented, join, spell } from './spelling';
import { kinds, synonyms } from './vocabulary';

export const grammar: Grammar = {
  spell,
  join,
  accented,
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
    ya ahora ahorita entonces pues mejor igual nomás porfa realmente claramente totalmente
    simplemente directamente definitivamente obviamente rotundamente`,
  ownName: `
    (dados|dado|dardos|datos|dedos|lados|soldados) (mentiroso|del mentiroso|de mentiroso|de mentira)
    (abre|abrir|lanza|juega|jugar) [a|al] [<the>] mentiroso $`,
  negations,
  hedges,
  ties,
  synonyms,
  kinds,
};
