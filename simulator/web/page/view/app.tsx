import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { menu } from '../choices';
import type { Conversation, Screen } from '../conversation';
import { CAN_LISTEN } from '../speech/microphone';
import { CAN_SPEAK } from '../speech/synthesis';
import { Choices } from './buttons';
import { Controls, Notice } from './controls';
import { LiftedCups } from './showdown';
import { EmptyTable, Table } from './table';
import { Talk } from './talk';

interface AppProps {
  readonly screen: Screen;
  readonly conversation: Conversation;
}

function Header({ screen: { voices, microphone, update }, conversation }: AppProps): VNode {
  const { setVoices, setMicrophone } = conversation;
  const popover = useRef<HTMLDivElement>(null);
  const say = (words: string): void => {
    popover.current?.hidePopover();
    conversation.say(words);
  };
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        <span>Liar's Dice</span>
      </h1>
      {CAN_LISTEN && (
        <button class="switch" aria-pressed={microphone} onClick={() => setMicrophone(!microphone)}>
          Microphone
        </button>
      )}
      {CAN_SPEAK && (
        <button class="switch" aria-pressed={voices} onClick={() => setVoices(!voices)}>
          Voices
        </button>
      )}
      <button class="quiet" popovertarget="menu">
        Menu
      </button>
      <div id="menu" popover="auto" ref={popover}>
        {update && <Choices look="quiet" choices={menu(update)} say={say} />}
      </div>
    </header>
  );
}

function smallPrint(): string {
  return [
    CAN_LISTEN
      ? 'With the microphone on, some browsers send its audio to their vendor to be recognised.'
      : 'This browser has no speech recognition, so type or use the buttons.',
    CAN_SPEAK ? 'Esc skips the talk.' : 'This browser cannot speak, so read the captions.',
  ].join(' ');
}

export function App(props: AppProps): VNode {
  const { update, activity, notice, repliesDue } = props.screen;
  const table = update?.table;
  const speaker = activity.doing === 'speaking' ? activity.speaker : null;
  return (
    <div class="room">
      <Header {...props} />
      <p class="small-print">{smallPrint()}</p>
      <main data-busy={repliesDue > 0}>
        {table ? <Table table={table} speaker={speaker} /> : <EmptyTable />}
        <div class="showdowns">
          {table?.showdowns.map((showdown) => (
            <LiftedCups key={showdown.round} table={table} showdown={showdown} />
          ))}
        </div>
        {update ? <Controls {...props} update={update} /> : notice && <Notice text={notice} />}
        <Talk {...props} />
      </main>
    </div>
  );
}
