import type { VNode } from 'preact';
import { CHARACTERS } from '../../../../lambda/bots/cast';
import type { Cup } from '../../../../lambda/screen/cups';
import type { Passage } from '../../../ssml';
import type { Update } from '../../protocol';
import { labels, setup } from '../setup';
import { BidMark, Die } from './die';
import { Portrait } from './portrait';

interface TableProps {
  readonly update: Update;
  /** Whose voice is being heard. */
  readonly speaker: Passage['speaker'] | null;
}

function Seat({ cup, update, speaker }: TableProps & { readonly cup: Cup }): VNode {
  const { who, name, dice, bid, note, lit } = cup;
  return (
    <li class="seat" data-out={dice === 0} data-speaking={speaker === who} aria-current={lit}>
      <Portrait who={who} />
      <b>{name}</b>
      <span class="cup" role="img" aria-label={setup.dice[dice]}>
        {Array.from({ length: dice }, () => (
          <i />
        ))}
      </span>
      {bid && (
        <span class="last-bid">
          <BidMark bid={bid} wild={update.board.wild} />
        </span>
      )}
      {note && <span class="note">{note}</span>}
    </li>
  );
}

export function Table(props: TableProps): VNode {
  const { board, rules, hand: handInWords, table } = props.update;
  const { headline, bid, hand, prompt, wild } = board;
  return (
    <div class="cloth">
      <ol class="seats" aria-label={labels.seats}>
        {board.cups.map((cup) => (
          <Seat {...props} cup={cup} />
        ))}
      </ol>
      <p class={bid ? 'standing' : 'result'}>
        {headline} {bid && <BidMark bid={bid} wild={wild} />}
      </p>
      {prompt && <p class="news">{prompt}</p>}
      {hand.length > 0 && (
        <p class="hand" role="img" aria-label={handInWords} key={table?.round}>
          {hand.map((face) => (
            <Die face={face} wild={wild} />
          ))}
        </p>
      )}
      <p class="facts">
        {board.caption}
        <span>{rules}</span>
      </p>
    </div>
  );
}

export function EmptyTable({ tagline }: { readonly tagline: string | undefined }): VNode {
  return (
    <div class="cloth centred">
      <p class="company">
        {CHARACTERS.map((who) => (
          <Portrait who={who} />
        ))}
      </p>
      <p class="result">{setup.title}</p>
      <p>{tagline}</p>
    </div>
  );
}
