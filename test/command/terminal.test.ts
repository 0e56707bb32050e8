import { stripVTControlCharacters } from 'node:util';
import { transcript } from '../../simulator/terminal';

test('on a narrow terminal, speech wraps between words and clear of the names', () => {
  const cues = [
    { speaker: 'host', text: 'Twenty dice. Fox opens.' },
    { speaker: 'fox', text: 'With pleasure, three fours.' },
  ];
  expect(stripVTControlCharacters(transcript(cues, 'en-US', 21).join('\n')).split('\n')).toEqual([
    'Host   Twenty dice.',
    '       Fox opens.',
    'Fox    With pleasure,',
    '       three fours.',
  ]);
});
