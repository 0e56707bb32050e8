import type { TellSeen } from '../../../player/acquaintance';
import type { CastTalk } from '../../saying/phrasebook/talk';
import { bidWords, diceWords, hitsWords, nameWord, numberWord, timesWords } from './words';

function outcome({ heard, bluffs }: TellSeen): string {
  if (bluffs === 0) return 'bisher ohne zu flunkern';
  const often = heard === 1 ? 'da' : bluffs === heard ? 'jedes Mal' : timesWords(bluffs);
  return `und ${often} war es geflunkert`;
}

export const talk: CastTalk = {
  replies: () => require('../cast/replies').REPLIES,
  tellShown: (name, tell) => `Gemerkt? ${nameWord(name)} hat „${tell}“ gesagt und geflunkert.`,
  tellSeen: (name, tell, seen) =>
    `${nameWord(name)} hat ${timesWords(seen.heard)} „${tell}“ gesagt, ${outcome(seen)}.`,
  slipSeen: (name, giveaway, seen) =>
    `Auf deine Frage ist ${nameWord(name)} ${timesWords(seen.heard)} ${giveaway}, ${outcome(seen)}.`,
  noneSeen: (name) =>
    `${name ? `Die Marotte von ${nameWord(name)} kennst du noch nicht` : 'An diesem Tisch kennst du noch keine Marotte'}. Achte auf den Spruch vor dem Gebot, oder frag: bluffst du.`,
  noneOnHard: 'Auf schwer verrät sich keiner.',
  onlyTheyKnow: (name) => `Das weiß nur ${nameWord(name)}.`,
  claim: (bid, set, dice, wild) =>
    `Das Gebot heißt: Unter allen ${diceWords(dice, 'einem')} am Tisch gibt es mindestens ${bidWords(bid, set)}${wild ? ', Joker mitgezählt' : ''}.`,
  needs(bid, held, missing, unseen) {
    if (missing === 0) return `${bid} hast du schon selbst, das stimmt also sicher.`;
    const hidden =
      unseen === 1
        ? 'dem letzten verdeckten Würfel'
        : `den ${numberWord(unseen)} verdeckten Würfeln`;
    return `Du hast ${hitsWords(held)} und bräuchtest von ${hidden} noch ${missing === 1 ? 'einen' : numberWord(missing)}.`;
  },
  usually: (count) =>
    `Rechne dort mit ${['keinem', 'etwa einem'][count] ?? `etwa ${numberWord(count)}`}.`,
  nothingTo: { do: 'Ich habe keinen Zug vorgeschlagen.', add: 'Mehr kann ich dazu nicht sagen.' },
  raiseOrCall: (example) => `Bietest du höher, etwa ${example}, oder rufst du Lüge?`,
};
