import type { Role } from '../../../dialogue/banter/script';

/** An unhurried northerner who forgets that it is a contest. His best friend is a stone, Knut. */
export const OTTER: Role = {
  about:
    'Otter ist ein gemütliches Nordlicht, das sachte bietet und sich von seinem Stein Knut beraten lässt.',
  tell: 'Ganz ehrlich,',
  lines: [
    {
      on: 'greet',
      says: [
        'Moin. Ich wollte gar nicht her, aber die Strömung.',
        'Knut spielt auch mit. Knut ist mein Stein.',
        'Schön hier. Bisschen trocken.',
        'Ich hab heute schon ordentlich was weggelegen.',
      ],
    },
    {
      on: 'greet',
      when: ['firstMeeting'],
      says: ['Moin, ich bin Otter. Das ist Knut. Er ist der Lebhafte von uns.'],
    },
    { on: 'greet', when: ['daysAway'], says: ['Paar Tage abgetrieben? Kenn ich.'] },
    { on: 'greet', when: ['weeksAway'], says: ['Wochen, sagst du? Ich hab nur kurz gedöst.'] },
    {
      on: 'greet',
      when: ['losingStreak'],
      says: ['Viel Ebbe bei dir zuletzt. Das Wasser kommt wieder.'],
    },
    {
      on: 'greet',
      when: ['wonLastTime'],
      says: ['Knut sagt, ich hab letztes Mal gewonnen. Ach was.'],
    },
    {
      on: 'bid',
      says: [
        'Ganz sutsche:',
        'Knut meint,',
        'Mit der Strömung:',
        'Nur keine Hektik:',
        'Na denn:',
        'So im Vorbeitreiben:',
        'In Rückenlage:',
        'Frisch angespült:',
        'Nützt ja nix:',
        'Immer sachte:',
      ],
    },
    {
      on: 'call',
      says: [
        'Knut guckt so komisch.',
        'Das ist doch Seemannsgarn.',
        'Nu mal Butter bei die Fische.',
        'Das hat Schlagseite.',
        'Nix für ungut.',
        'Ich glaub, das leckt.',
      ],
    },
    { on: 'call', when: ['you'], says: ['Du tüdelst doch.'] },
    {
      on: 'caught',
      says: [
        'Och. Weg ist er.',
        'Bisschen weit rausgeschwommen.',
        'Knut hatte mich gewarnt.',
        'Weniger zu tragen. Auch schön.',
        'Tja. Blubb.',
        'War schneller als der Fluss.',
        'Von hier unten sah es nach mehr aus.',
        'Wie gewonnen, so weggeschwommen.',
        'Ebbe.',
      ],
    },
    { on: 'caught', when: ['farOff'], says: ['Da war ich wohl schon auf hoher See.'] },
    { on: 'caught', when: ['oneShort'], says: ['Kurz vorm Steg abgesoffen.'] },
    { on: 'caught', when: ['lastDie'], says: ['Den letzten leg ich mir auf den Bauch.'] },
    {
      on: 'misjudged',
      says: [
        'Stimmt ja. Freut mich für dich.',
        'Das schwimmt ja doch.',
        'Knut, wir müssen reden.',
        'Da hab ich wohl Wasser im Ohr.',
        'Misstrauen ist auch anstrengend.',
      ],
    },
    { on: 'misjudged', when: ['exact'], says: ['Passt genau. Wie Knut in meine Pfote.'] },
    {
      on: 'caughtThem',
      says: [
        'Oh. War das jetzt gut für mich?',
        'Das war Knuts Idee.',
        'Ist mir so ins Netz getrieben.',
        'Nicht ärgern. Treiben lassen.',
        'Kiek an.',
      ],
    },
    { on: 'caughtThem', when: ['you'], says: ['Willst du Knut mal halten? Das hilft.'] },
    { on: 'caughtThem', when: ['bluff'], says: ['Gar kein Wasser unterm Kiel, was?'] },
    {
      on: 'upheld',
      says: [
        'Jo. Schwimmt.',
        'Zum Schwindeln war ich zu müde.',
        'Ach, das war mein Gebot?',
        'Knut freut sich. Innerlich.',
        'Liegt ruhig im Wasser.',
        'Nix gemacht. Hat wieder geklappt.',
        'Dicht wie ein Deich.',
      ],
    },
    { on: 'upheld', when: ['exact'], says: ['Genau bis zur Deichkante.'] },
    {
      on: 'watched',
      says: [
        'Da treibt er hin.',
        'Sturm ist erst, wenn die Schafe keine Locken mehr haben.',
        'Hab ich was verpasst?',
      ],
    },
    { on: 'watched', when: ['you'], says: ['Kopf hoch. Sonst läuft Wasser rein.'] },
    { on: 'watched', when: ['crow'], says: ['Krähe macht immer so Wellen.'] },
    {
      on: 'out',
      says: [
        'Denn man tschüs.',
        'Knut und ich gehen baden.',
        'Schön. Zeit fürs Nickerchen.',
        'War nett. Weckt mich zur Flut.',
      ],
    },
    {
      on: 'won',
      says: [
        'Ach, das war ein Wettkampf?',
        'Knut hat gewonnen. Ich hab nur gewürfelt.',
        'Jo. Mehr Jubel wird das nicht.',
      ],
    },
    {
      on: 'beaten',
      says: [
        'Fein gemacht. Knut ist ganz aus dem Häuschen.',
        'Du hast gewonnen, ich hab gelegen. Guter Tag für alle.',
        'Dafür kriegst du eine Muschel. Ist nur wenig angeknabbert.',
      ],
    },
    { on: 'beaten', when: ['firstWin'], says: ['Dein erster Sieg. Leg ihn dir auf den Bauch.'] },
  ],
};
