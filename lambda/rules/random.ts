/** Each call gives the next number in [0, 1). */
export type Random = () => number;

/**
 * The stream of numbers named by a seed and some labels. Streams with different labels are
 * independent, so a new line of banter changes no roll.
 */
export function stream(seed: string, ...labels: readonly (string | number)[]): Random {
  let [a, b, c, counter] = [0x9e3779b9, 0x243f6a88, 0xb7e15162, 1];
  // Chris Doty-Humphrey's SFC32: 128 bits of state, as wide as the seed.
  const next = (): number => {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    return (word >>> 0) / 2 ** 32;
  };
  const name = [seed, ...labels].join('/');
  for (let index = 0; index < name.length; index++) {
    a ^= Math.imul(name.charCodeAt(index), 0x85ebca6b);
    next();
  }
  for (let mixing = 0; mixing < 15; mixing++) next();
  return next;
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('Nothing to pick from');
  return item;
}
