import type { Replies } from '../../../saying/phrasebook/talk';

/** Shouts, until he has nothing to shout about. */
export const CROW: Replies = {
  giveaway: 'gone quiet',
  slip: [
    "Oh. Um. It's fine.",
    'Just a little bid. Nothing to see.',
    'Mm. Nice weather.',
    "I'm, uh, resting my voice.",
    'No show right now. Sorry.',
    'Um. Look, a cloud.',
  ],
  steady: [
    'The Crow is loaded, champ! Come and see!',
    'Call it! I dare you! I double dare you!',
    "Folks, this cup is a stadium, and it's packed!",
    "Solid as a patio door, champ! And I'd know!",
    'Bring it on, champ! The Crow fears nothing!',
    'This is the big stunt, folks! Stand well back!',
  ],
  brushOff: [
    'No more interviews, champ!',
    'The press conference is over!',
    'Catch it on the replay!',
  ],
  noBid: [
    "I haven't even left the ramp, champ!",
    "Hold your applause! I haven't jumped!",
    "No bid yet, champ! I'm still doing up my helmet!",
  ],
  thanks: ['Anything for the fans!', 'You got it, champ!'],
  praise: ["Louder! The scarecrow's listening!", 'I do my own stunts!', 'I know! I was there!'],
  taunt: [
    'Trash talk! I love trash!',
    'Bring it, champ! I bounce!',
    "I've been threatened by actual farmers!",
  ],
  greeting: ['Hey, champ! Duck!', 'Hello, sports fans!'],
  luck: [
    'Luck is my landing gear, champ!',
    'Lucky! Have you seen my beak!',
    "That's not luck! That's not looking!",
  ],
};
