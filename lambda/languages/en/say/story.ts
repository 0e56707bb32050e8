import type { Chapter } from '../../story';

/**
 * Fox has made off with the player's chair, and everyone on the trail is hiding something. They
 * are turning it into a throne, so each clue is a part of it. Days may pass between tables, so
 * each of them brings up the chair again.
 */
export const STORY: readonly Chapter[] = [
  {
    place: 'the Garden',
    scene:
      'You arrive to play dice, and your chair is gone. In its place is a note: Come and get it. Love, Fox.',
    welcome: "I saw nothing! Sorry. Beat me, and I'll tell you what I saw.",
    beaten: "Fox took your chair to the river! Please don't ask why I'm sewing a cushion.",
    onward:
      'You had not been going to ask. Beyond the gate, the tracks of a dragged chair run down to the water.',
    consoles: "I'm so sorry! I was trying to lose politely.",
    tip: 'I mostly bid what I really have. Sorry. If you hold that face too, raise it. If I need lots and you have none, call.',
  },
  {
    place: 'the Riverbank',
    scene:
      'The trail of your stolen chair ends at the river, where Otter is floating in no particular direction.',
    welcome: 'Hey, friend. My rock, Dennis, saw the whole thing. But he only talks to winners.',
    beaten: "Dennis says Fox took your chair to Badger's place. Hold still a second, friend.",
    onward: 'Otter measures the backs of your knees, writes something down, and drifts away.',
    consoles: "It's all just water, friend. Float back around whenever.",
    tip: "Count what you hold, then add about one for every six dice you can't see. Bids way past that tend to sink, friend.",
  },
  {
    place: 'the Fireside',
    scene:
      "Badger's fire is crackling. You check it for pieces of your chair. There is sawdust all over the rug.",
    welcome: "Haven't seen any chair. Specially not a pine job with a wobbly back leg.",
    beaten: "Try the market, mate. And it won't wobble now. Whatever it is. Never saw it.",
    onward: 'Snagged on the door is a false moustache, still warm. You are gaining on Fox.',
    consoles: 'Came down, did it? Happens. Build it again, mate.',
    tip: "Before you raise, check your own bid would hold. If it's shakier than the last bid, and that looks shaky, call instead. Measure first, mate.",
    title: 'a Fireside Sleuth',
  },
  {
    place: 'the Market',
    scene:
      "No chair at the market. But Magpie's stall has been robbed of every shiny button, and she looks delighted.",
    welcome: "Darl! I know absolutely nothing, and it's killing me. Quick, play, before I say it.",
    beaten:
      "Fox took the buttons! And I'd picked them out specially! I mean, help, thief. Ask Crow, he sees everything.",
    onward: 'High above the square, a great bell rings. Somebody has flown into it.',
    consoles: "Never mind, darl. I'll tell everyone it was close.",
    tip: "With ones wild, darl, about a third of the hidden dice match any other face. Add what you hold, and don't forget your own ones.",
  },
  {
    place: 'the Bell Tower',
    scene:
      'You climb the tower to look out for your chair. At the top stands Crow, with gold paint on both feet.',
    welcome: "What paint? I was hatched like this! Folks, it's time for a distraction!",
    beaten: "You got me, champ! Here, Fox dropped this note. I'm supposed to say dropped.",
    onward:
      'It says: To whom it may concern, give up. Fox has never said whom in his life. He has an accomplice.',
    consoles: 'Long way down, champ! The trick is to bounce!',
    tip: 'I bid too high, champ! Count your matches and ones, add a third of the hidden dice, and call when I fly well past that!',
  },
  {
    place: 'the Library',
    scene:
      "You lay the chair thief's note on Owl's desk. She admires the punctuation before she can stop herself.",
    welcome:
      'I have never seen this beautifully written document. Let us change the subject, and the rules.',
    beaten:
      'Very well, I wrote it. Take the ferry. Incidentally, I have been checking how you spell your name.',
    onward:
      "So Fox has a gang. Under Owl's wing is an overdue book, called Lettering for Woodcarvers.",
    consoles: 'A fail, but an interesting fail. Resits are permitted.',
    tip: 'When the bidding grows steep and you hold aces, switch to them. You need only half as many, rounded up. This will be examined.',
    title: 'a Doctor of Deception',
  },
  {
    place: 'the Ferry',
    scene:
      'The ferry sets off after your chair. In time, you pass a duck. Later, you pass the same duck.',
    welcome: "I'm not stalling you, friend. They told me to be really clear about that.",
    beaten: "Okay, next stop, the harbor. The glue's probably dry by now. Forget I said glue.",
    onward: 'Otter stops rowing in circles. The far bank turns out to be near enough to step onto.',
    consoles: 'Around we go again, friend. Say hi to the duck.',
    tip: "Leaving aces takes double plus one, and that's deep water. Only about one hidden die in six is an ace, so think about calling instead.",
  },
  {
    place: 'the Harbour',
    scene:
      'There, on the dock! Something the size of your chair, under a sheet. Tiger lies down in your way.',
    welcome: 'This harbour is closed. We are lying on it. Win, and we may consider moving.',
    beaten: 'Look, then. Your chair has gone to the inn. So has our best velvet, by coincidence.',
    onward: 'You whip off the sheet. It is a decoy: a cardboard box. Tiger gets in it.',
    consoles: 'We remain lying here. You may petition us again.',
    tip: 'In a palifico round, ones are commoners. Expect only a sixth of the hidden dice to match, and pounce much sooner than usual.',
  },
  {
    place: 'the Inn',
    scene:
      "At the inn, the whispering stops. On the table lies a wobbly wooden leg. You know that leg. It is your chair's.",
    welcome: 'This looks bad, mate. Not going to explain. Roll.',
    beaten: "Fine. We're all in on it. The lot of us. Can't say why. Promised Maureen.",
    onward:
      'All your friends, bluffing from the very start. You pick up the leg, and walk out alone into the rain.',
    consoles: 'Hard luck, mate. Sit down. Oh. Right. Sorry.',
    tip: "Spot on misses more than it hits, mate. Save it for when you're down a die, and raising and calling both look worse.",
    title: 'Chief Inspector of Fibs',
  },
  {
    place: 'the Stormy Pass',
    scene:
      'Thunder on the mountain. No chair, no friends, wet socks. Then Magpie lands beside you, bursting with the secret.',
    welcome:
      "I can't bear it, darl! Look at your little face! Beat me, and I'll tell you everything!",
    beaten:
      "Right. The thing is. No! I won't spoil it. It's nice, darl, I promise. Go to the palace.",
    onward: 'Magpie has kept a secret. The storm stops, out of sheer surprise.',
    consoles: "Oh, don't lose, darl! I'm going to pop!",
    tip: "I make things up, darl, so don't build on my bids. Trust your own dice and aces, plus a third of the hidden dice.",
  },
  {
    place: 'the Palace',
    scene:
      "The gang is waiting at the palace, suspiciously well dressed. From Tiger's collar hangs the key to Fox's den.",
    welcome:
      'None may reach that chair without defeating us. It is an ancient law. We just made it.',
    beaten: 'The key is yours. We are not weeping. We have a hairball.',
    onward:
      'Everyone sprints out ahead of you, acting casual. You follow the dropped party hats to a small red door.',
    consoles: 'The court has won. You may appeal. We enjoy appeals.',
    tip: 'At a crowded table, bid your best face at about a third of all the dice. Then let our courtiers quarrel over the dangerous bids.',
  },
  {
    place: "Fox's Den",
    scene:
      'The den is dark, and the curtains are giggling. Fox leans on something tall, under a sheet.',
    welcome:
      'Chair? What chair? Play me for it, my dear. And I warn you, this time I shall be trying.',
    beaten: 'Stolen? Borrowed, my dear. Our finest bluff. A champion needs a throne. Surprise!',
    onward:
      'There stands your chair: mended, gilded, plump with buttoned velvet, and carved with your name. Everyone cheers. At last, you sit down.',
    consoles: 'So near, my dear. Do drop in again. Ignore the curtains.',
    tip: "If you always open on your best face, my dear, you've shown me your cup. Now and then, open on something you haven't got.",
    title: 'Chair of the Grand Order of Bluffers',
    finale: {
      cast: {
        rabbit: 'I made the cushion! I only cried on one corner.',
        otter: 'It fits your knees exactly, friend. Dennis checked.',
        badger: 'New leg. No wobble. Go on, try.',
        magpie: 'My buttons, darl! And I never said a word!',
        crow: 'I did the gold! Mostly on the chair!',
        owl: 'Your name is spelt correctly. I may weep.',
        tiger: 'We have warmed it for you. For several days.',
        fox: 'You saw through every one of us, my dear. Now, do keep an eye on your table.',
      },
      lastWord: 'Behind you, very quietly, somebody is carrying the table out. The end.',
    },
  },
];
