export const MAX_LINE_LENGTH = 1_000_000;

/**
 * Splits text into lines, however they end. An overlong line is given as soon as it is seen to be
 * overlong, and the rest of it is skipped.
 */
export async function* linesOf(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line: string | null = '';
  let afterReturn = false;
  for await (const chunk of chunks) {
    const text: string = afterReturn ? chunk.replace(/^\n/, '') : chunk;
    if (chunk !== '') afterReturn = chunk.endsWith('\r');
    for (const [index, part] of text.split(/\r{0,2}\n|\r/).entries()) {
      if (index > 0) {
        if (line !== null) yield line;
        line = '';
      }
      if (line === null) continue;
      line += part;
      if (line.length > MAX_LINE_LENGTH) {
        yield line.slice(0, MAX_LINE_LENGTH + 1);
        line = null;
      }
    }
  }
  if (line) yield line;
}
