import type { Character } from '../bots/cast';
import { isCharacter, type Name } from '../match/names';
import type { Face } from '../rules/dice';

/** The left half of a picture on a 64-unit square. The right half is its mirror image. */
export type Portrait = readonly (readonly [fill: string, path: string])[];

const INK = '#211';
const CREAM = '#ffe';
const PINK = '#e9a';

/** One arc that all but meets itself, which is the shortest way to write a circle. */
function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 0 .1z`;
}

function eye(x: number, y: number): Portrait {
  return [
    [INK, disc(x, y, 3)],
    [CREAM, disc(x + 1, y - 1, 1)],
  ];
}

const FACES: Readonly<Record<Character, Portrait>> = {
  fox: [
    ['#e2672b', 'M33 19H27L13 8Q9 20 13 29L7 39Q20 46 33 56z'],
    [CREAM, 'M7 39Q22 32 29 48H33V56Q20 50 7 39z'],
    [INK, `M15 14l8 7-8 4z${disc(32, 51, 3.5)}`],
    ...eye(23, 33),
  ],
  crow: [
    ['#262b3d', 'M33 8l-4 7-7-5 1 7Q11 22 12 38Q12 50 9 55Q20 65 33 64z'],
    [CREAM, disc(23, 31, 5.5)],
    ['#262b3d', 'M16 23l14 7v-7z'],
    ['#f2b13c', 'M33 34Q27 34 25 40L32 55H33z'],
    ...eye(24, 32),
  ],
  owl: [
    ['#86593a', 'M33 17Q22 16 12 9Q11 16 14 21Q4 40 14 52Q22 59 33 58z'],
    ['#c79a67', 'M33 44Q20 44 19 55Q25 59 33 58z'],
    [CREAM, disc(22, 32, 10)],
    ['#f2b13c', disc(22, 32, 5.5)],
    ['#e98a2b', 'M33 37L28 40L32 48H33z'],
    ...eye(22, 32),
  ],
  badger: [
    [INK, disc(15, 18, 6)],
    ['#7c808a', 'M33 14Q10 14 8 40Q16 54 33 57z'],
    [CREAM, 'M33 14Q14 15 13 38Q20 52 33 57z'],
    [INK, `M27 15Q20 16 17 22Q16 38 28 49Q29 30 27 15z${disc(32, 51, 4)}`],
    [CREAM, disc(23, 32, 3.8)],
    ...eye(23, 32),
  ],
  rabbit: [
    [CREAM, 'M29 28Q31 6 22 4Q13 7 21 30z'],
    [PINK, 'M26 25Q27 11 22 9Q19 13 23 26z'],
    [CREAM, 'M33 25Q15 25 14 44Q15 57 33 57z'],
    ['#fbd5d5', disc(20, 47, 3.5)],
    [PINK, 'M33 44H28L32 49H33z'],
    ...eye(24, 39),
  ],
  tiger: [
    ['#ef8b22', disc(16, 17, 7)],
    [CREAM, disc(16, 17, 3.5)],
    ['#ef8b22', 'M33 14Q9 14 9 37Q11 56 33 56z'],
    [INK, 'M33 16l-10 2 10 3zM33 23l-7 2 7 2zM9 32l9 4-9 2zM10 42l9-1-6 6z'],
    [CREAM, disc(27, 46, 6.5)],
    ['#b5484a', 'M33 39H27L32 45H33z'],
    ...eye(23, 32),
  ],
  magpie: [
    ['#2f6fb3', 'M33 38Q12 38 8 54Q19 65 33 64z'],
    [CREAM, 'M33 40Q17 42 18 61Q25 64 33 64z'],
    ['#161a24', 'M33 11Q14 11 14 31Q15 46 33 52z'],
    [CREAM, disc(24, 28, 4.8)],
    ['#aab2c0', 'M33 31L27 35L32 46H33z'],
    ...eye(24, 28),
  ],
  otter: [
    ['#6b452e', disc(13, 24, 4.5)],
    ['#93633f', 'M33 15Q10 15 10 37Q12 55 33 55z'],
    ['#efd9b8', 'M33 35Q20 34 13 45Q19 55 33 55z'],
    [INK, 'M33 36Q26 36 27 39L32 44H33zM24 43L8 41v1zM24 46L9 49v1z'],
    ...eye(22, 30),
  ],
};

const CUP: Portrait = [
  [CREAM, 'M33 16H24q-3 0-3.5 3L17 43H33z'],
  [INK, 'M33 42H17a3 3 0 0 0 0 6H33z'],
];

/** A character's face, or a cup for a person. */
export function portraitOf(name: Name): Portrait {
  return isCharacter(name) ? FACES[name] : CUP;
}

/** Dice are drawn on a 100-unit square. */
export const DIE_OUTLINE =
  'M22 4H78A18 18 0 0 1 96 22V78A18 18 0 0 1 78 96H22A18 18 0 0 1 4 78V22A18 18 0 0 1 22 4Z';
/** In place of the pip of a wild one. */
export const STAR = 'M50 19l9 19 20 2-15 14 4 20-18-10-18 10 4-20-15-14 20-2z';

const pair = (x: number, y: number): string => disc(x, y, 9) + disc(100 - x, 100 - y, 9);
export const PIPS = {
  centre: disc(50, 50, 9),
  rising: pair(27, 73),
  falling: pair(27, 27),
  level: pair(27, 50),
};

export function pipsOf(face: Face): string {
  const { centre, rising, falling, level } = PIPS;
  return (face % 2 ? centre : '') + [rising, falling, level].slice(0, face / 2).join('');
}
