const LINES = [
  ...['whoseGame', 'named', 'voiceKept', 'howToSwitch', 'howToJoin', 'sayWho'],
  ...['notAName', 'nameTooLong', 'houseFull', 'everyoneErased', 'tableElsewhere'],
];
const sam = { name: 'Sam', voice: null };

export const acts = () => [
  ...LINES.map((line) => ({ act: 'house', line })),
  { act: 'nameTaken', place: 1 },
];

export const questions = [
  ...['yourName', 'newName', 'whoPlays', 'eraseEveryone'].map((ask) => ({ ask })),
  ...['callYou', 'addPerson'].map((ask) => ({ ask, ...sam })),
  { ask: 'isUnnamed', place: 1, ...sam },
  { ask: 'switchTo', place: 1 },
];
