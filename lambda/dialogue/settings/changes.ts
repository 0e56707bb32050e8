import { CHARACTERS, type Character } from '../../bots/cast';
import { strengthOf, type Settings } from '../../match/modes/mode';
import { COLOURS } from '../../match/names';
import { DEFAULT_SETTINGS, neighbouringLevel } from '../../player/settings';
import { MAX_DICE, MAX_SEATS, MIN_SEATS } from '../../rules/rule-sets';
import type { Act } from '../acts';
import type { Changes } from '../commands';

const QUICK_GAME = { dice: 3, bots: 2 };

/** The cast that the changes name, before it is cut or filled to a number. */
function namedCast(current: readonly Character[], changes: Changes): readonly Character[] {
  const last = CHARACTERS.findIndex((name) => name === current.at(-1));
  const newFaces = [...CHARACTERS.slice(last + 1), ...CHARACTERS].filter(
    (name) => !current.includes(name),
  );
  const base = changes.newFaces
    ? [...new Set([...newFaces, ...current])].slice(0, current.length)
    : current;
  const named = [...(changes.cast ?? base), ...(changes.add ? [changes.add] : [])];
  return [...new Set(named)].filter((name) => name !== changes.drop);
}

function opponentsImplied({ people, length, cast }: Changes, named: number): number {
  if (people !== undefined) return people - 1;
  if (!length || cast) return named;
  return length === 'quick'
    ? Math.min(named, QUICK_GAME.bots)
    : Math.max(named, DEFAULT_SETTINGS.opponents.length);
}

function outOfRange(
  what: 'opponents' | 'dice' | 'people' | 'bots',
  value: number,
  least: number,
  most: number,
): Act | null {
  return value < least || value > most ? { act: 'outOfRange', what, least, most } : null;
}

/**
 * The settings after some changes, or the act that refuses them. `company` is who would sit at the
 * player's own table as things are, and is null when the changes are for the one with real dice.
 */
export function applyChanges(
  settings: Settings,
  changes: Changes,
  company: readonly Character[] | null,
  rating?: number,
): Settings | Act {
  const { party } = settings;
  const real = company === null;
  const { rules, level: was } = real ? party : settings;
  const picks = !real && Boolean(changes.cast ?? changes.add ?? changes.drop);
  const diceForLength = changes.length && (changes.length === 'quick' ? QUICK_GAME.dice : MAX_DICE);
  const dice = changes.dice ?? diceForLength ?? rules.dice;
  const named = namedCast(real ? party.bots : picks ? company : settings.opponents, changes);
  const people = real ? (changes.people ?? party.people.length) : 1;
  const [least, most] = [Math.max(MIN_SEATS - people, 0), MAX_SEATS - people];
  // A new number of people keeps as many of the bots as still fit.
  const fitting = changes.people ? Math.min(Math.max(named.length, least), most) : named.length;
  const bots = changes.bots ?? (real ? fitting : opponentsImplied(changes, named.length));
  const refusal =
    outOfRange('dice', dice, 1, MAX_DICE) ??
    outOfRange('people', people, 1, MAX_SEATS) ??
    outOfRange(real ? 'bots' : 'opponents', bots, least, most);
  if (refusal) return refusal;
  const level =
    changes.level === 'up' || changes.level === 'down'
      ? neighbouringLevel(
          strengthOf({ rules, level: was }, people + bots, rating),
          changes.level === 'up' ? 1 : -1,
        )
      : (changes.level ?? was);
  if (!level) {
    return { act: 'refusal', refusal: changes.level === 'up' ? 'hardestLevel' : 'easiestLevel' };
  }
  const others = CHARACTERS.filter((name) => name !== changes.drop);
  const cast = [...new Set([...named, ...others])].slice(0, bots);
  const colours = people === party.people.length ? party.people : COLOURS.slice(0, people);
  const terms = {
    rules: {
      set: changes.set ?? rules.set,
      palifico: changes.palifico ?? rules.palifico,
      calza: changes.calza ?? rules.calza,
      dice,
    },
    level,
  };
  return real
    ? { ...settings, party: { people: colours, bots: cast, ...terms } }
    : { ...settings, ...terms, opponents: cast, chosen: settings.chosen || picks };
}
