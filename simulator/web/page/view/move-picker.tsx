import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Bid } from '../../../../lambda/rules/round';
import type { Picker } from '../../protocol';
import { labels } from '../setup';
import { SayButton, type Speaks } from './buttons';
import { Die } from './die';

interface PickerProps extends Speaks {
  readonly picker: Picker;
  readonly wild: boolean;
}

function BidPicker({ picker, wild, say, first }: PickerProps & { readonly first: Bid }): VNode {
  const bidsOn = (face: number): Picker['faces'][number]['bids'] =>
    picker.faces.find((option) => option.face === face)?.bids ?? [];
  const [face, setFace] = useState(first.face);
  // Kept apart from the face's minimum, so that trying one face does not raise the bid on the next.
  const [wanted, setWanted] = useState(
    first.quantity === bidsOn(first.face)[0]?.quantity ? 0 : first.quantity,
  );
  const bids = bidsOn(face);
  const at = bids.findIndex(({ quantity }) => quantity >= wanted);
  const bid = bids[at];
  // Not `disabled`, which would drop the keyboard's focus at the end of the range.
  const step = (label: string, sign: string, to: Bid | undefined): VNode => (
    <button aria-label={label} aria-disabled={!to} onClick={() => to && setWanted(to.quantity)}>
      {sign}
    </button>
  );
  return (
    <>
      <div class="faces" role="radiogroup" aria-label={labels.face}>
        {picker.faces.map((option) => (
          <label>
            <input
              type="radio"
              name="face"
              aria-label={option.label}
              checked={option.face === face}
              disabled={option.bids.length === 0}
              onChange={() => setFace(option.face)}
            />
            <Die face={option.face} wild={wild} />
          </label>
        ))}
      </div>
      <div class="stepper" role="group" aria-label={labels.quantity}>
        {step(labels.fewer, '−', bids[at - 1])}
        <output>{bid?.quantity}</output>
        {step(labels.more, '+', bids[at + 1])}
      </div>
      {bid && <SayButton {...bid} say={say} />}
    </>
  );
}

export function MovePicker(props: PickerProps): VNode {
  const { first, calls } = props.picker;
  return (
    <div class="picker">
      {first && <BidPicker {...props} first={first} />}
      <div class="calls">
        {calls.map((call) => (
          <SayButton {...call} say={props.say} />
        ))}
      </div>
    </div>
  );
}
