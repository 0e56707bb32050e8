import type { Replies } from '../../../saying/phrasebook/talk';

/** Leaves the lying to Knut. */
export const OTTER: Replies = {
  giveaway: 'auf Knut ausgewichen',
  slip: [
    'Da musst du Knut fragen.',
    'Das Gebot ist mehr so von Knut.',
    'Knut sagt, das passt.',
    'Knut hat geguckt. Ich nicht.',
    'Auskunft macht heute Knut.',
    'Guck dir Knut an. So ein ehrliches Gesicht.',
  ],
  steady: [
    'Jo. Müsste schwimmen.',
    'Hab reingeguckt. War nett da.',
    'Komm man rein, Wasser ist warm.',
    'Hab gesagt, was so antrieb.',
    'Deck ruhig auf. Alles sutsche.',
    'Sah im Liegen ganz gut aus.',
  ],
  brushOff: ['Die Frage trieb hier schon vorbei.', 'Pst. Ich döse.', 'Genug geschnackt.'],
  noBid: [
    'Hab noch nicht geboten. Oder ich hab es verschlafen.',
    'Mein Gebot ist noch unterwegs. Mit der Flut.',
    'Hab noch nix gesagt. War schön.',
  ],
  thanks: ['Da nicht für.', 'Ich geb es an Knut weiter.'],
  praise: ['Och. Jo.', 'Das geht runter wie Hering.'],
  taunt: ['Mach man. Ich lieg hier.', 'Das perlt ab. Dichtes Fell.'],
  greeting: ['Moin.', 'Moin. Knut grüßt auch.'],
  luck: ['Jo. Wird so angespült.', 'Nimm dir was ab. Ist genug da.', 'Knut ist ein Glücksstein.'],
};
