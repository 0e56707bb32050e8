import type { Intent, Slot } from 'ask-sdk-model';
import type { Command } from '../dialogue/commands';
import type { Language } from '../languages/language';
import type { PlainIntent, StoreIntent } from '../languages/recognition';

const UNCLEAR: Command = { do: 'unclear' };

const PLAIN_COMMANDS: Readonly<Record<PlainIntent | StoreIntent, Command>> = {
  'AMAZON.YesIntent': { do: 'yes' },
  'AMAZON.NoIntent': { do: 'no' },
  'AMAZON.HelpIntent': { do: 'help' },
  'AMAZON.RepeatIntent': { do: 'repeat' },
  'AMAZON.StopIntent': { do: 'stop' },
  'AMAZON.CancelIntent': { do: 'stop' },
  'AMAZON.NavigateHomeIntent': { do: 'stop' },
  'AMAZON.PauseIntent': { do: 'pause' },
  'AMAZON.ResumeIntent': { do: 'resume' },
  'AMAZON.StartOverIntent': { do: 'newGame', changes: {} },
  MyDiceIntent: { do: 'ask', topic: 'hand' },
  StandingBidIntent: { do: 'ask', topic: 'bid' },
  DiceLeftIntent: { do: 'ask', topic: 'diceLeft' },
  StandingsIntent: { do: 'ask', topic: 'standings' },
  TurnIntent: { do: 'ask', topic: 'turn' },
  HintIntent: { do: 'hint' },
  HowToPlayIntent: { do: 'define', term: 'game' },
  TourIntent: { do: 'switch', to: 'tour' },
  DailyDealIntent: { do: 'switch', to: 'daily' },
  LessonIntent: { do: 'teach', lesson: 'basics' },
  RealDiceIntent: { do: 'set', changes: { real: true } },
};

/** What an intent means when it brings no words. */
const COMMANDS = new Map<string, Command>(
  Object.entries({
    ...PLAIN_COMMANDS,
    LiarIntent: { do: 'call', call: 'liar' },
    NoBidIntent: UNCLEAR,
    'AMAZON.FallbackIntent': UNCLEAR,
  } as const),
);

/** The slots that bring an intent's words, in the order in which they are said. */
const SLOTS = new Map([
  ['BidIntent', ['quantity', 'face']],
  ['LiarIntent', ['call']],
  ['WordsIntent', ['words']],
]);

export function isKnownIntent(name: string): boolean {
  return COMMANDS.has(name) || SLOTS.has(name);
}

/** An entity is believed only where there are no words, and only if Alexa names just one. */
function wordsIn(name: string, slot: Slot | undefined): string {
  const said = String(slot?.value ?? '').trim();
  if (said !== '') return said;
  const [only, ...others] = (slot?.resolutions?.resolutionsPerAuthority ?? [])
    .filter((authority) => authority.status?.code === 'ER_SUCCESS_MATCH')
    .flatMap((authority) => authority.values ?? []);
  if (!only?.value || others.length > 0) return '';
  const { id, name: listed = '' } = only.value;
  return name === 'face' && /^\d$/.test(id) ? `${id}s` : String(listed);
}

/** Meaning comes from the words, whichever intent and slots they arrive in. */
export function readIntent(intent: Intent | undefined, { hear }: Pick<Language, 'hear'>): Command {
  if (!intent) return UNCLEAR;
  const expected = SLOTS.get(intent.name) ?? [];
  // A slot from some other model may hold the very word that takes a move back.
  const hasOthers = Object.entries(intent.slots ?? {}).some(
    ([name, slot]) => !expected.includes(name) && wordsIn(name, slot) !== '',
  );
  if (hasOthers && SLOTS.has(intent.name)) return UNCLEAR;
  const words = expected.flatMap((name) => wordsIn(name, intent.slots?.[name]) || []).join(' ');
  return words === '' ? (COMMANDS.get(intent.name) ?? UNCLEAR) : hear(words);
}
