import type { Grammar } from '../../hearing/grammar';

export const kinds: Grammar['kinds'] = {
  game: `
    würfel würfeln gebot gebote ansage bieten geboten angesagt erhöhen überbieten bluff bluffst blufft
    geblufft lüge lügst lügt lügner lügnerin gelogen geflunkert flunkerst zweifle anzweifeln aufdecken
    becher palifico dudo calza punktlandung gegner bots runde spiel partie regeln joker club wertung
    würfelreise tour tagesspiel schwindelst flunkert bezweifle kunststücke wurf tipp spielstand mindestgebot clubcode spieler`,
  kitchen: `
    ofen backofen herd platte grill wasserkocher mixer mikrowelle spülmaschine spüle kühlschrank pfanne
    topf deckel schüssel teller gabel gabeln löffel messer blech schublade schrank müll rezept essen
    abendessen frühstück tee kaffee milch zucker salz pfeffer mehl butter öl wasser eier ei käse brot
    reis nudeln soße suppe zwiebel zwiebeln knoblauch kartoffeln möhren tomaten hähnchen wurst fisch
    kuchen pizza zitrone wein bier kekse teig salat fleisch braten sahne gramm grad liter gläser tassen`,
  elsewhere: `
    hund katze baby schule hausaufgaben mathe zeugnis note arbeit büro auto bus bahn laden tür klingel
    telefon handy fernseher bett bad sofa garten keller schuhe jacke geld euro scheine portemonnaie
    fußball bayern tennis lotto kniffel skat poker karten film buch urlaub arzt lehrer nachbar chef
    montag dienstag mittwoch donnerstag freitag samstag sonntag wochenende draußen regen wäsche paket`,
  kin: 'mama papa oma opa mutter vater bruder schwester frau sohn tochter kinder tante onkel',
  taking: `
    habe hast hat habt hatte gehabt brauche brauchst braucht kriege kriegt gekriegt bekomme bekommt
    bekommen schreibt geschrieben gewürfelt würfelt geworfen wirft gib gebe gibst hol holt kauf kauft
    gekauft kostet zahlt sehe sieht gesehen fehlen fehlt suche finde gefunden bring bringt schenkt nimm
    nimmt leih schuldest gewonnen verloren gezogen schneide koche esse zeigt meldet enthält malt zahle zähle`,
  musing: `
    befürchte fürchte erwäge erwarte erinnere bereue hasse liebäugle schwanke tendiere träume vermeide
    verwerfe verzichte wünsche hoffe sammle grüble zögere scheue spare streiche empfiehlt flüstert`,
  bad: `
    blöd blöde dumm doof schlecht riskant gewagt heikel verrückt wahnsinn quatsch unsinn falsch angst
    gefährlich übertrieben bescheuert irre unklug`,
  auxiliary: `
    ist sind bin bist seid war wird werde werden würde kann kannst können könnte soll sollte muss musst
    müssen darf will willst möchte`,
  preposition: `
    mit ohne für gegen von vom zu zum zur bei beim in im ins auf über unter nach vor um als bis zwischen
    wegen statt außer aus an am`,
  determiner: 'der die das den dem ein einer mein dein sein ihr unser eure dies jede alle',
  asking: 'was wer wen wem wessen wie wo wann warum wieso weshalb welche woran womit',
};

export const synonyms = `
  chance chancen wahrscheinlichkeit wahrscheinlichkeiten aussichten quote quoten prozent
  wahrscheinlich realistisch plausibel glaubwürdig
  niedrigste kleinste geringste tiefste wenigste mindeste minimum minimale
  mindestens wenigstens minimal
  erlaubt gültig zulässig legal regelkonform gestattet
  tipp rat ratschlag hinweis vorschlag vorschläge empfehlung hilfestellung ratschläge
  empfiehlst rätst empfehlen vorschlagen
  fehler patzer schnitzer fehlgriff
  schlechtester schlechteste schlechtestes schlimmster dümmster dümmste dümmstes schwächster
  gebot ansage
  gebote ansagen
  geboten angesagt
  gegner bots mitspieler kontrahenten
  figuren charaktere tiere spielfiguren
  wertung rating elo bewertung spielstärke
  kunststücke erfolge abzeichen trophäen errungenschaften auszeichnungen
  statistik statistiken bilanz
  letzte vorige vorherige vorherigen vergangene
  variante version modus
  spiel partie match
  würfelreise tour reise
  tagesspiel tagespartie tagesrunde tagesaufgabe
  rangliste bestenliste tabelle
  marotte marotten tell tick macke angewohnheit eigenart
  lügt blufft flunkert schwindelt
  lügst bluffst flunkerst schwindelst
  gelogen geblufft geflunkert geschwindelt
  gewürfelt geworfen
  heißt bedeutet
  warum wieso weshalb
  freund freundin kumpel kollegen kollegin cousin
  freunde freunden kumpels
  schummelst mogelst betrügst
  moment augenblick sekunde momentchen sekündchen
  schau guck
  führt vorn führung
  zahlen augen
  mitbekommen mitgekriegt
  übrig verbleiben verbleibende restlichen
  insgesamt zusammen gesamtzahl
  nenn verrat
  anzweifeln anzuzweifeln bezweifeln
  anfangen eröffnen beginnen starten
  eben vorhin zuletzt
  verbockt vergeigt vermasselt versemmelt verhauen
  klug schlau gescheit clever sinnvoll vernünftig
  gerade momentan aktuell derzeit
  kann darf dürfte`;
