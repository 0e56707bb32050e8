import { tagged, type Pattern } from '../../hearing/old/grammar';

const CHARACTERS = {
  fox: 'fuchs|fux',
  crow: 'krähe|krähes|rabe',
  owl: 'eule|eules',
  badger: 'dachs|dax',
  rabbit: 'hase|hasen|hases',
  tiger: 'tigerin|tiger|tigerins',
  magpie: 'elster|elsters',
  otter: 'otter|otters',
};
const COLOURS = {
  red: 'rot',
  blue: 'blau',
  green: 'grün',
  yellow: 'gelb',
  purple: 'lila|violett',
  orange: 'orange',
};

/** The words that every part of the grammar shares. */
export const LISTS: Readonly<Record<string, Pattern>> = {
  the: 'der|die|das|den|dem',
  character: `[der|die|den|dem|herr|frau|liebe|lieber] ${tagged('name', CHARACTERS)}`,
  colour: `[spieler|becher] ${tagged('name', COLOURS)}`,
  mover: tagged('by', COLOURS),
  owner: tagged('of', COLOURS),
  name: '<character>|<colour>',
  they: 'er|sie|der|die|du|ihr|<name>',
  toThem: 'dir|ihm|ihr|euch|ihnen|der|dem|<name>',
  their: 'dein|sein|ihr|euer|eure|<name>',

  faces: tagged('face', {
    1: 'einsen|asse|pacos|(joker|sterne) {saidWilds}',
    2: 'zweien',
    3: 'dreien',
    4: 'vieren',
    5: 'fünfen',
    6: 'sechsen',
  }),
  oneFace: tagged('face', {
    1: 'eins|ass|paco|(joker|stern) {saidWilds}',
    2: 'zwei',
    3: 'drei',
    4: 'vier',
    5: 'fünf',
    6: 'sechs',
  }),
  /** A closed list: fuzzy matching would turn Bier into vier. */
  misheardFaces: tagged('face', {
    1: 'einer|eisen|ainsen|assi|asen|asser',
    2: 'zweigen|zweiten|zwain',
    3: 'drein|dreihen|freien|treuen',
    4: 'viren|fieren|führen|vierten',
    5: 'fünften|fümfen',
    6: 'sex|sexen|sexer|sachsen|sechsten|hexen',
  }),
  face: '<faces>|<oneFace>',
  /** A face that is only spoken of, and so leaves no tag. */
  anyFaces: 'einsen|zweien|dreien|vieren|fünfen|sechsen|asse',

  /** "Vierzig Fünfen" is what "vier Fünfen" can sound like. */
  quantity: `
    20 {quantity=20} {likeQuantity=2}|30 {quantity=30} {likeQuantity=3}
    40 {quantity=40} {likeQuantity=4}|50 {quantity=50} {likeQuantity=5}
    60 {quantity=60} {likeQuantity=6}|70 {quantity=70} {likeQuantity=7}
    80 {quantity=80} {likeQuantity=8}|90 {quantity=90} {likeQuantity=9}|#quantity
    ${tagged('quantity', { 2: '[ein] pärchen', 6: '[ein] halbes dutzend', 12: '[ein] dutzend' })}`,
  single: '(ein|ne|einmal) {quantity=1} [einzige|einzelne|einsame]',
  misheardQuantity: tagged('quantity', {
    2: 'zwar|zweig',
    3: 'frei|drai',
    4: 'wir|für|fier|viel',
    6: 'sex',
    7: 'siebe',
    10: 'zehen|zen',
  }),
  none: '([gar|überhaupt|leider] (kein [einzige]|nichts)|null|nicht ein [einzige]|fehlanzeige) {quantity=0}',
  /** Any bid, where it is only spoken of. */
  aBid: '<quantity> [die|ein] (<face>|<misheardFaces>)|<single> [die] <oneFace>',

  /** A negation comes within a few words. */
  negated: '[*] [*] [*] (nicht|nie|niemals|kein|keinesfalls|kaum|ungern)',
  /** It starts a clause of its own, whatever word came last. */
  ownSubject: 'ich|du (lügst|bluffst|flunkerst)|das (ist|glaube|zweifle|zweifel|will|kaufe|nehme)',
  /** A verb follows, at the end of the sentence. */
  iWill: `
    ich (will|möchte|werde|muss|würde [gern]|darf) [lieber|leider]|wir (wollen|möchten|werden|müssen)
    (dann|da|jetzt) (will|möchte|werde|muss|würde) ich [lieber|leider]|lass (mich|uns)`,
  please: `
    (kannst|könntest|würdest|magst) du|(können|könnten|wollen|sollen) wir|(kann|könnte|darf) (ich|man)|lass (uns|mich)|lasst uns
    ich (will|möchte|würde [gern|lieber]|hätte gern|mag) [lieber|gern]|wir (wollen|möchten|würden gern|hätten gern) [lieber|gern]`,
  /** The end of a sentence, as far as can be told without punctuation. */
  end: '$|ich|wir|bitte|danke|alexa|noch mal|weil|aber|und|oder|<character>',
};
