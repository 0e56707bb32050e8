type List = (items: readonly string[], type?: Intl.ListFormatType) => string;

/** Intl's first list takes some 15 ms, so nothing is made until a reply has one. */
export function listIn(locale: string): List {
  return (items, type) => new Intl.ListFormat(locale, { type }).format(items);
}
