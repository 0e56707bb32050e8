import type { Pattern, Rule } from '../../hearing/old/grammar';

export const CALL_LISTS: Readonly<Record<string, Pattern>> = {
  rotten: `
    glatte|dreiste|freche|fette|dicke|faustdicke|eiskalte|totale|alte|elende|miese|kleine|große|verdammte|verdammter
    klare|klarer|reine|reiner|absolute|absoluter|eindeutige|blanke|schlechte|schlechter|dreckige|dreckiger|olle|oller|riesige|völliger|kompletter`,
  surely: `
    aber !(egal|okay|gut|na|ich|was)|hundertpro|bestimmt|sicher|garantiert|eindeutig|klar|glatt|total|komplett|eiskalt|alles|nur|bloß|voll|sowas von|so was von
    definitiv|offensichtlich|hundertprozentig|hundert pro|dreist|schamlos|frech|wieder|safe`,
  liar: '[<rotten>] [<rotten>] (lügner|lügnerin|lügenbold|schwindler|schwindlerin|bluffer|lügenbaron|lügenmaul|flunkerer)',
  aLie: '[ein|ne] [<rotten>] [<rotten>] (lüge|bluff|schwindel)',
  untrue: 'gelogen|geflunkert|geblufft|geschwindelt|erstunken und erlogen|erlogen',
  lies: 'lügst|lügt|lügen|bluffst|blufft|flunkerst|flunkert|schwindelst|schwindelt',
  theBid: `
    das|es|dies|(das|die|dies|<their>) [letzte] (gebot|ansage|behauptung)|[die|<their>] <aBid>|(die|<their>) <anyFaces>|(das gebot|die ansage) (von|der|des) <name>|<name>`,
  atAll: 'gar|überhaupt|absolut|leider|beim besten willen|diesmal|nie und|im leben|<surely>',
  never:
    '[<atAll>] (nicht [mehr]|nie [im leben|und nimmer]|niemals|auf keinen fall|kein (wort|stück|bisschen|sekunde|meter))',
  soMany: '[die] <aBid>|so viele [<faces>]',
  onTable: 'auf dem tisch|am tisch|im spiel|unter den bechern|insgesamt',
  iCall: `
    (ich (sage|rufe|nehme|wähle|tippe|gehe|setze|mache|melde|behaupte|versuche|probiere|riskiere|wage|entscheide|spiele)|<then> (sage|rufe|nehme|gehe|tippe|mache) ich) <onto> {declared}
    (sage|rufe) ich|mein (antwort|zug|ansage|tipp) [ist|lautet] {declared}|<mover> (sagt|ruft)|ich würde sagen {declared}|zeit für
    (ich (bin für|bleibe bei|schreie|schrei|klage an|gehe zum)|(mir bleibt|[dann|da] bleibt [mir]) nur) {declared}`,
  /** People exclaim these at anything, so they are asked about. */
  scoff: `
    [das ist|so ein|was für ein|alles] [<rotten>] (quatsch|blödsinn|unsinn|schwachsinn|humbug|käse|bullshit|schmarrn|unfug|kokolores|mumpitz)
    [das ist] (unmöglich|nicht wahr|nicht möglich|ausgeschlossen|übertrieben|unglaubwürdig)|[das ist|das sind] [mir] [viel] zu (viel|hoch)
    (niemals|nie im leben|nie und nimmer|^ (nie|auf [gar] keinen fall) $|im leben nicht|keine chance|[das] stimmt [gar] nicht|von wegen) {asAnswer=no}
    [das] kann [gar] nicht (sein|stimmen)|wer es glaubt [wird selig]|du spinnst|träum weiter
    (erzähl|vertell) (das deiner oma|mir nichts|keine märchen|keinen (quatsch|unsinn|mist))|einspruch|ich habe [da] meine zweifel|betrug|pustekuchen|denkste
    <they> (hast|hat) <untrue>|liege|lücke|lüg nicht|[das] stimmt <never>|so ein * !!(<showMe>)|(quatsch|käse) mit soße
    das (geht|haut|kommt) <never> (auf|hin)|[das] kann <never> (sein|stimmen)|ich kann (das|es) nicht glauben|ich habe zweifel|veto|(das|es) sind weniger
    das ist ein witz|so viele hat (keiner|niemand)|(heb|hebt) hoch|das gibt es <never>|nicht dein ernst
    dass ich nicht lache|(da lachen [ja] die hühner)|(verarschen|veräppeln|verkohlen|vergackeiern) kann ich mich (selber|selbst|allein)
    du hast sie [wohl] nicht [mehr] alle|du träumst|ich lache mich (tot|schlapp|kaputt)|ich lach mich (tot|schlapp|kaputt)
    du erzählst (märchen|quatsch|mist|unsinn)|du (pokerst|zockst) [nur]|hör auf !(zu|mit|damit|$)|märchen|seemannsgarn|da (ist|stinkt) was [faul]
    das stinkt [zum himmel]
    das kannst du (deiner (oma|großmutter)|jemand anderem|sonst wem|wem anders) erzählen|du übertreibst|jetzt übertreibst du|so viele (nie|niemals|nicht)
    tüddelkram|tüdelkram|dumm tüch|tünkram|papperlapapp|schmu|nichts da`,
  showMe: `
    (zeig|zeigt) [mal] her|(zeig|zeigt) [mir|uns] was (du hast|ihr habt)|(lass|lasst) sehen|beweis es|beweise es|[her] zeigen|herzeigen|aufmachen
    hoch damit|vorzeigen|(zeig|zeigt) [es|mal] $|auflösen|[lass uns] (nachschauen|nachsehen|nachgucken) $|!(^) nachzählen $|ich will es wissen
    jetzt will ich es wissen|farbe bekennen|butter bei die fische`,
  exact: 'punktlandung|punkt landung|calza|exakt|spot on',
  exactish: `
    [stimmt|passt] auf den würfel genau|[ganz] genau [richtig|so viele|getroffen]|exakt (richtig|so viele|getroffen)|haargenau|punktgenau|auf den punkt [genau]|volltreffer|trifft es genau
    (stimmt|passt) (genau|exakt|haargenau|auf den punkt)`,
};

const LIAR = `
  [du|so ein|was für ein] <liar> [du] {plain}|[alles|so ein|was für ein] <aLie> {plain}|[<surely>] [<surely>] <untrue> {plain}|[alles] lügen
  [<iThink>] (du|ihr|er|sie|der|die|da|hier) (lügst|lügt|bluffst|blufft|flunkerst|flunkert|schwindelst|schwindelt) [du|er|sie|jemand|einer|wer] [<surely>] [<surely>] [wie gedruckt|(mich|uns) an] {plain}
  [<iThink>] <name> <lies> [du] [<surely>] [<surely>] [wie gedruckt|(mich|uns) an] {plain}|(da|jetzt|diesmal) <lies> <they> [<surely>] {plain}
  <iThink> dass <they> [<surely>] <lies> {plain}|[<iThink>] <they> (bist|ist|seid) [<surely>] (ein|ne) <liar> {plain}
  [<iThink>] (das|es|(das|dein|sein|ihr|die) (gebot|ansage)|<aBid>) (ist|sind) [<surely>] [<surely>] (<aLie>|<untrue>) {plain}|ist doch [<surely>] (<aLie>|<untrue>) {plain}
  das (muss|kann nur) (<aLie>|<untrue>) sein {plain}|(ich (rieche|wittere)|das (riecht|klingt|stinkt) nach|klingt nach) <aLie> {plain}|ich halte <theBid> für (<aLie>|<untrue>) {plain}
  <iCall> [das] (<aLie>|<untrue>|<liar>|liege|lücke|aufdecken|anzweifeln|zweifel) {distinct}|(lüge|gelogen) (sage|rufe) ich {distinct} {declared}
  [das] stimmt [<atAll>] (nie|niemals) [im leben|und nimmer] {plain}|das glaubst du [wohl] (selbst|selber) nicht|<showMe> <character>|<character> <showMe>
  (nie im leben|niemals|nie und nimmer|[das] (stimmt nicht|kann nicht (sein|stimmen))) <character>
  ich (will|möchte) (die|alle|eure|deine) (würfel|becher) [von (allen|euch|<name>)] sehen {plain}
  <theBid> (muss|möchte|will|werde|würde) ich [gern|leider|lieber] (anzweifeln|bezweifeln|sehen|überprüfen|kontrollieren) {plain}|[das] wage ich anzuzweifeln {plain}
  (zeig|zeigt) [mir|uns] (die|deine|eure) (<aBid>|<anyFaces>) [her] {plain}|ich (beschuldige|bezichtige) (dich|<name>) zu lügen {distinct}|ich unterstelle <toThem> <aLie> {distinct}
  (ich glaube <never> an [die|deine] <aBid>|an [die|deine] <aBid> glaube ich <never>) {plain}|(da glaube ich|ich glaube) <never> (dran|daran)
  (kein|nicht ein) wort glaube ich [<toThem>] {plain}
  [alle|die] würfel (offen legen|offenlegen|aufdecken|zeigen|herzeigen) {plain}|becher umdrehen|ich challenge
  ich (zweifle|zweifel|zweifele) [das|das gebot] an $ {distinct} {declared}
  ^ (sage|rufe) !(doch|einfach) (lüge|gelogen) $|<iThink> dass (das|es|das gebot) (<untrue> ist|<aLie> ist|<never> stimmt) {plain}
  für mich ist das (<aLie>|<untrue>) {plain}|ich verlange dass aufgedeckt wird {plain}
  <iWill> (lüge|lügner) (sagen|rufen) {distinct} {declared}|ich nenne (dich|<name>|das) ([ein] <liar>|<aLie>|<untrue>) {plain}
  ich bezichtige (dich|<name>) der lüge {distinct}|ich fordere (dich|<name>) heraus {doubtful}
  (ich|wir) (zweifle|zweifel|zweifele|zweifeln) [<theBid>|dich] [stark|sehr] an !(<the>|mein|dein|sein|dir|mir|ein|allem) {plain}
  ich (zweifle|zweifel|zweifele) [daran|dran|an (dein|dem|den|der|dies) (gebot|ansage|<aBid>)]
  (<theBid>|<then>) (zweifle|zweifel|zweifele) ich [<theBid>] [stark|sehr] [an] {plain}|(zweifle|zweifel) [ich] [<theBid>] [an]|daran (zweifle|zweifel) ich
  [<iWill>] [<theBid>] anzweifeln {distinct}|[<iWill>] [<theBid>] bezweifeln {plain}|[<iWill>] zweifeln|[wird] (angezweifelt|bezweifelt) {plain}
  (keine|niemals) <aBid> (lüge|gelogen|das (zweifle|zweifel) ich an|ich (zweifle|zweifel) [das] an|aufdecken) {plain}
  ich (bezweifle|bezweifel|bestreite) [<theBid>] [stark|sehr]|[<theBid>] (bezweifle|bezweifel) ich [aber] [stark|sehr]|[das] wage ich zu bezweifeln|ich fechte <theBid> an
  ich (bezweifle|bezweifel|(glaube|denke) <never>) dass [es|da|wir|du|ihr] (<soMany> [<onTable>] (gibt|sind|liegen|haben|hast|habt)|[das|das gebot] stimmt) {plain}
  [ich] glaube (<toThem> [<theBid>]|das <toThem>|es <toThem>|<toThem> das) <never> {plain}|ich glaube <theBid> <never>|ich traue (<toThem>|dem braten) <never> [über den weg]
  [das] glaubt <toThem> (keiner|niemand|kein (mensch|schwein)) {plain}|(das kann ich [<toThem>]|ich kann <toThem> [das]) <never> glauben
  ich (lege|melde) zweifel (ein|an) {plain}|(zeig|zeigt) [mir|uns] (deinen|eure) becher [her] {plain}|würfel zeigen
  <then> (will|möchte) ich [es|das] sehen
  [das|dir|<name>] glaube ich [<toThem>] [das] <never>|[die] <aBid> glaube ich [<toThem>] <never> {plain}
  ([<theBid>] (kaufe|nehme) ich <toThem>|ich (kaufe|nehme) <toThem> [<theBid>]) <never> ab {plain}
  (hoch|weg|runter|rauf) (die|mit den|mit dem) (becher|bechern) {distinct}
  [<iWill>] [alle|die] becher (hoch|auf|weg|heben|anheben|lüften|hochheben|aufmachen) {plain}
  (hebt|heb|lüftet|lüfte|lupf|lupft|ich hebe) [alle] (die|den|eure|deinen) becher [hoch|an] {plain}|(hebt|lüftet) (die|eure) becher {distinct}
  [<iWill>|lasst uns|wir (sollten|können)|zeit zum] [alle|alles|die (würfel|becher)] aufdecken {plain}|[jetzt|es] wird aufgedeckt {plain}
  (mach|macht) die becher (auf|hoch) {plain}|(ich decke|<then> decke ich|wir decken|decken wir|deck|deckt) [alle|die (würfel|becher)] auf !<the> {plain}
  (karten|würfel) auf den tisch|[die] hosen runter|ich lasse aufdecken {plain}
  (ich (will|möchte)|will) [die würfel|deine würfel|eure würfel|das|es] sehen|(das|die|^) (will|möchte) ich sehen
  (zeig|zeigt) [mir|uns] [alle] (deine|eure|die) würfel !(der|von|aus) [her] {plain}|^ sehen $|^ (lass|lasst) sehen $|ich calle|call
  <soMany> (gibt es|sind es|sind das|sind|liegen|haben wir|hast du|habt ihr|sind nicht) [<onTable>] <never> [<onTable>|da|drin] {plain}
  (es (gibt|sind|liegen)|da (sind|liegen)|das sind|du hast) (<never>|[<atAll>] keine) <soMany> [<onTable>] {plain}
  so viele (nie|niemals|nie im leben|im leben nicht) {plain}
  (niemals|nie im leben|nie und nimmer|auf keinen fall|im leben nicht) (gibt es|sind es|sind das|sind|liegen) <soMany> [<onTable>] {plain}
  <aBid> (niemals|nie im leben|nie und nimmer|im leben nicht) {plain}|(niemals|nie im leben) <aBid> {doubtful}
  (<scoff>|<aBid> <scoff>|<scoff> <aBid>|keine <aBid>) <showMe>|<iThink> [das|es] stimmt <never>|<iThink> <they> (hat|hast) <untrue> {plain}
  (das|dein) gebot (stimmt <never>|ist falsch) {plain}
  (<iCall>|ich) dudo {namesDudo=ifAsked} {distinct}|dudo {namesDudo=maybe} {plain}|(dodo|dudu|du do) {namesDudo=maybe}`;

const CALZA = `
  [ein|ne] <exact>|calza {distinct}|ich (calze|kalze) {distinct}|(stimmt|passt) exakt|<iCall> [ein|ne|die|das ist [ein]|es ist [ein]|das|es] (<exact>|<exactish>) [an] {distinct}
  <iWill> [ein|ne|die] <exact> (sagen|rufen|ansagen|versuchen|probieren|wagen|riskieren|machen) {distinct} {declared}|<exact> (sage|rufe) ich {distinct} {declared}
  [<iThink>] (das|dein|sein|ihr|die) (gebot|ansage|anzahl|zahl|menge) [ist] (<exact>|<exactish>) {distinct}|[<iThink>] das ist (ein|ne) punktlandung {plain}
  <iThink> (das|es) [ist|sind] (<exact>|<exactish>)|(das|es) (stimmt|passt) (exakt|haargenau|auf den punkt [genau]|ganz genau)
  [<iThink>] (es|das) sind (genau|exakt|haargenau|punktgenau) so viele
  <iThink> dass (das|es) (<exactish>|(genau|exakt|haargenau) (stimmt|passt|hinkommt))|[<iThink>] (das|es) (kommt|haut) (genau|exakt) hin
  <iThink> es sind (genau|exakt) #count $ {doubtful}
  [<iCall>|[<iThink>] (<thereAre>|das sind)] (genau|exakt|haargenau|punktgenau) <aBid>|genau so viele sind es
  <iThink> <they> (hat|hast) (genau|exakt) recht|<iThink> dass es (genau|exakt) <aBid> (sind|gibt)
  <aBid> (stimmt|stimmen|passt|sind es|ganz) (genau|exakt|haargenau) {plain}|<aBid> (<exact>|auf den punkt) {plain}|<exact> (bei|auf|mit) <aBid> {plain}`;

export const CALLS: readonly Rule[] = [
  // With these particles the speaker is still thinking.
  ['call', '^ (ich (zweifle|zweifel) noch|(lass|lasst) mal sehen) $ {call=liar} {doubtful}'],
  ['call', `(${LIAR}) {call=liar}`],
  ['call', `(${CALZA}) {call=calza}`],
  ['call', '(<scoff>|<showMe>) {call=liar} {doubtful}'],
  ['call', '([das|das ist] <exactish> {asAnswer=yes}|calzone) {call=calza} {doubtful}'],
];
