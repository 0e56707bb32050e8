import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SEAT_COLOURS } from '../../../../lambda/screen/palette';
import type { Caption } from '../captions';
import type { Conversation, Screen } from '../conversation';
import { labels, setup } from '../setup';
import { Choices } from './buttons';
import type { PageProps } from './controls';

const CAPTIONS_KEPT = 200;
/** Well inside the server's limit on a request, and past what the device will hear. */
const LONGEST_TYPING = 500;

function Line({ speaker, passages }: Caption): VNode {
  const color = speaker === 'host' ? undefined : SEAT_COLOURS[speaker];
  return (
    <p class="caption" data-name={speaker} style={{ color }}>
      <b>{setup.speakers[speaker]} </b>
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
      aria-label={labels.captions}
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
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    const input = box.current;
    const words = input?.value.trim();
    if (!input || !words) return wake();
    input.value = '';
    // Words that got no answer come back, unless others have been typed since.
    if (!(await say(words))) input.value ||= words;
  };
  return (
    <form class="typing" onSubmit={send}>
      <input
        ref={box}
        aria-label={labels.typeHere}
        placeholder={labels.typeHere}
        autocomplete="off"
        maxLength={LONGEST_TYPING}
      />
      <button>{labels.say}</button>
    </form>
  );
}

/** What has been said, and ways to say anything else. */
export function Talk({ screen: { captions, update }, conversation }: PageProps): VNode {
  return (
    <section class="talk" aria-label={labels.talk}>
      <Captions captions={captions} />
      {update && <Choices choices={update.choices.asides} say={conversation.say} />}
      <Typing {...conversation} />
    </section>
  );
}
