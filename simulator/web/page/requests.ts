import type { Said, Update } from '../protocol';

let queue: Promise<unknown> = Promise.resolve();

/** Opens the skill, or says something to it. Replies come back in the order of asking. */
export function request(said: Said | null): Promise<Update> {
  const post = async (): Promise<Update> => {
    const response = await fetch(said ? 'say' : 'open', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(said),
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  const done = queue.then(post, post);
  queue = done;
  return done;
}
