import type { Intent, Slot } from 'ask-sdk-model';
import type { Command } from '../dialogue/commands';
import type { Language } from '../languages/language';
import type { PlainIntent } from '../languages/recognition';
import { RELEASED_COMMANDS, RELEASED_WORDS, releasedValue } from './released-intents';

const UNCLEAR: Command = { do: 'unclear' };

const PLAIN_COMMANDS: Readonly<Record<PlainIntent, Command>> = {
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
};

/** What an intent means when it brings no words. */
const COMMANDS = new Map<string, Command>(
  Object.entries({
    ...PLAIN_COMMANDS,
    LiarIntent: { do: 'call', call: 'liar' },
    NoBidIntent: UNCLEAR,
    'AMAZON.FallbackIntent': UNCLEAR,
    ...RELEASED_COMMANDS,
  } as const),
);

/** How an intent's slots turn back into words. Without a slot marked `!` they do not. */
const WORDS = new Map(
  Object.entries({ WordsIntent: '{words!}', LiarIntent: '{call!}', ...RELEASED_WORDS }),
);

export function isKnownIntent(name: string): boolean {
  return COMMANDS.has(name) || WORDS.has(name);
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
  return /^\d+$/.test(id) ? `${id}${/face$/i.test(name) ? 's' : ''}` : String(listed);
}

/** Each way in which an intent's slots can be read as words. */
function wordings({ name, slots }: Intent): string[] {
  const said = (slot: string): string => releasedValue(slot, wordsIn(slot, slots?.[slot]));
  const isFilled = (template: string): boolean =>
    [...template.matchAll(/\{(\w+)!/g)].every(([, slot = '']) => said(slot) !== '');
  return (WORDS.get(name)?.split('|') ?? [])
    .filter(isFilled)
    .map((template) => template.replace(/\{(\w+)!?\}/g, (_, slot: string) => said(slot)))
    .map((words) => words.replace(/ +/g, ' ').trim());
}

/** Meaning comes from the words, whichever intent and slots they arrive in. */
export function readIntent(intent: Intent | undefined, { hear }: Pick<Language, 'hear'>): Command {
  if (!intent) return UNCLEAR;
  const ways = wordings(intent);
  for (const words of ways) {
    const command = hear(words);
    if (command.do !== 'unclear') return command;
  }
  const meant = COMMANDS.get(intent.name) ?? UNCLEAR;
  // A call is never made against the words.
  return meant.do === 'call' && ways.length > 0 ? UNCLEAR : meant;
}
