const DECLARATION =
  /^(i|let|my|raise|make|so|okay|anyway|but no)\b(?!.*\b(would|want|need|wonder)\b)/;

/** Words that turn "I bid four fives" into a question, a denial, a story or a plan. */
const HEDGES = new Set(
  `if unless whether suppose supposing imagine pretend example means wish hope maybe either or
   should shall can could may might would do does did what why when how who never
   say said says told tell think thinks thought
   before after until next last earlier later yesterday tomorrow time always usually sometimes`.split(
    /\s+/,
  ),
);
const RUNS_ON = /(n't|\b(not|will|is|am|are|have|has|that))$/;

/**
 * Whether unlisted words before a move leave it in doubt. They do not when the move is then declared
 * outright, as in "the pan's boiling over, I bid four fives", and nothing in them hedges it.
 */
export function castsDoubt(talk: string, lead: string): boolean {
  // "I can't go higher, so liar" gives a reason; it does not ask.
  const words = talk.replace(/\bi (can|ca|do|did)( not|n't) /g, '');
  const hedged = words.split(/[^a-z]+/).some((word) => HEDGES.has(word)) || RUNS_ON.test(talk);
  return talk !== '' && (hedged || !DECLARATION.test(lead));
}
