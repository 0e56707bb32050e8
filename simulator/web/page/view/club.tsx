import type { VNode } from 'preact';
import type { ClubBoard } from '../../../../lambda/screen/club';

export function Club({ board }: { readonly board: ClubBoard }): VNode {
  const { title, code, rows, note } = board;
  return (
    <div class="cloth centred club">
      <h2>{title}</h2>
      {rows.length > 0 && (
        <ol data-long={rows.length > 8} tabIndex={0} aria-label={title}>
          {rows.map(({ rank, name, today, points, you }) => (
            <li aria-current={you}>
              <small>{rank}</small>
              <span>{name}</span>
              <small>{today}</small>
              <b>{points}</b>
            </li>
          ))}
        </ol>
      )}
      {code && <p class={rows.length > 0 ? 'code' : 'code result'}>{code}</p>}
      {note && <p class="footnote">{note}</p>}
    </div>
  );
}
