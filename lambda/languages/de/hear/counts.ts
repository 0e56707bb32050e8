import type { Pattern, Rule } from '../../hearing/old/grammar';

/** Halves of bids, and counts of real dice. They mean something only when said alone. */
export const COUNT_LISTS: Readonly<Record<string, Pattern>> = {
  number: '<quantity>|<none>|(ein|einer|ne) {quantity=1} [einzige]',
  count: '[nur|bloß|genau|leider|auch] <number> [<face>|davon|stück|treffer|würfel]',
  together:
    'zusammen|insgesamt|gemeinsam|alle zusammen|im ganzen|in summe|mit (jokern|assen|einsen)',
  miscounted: `
    [(wir haben|ich habe) [uns|mich]] (verzählt|falsch gezählt)|(die|unsere) (zählung|zahl|summe) (ist falsch|war falsch|stimmt nicht)
    (wir haben|ich habe) ein [würfel] (übersehen|vergessen)`,
  more: '(plus|und) [noch] {of=us} <count>',
};

export const PARTS_OF_MOVES: readonly Rule[] = [
  [
    'shares',
    `
    [<correction>] (ich {of=me} (habe|zähle|hatte {corrects=maybe})|habe {of=me}|<owner> (hat|zählt|hatte {corrects=maybe})) <count> [(und|plus|aber) <count>]
    [<correction>] (bei|für|von) (mir {of=me}|mich {of=me}|<owner>) [sind es|ist es|liegen|liegt|sind|ist] <count> [(und|plus) <count>]
    <owner> und <owner> [und <owner>] haben (je|jeweils|beide) <count> {each}|^ (und|plus|dazu) {of=us} <number> <face> $
    (<owner>|ich {of=me}) <number>|{of=me} <count> (bei mir|habe ich|(in|unter) meinem becher)
    [<correction>] [wir haben|es sind|das sind] {of=us} <count> <more> [<more>] [<more>] [<more>] [<more>]`,
  ],
  [
    'number',
    `
    [<says>] (<quantity>|<none>) [stück]|^ (ein|einer) {quantity=1} $|^ sex {quantity=6} $
    <correction> <number> {phrasing=correction}|(es|das) (waren|war) <number> {phrasing=correction}
    (<moves>|ich erhöhe auf|erhöhe auf) #quantity [draus|daraus|hoch] {phrasing=makeIt}
    (<says>|<moves>) <quantity> (davon|von denen) {phrasing=ofThem} {declared}|<quantity> (davon|von denen) {phrasing=ofThem}
    (wir (haben|zählen|kommen auf)|es (sind|ist|gibt)|das (sind|macht|ergibt)|macht|die summe ist) [<together>] <count> [<together>] {phrasing=have}
    (<together> [haben wir|sind es] <count>|<count> <together>|(nur|bloß) <number>|<number> treffer) {phrasing=have}
    (niemand|keiner) [von uns] hat (ein|welche|eins|was) {quantity=0} [<face>] {phrasing=have}
    <correction> (wir haben|es sind) <count> {phrasing=recount}
    [<correction>] (wir hatten|es gab|die (summe|zählung) war|es waren (doch|nur|in wirklichkeit)) <count> {phrasing=recount}
    ((ändere|korrigiere) die (zählung|summe) auf|<miscounted> [es (waren|sind|war)|wir (haben|hatten)]) <count> {phrasing=recount}`,
  ],
  [
    'face',
    `
    [<lead>|die|mit] <faces>|<says> <misheardFaces>|^ !einer <misheardFaces> $|ass {face=1}|^ (die|augenzahl) <oneFace> $
    <correction> <faces>|[<correction>] <faces> (nicht|statt) <anyFaces> {corrects=maybe}
    [<lead>] (?|ein paar|einige|mehrere) <face> {lostQuantity}`,
  ],
  [
    'oddFace',
    '[<lead>] #quantity [die] (nullen|siebenen|sieben|achten|acht|neunen|neun|zehnen|zehner)',
  ],
  [
    'lowestRaise',
    `[<lead>] [das|die] ((niedrigste|kleinste|nächsthöhere) [mögliche] (gebot|erhöhung|ansage)|minimum|mindestgebot)
    (ich erhöhe|erhöhe) (minimal|so wenig wie möglich)`,
  ],
  [
    'raise',
    `
    ich (erhöhe|biete [mehr|höher]|gehe (höher|hoch|drüber)|überbiete)|[<iWill>] (erhöhen|höher gehen|überbieten|bieten)|^ (höher|erhöhe) $
    ich glaube (<toThem> [das]|das|es) $|[das] glaube ich [<toThem>] $|ich glaube nicht dass <they> <lies>
    <they> (<lies> nicht|(sagt|sagst) die wahrheit)|keine lüge|ich zweifle [das] nicht [an]`,
  ],
  [
    'pass',
    'ich passe $|^ passe $|ich setze [ein runde] aus|[<please>] (passen|aussetzen)|kein gebot|ich schiebe',
  ],
  [
    'recount',
    '<miscounted>|[<please>] (noch mal|noch einmal|neu) (zählen|nachzählen) {distinct}|^ nachzählen $|zählung (ändern|korrigieren|neu starten|von vorn|von vorne)',
  ],
];
