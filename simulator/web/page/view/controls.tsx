import type { VNode } from 'preact';
import type { Conversation, Screen } from '../conversation';
import { labels, setup } from '../setup';
import { Choices, SayButton } from './buttons';
import { MovePicker } from './move-picker';

export interface PageProps {
  readonly screen: Screen;
  readonly conversation: Conversation;
}

function status({ activity, reply, update }: Screen): string {
  if (reply === 'slow') return labels.slow;
  if (activity.doing === 'waiting') return labels.waiting;
  if (!update) return '';
  if (activity.doing !== 'listening') return update.sessionOpen ? '' : labels.closed;
  if (!update.sessionOpen) return labels.sayToOpen;
  return activity.soFar ? `“${activity.soFar}”` : labels.listening;
}

function WayBack({ screen, conversation }: PageProps): VNode | null {
  if (screen.activity.doing === 'waiting') {
    return <SayButton {...setup.imBack} say={conversation.say} />;
  }
  return screen.update?.sessionOpen === false ? (
    <button class="quiet" onClick={conversation.wake}>
      {labels.resume}
    </button>
  ) : null;
}

/** The host's question, and buttons for its answers. */
export function Controls(props: PageProps): VNode {
  const { screen, conversation } = props;
  const { update, prompt, activity } = screen;
  const { say } = conversation;
  const picker = update?.choices.picker;
  const unasked = picker ? labels.yourMove : update ? labels.resumeToPlay : setup.title;
  return (
    <section class="controls" aria-label={labels.answer}>
      <div class="prompt">
        <h2 id="question" tabIndex={-1}>
          {prompt ?? unasked}
        </h2>
        <p class="status" data-doing={activity.doing}>
          {status(screen)}
        </p>
        <WayBack {...props} />
      </div>
      {update && (
        <div class="answers" key={update.moment}>
          {picker ? (
            <MovePicker picker={picker} wild={update.board.wild} say={say} />
          ) : (
            prompt && <Choices choices={update.choices.answers} say={say} />
          )}
        </div>
      )}
    </section>
  );
}
