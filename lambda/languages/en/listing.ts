import type { Listing } from '../listing';

export const listing: Listing = {
  name: "Liar's Dice",
  summary:
    'Bid, bluff and call liar against a cast of voiced opponents. Take the tour, play the daily deal, or roll real dice with your family while Alexa referees.',
  description: [
    'Bid, bluff and call liar, all by voice. Everyone rolls in secret, then takes turns to bid on all the dice at the table. Raise the bid, or say "liar" and lift the cups. Whoever is wrong loses a die, and the last one with dice wins.',
    'To begin, or to carry on, say "Alexa, open Liar\'s Dice".',
    'Play against up to five of eight characters, each with a voice and a style of their own, on easy, normal or hard. None of them can see your dice. New to the game? Say "teach me" for a guided round.',
    'Say "play the tour" to work your way through twelve tables, from one timid opponent to a final duel, picking up each rule as you go. Losing costs nothing.',
    'Short of time? Say "daily deal" for one quick game that is the same for everyone that day. Try to beat par, keep up your streak, and share your result with friends.',
    'Choose classic rules, wild ones or Dudo, with palifico and spot on as house rules. Say "hint" for advice, "undo" if a bid was misheard, or "hang on" for time to think.',
    'Playing with family? Say "we have real dice". Up to six people roll their own cups while Alexa referees, and the characters can take the empty seats.',
    'Up to eight people in your home can each have their own games and record. If you use Voice ID, Alexa opens the game of whoever is speaking.',
    'Start a club to compare daily scores with friends in other homes. Up to twenty people join with a code. They learn only your daily scores and a name that the skill gives you.',
    'Your game is saved after every move, so you can stop at any time and carry on later. On an Echo Show you also see the table, and can tap to bid.',
    'There is no betting, no advertising and nothing to buy. The skill keeps your games, settings, scores and time zone. It keeps a first name only if you give one, and the name never leaves your account. If Alexa recognises your voice, the skill keeps only a one-way code for you, and never any audio. Say "erase my record" to erase one person, or disable the skill to erase everyone.',
  ].join('\n\n'),
  examplePhrases: [
    "Alexa, open Liar's Dice",
    "Alexa, ask Liar's Dice to play the tour",
    "Alexa, tell Liar's Dice we have real dice",
  ],
  keywords: ['dice', 'bluffing', 'dudo', 'game', 'family', 'party', 'strategy', 'daily'],
};
