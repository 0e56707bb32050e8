import { isName, soundAlike, tidied } from '../../lambda/dialogue/house/names';

const pairs = (text) => text.split(/,\s+/).map((pair) => pair.split(' '));

test('spellings of one name sound alike', () => {
  const alike = pairs(`Sara Sarah, Jose José, Jon John, Mark Marc, Ann Anne, Sofia Sophia,
    Katherine Catherine, Stephen Steven, Sean Shawn, Geoff Jeff, Brian Bryan, Alan Allen,
    Jürgen Juergen, Maike Meike, Ximena Jimena, Chris Kris, Zoe Zoë, Lee Leigh, Katie Katy`);
  expect(alike.filter(([one, other]) => !soundAlike(one, other))).toEqual([]);
});

test('different names, and the words of a kitchen, do not', () => {
  const apart = pairs(`Tim Tom, Sam Pam, Maria Mario, Daniel Daniela, Jan Jane, Will Bill,
    Tim time, Don done, Finn fine, Sam same, Beck back, Paul Paula, Ana Ann, Juan Juana`);
  expect(apart.filter(([one, other]) => soundAlike(one, other))).toEqual([]);
});

test.each([
  ['sam', 'Sam'],
  ['ANNE-MARIE', 'Anne-Marie'],
  ['o’neill', "O'Neill"],
  ['jose\u0301', 'José'],
  ['明', '明'],
])('%s is kept as %s', (heard, kept) => {
  expect(tidied(heard)).toBe(kept);
  expect(isName(kept)).toBe(true);
});

test.each(['', '<b>', 'a&b', '${x}', 'r2d2', 'two words', '-', 'a'.repeat(21)])(
  '%j is no name',
  (text) => expect(isName(text)).toBe(false),
);
