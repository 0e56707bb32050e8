import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { capital } from '../../../../lambda/languages/en/say/words';
import type { Caption } from '../captions';
import { asides } from '../choices';
import type { Conversation, Screen } from '../conversation';
import { Choices } from './buttons';

const CAPTIONS_KEPT = 200;
/** Well inside the server's limit on a request, and past what the device will hear. */
const LONGEST_TYPING = 500;

function Line({ speaker, passages }: Caption): VNode {
  return (
    <p class="caption" data-name={speaker}>
      <b>{capital(speaker)} </b>
      <span>
        {passages.map(({ text, whispered }) => (whispered ? <i>{text} </i> : `${text} `))}
      </span>
    </p>
  );
}

function Captions({ captions }: Pick<Screen, 'captions'>): VNode {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [captions]);
  const first = Math.max(0, captions.length - CAPTIONS_KEPT);
  // Keyed by place in the whole talk, so that a screen reader is told of new lines only.
  return (
    <div
      class="captions"
      role="log"
      aria-live="polite"
      aria-label="Captions"
      tabIndex={0}
      ref={log}
    >
      {captions.slice(first).map((caption, index) => (
        <Line key={first + index} {...caption} />
      ))}
    </div>
  );
}

function Typing({ say, wake }: Conversation): VNode {
  const box = useRef<HTMLInputElement>(null);
  const send = (event: Event): void => {
    event.preventDefault();
    const words = box.current?.value.trim();
    box.current?.form?.reset();
    if (words) say(words);
    else wake();
  };
  return (
    <form class="typing" onSubmit={send}>
      <input
        ref={box}
        aria-label="Type what you would say"
        placeholder="Type what you would say"
        autocomplete="off"
        maxLength={LONGEST_TYPING}
      />
      <button>Say</button>
    </form>
  );
}

interface TalkProps {
  readonly screen: Screen;
  readonly conversation: Conversation;
}

/** What has been said, and ways to say anything else. */
export function Talk({ screen: { captions, update }, conversation }: TalkProps): VNode {
  return (
    <section class="talk" aria-label="Table talk">
      <Captions captions={captions} />
      {update && <Choices look="quiet" choices={asides(update)} say={conversation.say} />}
      <Typing {...conversation} />
    </section>
  );
}
