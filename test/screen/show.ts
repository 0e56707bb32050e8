import { plainText } from '../../simulator/ssml';
import { simpleMove } from '../support/players';

export const WITH_SCREEN = { interfaces: { 'Alexa.Presentation.APL': {} } };
export const OPEN = "alexa, open liar's dice";

export const boardIn = ({ response }) => response.directives[0].datasources.board;
export const labels = (board) => board.buttons.map(({ label }) => label);
export const spoken = ({ cues }) => plainText(cues);

/** Says each line in turn, and gives the last exchange. */
export async function after(player, ...lines) {
  let exchange;
  for (const line of lines) exchange = await player.device.say(line);
  return exchange;
}

export async function seated(player, start, ...lines) {
  await player.startFrom(start);
  return after(player, OPEN, ...lines);
}

/** Plays the game on the table, and gives the exchange that ended it. */
export async function finish(player) {
  for (let moves = 0; moves < 200; moves++) {
    const exchange = await after(player, simpleMove(await player.table()));
    if ((await player.table()).winner !== null) return exchange;
  }
  throw new Error('The game does not end');
}

export async function winTable(player) {
  for (let tries = 0; tries < 30; tries++) {
    await after(player, 'play the tour');
    const exchange = await finish(player);
    if ((await player.table()).winner === 0) return exchange;
  }
  throw new Error('The table is never won');
}

/** What the document's own SendEvent makes of a button. */
export function argumentsOf(exchange, label) {
  const [{ document }] = exchange.response.directives;
  const board = boardIn(exchange);
  const scope = { board, data: board.buttons.find((button) => button.label === label) };
  if (!scope.data) throw new Error(`No "${label}" among ${labels(board)}`);
  const [, sent] = /"SendEvent","arguments":(\[.*?\])/.exec(JSON.stringify(document));
  return JSON.parse(sent).map((expression) => {
    const [, name, field] = /^\$\{(\w+)\.(\w+)\}$/.exec(expression);
    return scope[name][field] ?? null;
  });
}

export function send(device, sent) {
  return device.send({ type: 'Alexa.Presentation.APL.UserEvent', token: 'table', arguments: sent });
}

export function tap(device, exchange, label) {
  return send(device, argumentsOf(exchange, label));
}
