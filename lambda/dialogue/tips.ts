import { isOver, modeOf } from '../match/modes';
import type { Player } from '../player/player';
import { TIPS, type Tip } from './acts';
import { matchInPlay, withExperience } from './state';
import type { Told } from './telling';

const FIRST_GAMES = { from: 0, until: 2 };

/** Each tip is given once, in the order of `TIPS`, and only within these of the player's games. */
const DUE: Readonly<Record<Tip, { readonly from: number; readonly until: number }>> = {
  howToMove: FIRST_GAMES,
  speakUp: FIRST_GAMES,
  hangOn: FIRST_GAMES,
  takeBack: FIRST_GAMES,
  hint: FIRST_GAMES,
  askBidder: { from: 0, until: Infinity },
  beBrief: { from: 5, until: Infinity },
};

function nextTip({ experience: { tips, games }, delivery }: Player): Tip | undefined {
  const isUseful = (tip: Tip): boolean =>
    games <= DUE[tip].until &&
    (tip !== 'speakUp' || delivery.whisper) &&
    (tip !== 'beBrief' || delivery.style === 'normal');
  const tip = TIPS.slice(tips).find(isUseful);
  return tip && games >= DUE[tip].from && delivery.style !== 'brief' ? tip : undefined;
}

/** Ends a reply with the lesson's next instruction, or adds a tip that the player has not had. */
export function withCoaching(told: Told, tableChanged: boolean): Told {
  const { state, acts } = told;
  const match = matchInPlay(state);
  if (!match || isOver(match) || state.conversation.setUp) return told;
  const says = (...kinds: readonly string[]): boolean =>
    acts.some(({ act }) => kinds.includes(act));
  const { tutor, hints } = modeOf(match);
  if (tutor) {
    const again = !tableChanged && !says('help');
    return { state, acts: [...acts, { act: 'coaching', step: tutor.step(match), again }] };
  }
  const tip = nextTip(state.player);
  // How to move comes just before the first move. The rest each follow a hand, where talk can wait.
  const place =
    tip === 'howToMove' ? acts.length : acts.findLastIndex(({ act }) => act === 'deal') + 1;
  if (!tip || !hints || !tableChanged || place === 0 || says('standing')) return told;
  return {
    state: withExperience(state, { tips: TIPS.indexOf(tip) + 1 }),
    acts: acts.toSpliced(place, 0, { act: 'tip', tip }),
  };
}
