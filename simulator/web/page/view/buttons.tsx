import type { VNode } from 'preact';
import type { Choice } from '../choices';

export interface Speaks {
  readonly say: (words: string) => void;
}

interface SayButtonProps extends Speaks, Choice {
  readonly look?: 'main' | 'call' | 'quiet';
  readonly disabled?: boolean;
}

export function SayButton({ say, label, words, look, disabled }: SayButtonProps): VNode {
  // The second half of a double click would land on a table that nobody has looked at yet.
  const press = ({ detail }: MouseEvent): void => {
    if (detail < 2) say(words);
  };
  return (
    <button type="button" class={look} disabled={disabled} onClick={press}>
      {label}
    </button>
  );
}

interface ChoicesProps extends Speaks, Pick<SayButtonProps, 'look'> {
  readonly choices: readonly Choice[];
}

export function Choices({ choices, ...rest }: ChoicesProps): VNode {
  return (
    <div class="choices">
      {choices.map((choice) => (
        <SayButton key={choice.words} {...choice} {...rest} />
      ))}
    </div>
  );
}
