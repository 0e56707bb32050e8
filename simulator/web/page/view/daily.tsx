import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { DailyCard } from '../../../../lambda/screen/daily';
import { labels } from '../setup';

export function Daily({ card }: { readonly card: DailyCard }): VNode {
  const [outcome, setOutcome] = useState<'copy' | 'copied' | 'copyByHand'>('copy');
  const line = useRef<HTMLSpanElement>(null);
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(card.share).then(
      () => setOutcome('copied'),
      // A browser may keep its clipboard to itself, and then the player copies the line.
      () => {
        if (line.current) getSelection()?.selectAllChildren(line.current);
        setOutcome('copyByHand');
      },
    );
  return (
    <div class="cloth centred daily">
      <h2>{card.title}</h2>
      <p class="result">{card.headline}</p>
      <p class="rounds" aria-hidden="true">
        {card.rounds.map((kept) => (
          <i data-kept={kept} />
        ))}
      </p>
      <p class="details">{card.details}</p>
      <div class="week">
        <dl>
          {card.week.map(({ name, score, current }) => (
            <div aria-current={current && 'date'}>
              <dt>{name}</dt>
              <dd>{score}</dd>
            </div>
          ))}
        </dl>
        <p>{card.weekTotal}</p>
      </div>
      <p class="share">
        <span ref={line}>{card.share}</span>
        <button class="main" aria-live="polite" onClick={copy}>
          {labels[outcome]}
        </button>
      </p>
    </div>
  );
}
