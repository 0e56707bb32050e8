// Format 2 kept a cup that was counted without a name as nobody's. Format 3 gives each a colour.
interface Cup {
  readonly seat: number | null;
  readonly count: number;
}

export interface Counted {
  readonly names: readonly string[];
  readonly game: { readonly dice: readonly number[] };
  readonly call: string | null;
  readonly counts: readonly Cup[];
  readonly beforeShowdown: { readonly dice: readonly number[] } | null;
}

const PEOPLE = ['red', 'blue', 'green', 'yellow', 'purple', 'orange'];

/** Such a cup goes to the first colour that is left, if possible one with dice enough. */
function ledger({ names, counts }: Counted, dice: readonly number[]): Cup[] | null {
  const taken = new Set(counts.map(({ seat }) => seat));
  const people = [...names.keys()].filter((at) => dice[at] && PEOPLE.includes(names[at] ?? ''));
  const cups = counts.map(({ seat, count }) => {
    const left = people.filter((each) => !taken.has(each));
    const owner = seat ?? left.find((each) => (dice[each] ?? 0) >= count) ?? left[0] ?? null;
    taken.add(owner);
    return { seat: owner, count };
  });
  return cups.length > 0 && cups.every(({ seat }) => seat !== null) ? cups : null;
}

/** Once a count had had its verdict, its cups stayed where those of a waiting call are. */
export function withLedgers(match: Counted): object {
  const { call, game, beforeShowdown: before } = match;
  return {
    ...match,
    counts: call ? ledger(match, game.dice) : null,
    beforeShowdown: before && { ...before, counts: call ? null : ledger(match, before.dice) },
  };
}
