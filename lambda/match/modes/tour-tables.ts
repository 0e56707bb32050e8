import type { Character } from '../../bots/cast';
import type { Strength } from '../../bots/levels';
import type { Rules, RuleSet } from '../../rules/rule-sets';
import type { Feat } from './feats';

/** A rule that arrives at a table, and is explained there. */
export type TourLesson = 'bidding' | 'wild' | 'dudo' | 'palifico' | 'calza';

export interface TourTable {
  readonly host: Character;
  /** In seat order, the host among them. */
  readonly opponents: readonly Character[];
  readonly rules: Rules;
  readonly strength: Strength;
  readonly teaches?: TourLesson;
  readonly feat: Feat;
}

function rules(set: RuleSet, dice: number, ...house: readonly ('palifico' | 'calza')[]): Rules {
  return { set, dice, palifico: house.includes('palifico'), calza: house.includes('calza') };
}

/** More seats get fewer dice, to keep a table within five minutes. `npm run bench -- tour` checks. */
export const TOUR: readonly TourTable[] = [
  {
    host: 'rabbit',
    opponents: ['rabbit'],
    rules: rules('classic', 3),
    strength: 0,
    teaches: 'bidding',
    feat: 'catchTwo',
  },
  {
    host: 'otter',
    opponents: ['otter'],
    rules: rules('classic', 4),
    strength: 0.28,
    feat: 'exactBid',
  },
  {
    host: 'badger',
    opponents: ['rabbit', 'badger'],
    rules: rules('classic', 3),
    strength: 0.12,
    feat: 'bluffThrough',
  },
  {
    host: 'magpie',
    opponents: ['magpie'],
    rules: rules('wild', 4),
    strength: 0.52,
    teaches: 'wild',
    feat: 'savedByOnes',
  },
  {
    host: 'crow',
    opponents: ['crow', 'magpie'],
    rules: rules('wild', 3),
    strength: 0.47,
    feat: 'knockout',
  },
  {
    host: 'owl',
    opponents: ['owl'],
    rules: rules('dudo', 4),
    strength: 0.8,
    teaches: 'dudo',
    feat: 'aceBid',
  },
  {
    host: 'otter',
    opponents: ['otter', 'crow'],
    rules: rules('dudo', 3),
    strength: 0.63,
    feat: 'unscathed',
  },
  {
    host: 'tiger',
    opponents: ['tiger', 'otter'],
    rules: rules('dudo', 3, 'palifico'),
    strength: 0.75,
    teaches: 'palifico',
    feat: 'winPalifico',
  },
  {
    host: 'badger',
    opponents: ['badger', 'rabbit'],
    rules: rules('classic', 3, 'calza'),
    strength: 0.65,
    teaches: 'calza',
    feat: 'spotOn',
  },
  {
    host: 'magpie',
    opponents: ['magpie', 'owl'],
    rules: rules('dudo', 3, 'palifico', 'calza'),
    strength: 0.92,
    feat: 'bluffThrough',
  },
  {
    host: 'tiger',
    opponents: ['tiger', 'owl', 'magpie', 'badger', 'crow'],
    rules: rules('wild', 2),
    strength: 0.82,
    feat: 'catchTwo',
  },
  {
    host: 'fox',
    opponents: ['fox'],
    rules: rules('classic', 4),
    strength: 'hard',
    feat: 'lastDie',
  },
];
