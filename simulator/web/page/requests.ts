import type { Said, Update } from '../protocol';

/** As long as an Echo waits for a skill. */
const PATIENCE_MILLISECONDS = 8000;

/** Opens the skill, or says something to it. Null if no reply comes in time. */
export function request(said: Said | null): Promise<Update | null> {
  const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  const post = async (): Promise<Update> => {
    const response = await fetch(said ? 'say' : 'open', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(said),
      signal,
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  // Asking twice is safe: words that were played get their first reply again.
  return post()
    .catch(post)
    .catch(() => null);
}
