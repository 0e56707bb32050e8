export function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.round(share * (sorted.length - 1))] ?? NaN;
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function sum(values: Iterable<number>): number {
  return [...values].reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The median of the ratios of runs made side by side, and their quartiles. */
export function pairedRatio(ours: readonly number[], theirs: readonly number[]): string {
  const ratios = ours.map((value, run) => value / (theirs[run] ?? NaN));
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2));
  return `${middle} (${low} to ${high})`;
}

export function grouped(value: number): string {
  return Math.round(value).toLocaleString('en-US');
}

/** A different one goes first each round, so that none gains from its place in the order. */
export function rotated<T>(items: readonly T[], round: number): T[] {
  const first = round % items.length;
  return [...items.slice(first), ...items.slice(0, first)];
}

/** As Markdown, ready for docs/performance.md. */
export function printTable(title: string, heads: string[], rows: readonly string[][]): void {
  const lines = [heads, heads.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`);
  console.log(`\n${title}\n\n${lines.join('\n')}`);
}
