import type { VNode } from 'preact';
import type { TableView } from '../../../../lambda/dialogue/scene';
import { roundInBrief } from '../../../../lambda/languages/en/say/showdowns';
import { bidWords, capital, handWords, nameWord } from '../../../../lambda/languages/en/say/words';
import { matches } from '../../../../lambda/rules/dice';
import { onesAreWild } from '../../../../lambda/rules/round';
import { calledBid, reportedCount, type Showdown } from '../../../../lambda/rules/showdown';
import { BidMark } from './bid-mark';
import { Die } from './die';

interface LiftedCupsProps {
  readonly table: TableView;
  readonly showdown: Showdown;
}

/** Every hand of a round that has ended, with the dice that count picked out. */
export function LiftedCups({ table, showdown }: LiftedCupsProps): VNode {
  const { hands, count } = showdown;
  const round = { rules: table.rules, palificoRound: showdown.palificoRound };
  const bid = calledBid(showdown);
  const wild = onesAreWild(round);
  const counted = reportedCount(table.rules, showdown);
  return (
    <section class="showdown" aria-label={`Showdown of round ${showdown.round}`}>
      <h2>{roundInBrief(table, showdown)}</h2>
      <p class="tally">
        <span>
          Bid <BidMark bid={bid} round={round} />
        </span>
        <span>
          Found <BidMark bid={{ ...bid, quantity: count }} round={round} />
        </span>
      </p>
      <ul>
        {table.realCups && (
          <li class="real-cups">
            <b>Real cups</b> {bidWords({ ...bid, quantity: counted }, table.rules.set)}
          </li>
        )}
        {hands.map(
          (hand, seat) =>
            hand.length > 0 && (
              <li>
                <b>{capital(nameWord(table.names[seat]))}</b>
                <span role="img" aria-label={handWords({ ...round, hand })}>
                  {hand.map((face) => (
                    <Die face={face} wild={wild} counts={matches(face, bid.face, wild)} />
                  ))}
                </span>
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
