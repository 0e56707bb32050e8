import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { labels, setup } from '../setup';
import { CAN_LISTEN } from '../speech/microphone';
import { CAN_SPEAK } from '../speech/synthesis';
import { Choices } from './buttons';
import type { PageProps } from './controls';

function SmallPrint(): VNode {
  return (
    <p class="small-print">
      {CAN_LISTEN ? labels.audioIsSent : labels.cannotListen}{' '}
      {CAN_SPEAK ? <span class="keyboard-only">{labels.escapeSkips}</span> : labels.cannotSpeak}
    </p>
  );
}

/** A modal dialog, so that a click beside it closes it and reaches nothing underneath. */
function Menu({ screen: { update }, conversation }: PageProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  const say = (words: string): void => {
    close();
    void conversation.say(words);
  };
  return (
    <>
      <button class="quiet" aria-haspopup="dialog" onClick={() => dialog.current?.showModal()}>
        {labels.menu}
      </button>
      <dialog
        id="menu"
        aria-label={labels.menu}
        ref={dialog}
        onClick={({ target }) => target === dialog.current && close()}
      >
        <div class="menu-top">
          <h2>{labels.menu}</h2>
          <button onClick={close}>{labels.close}</button>
        </div>
        <div class="menu-groups">
          {update?.choices.menu.map(({ heading, choices }) => (
            <section>
              <h3>{heading}</h3>
              <Choices choices={choices} say={say} />
            </section>
          ))}
          <SmallPrint />
        </div>
      </dialog>
    </>
  );
}

export function Header(props: PageProps): VNode {
  const { voices, microphone, update } = props.screen;
  const { setVoices, setMicrophone } = props.conversation;
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        <span>{setup.title}</span>
      </h1>
      <p class="playing">
        <b>{update?.playing.person}</b> <span>{update?.playing.game}</span>
      </p>
      <SmallPrint />
      {CAN_LISTEN && (
        <button class="switch" aria-pressed={microphone} onClick={() => setMicrophone(!microphone)}>
          {labels.microphone}
        </button>
      )}
      {CAN_SPEAK && (
        <button class="switch" aria-pressed={voices} onClick={() => setVoices(!voices)}>
          {labels.voices}
        </button>
      )}
      <Menu {...props} />
    </header>
  );
}
