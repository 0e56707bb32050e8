import { parseArgs } from 'node:util';

type Flags = Readonly<Record<string, string | number | boolean>>;

export function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

/** Reads flags shaped like their defaults; a number must be whole and positive. */
export function readFlags<T extends Flags>(usage: string, defaults: T): T {
  const options = Object.fromEntries(
    Object.entries({ ...defaults, help: false }).map(([name, value]) => {
      return [name, { type: typeof value === 'boolean' ? 'boolean' : 'string' } as const];
    }),
  );
  let given: Record<string, unknown>;
  try {
    given = parseArgs({ options }).values;
  } catch (error) {
    refuse(`${error instanceof Error ? error.message : String(error)}\n${usage}`);
  }
  if (given.help) {
    console.log(usage);
    process.exit(0);
  }
  const flags = Object.entries(defaults).map(([name, fallback]) => {
    const value = given[name] ?? fallback;
    if (typeof fallback !== 'number') return [name, value];
    if (!/^[1-9]\d*$/.test(String(value))) refuse(`--${name} needs a whole number above zero`);
    return [name, Number(value)];
  });
  return Object.fromEntries(flags) as T;
}
