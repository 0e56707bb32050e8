import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DailyCard } from '../../../../lambda/screen/daily';
import { labels } from '../setup';

export function Daily({ card }: { readonly card: DailyCard }): VNode {
  const [copied, setCopied] = useState('');
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(card.share).then(
      () => setCopied(card.share),
      // A browser may keep its clipboard to itself, and then the player copies the line.
      () => document.querySelector<HTMLInputElement>('.share input')?.select(),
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
        <input readOnly value={card.share} aria-label={card.title} />
        <button class="main" aria-live="polite" onClick={copy}>
          {copied === card.share ? labels.copied : labels.copy}
        </button>
      </p>
    </div>
  );
}
