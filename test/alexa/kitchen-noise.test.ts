import { PLAIN_QUESTIONS } from '../../lambda/dialogue/acts';
import { createDynamoStore } from '../../lambda/storage/dynamo-store';
import { envelope, newSession, userIdOf } from '../../simulator/envelopes';
import { LOCAL_TABLE, localConfig } from '../../simulator/local-dynamo';
import { model, position, useDynamo } from '../support/players';

const { newPlayer, endpoint } = useDynamo();

/** By default each intent meets one kind of junk in each phase, in rotation. */
const EXHAUSTIVE = Boolean(process.env.ALL_NOISE);
const MARKUP = '</speak><audio src="x"/>&amp;<b>';

const resolved = (code, values?) => ({
  resolutionsPerAuthority: [{ authority: 'test', status: { code }, values }],
});
const JUNK = {
  missing: () => undefined,
  empty: (name) => ({ name }),
  '?': (name) => ({ name, value: '?' }),
  unresolved: (name, type) =>
    type === 'AMAZON.NUMBER'
      ? { name, value: '2' }
      : { name, value: 'cups of flour', resolutions: resolved('ER_SUCCESS_NO_MATCH') },
  huge: (name) => ({ name, value: '9'.repeat(5000) }),
  markup: (name) => ({
    name,
    value: MARKUP,
    resolutions: resolved('ER_SUCCESS_MATCH', [{ value: { name: MARKUP, id: MARKUP } }]),
  }),
};
const NOISES = Object.keys(JUNK).flatMap((junk) => [true, false].map((isNew) => ({ junk, isNew })));

const BIDDING = position('12446 55555 12355', '2:1x2');
const LAST_DIE = position('1 2', '1:2x6');
const PARTY = ['we have real dice', 'two', 'none'];
const COUNTED = [...PARTY, 'three fives', 'liar', 'two'];

/** The question that is pending, and how to get there. */
const PHASES = [
  ['playedBefore', null, []],
  ['move', null, ['no']],
  ['deal', null, ['no', 'ten sixes', 'yes']],
  ['move', position('12446 23356'), []],
  ['move', BIDDING, []],
  ['move', BIDDING, ['one three']],
  ['move', BIDDING, ['one three', 'undo']],
  ['move', BIDDING, ['fifteen sixes', 'yes']],
  ['nothing', BIDDING, ['pause']],
  ['playAgain', LAST_DIE, ['liar']],
  ['face', BIDDING, ['four']],
  ['quantity', BIDDING, ['fives']],
  ['split', BIDDING, ['14']],
  ['confirmMove', BIDDING, ['rubbish']],
  ['raise', BIDDING, ['raise']],
  ['replace', BIDDING, ['one three', 'no sixes']],
  ['takeBack', BIDDING, ['one three', 'one one', 'undo']],
  ['rules', BIDDING, ['change the rules']],
  ['opponents', BIDDING, ['more bots']],
  ['level', BIDDING, ['change the level']],
  ['restart', BIDDING, ['two dice each']],
  ['newGame', BIDDING, ['new game']],
  ['dudo', BIDDING, ['palifico on']],
  ['resign', BIDDING, ['i give up']],
  ['erase', BIDDING, ['erase my record']],
  ['forget', BIDDING, ['forget my scores']],
  ['fullVoice', BIDDING, ['my dice', 'my dice']],
  ['lesson', BIDDING, ['teach me']],
  ['people', BIDDING, PARTY.slice(0, 1)],
  ['bots', BIDDING, PARTY.slice(0, 2)],
  ['count', BIDDING, COUNTED.slice(0, -1)],
  ['move', BIDDING, COUNTED],
  ['recount', BIDDING, [...COUNTED, 'wrong count']],
  ['confirmCount', BIDDING, [...COUNTED, 'make it three']],
  ['newParty', BIDDING, [...COUNTED, 'we have real dice']],
  ['tryLevel', [LAST_DIE, LAST_DIE, LAST_DIE], ['liar']],
];

/** These have no slot to check, and mean what they say. */
const MAY_MOVE = ['LiarIntent', 'AMAZON.YesIntent'];
const MAY_DEAL = /^(AMAZON\.(No|StartOver)|Start|Teach|TeachAces|FreshGame|Resign)Intent$/;

function junkIntent({ name, slots = [] }, junk) {
  const filled = slots.map((slot) => [slot.name, JUNK[junk](slot.name, slot.type)]);
  return {
    name,
    confirmationStatus: 'NONE',
    ...(junk !== 'missing' && { slots: Object.fromEntries(filled) }),
  };
}

/** Plays to a phase, and gives back the session as Alexa would hold it. */
async function reach(starts, lines) {
  const player = newPlayer();
  let session = newSession();
  const handler = async (event) => {
    const reply = await player.handler(event);
    session = { ...event.session, new: false, attributes: reply.sessionAttributes };
    return reply;
  };
  const device = player.anotherDevice(handler);
  for (const start of [starts].flat()) {
    if (start) await player.startFrom(start);
    await device.open();
    for (const line of lines) await device.say(line);
  }
  return { player, session };
}

test('the phases cover every question that can be pending', () => {
  const neverSaved = ['startAfresh', 'whatNow'];
  const covered = [...PHASES.map(([ask]) => ask), ...neverSaved];
  expect(PLAIN_QUESTIONS.filter((ask) => !covered.includes(ask))).toEqual([]);
});

test.each(PHASES.map((phase, index) => [...phase, index]))(
  'asking "%s", no junk makes a move (phase %#)',
  async (ask, starts, lines, phase) => {
    const { player, session } = await reach(starts, lines);
    const store = createDynamoStore(LOCAL_TABLE, localConfig(endpoint()));
    const signal = new AbortController().signal;
    const load = () => store.load(userIdOf(player.sender.player), signal);
    const { saved } = await load();
    expect(saved.state.reply.question.ask).toBe(ask);
    const moves = (table) => table && [table.game, table.cups, table.call];

    for (const [index, intent] of [...model.intents, { name: 'NoSuchIntent' }].entries()) {
      for (const { junk, isNew } of EXHAUSTIVE
        ? NOISES
        : [NOISES[(index + phase) % NOISES.length]]) {
        const request = { type: 'IntentRequest', intent: junkIntent(intent, junk) };
        const { response } = await player.handler(
          envelope(player.sender, isNew ? newSession() : session, request),
        );
        const label = `${intent.name}, ${junk}, ${isNew ? 'new' : 'open'} session`;
        expect([label, response.outputSpeech.ssml]).not.toContainEqual(
          expect.stringMatching(/src="x"|9999|flour|went wrong/),
        );

        const after = await load();
        const guarded = ['own', 'real', 'lesson'].filter(
          (place) =>
            !MAY_DEAL.test(intent.name) ||
            (place !== 'lesson' &&
              saved.state[place]?.begun &&
              ask !== 'playAgain' &&
              ask !== 'tryLevel'),
        );
        if (!MAY_MOVE.includes(intent.name)) {
          expect([label, ...guarded.map((place) => moves(after.saved.state[place]))]).toEqual([
            label,
            ...guarded.map((place) => moves(saved.state[place])),
          ]);
        }
        await after.replace(saved, signal);
      }
    }
  },
  EXHAUSTIVE ? 600_000 : undefined,
);
