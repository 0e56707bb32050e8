import type { VNode } from 'preact';
import { CHARACTERS } from '../../../../lambda/bots/cast';
import type { TableView } from '../../../../lambda/dialogue/scene';
import { palificoWords, rulesWords } from '../../../../lambda/languages/en/say/table-talk';
import {
  CALL_WORDS,
  capital,
  diceWords,
  does,
  handWords,
  nameWord,
} from '../../../../lambda/languages/en/say/words';
import { isCharacter, type Name } from '../../../../lambda/match/names';
import { diceInPlay, onesAreWild, standingBid, type Seat } from '../../../../lambda/rules/round';
import { BidMark } from './bid-mark';
import { Die } from './die';
import { Portrait } from './portrait';

interface TableProps {
  readonly table: TableView;
  /** Whose voice is being heard. */
  readonly speaker: Name | 'host' | null;
}

function Place({ table, speaker, seat, name }: TableProps & { seat: Seat; name: Name }): VNode {
  const dice = table.dice[seat] ?? 0;
  const bid = table.bids.findLast((placed) => placed.seat === seat);
  return (
    <li
      class="seat"
      data-out={dice === 0}
      data-speaking={speaker === name}
      aria-current={table.turn === seat}
    >
      <Portrait name={name} />
      <b>{nameWord(name)}</b>
      <span class="cup" role="img" aria-label={dice === 0 ? 'out' : diceWords(dice)}>
        {dice === 0 ? 'out' : Array.from({ length: dice }, () => <i />)}
      </span>
      {bid && (
        <span class="last-bid" data-standing={bid === standingBid(table)}>
          <BidMark bid={bid} round={table} />
        </span>
      )}
    </li>
  );
}

function Centre({ table }: Pick<TableProps, 'table'>): VNode {
  const { names, winner, call, turn } = table;
  const bid = standingBid(table);
  if (winner !== null) {
    return <p class="result">{capital(does(names[winner], 'win', 'wins'))}!</p>;
  }
  if (turn === null && !call) return <p class="result">Lesson over</p>;
  if (!bid) return <p class="opening">{capital(does(names[turn ?? 0], 'open', 'opens'))}</p>;
  return (
    <p class="standing">
      <span>{capital(nameWord(names[bid.seat]))} bid </span>
      <BidMark bid={bid} round={table} />
      {call && (
        <strong>
          {nameWord(names[call.caller])} says {CALL_WORDS[call.call]}!
        </strong>
      )}
    </p>
  );
}

function Hand({ table }: Pick<TableProps, 'table'>): VNode {
  return (
    <p class="hand" role="img" aria-label={`You have ${handWords(table)}`} key={table.round}>
      {table.hand.map((face) => (
        <Die face={face} wild={onesAreWild(table)} />
      ))}
    </p>
  );
}

function facts(table: TableView): string[] {
  const level = table.names.some(isCharacter) && table.mode !== 'lesson' ? table.level : null;
  const stage = table.mode === 'lesson' ? 'Guided round' : `Round ${table.round}`;
  return [
    ...(table.realCups ? ['Real dice'] : []),
    ...(table.winner === null ? [stage, `${diceInPlay(table)} dice in play`] : ['Game over']),
    capital(rulesWords(table.rules, level)),
  ];
}

export function Table({ table, speaker }: TableProps): VNode {
  return (
    <section class="felt" aria-label="The table">
      <ol class="seats" aria-label="Seats, in order of play">
        {table.names.map(
          (name, seat) => name !== 'you' && <Place {...{ table, speaker, seat, name }} />,
        )}
      </ol>
      <div class="centre">
        <Centre table={table} />
        {table.turn !== null &&
          palificoWords(table).map((words) => <p class="palifico">{words}</p>)}
      </div>
      {table.hand.length > 0 && <Hand table={table} />}
      <p class="facts">{facts(table).join(' · ')}</p>
    </section>
  );
}

export function EmptyTable(): VNode {
  return (
    <section class="felt empty" aria-label="The table">
      <p class="company">
        {CHARACTERS.map((name) => (
          <Portrait name={name} />
        ))}
      </p>
      <p class="result">Pull up a chair</p>
      <p>Roll in secret, bid on everyone's dice, and call the bluff.</p>
    </section>
  );
}
