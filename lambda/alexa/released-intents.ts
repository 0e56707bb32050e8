/** The intents of version 1.0's model, which a live skill is sent until its new model is built. */
import type { Command } from '../dialogue/commands';

const QUANTITY = '{quantity} {quantityWords}';
const SLIP = '{oldQuantity} {oldFace} {oldCall} {fix}';
const OPTIONS = '{optionA!} {optionB} {optionC} {optionD} {optionE}';

/** Of several wordings, the first that has its `!` slots and is understood is used. */
export const RELEASED_WORDS: Readonly<Record<string, string>> = {
  // Today's BidIntent has only the quantity and the face, so it needs no line of its own.
  BidIntent: `{aside} {otherAside} {colour} {lead} ${SLIP} {otherFace} {newLead} ${QUANTITY} {face} {oddFace} {tail} {name}`,
  CorrectBidIntent: `{correction!} {newLead} ${QUANTITY} {face} {tail}|sorry ${QUANTITY} {face!}`,
  RelativeBidIntent: `{aside} {lead} {step!} {face} {tail}|{aside} {lead} {same!} {quantity} {face} {tail}|{aside} {lead} {quantity!} {same!} {tail}`,
  OfThemIntent: `{lead} ${QUANTITY} of them`,
  CountIntent: `{correction} {counter!} ${QUANTITY} {face} {tail}|${QUANTITY} in total`,
  CallWordIntent: `${SLIP} {reaction} {otherReaction} {colour} {callLead} {call!} {name} {tail}`,
  CallOnBidIntent: `{verdict!} ${QUANTITY} {face!}`,
  AccuseIntent: '{reaction} {name!} {accusation!}|{reaction} {accusation!} {name!}',
  TakeBackIntent: '{undo!}',
  MyDiceIntent: 'how many {face!} do i have',
  BidsIntent: 'did {name!} bid {face!}|what did {name!} bid|has anyone bid {face!}',
  DiceLeftIntent: 'how many dice does {name!} have',
  LowestBidIntent: 'the lowest bid on {face!}',
  LastHandsIntent: 'what did {name!} have',
  CastIntent: 'tell me about {name!}',
  RecordIntent: 'my record against {name!}',
  LegalIntent: `can i bid ${QUANTITY} {face!}`,
  OddsIntent: `what are the odds of ${QUANTITY} {face!}`,
  DefineIntent: 'what does {term!} mean',
  QuickGameIntent: '{quickGame!}',
  SettingsIntent: `swap {name!} for {optionA!}|{setUp} ${OPTIONS}`,
  OpponentCountIntent: '{setUp} {quantity!} bots',
  DiceCountIntent: '{setUp} {quantity!} dice each',
  PeopleCountIntent: '{setUp} {quantity!} players',
  DeliveryIntent: '{talk} {delivery!}',
  SwitchTableIntent: 'back to {table!}',
  WaitIntent: `give me ${QUANTITY} {unit!}`,
  KitchenTalkIntent: '{talk!}',
};

/** One slot took both "Crow" and "Crow's", wherever the name stood, and "five's" was "five is". */
export function releasedValue(slot: string, words: string): string {
  if (slot === 'face') return words.replace(/ is$/i, "'s");
  return slot === 'name' ? words.replace(/('s| is)$/i, '') : words;
}

export const RELEASED_COMMANDS: Readonly<Record<string, Command>> = {
  RecountIntent: { do: 'recount' },
  RaiseIntent: { do: 'raise' },
  LowestRaiseIntent: { do: 'lowestRaise' },
  PassIntent: { do: 'pass' },
  BidsIntent: { do: 'ask', topic: 'bids' },
  LowestBidIntent: { do: 'ask', topic: 'lowest' },
  WildsIntent: { do: 'ask', topic: 'wilds' },
  LastRoundIntent: { do: 'ask', topic: 'lastRound' },
  LastHandsIntent: { do: 'ask', topic: 'lastHands' },
  ResultIntent: { do: 'ask', topic: 'result' },
  RulesInForceIntent: { do: 'ask', topic: 'rules' },
  SeatsIntent: { do: 'ask', topic: 'seats' },
  CastIntent: { do: 'ask', topic: 'cast' },
  RecordIntent: { do: 'ask', topic: 'record' },
  ReviewIntent: { do: 'ask', topic: 'review' },
  OddsIntent: { do: 'odds' },
  HowToRaiseIntent: { do: 'define', term: 'raise' },
  ChooseRulesIntent: { do: 'choose', what: 'rules' },
  ChooseOpponentsIntent: { do: 'choose', what: 'opponents' },
  ChooseLevelIntent: { do: 'choose', what: 'level' },
  MissedThatIntent: { do: 'repeat' },
  LostIntent: { do: 'help' },
  LeaveIntent: { do: 'stop' },
  BackAgainIntent: { do: 'resume' },
  FreshGameIntent: { do: 'newGame', changes: {} },
  StartIntent: { do: 'start' },
  TeachIntent: { do: 'teach', lesson: 'basics' },
  TeachAcesIntent: { do: 'teach', lesson: 'aces' },
  WaitIntent: { do: 'wait', seconds: 30 },
  LongWaitIntent: { do: 'pause' },
  StepOutIntent: { do: 'stepOut' },
  ResignIntent: { do: 'resign' },
  ForgetScoresIntent: { do: 'forget' },
  EraseIntent: { do: 'erase' },
};
