const UNITS =
  `null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn
  sechzehn siebzehn achtzehn neunzehn`.split(/\s+/);
const TENS = 'zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig'.split(' ');

/** Each number below a hundred in words, at its own index. */
export const NUMBERS: readonly string[] = [
  ...UNITS,
  ...TENS.flatMap((ten) => [
    ten,
    ...['ein', ...UNITS.slice(2, 10)].map((unit) => `${unit}und${ten}`),
  ]),
];
