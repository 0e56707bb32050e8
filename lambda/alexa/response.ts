import type { Directive, Response, ui } from 'ask-sdk-model';
import type { Reply } from '../dialogue/acts';
import type { Scene } from '../dialogue/scene';
import { cardFor } from '../screen/cards';
import { narrate } from '../languages/en/say/narrate';
import { languageFor } from '../languages';
import type { Language } from '../languages/language';
import { toSsml, type Speech } from '../languages/en/say/speech';

/** Most devices have no screen, and never load its code. */
function drawing(scene: Scene, reply: Reply, language: Language): Directive {
  const apl: typeof import('../screen/apl') = require('../screen/apl');
  return apl.drawing(scene, reply, language);
}

/** In trouble the scene is empty, and drawing it would look as if the game were lost. */
function redraws({ acts, question }: Reply): boolean {
  return question.ask !== 'nothing' && !acts.some(({ act }) => act === 'trouble');
}

export function toResponse(reply: Reply, scene: Scene, hasScreen = false): Response {
  const { speech, reprompt } = narrate(reply, scene);
  const language = languageFor('en');
  const card = cardFor(reply.acts, scene, language);
  const spoken = (words: Speech): ui.OutputSpeech => ({
    type: 'SSML',
    ssml: toSsml(words, scene.delivery),
  });
  return {
    outputSpeech: spoken(speech),
    ...(reprompt && { reprompt: { outputSpeech: spoken(reprompt) } }),
    ...(card && { card: { type: 'Simple', ...card } }),
    ...(hasScreen && redraws(reply) && { directives: [drawing(scene, reply, language)] }),
    shouldEndSession: reprompt === null,
  };
}
