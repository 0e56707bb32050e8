import type { Note, Refusal, Trouble } from '../../../dialogue/acts';
import type { Term } from '../../../dialogue/topics';

const COME_BACK = "say: Alexa, open Liar's Dice.";

export const NOTES: Readonly<Record<Note, string>> = {
  welcome: "Welcome to Liar's Dice.",
  welcomeBack: 'Welcome back.',
  okay: 'Okay.',
  youAreWelcome: "You're welcome.",
  wordsLost: 'Your last words may not have been saved, so here is the table.',
  movedOn: "The table has changed since you last heard it, so I haven't acted on that.",
  beatenToIt: "Another device got in first, so I haven't acted on that.",
  alreadyHeard: "I've already dealt with that.",
  heardRight: "That's what I heard.",
  voided: 'Sorry. That round is void, and the die goes back. I can do that once a game.',
  callTakenBack: 'The call is taken back. Cups down.',
  countCorrected: 'Corrected.',
  countAgain: "Let's count that round again.",
  resigned: "You've resigned.",
  partyEnded: "I've put the real-dice game away.",
  scoresForgotten: 'Your scores are forgotten.',
  alreadySet: "That's already set.",
  calzaNeedsSeats: "Spot on needs three seats, so it won't come up.",
  palificoNeedsSeats: "Palifico needs three seats, so it won't come up.",
  palificoNeedsDice: "Starting with one die, palifico won't come up.",
  palificoNeedsDudo: 'Palifico is only played in Dudo.',
  realDice: "Real dice it is. I'll referee.",
  afterSilence: "Take your time. If I've stopped listening, say: Alexa, open Liar's Dice.",
  aceLesson: 'For a short lesson, say: teach me aces.',
  basicsIntro:
    "Let's try a round against Owl. Say skip at any time. You each have five hidden dice, and take turns to bid on all ten.",
  basicsDone:
    'Whoever is wrong loses a die, and the last one with dice wins. That is the whole game.',
  acesIntro:
    'Here is a practice round; say skip to leave it. In Dudo, ones are aces. They count as any face, so a bid on aces themselves is worth double.',
  acesDone: "That's aces: halve to get in, double and add one to get out.",
  acesOnlyInDudo: "This one isn't Dudo, though. To switch, say: play Dudo.",
  tourOffer: "There's also a tour of twelve tables, with a story. To try it, say: play the tour.",
  dailyReady: "Today's daily deal is ready.",
  dailyIntro: 'The daily deal, the same for everyone.',
  dailyOnce: 'The daily deal is played only once.',
  oldDeal: "This deal is from an earlier day. Today's comes after it.",
  fixedTable: 'This table has its own rules, so that is for your own game.',
  newGameReady: 'A new game is waiting.',
  recovered: "I've set the old save aside, and kept what I could.",
  goodbye: 'Thanks for playing. Goodbye.',
  saved: 'Your game is saved. Goodbye.',
  paused: `I'll keep your place. When you're ready, ${COME_BACK}`,
  stepOut: `I'll step aside, so ask Alexa for that again. To come back, ${COME_BACK}`,
  comeBack: `To come back, ${COME_BACK}`,
  erased: 'Your record is erased. Goodbye.',
};

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  noBid: "There's no bid to call yet.",
  calzaOff: "Spot on isn't in this game's rules.",
  calzaInPalifico: "Spot on isn't allowed in a palifico round.",
  calzaTwoSeats: "Spot on isn't allowed with only two left.",
  noGame: 'No game is running yet.',
  gameIsOver: 'That game is over.',
  noPassing: "There's no passing in this game.",
  noSuchFace: 'The faces only go from one to six.',
  nothingWild: 'Nothing is wild in this game, but you can bid ones.',
  noBidToRaise: "There's no bid yet.",
  noRaiseLeft: "There's no higher bid.",
  mustBid: 'A bid that was taken back has to be replaced by another bid.',
  countFirst: 'I need the count first.',
  nothingToTakeBack: "There's no bid of yours to take back.",
  takeBackUsed: "It's one take-back a round, and that's been used.",
  voidUsed: "Sorry, I can only void one round a game, and that's been used.",
  voidTooLate: "Sorry, it's too late to void that round.",
  callIsFinal: "It's too late to take back a call, as the dice have been seen.",
  roundIsOver: "That round is over, and your bid didn't cost you a die.",
  countIsSettled: "There's no count to change now.",
  cupsAreReal: "I can't see under real cups, so that's up to you.",
  noRealGame: "There's no real-dice game yet. To start one, say: we have real dice.",
  noHints: 'The daily deal has no hints, to keep it fair.',
  noSuchTable: "The tour's tables go from one to twelve.",
  tableLocked: "That table isn't open yet. Win the ones before it first.",
  seatsTaken: 'All six seats are taken.',
  callNow: "You could, but let's practise a challenge.",
  stayLow: "That's bold. Keep it lower, so that we have room to practise.",
  raiseFirst: "Hold that thought, and let's practise a raise first.",
  tryAces: "That's allowed, but let's practise bidding aces.",
  leaveAces: "That's allowed, but let's practise leaving aces.",
  easiestLevel: 'Easy is already the gentlest level.',
  hardestLevel: 'Hard is already the toughest level.',
};

export const TROUBLES: Readonly<Record<Trouble, string>> = {
  unreachable:
    "Sorry, I can't reach your saved game just now, so nothing has changed. Please try again in a moment.",
  notSaved: "Sorry, I couldn't save that, so nothing has changed. Please try again.",
  unsure: "Sorry, I'm not sure whether that went through. To hear the table, say: where were we.",
  damaged:
    "Your saved game is damaged, and I can't read all of it. I can set it aside and keep what still works.",
  newer:
    "Your game was saved by a newer version of Liar's Dice, which I can't read. You can try again later, or I can set it aside and keep what still works.",
  leftAlone: "I've left your saved game as it is. Goodbye.",
  bug: 'Sorry, something went wrong at my end, and nothing has changed. Please try again.',
};

export const DEFINITIONS: Readonly<Record<Term, string>> = {
  game: 'Everyone rolls in secret, then takes turns to bid on all the dice at the table. On your turn, bid higher, or say liar. Whoever is wrong loses a die, and the last one with dice wins. For a guided round, say: teach me.',
  bid: 'A bid is a number and a face. Three fours claims that at least three dice on the whole table show a four.',
  raise:
    'A raise is more dice of any face, or as many of a higher face. Read bids as numbers: six threes is sixty-three, so six fours or seven twos beats it.',
  liar: 'Liar says the last bid is too high, and all cups lift. If the dice are there, the caller loses a die. If not, the bidder does.',
  calza:
    'Spot on, or calza, claims on your turn that the bid is exactly right. If so you win back a lost die, and if not you lose one. It is a house rule, and needs three players in the game.',
  palifico:
    'Palifico is a Dudo house rule. The first time someone drops to one die, they open a round where aces are not wild, and nobody may change the face.',
  aces: 'In Dudo, ones are aces, and count as any face. To bid aces, halve the number, rounding up. To leave aces, double it and add one. Nobody opens on aces.',
  classic: 'In classic rules nothing is wild: a one is just the lowest face.',
  wild: 'With wild ones, a one counts as whichever face was bid. A bid on ones counts only ones.',
  dudo: 'Dudo is Spanish for I doubt it. In Dudo, ones are wild aces, and a bid on aces is worth double. For a short lesson, say: teach me aces.',
  face: 'The face is the number a die shows, from one to six.',
  hand: 'Your hand is the dice under your cup. Only you know them until the cups lift.',
  round: 'A round runs from the roll until someone calls. Its loser opens the next, with any bid.',
  showdown: 'At the showdown all cups lift, and we count the dice that match the bid.',
  bluff: "A bluff is a bid on dice you don't hold, to mislead the others.",
  tell: "On easy and normal, each opponent has a pet phrase that usually means a bluff, and a way of answering that hints at one. On hard they give nothing away. To hear what you've seen, say: what's Fox's tell.",
  winning: 'Lose a round and you lose a die. With none left you are out, and the last one in wins.',
  levels:
    'There are three levels: easy, normal and hard. Or say: play at my level, and the bots follow your rating. At no level can a bot see your dice.',
  takeBack:
    'If I mishear your bid, say undo, or tell me what you said. That works once a round. If the mistake has just cost you a die, I void the round, once a game.',
  realDice:
    'With real dice, up to six people roll their own cups while I referee, and bots can take the empty seats. To start, say: we have real dice.',
  tour: 'The tour is twelve tables, each with its own host and rules. Win one to open the next. Each also has a feat, an optional challenge. To start, say: play the tour.',
  daily:
    'The daily deal is one short game, the same for everyone that day, and played once. Par is how the hard bot does with the same dice. To play, say: daily deal.',
  score:
    "The daily score, out of a hundred, judges your decisions on what you could know, so luck doesn't move it. Par is the dice that the hard bot wins with.",
  rating:
    'Your rating follows how many bots you outlast, how strong they are, and how sound your moves are. Playing by the odds earns about a thousand. Your own games and the tour count.',
  club: 'A club compares daily deal scores among up to twenty friends in other homes. To begin, say: start a club, or: join a club.',
  counting: 'A bid counts every die on the table, your own included.',
  secrets: 'I deal the dice, but I tell only you. No opponent sees them until the cups lift.',
};
