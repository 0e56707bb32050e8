import type { TourTalk } from '../../saying/phrasebook/tour';
import { STORY } from './story';
import { counted, nameWord, numberWord } from './words';

export const tour: TourTalk = {
  tables: STORY,
  arrival: (table, place, lap) =>
    `${lap > 1 ? 'Second lap, table' : 'Table'} ${numberWord(table)}: ${place}.`,
  teaches: {
    bidding: 'Bid on all the dice at the table, higher each time, or say liar.',
    wild: 'New here: ones are wild, and count as any face.',
    dudo: 'New here: wild ones are called aces, and count double in a bid, so two aces beats four sixes. To practise, say: teach me aces.',
    palifico:
      'New here: whoever drops to one die opens a palifico round, with nothing wild and the face fixed.',
    calza: 'New here: say spot on if a bid is exactly right, to win back a die.',
  },
  feats: {
    catchTwo: 'call liar rightly twice',
    exactBid: 'be doubted on a bid that is exactly right',
    bluffThrough: "get away with bidding a face you don't hold",
    savedByOnes: 'have a doubted bid saved by wild ones',
    unscathed: 'keep all your dice',
    aceBid: 'get away with a bid on aces',
    knockout: "take someone's last die by calling liar",
    winPalifico: 'win a palifico round',
    spotOn: 'call spot on rightly',
    lastDie: 'finish on your last die',
  },
  feat: (deed) => `For a feat: ${deed}, and win the game.`,
  featDone: 'And you pulled off the feat!',
  featsDone: (done, all) =>
    `You've done ${done === all ? 'all' : `${done === 0 ? 'none' : numberWord(done)} of the`} ${numberWord(all)} feats.`,
  featAt: (table, deed) => `At table ${numberWord(table)}, win and ${deed}.`,
  moreFeats: 'For more, say: what else?',
  noMoreFeats: "That's all, at the tables that are open.",
  howToTry: (table) => `To try one, say: play table ${numberWord(table)}.`,
  newTitle: (title) => `You are now ${title}.`,
  hasTip: (host) => `${nameWord(host)} has a tip for you.`,
  progress(won, tables, feats, title) {
    if (won === 0) return `You haven't won any of the tour's ${numberWord(tables)} tables yet.`;
    const share = won === tables ? 'all' : `${numberWord(won)} of`;
    return `You've won ${share} ${numberWord(tables)} tables, with ${counted(feats, 'feat')}.${title ? ` You are ${title}.` : ''}`;
  },
  upNext: (table) =>
    table
      ? `You're at table ${numberWord(table.number)}, ${table.place}, with ${nameWord(table.host)}.`
      : 'To go back to one, say: play table three.',
  howToGo: 'To go there, say: play the tour.',
  lapProgress: (won, tables) =>
    `On the second lap, you've won ${won === tables ? 'them all again' : won === 0 ? 'none yet' : numberWord(won)}.`,
  lapIsOpen:
    'For stronger play, say: play the second lap. Or go back to a table: play table three.',
  lapLocked: 'The second lap opens once you have won all twelve tables.',
  anotherLap: 'Go round again, against stronger play?',
  lapBegins: 'Word of your win has spread, and everyone has been practising.',
  bothLapsWon: "That's both laps won. There's nobody left on the road who can teach you a thing.",
  again: 'Try this table again?',
  onTo: (table, place) => `On to table ${numberWord(table)}, ${place}?`,
};
