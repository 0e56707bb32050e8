import type { Pattern, Rule } from '../../hearing/old/grammar';

/** Halves of bids, and counts of real dice. They mean something only when said alone. */
export const COUNT_LISTS: Readonly<Record<string, Pattern>> = {
  count: `
    [solo] ((#quantity|<none>) [<face>|de (esos|esas|ellos)]|<single> <oneFace>|una {quantity=1}|un par {quantity=2})
    (ningún|ninguna) {quantity=0} <oneFace>`,
  iHave: '[solo|también] (tengo|llevo|saqué|cuento|conté|me salieron|me salió)',
  has: '[solo|también] (tiene|lleva|sacó)',
  weHave:
    '[nosotros|nosotras] [solo] (tenemos|llevamos|contamos|sumamos|juntamos|hay|son|salen|salieron|suman)',
  anyOfThem: '{quantity=0} [ninguno|ninguna|nada|ni uno|(ningún|ninguna) <oneFace>|<faces>]',
  inAll: 'en total|entre (todos|todas|los dos|las dos|nosotros)',
  miscounted: `
    (contamos|conté|contaste|hemos contado|he contado|sumamos|sumé) mal|nos (equivocamos|hemos equivocado) [al contar|en la cuenta|contando]
    me equivoqué (al contar|en la cuenta|contando)|la cuenta (está|estaba) mal|(está|estaba) mal (la cuenta|contado)`,
  more: '(más|y) {of=us} <count>',
};

export const PARTS_OF_MOVES: readonly Rule[] = [
  [
    'shares',
    `
    [<correction>] [yo] {of=me} ((<iHave>|tenía {corrects=maybe}) <count> [(y|más) <count>]|no (tengo|llevo) <anyOfThem>)
    [<correction>] <owner> ((<has>|tenía {corrects=maybe}) <count> [(y|más) <count>]|no (tiene|lleva) <anyOfThem>)
    <owner> (#quantity|<none>)|(yo|aquí|en el mío|en mi cubilete|por mi parte) {of=me} [hay] <count>
    [<correction>] [<weHave>] {of=us} <count> <more> [<more>] [<more>] [<more>] [<more>]`,
  ],
  [
    'number',
    `
    [<says>] (#quantity|<none>)|^ (una {quantity=1}|un par {quantity=2}) $
    (<correction>|[no] (eran|era)) (#quantity|<none>) {phrasing=correction}
    <moves> #quantity {phrasing=makeIt}
    [<lead>] #quantity de (esos|esas|ellos|ellas|estos) {phrasing=ofThem}
    [<inAll>] (<weHave>|(el total|la cuenta) (es|da) [de]) <count> [<inAll>] {phrasing=have}
    (<count> <inAll>|(<inAll>|total) <count>|solo #quantity) {phrasing=have}
    (no (tenemos|hay|salió)|(nadie|ninguno) tiene) <anyOfThem> {phrasing=have}
    (<correction>|perdón|no|en realidad) <weHave> <count> {phrasing=recount}
    [<correction>|no|perdón|en realidad] ([solo] (teníamos|había|habían)|(el total|la cuenta) (era|fue) [de]) <count> {phrasing=recount}
    ((cambiar|corrige|corregir) (la cuenta|el total) a|<miscounted> [eran|era|son|hay|había|tenemos|teníamos]) <count> {phrasing=recount}`,
  ],
  [
    'face',
    `
    [<correction>] [<lead>] [de|a|en] [los|las] <faces>|^ (as {face=1}|(de|del|al) <oneFace>) $
    [<lead>] (?|algunos|varios) <face> {lostQuantity}`,
  ],
  ['oddFace', '[<lead>] #quantity (ceros|sietes|siete|ochos|ocho|nueves|nueve|dieces|7s|8s|9s)'],
  [
    'lowestRaise',
    '(<says>|<moves>) (lo mínimo|el mínimo|la mínima|lo justo) [posible]|^ (lo mínimo|la mínima) $|(<says>|<moves>|hago) la (apuesta|subida) (mínima|más baja)',
  ],
  [
    'raise',
    `
    [yo] [lo|la|le] (subo|apuesto|aumento) [la apuesta|más]|<iWill> (subir|apostar) [la apuesta]|^ (subir|apostar|más alto) $
    [yo] (te|le|me lo) creo|[yo] no !<afterNo> [lo] dudo|no (voy a|quiero) dudar|[<they>] (no !<afterNo> miente|dice la verdad)|no creo que (mienta|mientas|esté mintiendo)`,
  ],
  [
    'pass',
    '[yo] (paso [turno|mi turno|el turno]|me planto) !!<end>|(<iWill>|puedo|se puede) pasar [turno|mi turno] !!<end>|no apuesto',
  ],
  [
    'recount',
    '<miscounted>|[<please>] (recuento|recontar|(contar|contemos|cuenta) (otra vez|de nuevo)|volver a contar|(cambiar|corrige|corregir) la cuenta) {distinct}',
  ],
];
