import type { VNode } from 'preact';
import type { Choice } from '../../protocol';

export interface Speaks {
  readonly say: (words: string) => unknown;
}

/** The second half of a double click would land on a table that nobody has looked at yet. */
export function onSingleClick(press: () => unknown): (event: MouseEvent) => unknown {
  return ({ detail }) => detail < 2 && press();
}

export function SayButton({ say, label, words, look, disabled, current }: Choice & Speaks): VNode {
  return (
    <button
      type="button"
      class={look}
      disabled={disabled}
      aria-current={current}
      onClick={onSingleClick(() => say(words))}
    >
      {label}
    </button>
  );
}

export function Choices({ choices, say }: Speaks & { readonly choices: readonly Choice[] }): VNode {
  return (
    <div class="choices">
      {choices.map((choice) => (
        <SayButton key={choice.label} {...choice} say={say} />
      ))}
    </div>
  );
}
