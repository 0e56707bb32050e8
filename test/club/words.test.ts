import { LANGUAGE_CODES, languageFor } from '../../lambda/languages';
import { inPairs } from '../../lambda/languages/saying/standings';

describe.each(LANGUAGE_CODES)('%s', (code) => {
  const { hear, say } = languageFor(code);
  const { labels, aliases, removable } = say.club();

  test("the menu's words are heard as they are meant", () => {
    const heard = Object.entries(labels.menu).map(([key, [, words]]) => [key, hear(words)]);
    expect(Object.fromEntries(heard)).toEqual({
      standings: { do: 'ask', topic: 'club' },
      start: { do: 'startClub' },
      join: { do: 'joinClub' },
      code: { do: 'ask', topic: 'clubCode' },
      newCode: { do: 'invite' },
      remove: { do: 'removeMember' },
      leave: { do: 'leaveClub' },
    });
  });

  test('every alias can be removed in the words that the host suggests', () => {
    for (const [alias, name] of Object.entries(aliases)) {
      const example = removable([name])
        .split(/like |: /)
        .at(-1);
      expect(hear(example)).toEqual({ do: 'removeMember', alias });
    }
  });

  test.each(['48201937', '10203040', '45454545', '99000011'])(
    'the code %s is heard as the host speaks it, and as a screen shows it',
    (digits) => {
      const spoken = inPairs(say.club(), digits).filter((part) => typeof part === 'string');
      expect(hear(spoken.join(' '))).toEqual({ do: 'digits', digits });
      const [, quoted] = /[“„«](.*)[”“»]/.exec(labels.invitation(digits.match(/../g).join(' ')));
      expect(hear(quoted)).toEqual({ do: 'joinClub', digits });
    },
  );
});
