import type { VNode } from 'preact';
import type { Reveal } from '../../../../lambda/screen/reveal';
import { labels } from '../setup';
import { BidMark, Die } from './die';

/** Every hand of a round that has ended, with the dice that count picked out. */
function LiftedCups({ cups, wild }: Reveal): VNode {
  return (
    <ul>
      {cups.map(({ name, dice, note }) => (
        <li>
          <b>{name}</b>
          {note ?? (
            <span role="img" aria-label={dice.map(({ face }) => face).join(', ')}>
              {dice.map(({ face, counts = false }) => (
                <Die face={face} wild={wild} counts={counts} />
              ))}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The first and the last are shown in full, and any between them by their result. */
export function Showdowns({ reveals }: { readonly reveals: readonly Reveal[] }): VNode | null {
  if (reveals.length === 0) return null;
  return (
    <div class="showdowns" role="group" aria-label={labels.showdowns} tabIndex={0}>
      {reveals.map((reveal, index) => (
        <section class="showdown">
          <h2>
            {reveals.length > 1 && (
              <small>
                {index + 1}/{reveals.length}{' '}
              </small>
            )}
            {reveal.verdict}
          </h2>
          <p class="tally">
            {reveal.bidder} <BidMark bid={reveal.bid} wild={reveal.wild} /> · {reveal.call}
          </p>
          {(index === 0 || index === reveals.length - 1) && <LiftedCups {...reveal} />}
        </section>
      ))}
    </div>
  );
}
