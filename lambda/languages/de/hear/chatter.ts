import { anyWord, type Chatter } from '../../hearing/old/grammar';

const INTERJECTIONS = anyWord(`
  okay oh ach na ja nein ne gut so tja nun klar prima super toll schön fein cool perfekt top passt puh uff hä
  oha oje ohje huch hui wow boah boa ha haha hah aha hehe he hey ey hallo ups hoppla autsch aua zack bam
  bäm tada mist verdammt verflixt scheiße mensch mann menno herrje sorry pardon entschuldigung danke egal
  moment warte gell gelle wa basta fertig punkt ende los komm meinetwegen schwierig knifflig mutig frech
  gewagt interessant erwischt ertappt achtung natürlich logisch sicher eindeutig na also och pah pff tss sodele eh mei jo gä freilich servus ui uiuiui oho soso naja tjaja peng`);

const VOCATIVES = anyWord(`
  alexa leute freunde freundchen freund jungs mädels kinder alter digga digger kollege kumpel schatz
  schätzchen herrschaften meister chef junge keule`);

const REMARKS = `
  alles klar|(denn|dann|na denn) man [los|tau]|na (gut|schön|denn|dann|ja|los|klar|warte|sowas|bitte)|also (gut|schön)|nun (gut|denn|ja)
  ach (so|komm|ja|je|du (meine güte|liebe zeit|scheiße))|oh (gott|mann|je|nein|weh)|mein gott|meine güte
  [ach] was (soll es|solls)|von mir aus|wenn es sein muss|wenn das so ist|wenn du meinst|in dem fall|wie auch immer|warum (nicht|auch nicht)|sei es drum
  (hilft|nützt) [ja] nichts|scheiß drauf|ist [mir] egal
  (auf|los) geht es|auf ein neues|augen zu und durch|jetzt (aber|erst recht|reicht es|wird es (ernst|spannend|eng))|es reicht|[jetzt] ist schluss
  schluss (damit|mit lustig)|alles oder nichts|volles risiko|no risk no fun|wer nicht wagt [der] nicht gewinnt|wer wagt gewinnt
  (lass|lasst) [mich] [kurz] (überlegen|nachdenken|sehen|gucken|schauen)|mal überlegen|[mal] (sehen|schauen|gucken) (was|ob|wie|wer) * [*] [*] [*] $
  mal (sehen|schauen|gucken)|(schauen|gucken) wir mal|(ein|kleinen) (moment|augenblick)|sekunde|(weißt du|wisst ihr) was|(pass|passt) auf
  (hör|hört) (zu|mal)|keine ahnung|ich weiß nicht
  [ich] (glaube|denke|schätze|meine|hoffe|vermute) [mal]|ich sage !<negated>|(glaube|denke|schätze|hoffe|sage|meine) ich !<negated>|würde ich sagen
  ich bin [mir] sicher|da bin ich [mir] sicher|ganz (klar|sicher|ehrlich|einfach|vorsichtig|locker|entspannt)|ehrlich [gesagt]|im ernst|ohne witz
  kein (witz|scherz|problem|zweifel|ding|thema)|ohne zweifel
  [ich] bin (dran|wieder da|zurück|so weit|bereit|mutig|vorsichtig)|bin ich [wieder] dran|jetzt ich|mein zug|(du bist|ihr seid|<name> ist) dran
  jetzt (du|ihr|bist du dran)|dein zug|und du|weiter geht es|der nächste (bitte|$)|bitte (sehr|schön)|danke (sehr|schön)|tut mir leid
  (für|von) (mich|mir|uns)|von meiner seite|für den anfang|zum (anfang|start|einstieg|auftakt|aufwärmen)|als (eröffnung|erstes)|diese runde|dieses mal
  zur (sicherheit|abwechslung)|auf jeden fall|auf gut glück|aus dem bauch [heraus|raus]
  das ist mein [letztes] (gebot|ansage|wort|tipp|angebot)|[mein] letztes wort|dabei bleibe ich|(und|damit) (gut|basta|fertig)|das war es
  das (passt|reicht|geht|muss reichen|wird (eng|knapp|schon))|[das] sollte (passen|reichen|gehen|klappen)|(mehr|höher|anders|weniger) geht [es] nicht
  mehr (nicht|sage ich nicht)|nicht mehr [und] nicht weniger|(keiner|keine) mehr [und] (keiner|keine) weniger
  [das ist] [ganz schön|ziemlich|sehr|zu] (mutig|gewagt|frech|dreist|hoch|riskant|sportlich|schwierig|knapp|verdächtig|lächerlich|wenig|niedrig)
  (netter|guter|schöner) versuch|nicht (schlecht|mit mir)|so nicht|habe dich
  (nimm|nehmt|friss|schluck|überbiete|überbietet|toppe|topp|schlag) das [erst mal]|(mach|macht) (was draus|das [erst mal] nach)
  was (sagst du|sagt ihr) (dazu|nun|jetzt)|da (guckst|staunst|schaust) du|(trau dich|traut euch)|viel (spaß|glück) [damit]|wetten|ätsch
  ach (gottchen|herrje|du lieber (gott|himmel))|na (schau|guck|siehste)|schwer zu sagen|gute frage|keine frage|was soll ich sagen|es bleibt dabei
  jetzt oder nie|mut zur lücke|komme was wolle|egal was (passiert|kommt)|meine (herren|liebe)|dann wollen wir mal
  ich überlege (kurz|mal) !!(okay|gut|so|also)|das ist (einfach|leicht|klar)|klarer fall|mein (bauch|gefühl|bauchgefühl) sagt [mir]
  ich habe nachgerechnet|ich mache es kurz|(langsam wird es|das wird mir|es wird) [zu] (eng|heiß|bunt|riskant|knapp|spannend)|jetzt ist [aber] gut
  das geht zu weit
  du hältst mich für (blöd|dumm|doof)|ich bin nicht (blöd|dumm|doof|von gestern)|punkt aus|aus die maus|ende gelände|risiko
  und zwar (sofort|deutlich|jetzt)|hoffentlich (geht das gut|klappt das|stimmt das|reicht das)|so sieht es aus|hast du gehört
  ich (spüre|spür|fühle|fühl|rieche|weiß) (das|es) !<negated>
  ich bleibe dabei|ich habe (es mir überlegt|mich entschieden)|das (nehme|kaufe) ich <toThem> ab|(zum|für das) (anzweifeln|aufdecken|zweifeln) ist es [mir] zu früh|[großes] *ehrenwort|oida
  (so ein|was für ein|min|mein|meine|du) * !!(du (lügst|bluffst|flunkerst|schwindelst)|das ist (gelogen|geflunkert))|schluss mit (dem|der|den) *|(die|das) <game> gehört (dir|euch)
  (da kann ich|ich kann) mithalten|das reicht mir nicht|damit (kriegst du|kriegt ihr) mich nicht|ich lasse mich nicht (einschüchtern|beirren|reinlegen)
  jetzt zeige ich es (dir|euch)|(halt dich|haltet euch) fest|(dein|euer) problem|[das] habe ich im gefühl
  [das] (klappt|wird schiefgehen)|wird schiefgehen|mehr ist nicht drin|alles in allem|alle miteinander|<anyFaces> (mag|habe|will) ich nicht
  ich wechsle die (zahl|augenzahl)|mir reicht es|genug geboten|da hört der spaß auf|ich steige aus
  (hörst|verstehst) du mich|bist du [noch] da|(mit [den]|inklusive [der]) (joker|asse|einsen) (gerechnet|mitgerechnet|mitgezählt|zusammen)
  (joker|asse|einsen) (mitgezählt|mitgerechnet|eingerechnet|inklusive)
  und (dann|jetzt|danach) (muss|gehe|mache|hole|schaue|gucke) ich !<negated> * [*] [*] [*] $|[ich] habe die (hände|finger) (voll|voller|im) *
  da (gehe|komme) ich nicht [mehr] (drüber|höher|mit)
  wer bietet mehr|zum (ersten|zweiten|dritten)|was [denn] sonst|auch wenn es * [*] [*] $|ohne mit der wimper zu zucken|meiner meinung nach|als nächstes
  wenn schon [denn] schon|darf es [ein] bisschen mehr sein|(inklusive|mit [den]|samt) (joker|asse|einsen) $|und zwar [ein|ne] <rotten>
  (seid|sei) (leise|still|ruhig)|ruhe|schluss !!(jetzt)|ich (gehe|mache) nicht [mehr] mit
  (ich erhöhe|ich biete) nicht [mehr|weiter|höher] !!(ich|sondern|lüge|aufdecken|anzweifeln)|ich will wissen was (drunter|darunter|da) (ist|liegt)
  bei #number würfeln|hundertprozentig|hundert pro|ihr (pappnasen|flaschen|nasen|luschen|banausen|schnarchnasen)
  geh [bitte|weiter]|jetzt wird es (wild|heiß|interessant|lustig|ernst|heikel|haarig|brenzlig|sportlich|teuer)|ich (habe|kann) mehr
  das kann ich (besser|auch|toppen|überbieten)|da geht [noch] (was|mehr)|(ein|einer) geht noch|kleinkram|das ist [mir] zu (wenig|billig|lahm)
  [die|meine] hände [sind] [wieder] (sauber|trocken|frei|gewaschen)|frisch gewagt [ist halb gewonnen]|angriff ist die beste verteidigung
  ohne (risiko|zu zögern|wenn und aber)|mit (ansage|vergnügen|verlaub)|hand auf das herz|ich bin (mal|heute) (mutig|frech|vorsichtig)|sicher ist sicher
  klein anfangen|(langsam|klein) angehen
  [da] (kommst du|kommt ihr) nicht [mehr] drüber|[das] (glaubst du|glaubt ihr) [mir] nicht (was|oder|wetten)|[und] das weißt du [genau]
  du (schummelst|willst mich (veräppeln|verarschen|reinlegen))|das glaube ich erst wenn ich es sehe|wo (waren wir|war ich)|ich bin dran oder
  wenn (du dich traust|ihr euch traut|es recht ist|du willst)|(glaub|glaubt) (es|mir) [oder nicht]|ob (du es glaubst|ihr es glaubt) oder nicht
  (vertrau|vertraut) mir|ich schwöre|versprochen|ehrenwort|ungelogen|daumen drücken|drück mir die daumen|toi toi toi
  <onTable>|mindestens|oder (mehr|so)|und (keine|kein) (weniger|mehr)|wenn nicht mehr|alle zusammen|liegen (da|auf dem tisch)|sind (es|drin|locker drin) $
  ich (gehe|setze) (aufs ganze|all in|auf (risiko|nummer sicher)|höher|hoch|drüber|mit)|ich (riskiere|wage|versuche|probiere) (es|was)
  ich (erhöhe|bluffe|pokere|zocke|traue mich [was]|spiele (sicher|auf sicherheit)|fange [klein|vorsichtig] an|bleibe (vorsichtig|ruhig|bescheiden))
  dann erhöhe ich
  ich habe (keine (wahl|angst|ahnung)|keine andere wahl|ein gutes gefühl|nasse hände|die hände voll|genug)|(mir bleibt|bleibt mir) nichts [anderes] übrig
  (bevor|solange|während) (<the>|mein) * [*] *t !!(<bid>|<says>|<moves>)|schnell|ich (kann|gehe|komme) nicht [mehr] höher|höher (gehe|kann) ich nicht
  da gehe ich nicht mit|ich muss [ja|wohl] [erhöhen|höher]
  (darauf|da) falle ich nicht [drauf] rein|mich (legst du|legt ihr) nicht rein|du kannst mir viel erzählen|willst du mich (veräppeln|verarschen)
  ich (kenne|durchschaue) dich|jetzt habe ich dich
  (du|ihr|mein|meine) [<rotten>|liebe|lieber|blöde|blöder|schlauer|schlaue|dumme|dummer] (<character>|vogel|viecher|gauner|schlitzohr|federvieh|biest|freund|freunde|lieber|liebe|lieben)
  meine damen und herren`;

/** A move's words that make no move, so that the move beside them can be found. */
const MENTIONS = `
  <they> (sagt|sagst|bietet|bietest|behauptet|meint|sagte|bot|will|ist bei) <aBid>|<they> (hat|hast) <aBid> (gesagt|geboten|angesagt)|<aBid> (sagst du|sagt <they>|hast du gesagt|von <name>)
  [* (haben|habe|hat)|es sind] #number [#number] (kinder|leute|freunde|jungs|mädels)
  du hast [gar] keine <faces>|(papa|mama|oma|opa|mein *) (sagt|meint) <aBid>|eins zwei drei [vier] [fünf] [sechs]
  alles (außer|nur nicht|bloß nicht) <aBid>|(auf|nach|über|ich sehe) (deine|ihre|seine|die|den) <aBid>|<aBid> (und|plus) (<aBid>|#number|ein (ass|joker))
  ich (habe|halte) [selbst|selber|allein|nämlich] [nur|sogar|leider|bloß] (<aBid>|(ein|#number) [einzige] (davon|stück|!!(das|also|ich|und|deshalb|da|dann|darum|lüge|aufdecken|$))|keine [einzige] [<face>|davon]|[ein paar|viele|genug] <faces>) [und <aBid>] [selbst|selber|auf der hand|im becher]
  (ist|sind|war|waren|hat|hast|habe|haben|hatte|gibt|sagt|sagst|heißt|wären|wäre|braucht|brauche|brauchen) [es|das|er|sie|du|ich|wir|<name>] (aber|also|trotzdem|doch lieber|lieber|besser) (<aBid>|<aLie>|<untrue>|<exact>)
  (anzweifeln|zweifeln|aufdecken|lüge) (traue ich mich|will ich|mag ich|lohnt sich) [lieber] nicht|ich (will|möchte|mag) nicht (anzweifeln|zweifeln|aufdecken)
  ich (zweifle|zweifel|bezweifle|decke) [<theBid>] [lieber|diesmal] nicht [an|auf|daran]|<theBid> (zweifle|zweifel|bezweifle) ich [lieber] nicht [an]
  [lieber] nicht (anzweifeln|aufdecken|zweifeln)|ich (sage|rufe) [lieber] nicht lüge
  das glaube ich [<toThem>] (sogar|gern|sofort)|ich (glaube|vertraue) (<toThem> [das]|das|es) !(nicht|kein|nie|niemals|gar|ist|sind|gibt|stimmt|<lies>)
  [das] glaube ich <toThem> !(nicht|kein|nie|niemals|gar)|das glaube ich !(nicht|kein|nie|niemals|gar|<toThem>)
  [das] (kann|könnte|mag|wird) (sein|stimmen)|das stimmt [wohl] !(nicht|genau|exakt)
  [das ist] (kein (lüge|bluff|lügner|punktlandung)|nicht <untrue>)|ich (lüge|bluffe|flunkere) (nicht|nie)|ohne (zu lügen|lüge|bluff)|ich bin kein <liar>
  (zweifel|zweifle|zweifelt) (ruhig|doch|nur) [an]|(sag|sagt|ruf|ruft) (ruhig|doch|nur) lüge|(deck|deckt) (ruhig|doch|nur) auf
  <they> <lies> (vielleicht|wahrscheinlich|vermutlich|[<surely>] (nicht|nie)|immer|ständig|dauernd|oft|gern)
  (vielleicht|wahrscheinlich|vermutlich) <lies> <they>|ich glaube nicht dass <they> <lies>|<they> (sagt|sagst) die wahrheit
  (ohne|mit|keine) (joker|<exact>|dudo)|<exact> (an|aus|ein|einschalten|ausschalten|erlauben)`;

export const CHATTER: Chatter = {
  pivot:
    'aber|also|sondern|trotzdem|deshalb|deswegen|folglich|dennoch|darum|daher|jedenfalls|stattdessen|egal|na (gut|dann|schön)|<fix>',
  filler: `
    ${VOCATIVES}|<character>|${anyWord(`
      und dann bitte mal doch jetzt einfach halt eben wohl schon denn wirklich echt eigentlich nur noch
      auch hier da heute diesmal wieder gern leider natürlich bestimmt definitiv garantiert hoffentlich
      ganz gleich endlich quasi sozusagen ehrlich`)}`,
  aside: `${INTERJECTIONS}\n${REMARKS}\n${MENTIONS}`,
};
