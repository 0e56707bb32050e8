import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SEAT_COLOURS } from '../../../../lambda/screen/palette';
import type { Caption } from '../captions';
import type { Screen } from '../conversation';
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
  // Runs as soon as it is set up, and again whenever the room for the captions changes.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => log.current?.scrollTo(0, log.current.scrollHeight));
    if (log.current) observer.observe(log.current);
    return () => observer.disconnect();
  }, [captions]);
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

function Typing({ screen: { draft }, conversation }: PageProps): VNode {
  const send = (event: Event): void => {
    event.preventDefault();
    if (draft.trim()) conversation.say(draft.trim());
    else conversation.wake();
  };
  return (
    <form class="typing" onSubmit={send}>
      <input
        value={draft}
        onInput={({ currentTarget }) => conversation.type(currentTarget.value)}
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
export function Talk(props: PageProps): VNode {
  const { captions, update } = props.screen;
  return (
    <section class="talk" aria-label={labels.talk}>
      <Captions captions={captions} />
      {update && <Choices choices={update.choices.asides} say={props.conversation.say} />}
      <Typing {...props} />
    </section>
  );
}
