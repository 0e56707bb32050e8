/** A damaged part comes out as `false`, which no schema accepts, and spares the others. */
export function attempt<Part>(convert: () => Part): Part | false {
  try {
    return convert();
  } catch {
    return false;
  }
}
