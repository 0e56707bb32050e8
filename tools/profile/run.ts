import { transcribe } from '../../simulator/hearing';
import { startProgress } from '../arena/progress';
import { gradeAll, type Delivered, type Phrase } from '../trials/phrases';
import { printFailures, printGrades } from '../bench/understanding';
import { profileWords, type Profiler } from './amazon';

/** Prints how the skill does on what Amazon makes of some phrases, or of as many as it answered. */
export async function profilePhrases(
  profiler: Profiler,
  phrases: readonly Phrase[],
): Promise<void> {
  const delivered: Delivered[] = [];
  const progress = startProgress('Asking Amazon', phrases.length);
  try {
    for (const phrase of phrases) {
      const intent = await profileWords(profiler, transcribe(phrase.words).join(' '));
      delivered.push({ ...phrase, intent });
      progress.increment();
    }
  } finally {
    progress.stop();
    if (delivered.length > 0) {
      const graded = await gradeAll(profiler.locale, delivered);
      const title = `Understanding of ${graded.length} of ${phrases.length} phrases`;
      printGrades(title, { "Amazon's profile-nlu": graded });
      printFailures('Failures', graded);
    }
  }
}
