import type { Response, ui } from 'ask-sdk-model';
import type { Reply } from '../dialogue/acts';
import type { Scene } from '../dialogue/table-view';
import { narrate } from '../narration/narrate';
import { toSsml, type Speech } from '../narration/speech';

export function toResponse(reply: Reply, scene: Scene): Response {
  const { speech, reprompt } = narrate(reply, scene);
  const spoken = (words: Speech): ui.OutputSpeech => ({
    type: 'SSML',
    ssml: toSsml(words, scene.delivery),
  });
  return {
    outputSpeech: spoken(speech),
    ...(reprompt && { reprompt: { outputSpeech: spoken(reprompt) } }),
    shouldEndSession: reprompt === null,
  };
}
