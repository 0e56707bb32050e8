import type { ResponseEnvelope } from 'ask-sdk-model';
import type { v2 } from 'ask-smapi-model';
import { languageFor } from '../../lambda/languages';
import { phraseKey, transcribe } from '../../simulator/hearing';
import { plainText, readSsml } from '../../simulator/ssml';
import { listingFor } from '../deploy/listings';
import type { Smapi } from '../deploy/smapi';
import { fault, type Finding } from './finding';
import { runJob } from './jobs';

type Simulation = v2.skill.simulations.SimulationsApiResponse;

interface Line {
  readonly words: string;
  /** Words of the reply that show that the line was understood and played. */
  readonly expected?: string;
  readonly closes?: boolean;
}

/** The lesson: its dice are fixed, and it leaves the games and scores of the owner's account alone. */
function scriptFor(locale: string): Line[] {
  const { labels, say } = languageFor(locale);
  const [opening] = listingFor(locale).examplePhrases;
  const threeFours = labels.bid({ quantity: 3, face: 4 }, 'classic');
  const fiveThrees = labels.bid({ quantity: 5, face: 3 }, 'classic');
  return [
    { words: opening.replace('Alexa, ', '') },
    { words: labels.phrases.basicsLesson[1], expected: say.notes.basicsIntro },
    { words: labels.bid({ quantity: 2, face: 4 }, 'classic'), expected: threeFours },
    { words: threeFours, expected: fiveThrees },
    { words: labels.calls.liar[1], expected: say.notes.basicsDone },
    { words: labels.phrases.stop[1], closes: true },
  ];
}

interface Reply {
  readonly text: string;
  readonly closes: boolean;
}

const plain = (words: string): string => phraseKey(transcribe(words));
const says = ({ text }: Reply, words: string): boolean => plain(text).includes(plain(words));

async function tell(smapi: Smapi, locale: string, words: string, opens = false): Promise<Reply> {
  console.log(`  > ${words}`);
  const { status, result } = await runJob<Simulation>(smapi, 'simulation', {
    'input-content': words,
    'device-locale': locale,
    'session-mode': opens ? 'FORCE_NEW_SESSION' : 'DEFAULT',
  });
  if (status !== 'SUCCESSFUL') {
    throw new Error(`"${words}" failed: ${result?.error?.message ?? 'Amazon gave no reason.'}`);
  }
  const response = (result?.skillExecutionInfo?.invocations ?? [])
    .map(({ invocationResponse }) => invocationResponse?.body as ResponseEnvelope | undefined)
    .find((body) => body?.response?.outputSpeech)?.response;
  if (!response) throw new Error(`"${words}" got no answer from the skill.`);
  const text = plainText(readSsml(response.outputSpeech));
  return { text, closes: response.shouldEndSession !== false };
}

/**
 * Plays a round through Amazon's simulator. It stops at the first wrong answer, as the next bid
 * might land in one of the owner's games.
 */
export async function playRound(smapi: Smapi, locale: string): Promise<Finding[]> {
  const { labels, say } = languageFor(locale);
  for (const [index, { words, expected = '', closes = false }] of scriptFor(locale).entries()) {
    const first = await tell(smapi, locale, words, index === 0);
    const asksToLeaveGame = says(first, say.questions.plain.lesson);
    const reply = asksToLeaveGame ? await tell(smapi, locale, labels.phrases.yes[1]) : first;
    const inTrouble = Object.values(say.troubles).some((trouble) => says(reply, trouble));
    if (inTrouble || !says(reply, expected) || reply.closes !== closes) {
      return [fault(`"${words}" got the wrong answer: ${reply.text}`)];
    }
  }
  return [];
}
