/**
 * A language's page in the skill store, exported as `listing` from `listing.ts` in its folder.
 * The Lambda never loads it: `npm run listings` writes it into skill.json for each locale.
 */
export interface Listing {
  readonly name: string;
  /** At most 160 characters. */
  readonly summary: string;
  /** At most 4,000 characters. The tests say every "quoted phrase" in a game. */
  readonly description: string;
  /** The first opens the skill. The others end in one of the model's samples. */
  readonly examplePhrases: readonly [string, string, string];
  readonly keywords: readonly string[];
}
