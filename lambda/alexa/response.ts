import type { Directive, Response, ui } from 'ask-sdk-model';
import type { Reply } from '../dialogue/acts';
import type { Scene } from '../dialogue/scene';
import type { Language } from '../languages/language';
import { narrate } from '../languages/saying/narrate';
import type { Speech } from '../languages/saying/speech';
import { cardFor } from '../screen/cards';
import type { Surface } from '../turn/request';
import { toSsml } from './ssml';

/** Most devices have no screen, and never load its code. */
function drawing(scene: Scene, reply: Reply, language: Language): Directive {
  const apl: typeof import('../screen/apl') = require('../screen/apl');
  return apl.drawing(scene, reply, language);
}

/** In trouble the scene is empty, and drawing it would look as if the game were lost. */
function redraws({ acts, question }: Reply): boolean {
  return question.ask !== 'nothing' && !acts.some(({ act }) => act === 'trouble');
}

export function toResponse(
  reply: Reply,
  scene: Scene,
  language: Language,
  surface: Surface = 'speaker',
): Response {
  const { say, cast } = language;
  const { speech, reprompt } = narrate({ scene, say, cast, surface }, reply);
  const card = cardFor(reply.acts, scene, language);
  const spoken = (words: Speech): ui.OutputSpeech => ({
    type: 'SSML',
    ssml: toSsml(words, scene.delivery, say.voices),
  });
  return {
    outputSpeech: spoken(speech),
    ...(reprompt && { reprompt: { outputSpeech: spoken(reprompt) } }),
    ...(card && { card: { type: 'Simple', ...card } }),
    ...(surface === 'screen' &&
      redraws(reply) && { directives: [drawing(scene, reply, language)] }),
    shouldEndSession: reprompt === null,
  };
}
