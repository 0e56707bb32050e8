import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableView } from '../../../../lambda/dialogue/scene';
import {
  bidWords,
  CALL_WORDS,
  capital,
  facesWord,
} from '../../../../lambda/languages/en/say/words';
import { lowestOnFace, lowestRaise } from '../../../../lambda/rules/bids';
import { FACES } from '../../../../lambda/rules/dice';
import { CALLS, diceInPlay, onesAreWild, type Bid } from '../../../../lambda/rules/round';
import { refuseCall } from '../../../../lambda/rules/showdown';
import { SayButton, type Speaks } from './buttons';
import { Die } from './die';

interface PickerProps extends Speaks {
  readonly table: TableView;
}

function BidPicker({ table, say, lowest }: PickerProps & { readonly lowest: Bid }): VNode {
  const [face, setFace] = useState(lowest.face);
  // Kept apart from the face's minimum, so that trying one face does not raise the bid on the next.
  const [wanted, setWanted] = useState(0);
  const least = (lowestOnFace(table, face) ?? lowest).quantity;
  const quantity = Math.max(wanted, least);
  const words = bidWords({ quantity, face }, table.rules.set);
  const step = (label: string, sign: string, to: number): VNode => {
    const legal = to >= least && to <= diceInPlay(table);
    // Not `disabled`, which would drop the keyboard's focus at the end of the range.
    return (
      <button aria-label={label} aria-disabled={!legal} onClick={() => legal && setWanted(to)}>
        {sign}
      </button>
    );
  };
  return (
    <>
      <div class="stepper" role="group" aria-label="How many">
        {step('Fewer', '−', quantity - 1)}
        <output>{quantity}</output>
        {step('More', '+', quantity + 1)}
      </div>
      <div class="faces" role="radiogroup" aria-label="Face">
        {FACES.map((option) => (
          <label>
            <input
              type="radio"
              name="face"
              aria-label={facesWord(option, table.rules.set)}
              checked={option === face}
              disabled={!lowestOnFace(table, option)}
              onChange={() => setFace(option)}
            />
            <Die face={option} wild={onesAreWild(table)} />
          </label>
        ))}
      </div>
      <SayButton look="main" label={`Bid ${words}`} words={words} say={say} />
    </>
  );
}

/** Offers the legal moves, and no others. */
export function MovePicker({ table, say }: PickerProps): VNode {
  const lowest = lowestRaise(table);
  return (
    <div class="picker">
      {lowest && <BidPicker {...{ table, say, lowest }} />}
      <div class="calls">
        {CALLS.filter((call) => call === 'liar' || table.rules.calza).map((call) => (
          <SayButton
            look="call"
            label={`${capital(CALL_WORDS[call])}!`}
            words={CALL_WORDS[call]}
            disabled={table.mustBid || refuseCall(table, call) !== null}
            say={say}
          />
        ))}
      </div>
    </div>
  );
}
