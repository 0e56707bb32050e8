import type { Command } from '../../dialogue/commands';
import { quantityIn, type Slots } from '../slots';
import { QUANTITY } from './bids';
import { fixed, type Intent } from './intent';

const SHORT_WAIT_SECONDS = 30;
const HOLD_ON = '(wait|hang on|hold on|hold up|hold it)';

function decodeWait(slots: Slots): Command {
  const seconds = (quantityIn(slots) ?? 1) * Number(slots.oneOf('unit', ['1', '60', '3600']) ?? 0);
  return { do: 'wait', seconds: Math.max(seconds, SHORT_WAIT_SECONDS) };
}

/** Alexa knows the usual words for its built-in intents; they are listed for the simulator too. */
export const SESSION_INTENTS: readonly Intent[] = [
  fixed(
    'AMAZON.YesIntent',
    { do: 'yes' },
    "(yes|yeah|yep|yup) [please|i have|we have|i did|i do|i am|that one|that's right|that's it|go on|go ahead|do it|i'm sure|of course|let's]",
    'sure|okay|ok|alright|all right|right|correct|of course|absolutely|definitely|certainly|aye',
    'why not|go on [then]|go ahead|go for it|do it|please do|sounds good',
    "that's (right|it|correct|the one)|that one|i have|i did|i do|uh huh|confirm",
    '(many|a few|loads of) times',
  ),
  fixed(
    'AMAZON.NoIntent',
    { do: 'no' },
    "(no|nope|nah) [no|thanks|thank you|i haven't|i didn't|i don't|not that|don't|never]",
    "not (really|now|yet|that|that one|today|right now)|i haven't|i didn't|don't|never mind",
    "forget it|wrong|that's (wrong|not right|not it)|neither|keep (playing|this game)|maybe later",
  ),
  fixed(
    'AMAZON.HelpIntent',
    { do: 'help' },
    'help [me]|i need help|can you help [me]|what (can|do) i (say|do) [now]|what now',
    "i'm (lost|confused)|i don't (understand|get it)|what are (the commands|my options)|options",
    'what commands are there|what am i (supposed|meant) to (say|do)',
  ),
  fixed(
    'AMAZON.RepeatIntent',
    { do: 'repeat' },
    '[sorry] [can you|could you] (repeat|say) (that|it) [again|one more time]|repeat|say again',
    'again|come again|once more|one more time',
    "[sorry] (what|what was that|what did you say|i (didn't|couldn't) (hear|catch|get) (that|you|it)|i missed (that|it)|i wasn't listening)",
    "huh|eh|pardon [me]|sorry|excuse me|say what|you what|i beg your pardon|i can't hear [you]",
    "(didn't|couldn't) (hear|catch) (you|that)",
  ),
  fixed(
    'MissedThatIntent',
    { do: 'repeat' },
    'sorry the {talk}|{talk} (say that again|repeat that|what was that|what did you say)',
    "[i] (didn't|couldn't) (hear|catch) {talk}|{talk} was (too loud|running)",
  ),
  fixed(
    'LostIntent',
    { do: 'help' },
    '{talk} (help|what (can|do) i say|what are the commands)|help me {talk}',
  ),
  fixed(
    'AMAZON.StopIntent',
    { do: 'stop' },
    'stop [the game|playing|it]|off|shut up|goodbye|bye [bye]|good night',
    "(close|quit|exit|leave|end) [the game|liar's dice]",
  ),
  fixed('AMAZON.CancelIntent', { do: 'stop' }, 'cancel'),
  fixed('AMAZON.NavigateHomeIntent', { do: 'stop' }, 'go home'),
  fixed(
    'LeaveIntent',
    { do: 'stop' },
    "[{talk}] (we'll|i'll|let's|we can) (finish|carry on|continue|play|pick it up|pick this up|come back) [it|this] (later|tomorrow|another time|after dinner)",
    "(dinner's|lunch is|food's|tea's|supper's) (ready|served|done) [{talk}]",
    "(that's|i've had) enough [for (now|today|tonight|one day)]",
    "that's (all|it) for (now|today|tonight)",
    "(i'm|we're) (done|finished) (playing|for now|for today|for tonight)|i'm done",
    "[{talk}] (i have to|i've got to|gotta|i need to|i must|got to) (go|run)",
    'save and (quit|exit|stop)|save [the|my] game|{talk} (save the game|goodbye|good night)',
    "see you [later|tomorrow]|let's stop [there|here|for now]|i want to stop",
    "let's call it a (day|night)",
  ),
  fixed(
    'AMAZON.PauseIntent',
    { do: 'pause' },
    "[let's|can we|can you] pause [the game|it] [for now|for a bit|for a while|for a minute]",
    "put (it|the game) on hold|[let's|i need to] take a break|i need a break|i'll be back later",
  ),
  fixed(
    'AMAZON.ResumeIntent',
    { do: 'resume' },
    "(i'm|we're) back [again]|back|(i'm|we're) here",
    "[let's] (carry on|continue|resume|keep going) [the game|playing]|unpause|back to the game",
    'where (were we|was i|are we|we were|did we get to|did we leave off)|what did i miss',
    "catch me up|recap|remind me [where we were]|what's (going on|happening)|status|try again",
  ),
  fixed(
    'BackAgainIntent',
    { do: 'resume' },
    "{talk} (i'm back|where were we)|i'm back {talk}|i'm back let's (carry on|continue|go|play)",
  ),
  fixed(
    'AMAZON.StartOverIntent',
    { do: 'newGame', changes: {} },
    "[let's|can we|i want to|i'd like to] (start over|start again|restart [the game]|play again|go again|start from scratch)",
    "[let's|can we|i want to|i'd like to] [start|play|begin|deal|have] (a new|new|another|a fresh|one more) game",
    '[a|i want a] rematch|deal again|same again',
  ),
  fixed(
    'FreshGameIntent',
    { do: 'newGame', changes: {} },
    '{talk} (a (new|fresh) game|start (over|again))',
  ),
  fixed(
    'StartIntent',
    { do: 'start' },
    "[yes] let's (play|go|start|begin|roll|do it|do this|get started|play a game)|play [a game]",
    'start [a game|the game|playing]|begin|deal [me in|the dice|them]|roll [the dice]',
    "[i'm|we're] ready",
    '[the] same as (last time|before|usual)|the usual',
    "[let's] skip [it|this|that|ahead|the (rules|lesson|tutorial|intro|practice|guided round)]",
    "i know (how to play|the rules)|i've played before|i've got it|get on with it",
  ),
  fixed(
    'TeachIntent',
    { do: 'teach', lesson: 'basics' },
    "[no] (i've|we've) never played [before|this|it]|[no] i haven't played [before]|never played",
    "[no] (i'm new [to this]|[it's my|this is my] first time)|i don't know (how to play|the rules)",
    '[can you] (teach me|show me how) [to play|how to play|the game|the rules]',
    "[i'm new [to this]] show me (the ropes|how it works)",
    "[can we|can i|let's] [start|play|do] [the|a] (tutorial|lesson|guided round|practice round)",
    "[can you|i'm new [to this]] walk me through (it|a [practice] round|the game)",
  ),
  fixed(
    'TeachAcesIntent',
    { do: 'teach', lesson: 'aces' },
    '[can you] teach me [about|how to play] (aces|dudo|perudo|the ace rules)',
    '[the] (ace|aces|dudo) (lesson|tutorial)',
  ),
  {
    name: 'WaitIntent',
    samples: [
      `${HOLD_ON} [{talk}]|{talk} (hang on|hold on)|wait wait [wait]`,
      `[${HOLD_ON}] [give me|give us|gimme|i need|wait for|back in|i'll be|i'll be back in] ${QUANTITY} [more] {unit}`,
      `(${HOLD_ON}|give me|give us|i need) ${QUANTITY} {unit} {talk}|(one|a) {unit} {talk}`,
      `{talk} give me ${QUANTITY} {unit}`,
      '(give me|i need|wait) (a few|half a) (seconds|minute)',
      "(let me|i need to) (think|check) [{talk}]|i'm thinking|bear with me|[i'll] be right back",
      "not so quick|i'm busy|hold that thought|(someone's|somebody's) at the door",
      'my hands are full|stand by',
    ],
    decode: decodeWait,
  },
  fixed(
    'LongWaitIntent',
    { do: 'pause' },
    '(give me|i need|wait|back in) (a few minutes|half an hour|a while)',
  ),
  fixed(
    'StepOutIntent',
    { do: 'stepOut' },
    '[can you] (set|start|cancel|stop) (a|the|an|my) (timer|alarm|reminder) [{talk}]',
    '(set|start) (a|an) {talk} timer|timer for {talk}|remind me (to|in) {talk}',
    '{talk} (shopping|grocery) list|how (long|much time) is left on the timer|what time is it',
    "what's the (time|weather)|play (some music|music|the radio)",
  ),
  fixed(
    'ResignIntent',
    { do: 'resign' },
    '[i|we|i want to] (give up|resign|surrender|concede|forfeit) [this game|you win]',
    "you win [i (give up|surrender)]|i quit|(i'm throwing|i throw) in the towel",
    '(abandon|end) this game',
  ),
  fixed(
    'ForgetScoresIntent',
    { do: 'forget' },
    '(forget|reset|clear|erase|delete|wipe) [all] (my|the) (scores|score|stats|statistics|wins|streak|wins and losses)',
  ),
  fixed(
    'EraseIntent',
    { do: 'erase' },
    '(erase|delete|wipe|forget|clear|remove) [all] my (record|data|save|saved game|saved games|information|history)',
    '(erase|delete|forget) everything [about me]|forget me',
  ),
  fixed('KitchenTalkIntent', { do: 'unclear' }, '{talk}'),
  fixed('AMAZON.FallbackIntent', { do: 'unclear' }),
];
