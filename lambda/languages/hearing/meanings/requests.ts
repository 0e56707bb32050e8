import { always, meaning, type Meaning } from './meaning';

const SHORTEST_CODE = 5;

function tour(lap?: 1 | 2): Meaning {
  return meaning('change', [], ({ number }) => ({ do: 'switch', to: 'tour', table: number, lap }));
}

/** Whatever starts, leaves or drops a game. */
export const GAMES = {
  eraseEveryone: always('change', { do: 'eraseEveryone' }),
  forget: always('change', { do: 'forget' }),
  erase: always('change', { do: 'erase' }),
  resign: always('change', { do: 'resign' }),
  daily: always('change', { do: 'switch', to: 'daily' }),
  tour: tour(),
  firstLap: tour(1),
  secondLap: tour(2),
  ownGame: always('change', { do: 'switch', to: 'own' }),
  realGame: always('change', { do: 'switch', to: 'real' }),
  teachAces: always('change', { do: 'teach', lesson: 'aces' }),
  teach: always('change', { do: 'teach', lesson: 'basics' }),
  leave: meaning('change', [], ({ colour }) => ({ do: 'leave', name: colour })),
  join: meaning('change', [], ({ colour }) => ({ do: 'join', name: colour })),
  /** The skill's own name, which asks for a recap. */
  open: always('answer', { do: 'resume' }),
  start: always('answer', { do: 'start' }),
};

export const CLUB = {
  startClub: always('change', { do: 'startClub' }),
  joinClub: meaning('change', [], ({ digits }) => ({ do: 'joinClub', digits })),
  leaveClub: always('change', { do: 'leaveClub' }),
  invite: always('change', { do: 'invite' }),
  removeMember: meaning('change', [], ({ alias }) => ({ do: 'removeMember', alias })),
  code: {
    cost: 'answer',
    command: ({ digits = '' }) =>
      digits.length >= SHORTEST_CODE ? { do: 'digits', digits } : undefined,
  } satisfies Meaning,
};

export const HOUSEHOLD = {
  callMe: meaning('change', [], ({ name }) => ({ do: 'callMe', name })),
  addPerson: meaning('change', [], ({ name }) => ({ do: 'addPerson', name })),
  switchPerson: meaning('change', [], ({ name }) => ({ do: 'switchPerson', name })),
  /** An answer to "what is their name?" that is more than the name. */
  aName: meaning('answer', ['name'], ({ name }) => ({ do: 'word', name })),
  /** A person with no name goes by their place: "player two". */
  numberedPerson: meaning('answer', ['number'], ({ number }) => ({
    do: 'switchPerson',
    name: String(number),
  })),
  iAm: meaning('answer', ['name'], ({ name, denied }) => ({ do: 'iAm', name, denied })),
};

export const REPLIES = {
  doThat: always('reply', { do: 'doThat' }),
  no: always('reply', { do: 'no' }),
  yes: always('reply', { do: 'yes' }),
};
