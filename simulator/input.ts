import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { linesOf } from './lines';
import { UserError } from './user-error';

const LARGEST_FILE_BYTES = 100_000;

/** A small file, in UTF-8 unless its byte-order mark says otherwise. */
export async function readText(file: string): Promise<string> {
  try {
    const bytes = await buffer(createReadStream(file, { end: LARGEST_FILE_BYTES }));
    if (bytes.length > LARGEST_FILE_BYTES)
      throw new Error(`it is over ${LARGEST_FILE_BYTES} bytes`);
    return legacyHookDecode(bytes);
  } catch (error) {
    throw new UserError(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

async function* decoded(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder;
  for await (const bytes of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
  }
}

/** The lines of standard input, decoded in the same way, as each arrives. */
export function inputLines(): AsyncIterable<string> {
  return linesOf(decoded(process.stdin));
}
