import { tableAt } from '../../../match/modes/tour';
import type { Name } from '../../../match/names';
import { MAX_PACE } from '../../../player/settings';
import type { Questions, SettingsTalk } from '../../saying/phrasebook/questions';
import { counted, diceWords, LEVEL_WORDS, namesWords, nameWord, numberWord } from './words';

function range(least: number, most: number): string {
  return `${numberWord(least)} bis ${numberWord(most)}`;
}

function company(names: readonly Name[]): string {
  return `Am Tisch: ${namesWords(names)}.`;
}

export const questions: Questions = {
  plain: {
    raise: 'Worauf erhöhst du?',
    rules: 'Klassisch, mit Jokern, oder Dudo?',
    opponents: 'Wie viele Gegner, von eins bis fünf?',
    level: 'Leicht, mittel, schwer, oder dein Niveau?',
    whatNow: 'Was möchtest du tun?',
    playedBefore: 'Hast du das schon mal gespielt?',
    deal: 'Wollen wir spielen?',
    playAgain: 'Noch ein Spiel?',
    daily: 'Lust auf das Tagesspiel?',
    lesson: 'Dein Spiel bleibt erhalten. Willst du die Übungsrunde spielen?',
    fullVoice: 'Soll ich deine Würfel laut ansagen?',
    erase: 'Deine Spiele, Ergebnisse und Einstellungen sind dann für immer weg. Alles löschen?',
    clearTally: 'Soll ich den heutigen Stand löschen?',
    forget:
      'Reise und Tagesspiel bleiben. Soll ich deine Wertung und deine übrigen Siege und Serien vergessen?',
    startAfresh: 'Soll ich das tun und neu anfangen?',
  },
  move(mover, choice, calza) {
    const question = {
      open: 'womit eröffnest du?',
      raise: 'was bietest du?',
      call: calza
        ? 'höher geht es nicht. Lüge oder Punktlandung?'
        : 'höher geht es nicht, dir bleibt nur Lüge. Was sagst du?',
      either: calza
        ? 'erhöhst du, oder rufst du Lüge oder Punktlandung?'
        : 'erhöhst du, oder rufst du Lüge?',
      short: 'und du?',
    }[choice];
    if (mover === 'you') return question;
    return `${nameWord(mover)}, ${choice === 'short' ? 'was sagst du?' : question}`;
  },
  people: 'Wie viele Personen spielen mit?',
  bots: (people, least, most) =>
    `${counted(people, 'eine Person', 'Personen')}. Wie viele Tiere sollen mitspielen, von ${range(least, most)}?`,
  game: (game) =>
    game
      ? {
          own: 'dein eigenes Spiel',
          real: 'das Spiel mit echten Würfeln',
          tour: `dein Spiel an Tisch ${numberWord(tableAt(game.stage))}`,
          daily: 'das Tagesspiel',
          lesson: 'die Übung',
        }[game.mode]
      : 'dieses Spiel',
  resign: (game) => `Willst du ${game} aufgeben?`,
  newGame: (game, table) =>
    `Willst du ${game} abbrechen und ${table ? `zu Tisch ${numberWord(table)} gehen` : 'neu anfangen'}?`,
  restart: (game) => `Willst du ${game} abbrechen und gleich damit anfangen?`,
  countsAsLoss: 'Du hast schon eine Runde verloren, Aufgeben zählt also als Niederlage.',
  ownGame: (isKept) => (isKept ? 'Zurück zu deinem eigenen Spiel?' : 'Lust auf ein eigenes Spiel?'),
  endParty: 'Soll ich das Spiel für alle beenden?',
  dudo: 'Wollen wir zu Dudo wechseln?',
  switchLevel: (level) => `Soll ich auf ${LEVEL_WORDS[level]} stellen?`,
  switchTable: (rules, names) => `Dann spielen wir ${rules}. ${company(names)} Einverstanden?`,
  delivery: (changed, { style, pace, sounds, whisper }, now) =>
    ({
      style: {
        brief: 'Soll ich mich kurz fassen?',
        normal: 'Soll ich wieder so viel reden wie sonst?',
        chatty: 'Soll am Tisch mehr geplaudert werden?',
      }[style],
      pace: `Soll ich ${pace < now.pace ? 'langsamer' : 'schneller'} sprechen?`,
      sounds: `Soll ich die Geräusche ${sounds ? 'einschalten' : 'ausschalten'}?`,
      whisper: `Soll ich deine Würfel ${whisper ? 'flüstern' : 'laut ansagen'}?`,
    })[changed],
  tryLevel: (level) =>
    `Noch ein Spiel, diesmal ${level === 'mine' ? 'mit Gegnern auf deinem Niveau' : `auf ${LEVEL_WORDS[level]}`}?`,
};

function paceWords(pace: number): string {
  if (pace === 0) return 'So schnell spreche ich sonst auch.';
  const way = pace < 0 ? 'langsamer' : 'schneller';
  return Math.abs(pace) === MAX_PACE ? `Gut, ${way} als so geht es nicht.` : `Ich spreche ${way}.`;
}

export const settings: SettingsTalk = {
  inPlay: {
    own: 'Das ist dein eigenes Spiel.',
    real: 'Das ist das Spiel mit echten Würfeln.',
    daily: 'Das ist das Tagesspiel.',
    lesson: 'Das ist eine Übung.',
  },
  outOfRange({ what, least, most }) {
    if (what === 'count') return `Das kann nicht sein: Ihr habt zusammen nur ${diceWords(most)}.`;
    if (what === 'cup') return `Das kann nicht sein: Der Becher hat höchstens ${diceWords(most)}.`;
    if (most === 0) return 'Alle sechs Plätze sind besetzt.';
    const things = {
      dice: 'Würfel pro Becher',
      people: 'Personen',
      bots: 'Tiere',
      opponents: 'Gegner',
    }[what];
    return `Die Zahl der ${things} geht von ${range(least, most)}.`;
  },
  nextGame: (rules, names) => `Ab dem nächsten Spiel: ${rules}. ${company(names)}`,
  delivery: (changed, { style, pace, sounds, whisper }) =>
    ({
      style: {
        brief: 'Ich fasse mich kurz.',
        normal: 'Ich rede wieder wie sonst.',
        chatty: 'Gut, dann wird mehr geplaudert.',
      }[style],
      pace: paceWords(pace),
      sounds: `Die Geräusche sind ${sounds ? 'eingeschaltet' : 'ausgeschaltet'}.`,
      whisper: whisper ? 'Ich flüstere deine Würfel.' : 'Schluss mit dem Flüstern.',
    })[changed],
};
