import type { Directive, Response, ui } from 'ask-sdk-model';
import type { Question, Reply } from '../dialogue/acts';
import type { Scene } from '../dialogue/scene';
import { cardFor } from '../screen/cards';
import { narrate } from '../languages/en/say/narrate';
import { boardOf } from '../screen/board';
import { screenDocument } from '../screen/document';
import { toSsml, type Speech } from '../languages/en/say/speech';

/** While a number is wanted, a tapped bid would be refused, or taken for that number. */
const WANTS_A_NUMBER: readonly Question['ask'][] = ['people', 'bots', 'recount', 'confirmCount'];

function drawing(scene: Scene, { ask }: Question): Directive {
  const board = boardOf(scene);
  return {
    type: 'Alexa.Presentation.APL.RenderDocument',
    token: 'table',
    document: screenDocument(),
    datasources: { board: WANTS_A_NUMBER.includes(ask) ? { ...board, buttons: [] } : board },
  };
}

/** In trouble the scene is empty, and drawing it would look as if the game were lost. */
function redraws({ acts, question }: Reply): boolean {
  return question.ask !== 'nothing' && !acts.some(({ act }) => act === 'trouble');
}

export function toResponse(reply: Reply, scene: Scene, hasScreen = false): Response {
  const { speech, reprompt } = narrate(reply, scene);
  const card = cardFor(reply.acts, scene);
  const spoken = (words: Speech): ui.OutputSpeech => ({
    type: 'SSML',
    ssml: toSsml(words, scene.delivery),
  });
  return {
    outputSpeech: spoken(speech),
    ...(reprompt && { reprompt: { outputSpeech: spoken(reprompt) } }),
    ...(card && { card: { type: 'Simple', ...card } }),
    ...(hasScreen && redraws(reply) && { directives: [drawing(scene, reply.question)] }),
    shouldEndSession: reprompt === null,
  };
}
