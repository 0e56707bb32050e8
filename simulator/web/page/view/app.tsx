import type { VNode } from 'preact';
import { labels } from '../setup';
import { Club } from './club';
import { Controls, type PageProps } from './controls';
import { Daily } from './daily';
import { Header } from './header';
import { Showdowns } from './showdowns';
import { EmptyTable, Table } from './table';
import { Talk } from './talk';
import { Tour } from './tour';

function Felt({ screen: { update, activity }, conversation }: PageProps): VNode {
  if (update?.board.club) return <Club board={update.board.club} />;
  if (update?.board.daily)
    return <Daily key={update.board.daily.share} card={update.board.daily} />;
  if (update?.board.tour) return <Tour map={update.board.tour} say={conversation.say} />;
  if (!update?.table) return <EmptyTable tagline={update?.board.caption} />;
  return (
    <Table update={update} speaker={activity.doing === 'speaking' ? activity.speaker : null} />
  );
}

function Notice({ screen: { notice }, conversation }: PageProps): VNode | null {
  return (
    notice && (
      <div class="notice">
        <p role="alert">{notice.text}</p>
        {notice.retry && (
          <button class="main" onClick={notice.retry}>
            {labels.tryAgain}
          </button>
        )}
        <button aria-label={labels.close} onClick={conversation.dismiss}>
          ×
        </button>
      </div>
    )
  );
}

export function App(props: PageProps): VNode {
  const { update, reply } = props.screen;
  return (
    <div class="room">
      <Header {...props} />
      <main data-busy={reply !== 'in'}>
        <div class="stage">
          <section class="felt" aria-label={labels.table}>
            <Felt {...props} />
          </section>
          {update && <Showdowns key={update.board.tableNumber} reveals={update.reveals} />}
        </div>
        <Notice {...props} />
        <Controls {...props} />
        <Talk {...props} />
      </main>
    </div>
  );
}
