import { DIE_OUTLINE, pipsOf } from '../../lambda/screen/drawings';
import { PALETTE } from '../../lambda/screen/palette';
import { openBrowser } from '../screens/browser';

const SIZES = [108, 512];
const CUP_BODY = 'M30 6H70Q78 6 79 14L88 82H12L21 14Q22 6 30 6Z';
const CUP_RIM = 'M10 85H90A5 5 0 0 1 90 95H10A5 5 0 0 1 10 85Z';
const { felt, shade, ivory, gold, ink, red } = PALETTE;

function die(place: string, colour: string, pips: string): string {
  return `<g transform="${place}">
    <path d="${DIE_OUTLINE}" fill="${colour}" stroke="${shade}" stroke-width="4"/>
    <path d="${pips}" fill="${ink}"/>
  </g>`;
}

/** A cup and two dice. The store crops icons to a circle, so the corners are bare. */
function icon(): string {
  return `<svg viewBox="0 0 100 100" style="display:block">
    <rect width="100" height="100" fill="${felt}"/>
    <g transform="translate(4 17) rotate(-12) scale(0.58)">
      <path d="${CUP_BODY}" fill="${red}"/>
      <path d="${CUP_RIM}" fill="${red}"/>
      <path d="M38 33C38 17 63 17 63 33C63 44 50 43 50 54" fill="none" stroke="${ivory}"
        stroke-width="8" stroke-linecap="round"/>
      <circle cx="50" cy="68" r="5" fill="${ivory}"/>
    </g>
    ${die('translate(27 65) rotate(-8) scale(0.25)', gold, pipsOf(3))}
    ${die('translate(57 42) rotate(14) scale(0.33)', ivory, pipsOf(5))}
  </svg>`;
}

async function main(): Promise<void> {
  const browser = await openBrowser();
  for (const size of SIZES) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin:0">${icon()}`);
    await page.screenshot({ path: `skill-package/assets/images/icon-${size}.png` });
  }
  await browser.close();
}

void main();
