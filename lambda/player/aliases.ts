/** The names that a club gives its members: easy to tell apart by ear, and none of the cast's. */
export const ALIASES = [
  ...['penguin', 'giraffe', 'dolphin', 'zebra', 'koala', 'panda', 'flamingo', 'leopard'],
  ...['hedgehog', 'bison', 'falcon', 'toucan', 'squirrel', 'turtle', 'kangaroo', 'elephant'],
  ...['crocodile', 'hummingbird', 'lobster', 'salamander'],
] as const;
export type Alias = (typeof ALIASES)[number];
