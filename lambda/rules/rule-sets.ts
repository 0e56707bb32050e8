export const RULE_SETS = ['classic', 'wild', 'dudo'] as const;
export type RuleSet = (typeof RULE_SETS)[number];

export const MIN_SEATS = 2;
export const MAX_SEATS = 6;
export const MAX_DICE = 5;

export interface Rules {
  readonly set: RuleSet;
  readonly palifico: boolean;
  readonly calza: boolean;
  /** How many dice each seat starts with. */
  readonly dice: number;
}

export const DEFAULT_RULES: Rules = { set: 'classic', palifico: false, calza: false, dice: 5 };
