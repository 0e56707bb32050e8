import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Update } from '../../protocol';
import { answersTo } from '../choices';
import type { Conversation, Screen } from '../conversation';
import { Choices, SayButton } from './buttons';
import { MovePicker } from './move-picker';

interface ControlsProps {
  readonly screen: Screen;
  readonly update: Update;
  readonly conversation: Conversation;
}

function status({ screen: { activity }, update }: ControlsProps): string {
  if (activity.doing === 'waiting') return 'Waiting for you.';
  if (activity.doing !== 'listening') return update.sessionOpen ? '' : 'The session is closed.';
  if (!update.sessionOpen) return "Closed. Say: Alexa, open Liar's Dice.";
  return activity.soFar ? `“${activity.soFar}”` : 'Listening…';
}

function WayBack({ screen, update, conversation }: ControlsProps): VNode | null {
  if (screen.activity.doing === 'waiting') {
    return <SayButton look="quiet" label="I'm back" words="I'm back" say={conversation.say} />;
  }
  return update.sessionOpen ? null : (
    <button class="quiet" onClick={conversation.wake}>
      Resume
    </button>
  );
}

/** The host's question, and buttons for its answers. */
export function Controls(props: ControlsProps): VNode {
  const { screen, update, conversation } = props;
  const { say } = conversation;
  const answers = answersTo(update);
  const panel = useRef<HTMLElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const hadFocus = panel.current?.contains(document.activeElement);
  // The button that was pressed has often gone, and the keyboard should not have to start again.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      heading.current?.focus({ preventScroll: true });
    }
  });
  return (
    <section class="controls" aria-label="Your answer" ref={panel}>
      {screen.notice && <Notice text={screen.notice} />}
      <div class="prompt">
        <h2 tabIndex={-1} ref={heading}>
          {screen.prompt?.text ?? (answers ? 'Resume to carry on.' : 'Your move?')}
        </h2>
        <p class="status" data-doing={screen.activity.doing}>
          {status(props)}
          <WayBack {...props} />
        </p>
      </div>
      <div key={update.shown}>
        {answers
          ? screen.prompt && <Choices look="main" choices={answers} say={say} />
          : update.table && <MovePicker table={update.table} say={say} />}
      </div>
    </section>
  );
}

export function Notice({ text }: { readonly text: string }): VNode {
  return (
    <p class="notice" role="alert">
      {text}
    </p>
  );
}
