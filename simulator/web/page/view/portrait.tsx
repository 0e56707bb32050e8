import type { VNode } from 'preact';
import type { Character } from '../../../../lambda/bots/cast';
import { isCharacter, type Name } from '../../../../lambda/match/names';

type Shape = readonly [fill: string, path: string];

/** Faces are drawn as their left half, on a 64-unit square, and mirrored. */
interface Likeness {
  readonly half: readonly Shape[];
  readonly eye: readonly [x: number, y: number];
}

const INK = '#241a14';
const CREAM = '#fff6e6';
const PINK = '#ee9aa6';

function disc(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0`;
}

const LIKENESSES: Readonly<Record<Character, Likeness>> = {
  fox: {
    half: [
      ['#e2672b', 'M33 19H27L13 8Q9 20 13 29L7 39Q20 46 33 56z'],
      [INK, 'M15 14l8 7-8 4z'],
      [CREAM, 'M7 39Q22 32 29 48H33V56Q20 50 7 39z'],
      [INK, disc(32, 51, 3.5)],
    ],
    eye: [23, 33],
  },
  crow: {
    half: [
      ['#262b3d', 'M33 8l-4 7-7-5 1 7Q11 22 12 38Q12 50 9 55Q20 65 33 64z'],
      [CREAM, disc(23, 31, 5.5)],
      ['#262b3d', 'M16 23l14 7v-7z'],
      ['#f2b13c', 'M33 34Q27 34 25 40L32 55H33z'],
    ],
    eye: [24, 32],
  },
  owl: {
    half: [
      ['#86593a', 'M33 17Q22 16 12 9Q11 16 14 21Q4 40 14 52Q22 59 33 58z'],
      ['#c79a67', 'M33 44Q20 44 19 55Q25 59 33 58z'],
      [CREAM, disc(22, 32, 10)],
      ['#f2b13c', disc(22, 32, 5.5)],
      ['#e98a2b', 'M33 37L28 40L32 48H33z'],
    ],
    eye: [22, 32],
  },
  badger: {
    half: [
      [INK, disc(15, 18, 6)],
      ['#7c808a', 'M33 14Q10 14 8 40Q16 54 33 57z'],
      [CREAM, 'M33 14Q14 15 13 38Q20 52 33 57z'],
      [INK, 'M27 15Q20 16 17 22Q16 38 28 49Q29 30 27 15z'],
      [CREAM, disc(23, 32, 3.8)],
      [INK, disc(32, 51, 4)],
    ],
    eye: [23, 32],
  },
  rabbit: {
    half: [
      [CREAM, 'M29 28Q31 6 22 4Q13 7 21 30z'],
      [PINK, 'M26 25Q27 11 22 9Q19 13 23 26z'],
      [CREAM, 'M33 25Q15 25 14 44Q15 57 33 57z'],
      ['#fbd5d5', disc(20, 47, 3.5)],
      [PINK, 'M33 44H28L32 49H33z'],
    ],
    eye: [24, 39],
  },
  tiger: {
    half: [
      ['#ef8b22', disc(16, 17, 7)],
      [CREAM, disc(16, 17, 3.5)],
      ['#ef8b22', 'M33 14Q9 14 9 37Q11 56 33 56z'],
      [INK, 'M33 16l-10 2 10 3zM33 23l-7 2 7 2zM9 32l9 4-9 2zM10 42l9-1-6 6z'],
      [CREAM, disc(27, 46, 6.5)],
      ['#b5484a', 'M33 39H27L32 45H33z'],
    ],
    eye: [23, 32],
  },
  magpie: {
    half: [
      ['#2f6fb3', 'M33 38Q12 38 8 54Q19 65 33 64z'],
      [CREAM, 'M33 40Q17 42 18 61Q25 64 33 64z'],
      ['#161a24', 'M33 11Q14 11 14 31Q15 46 33 52z'],
      [CREAM, disc(24, 28, 4.8)],
      ['#aab2c0', 'M33 31L27 35L32 46H33z'],
    ],
    eye: [24, 28],
  },
  otter: {
    half: [
      ['#6b452e', disc(13, 24, 4.5)],
      ['#93633f', 'M33 15Q10 15 10 37Q12 55 33 55z'],
      ['#efd9b8', 'M33 35Q20 34 13 45Q19 55 33 55z'],
      [INK, 'M33 36Q26 36 27 39L32 44H33z'],
      [INK, 'M24 43L8 41v1zM24 46L9 49v1z'],
    ],
    eye: [22, 30],
  },
};

function Half({ half, eye: [x, y] }: Likeness): VNode {
  return (
    <>
      {half.map(([fill, path]) => (
        <path fill={fill} d={path} />
      ))}
      <circle cx={x} cy={y} r="2.8" fill={INK} />
      <circle cx={x + 0.8} cy={y - 1} r="0.9" fill="white" />
    </>
  );
}

function Cup(): VNode {
  return (
    <>
      <path fill={CREAM} d="M24 16h16q3 0 3.5 3L47 43H17l3.5-24q.5-3 3.5-3z" />
      <rect fill={INK} x="14" y="42" width="36" height="6" rx="3" />
    </>
  );
}

/** A character's face, or a cup for a person. */
export function Portrait({ name }: { readonly name: Name }): VNode {
  return (
    <svg class="portrait" viewBox="0 0 64 64" aria-hidden="true" data-name={name}>
      {isCharacter(name) ? (
        <>
          <Half {...LIKENESSES[name]} />
          <g transform="matrix(-1 0 0 1 64 0)">
            <Half {...LIKENESSES[name]} />
          </g>
        </>
      ) : (
        <Cup />
      )}
    </svg>
  );
}
