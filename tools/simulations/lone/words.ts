import type { LanguageCode } from '../../../lambda/languages';
import type { Kept } from './changes';

/** What the player says, besides the words of the buttons. Model-written. */
export interface Says {
  readonly party: string;
  readonly andPalifico: string;
  readonly twoPeople: string;
  readonly noBots: string;
  readonly one: string;
  readonly easy: string;
  readonly normal: string;
  readonly wild: string;
  readonly classic: string;
  readonly twoDice: string;
  readonly oneDie: string;
  readonly styles: readonly string[];
  /** None of these may change anything, though some bring a question that could. */
  readonly harmless: readonly string[];
}

/** How the player tells one question from another. */
export interface Cues {
  readonly games: Readonly<Record<Kept, RegExp>>;
  /** Captures the game that a yes would drop. */
  readonly drop: RegExp;
  readonly loss: RegExp;
  readonly lapsed: RegExp;
  readonly erase: RegExp;
  readonly switch: RegExp;
  readonly giveUp: RegExp;
  readonly endParty: RegExp;
  readonly forget: RegExp;
  readonly delivery: RegExp;
  readonly tryLevel: RegExp;
  readonly move: RegExp;
  readonly count: RegExp;
  readonly lesson: RegExp;
  readonly play: RegExp;
}

export interface Tongue {
  readonly locale: string;
  readonly says: Says;
  readonly cues: Cues;
}

export const TONGUES: Readonly<Record<LanguageCode, Tongue>> = {
  en: {
    locale: 'en-US',
    says: {
      party: 'we have real dice with three people and no bots',
      andPalifico: 'and palifico',
      twoPeople: 'two people',
      noBots: 'no bots',
      one: 'one',
      easy: 'play on easy',
      normal: 'play on normal',
      wild: 'play with wild ones',
      classic: 'play classic rules',
      twoDice: 'play with two dice each',
      oneDie: 'play with one die each',
      styles: ['be brief', 'be chatty'],
      harmless: [
        ...['what are my dice', 'whose turn is it', 'what are the rules', 'thank you'],
        ...['pass me the salt', 'I give up', 'forget my scores'],
      ],
    },
    cues: {
      games: {
        own: /your own/i,
        real: /real.dice/i,
        tour: /\btable (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)\b/i,
        daily: /daily deal|today's deal/i,
      },
      drop: /\bdrop (.*?)(?: and |\?)/i,
      loss: /as a loss/,
      lapsed: /has lapsed/,
      erase: /erase/i,
      switch: /switch to/i,
      giveUp: /give up/i,
      endParty: /for everyone/,
      forget: /forget|tally/i,
      delivery: /whisper|brief/,
      tryLevel: /this time/,
      move: /take back|did you mean|still want|are you saying|void/i,
      count: /count/i,
      lesson: /guided/,
      play: /again|ready|before|on to|back to|daily/i,
    },
  },
  de: {
    locale: 'de-DE',
    says: {
      party: 'wir haben echte Würfel mit drei Personen und ohne Bots',
      andPalifico: 'und mit Palifico',
      twoPeople: 'zwei Personen',
      noBots: 'keine Bots',
      one: 'eins',
      easy: 'spiel auf leicht',
      normal: 'spiel auf mittel',
      wild: 'spiel mit Jokern',
      classic: 'spiel mit klassischen Regeln',
      twoDice: 'zwei Würfel pro Spieler',
      oneDie: 'ein Würfel pro Spieler',
      styles: ['fass dich kurz', 'sei gesprächig'],
      harmless: [
        ...['was sind meine Würfel', 'wer ist dran', 'wie sind die Regeln', 'danke'],
        ...['gib mir mal das Salz', 'ich gebe auf', 'vergiss meine Ergebnisse'],
      ],
    },
    cues: {
      games: {
        own: /eigene[ns] Spiel/,
        real: /echten Würfeln/,
        tour: /Tisch (eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf)\b/,
        daily: /Tagesspiel/,
      },
      drop: /(.*) abbrechen/,
      loss: /als Niederlage/,
      lapsed: /ist verfallen/,
      erase: /Alles löschen/,
      switch: /wechseln|stellen\?|Einverstanden/,
      giveUp: /aufgeben/,
      endParty: /für alle beenden/,
      forget: /vergessen|Stand löschen/,
      delivery: /laut ansagen|kurz fassen/,
      tryLevel: /diesmal/,
      move: /zurücknehmen|Meinst du|immer noch|Rufst du|Runde streichen/,
      count: /zähl/i,
      lesson: /Übungsrunde/,
      play: /Noch ein|wir spielen|schon mal|wir weiter|Zurück zu|Tagesspiel/,
    },
  },
  es: {
    locale: 'es-ES',
    says: {
      party: 'tenemos dados de verdad con tres personas y sin bots',
      andPalifico: 'y con palifico',
      twoPeople: 'dos personas',
      noBots: 'sin bots',
      one: 'uno',
      easy: 'jugar en nivel fácil',
      normal: 'jugar en nivel medio',
      wild: 'jugar con comodines',
      classic: 'jugar con reglas clásicas',
      twoDice: 'dos dados cada uno',
      oneDie: 'un dado cada uno',
      styles: ['sé breve', 'más charla'],
      harmless: [
        ...['cuáles son mis dados', 'a quién le toca', 'cuáles son las reglas', 'gracias'],
        ...['pásame la sal', 'me rindo', 'olvida mis resultados'],
      ],
    },
    cues: {
      games: {
        own: /tu propia partida|a tu partida\?/,
        real: /dados de verdad/,
        tour: /mesa (uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce)\b/i,
        daily: /reto (del día|de hoy)/i,
      },
      drop: /dejamos (.*?)(?: y |\?)/i,
      loss: /como derrota/,
      lapsed: /ha caducado/,
      erase: /borro todo/,
      switch: /Cambio al? /,
      giveUp: /Abandonas/,
      endParty: /para todos/,
      forget: /Olvido|marcador/,
      delivery: /susurr|breve/,
      tryLevel: /esta vez/,
      move: /Retiro|Querías decir|quieres decir|anulo/i,
      count: /cuenta|Contamos/,
      lesson: /guiada/,
      play: /Otra partida|otra vez|otra vuelta|Jugamos|sabes jugar|Vamos a|Volvemos/,
    },
  },
};
