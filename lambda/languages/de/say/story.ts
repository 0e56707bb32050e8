import type { Chapter } from '../../story';

/**
 * Fuchs has made off with the player's kitchen chair, and the whole cast is secretly turning it
 * into a throne. Each table brings up the chair again, as days may pass between them. The titles
 * suit a player of any gender.
 */
export const STORY: readonly Chapter[] = [
  {
    place: 'der Schrebergarten',
    scene:
      'Du willst dich zum Würfeln setzen, doch dein Stuhl ist weg. Da liegt nur ein Zettel: Hol ihn dir. Gruß, Fuchs.',
    welcome: 'Mein Name ist Hase, ich weiß von nichts! Außer, du gewinnst.',
    beaten:
      'Fuchs ist mit deinem Stuhl zum Fluss! Und frag bitte nicht, warum ich ein Kissen nähe.',
    onward: 'Du wolltest gar nicht fragen. Eine Schleifspur führt quer durch die Radieschen.',
    consoles: 'Verzeihung! Ich wollte doch höflich verlieren.',
    tip: 'Ich biete meistens, was ich wirklich habe. Hast du das auch, erhöhe. Brauche ich viele, und du hast keine, ruf Lüge. Aber leise, bitte.',
  },
  {
    place: 'das Flussufer',
    scene:
      'Die Spur deines Stuhls endet am Fluss. Dort treibt Otter vorbei, ohne erkennbares Ziel.',
    welcome: 'Moin. Mein Stein Knut hat alles gesehen. Der schnackt aber nur mit Siegern.',
    beaten: 'Knut sagt, dein Stuhl ist bei Dachs. Halt mal eben still.',
    onward: 'Otter misst deine Kniekehlen aus, notiert etwas und treibt davon.',
    consoles: 'Macht nix. Nach Ebbe kommt Flut.',
    tip: 'Zähl, was du hast, und rechne für je sechs fremde Würfel einen dazu. Was weit drüber liegt, geht meistens unter.',
  },
  {
    place: 'die Ofenbank',
    scene:
      'Bei Dachs knistert der Ofen. Besorgt suchst du darin nach deinem Stuhl. Der Teppich ist voller Sägespäne.',
    welcome: 'Hier war kein Stuhl. Schon gar keiner aus Kiefer, der hinten links wackelt.',
    beaten: 'Frag auf dem Markt. Und wackeln tut er nicht mehr. Wer auch immer. Nie gesehen.',
    onward: 'Am Türrahmen klebt ein falscher Schnurrbart, noch warm. Fuchs kann nicht weit sein.',
    consoles: 'Eingestürzt? Kommt vor. Neu mauern.',
    tip: 'Vor dem Erhöhen prüfen, ob dein Gebot trägt. Wackelt schon das letzte, und deins noch mehr: Lüge rufen. Erst messen, dann sägen.',
    title: 'Spürnase vom Dienst',
  },
  {
    place: 'der Wochenmarkt',
    scene:
      'Auf dem Markt: kein Stuhl. Dafür wurden Elster sämtliche Glitzerknöpfe gestohlen, und sie strahlt vor Freude.',
    welcome: 'Schätzchen! Ich weiß rein gar nichts, und es muss raus! Schnell, würfle!',
    beaten:
      'Fuchs hat die Knöpfe! Dabei hatte ich sie extra ausgesucht! Ich meine: Haltet den Dieb. Frag Krähe.',
    onward: 'Hoch über dem Platz dröhnt die Glocke. Jemand ist dagegengeflogen.',
    consoles: 'Kopf hoch, Schätzchen. Ich erzähle allen, es war knapp.',
    tip: 'Mit Jokern passt etwa jeder dritte fremde Würfel, Schätzchen. Zähl deine eigenen dazu, und vergiss deine Einsen nicht!',
  },
  {
    place: 'der Glockenturm',
    scene:
      'Vom Turm aus willst du nach deinem Stuhl spähen. Oben steht Krähe, beide Füße voller Goldfarbe.',
    welcome: 'Welche Farbe? So bin ich geschlüpft! Und jetzt, Herrschaften: das Ablenkungsmanöver!',
    beaten: 'Erwischt, Keule! Hier, den Zettel hat Fuchs verloren. Ich soll sagen: verloren.',
    onward:
      'Darauf steht: Wegen des Stuhls, gib auf. Ein Genitiv! Das war nicht Fuchs. Jemand hilft ihm.',
    consoles: 'Tiefer Fall, Keule! Beim nächsten Mal einfach flattern!',
    tip: 'Ich biete zu hoch, Keule! Nimm deine Treffer und Joker, dazu ein Drittel der fremden Würfel. Flieg ich weit drüber, ruf Lüge!',
  },
  {
    place: 'die Bücherei',
    scene:
      'Du legst Eule den Zettel des Stuhldiebs hin. Sie lobt den Genitiv, bevor sie sich bremsen kann.',
    welcome:
      'Dieses vorzügliche Schriftstück ist mir unbekannt. Wechseln wir das Thema, und die Regeln.',
    beaten: 'Nun gut, es stammt von mir. Nimm die Fähre. Wie schreibt sich übrigens dein Name?',
    onward:
      'Fuchs hat also eine Bande. Unter Eules Flügel klemmt ein Buch: Schönschrift für Holzschnitzer.',
    consoles: 'Durchgefallen, aber auf anregende Weise. Die Nachprüfung ist zulässig.',
    tip: 'Wird es eng, und du hast Asse, so wechsle auf Asse. Es genügt die Hälfte, aufgerundet. Das ist prüfungsrelevant.',
    title: 'Koryphäe der Flunkerkunde',
  },
  {
    place: 'die Fähre',
    scene:
      'Die Fähre nimmt die Verfolgung deines Stuhls auf. Ihr überholt eine Ente. Später überholt ihr dieselbe Ente.',
    welcome: 'Ich soll dich nicht aufhalten. Das soll ich dir ganz deutlich sagen.',
    beaten: 'Na denn, auf zum Hafen. Der Leim ist wohl trocken. Vergiss das mit dem Leim.',
    onward: 'Otter hört auf, im Kreis zu rudern. Das andere Ufer ist genau einen Schritt entfernt.',
    consoles: 'Drehen wir noch eine Runde. Grüß die Ente.',
    tip: 'Nach Assen brauchst du das Doppelte plus eins, das ist tiefes Wasser. Nur jeder sechste Würfel ist ein Ass. Da zweifelt man lieber mal.',
  },
  {
    place: 'der Hafen',
    scene:
      'Da, am Kai! Etwas Stuhlgroßes unter einem Laken. Tigerin legt sich dir der Länge nach in den Weg.',
    welcome: 'Der Hafen ist geschlossen. Wir liegen darauf. Siege, und Wir erwägen zu rücken.',
    beaten: 'So sieh nach. Dein Stuhl ist im Wirtshaus. Unser bester Samt auch, rein zufällig.',
    onward: 'Du reißt das Laken weg. Darunter steht nur ein Pappkarton. Tigerin steigt hinein.',
    consoles: 'Wir bleiben liegen. Du darfst erneut vorsprechen.',
    tip: 'Bei Palifico sind Einsen gemeines Volk. Nur jeder sechste fremde Würfel passt. Schlage also früher zu als sonst.',
  },
  {
    place: 'das Wirtshaus',
    scene:
      'Im Wirtshaus verstummt das Getuschel. Auf dem Stammtisch liegt ein wackliges Stuhlbein. Du kennst es. Hinten links.',
    welcome: 'Sieht nicht gut aus. Wird nicht erklärt. Würfeln.',
    beaten:
      'Na schön. Wir stecken alle mit drin. Warum, sag ich nicht. Hab es Hildegard versprochen.',
    onward:
      'Alle haben dich beschwindelt, von Anfang an. Du nimmst das Bein und gehst hinaus in den Regen.',
    consoles: 'Pech. Setz dich erst mal. Ach so. Geht ja nicht.',
    tip: 'Punktlandung geht öfter daneben als gut. Nur nehmen, wenn dir ein Würfel fehlt und Erhöhen und Anzweifeln beide nicht tragen.',
    title: 'der Schrecken aller Schwindler',
  },
  {
    place: 'der Gewitterberg',
    scene:
      'Es donnert. Kein Stuhl, keine Freunde, nasse Socken. Da landet Elster neben dir, kurz vor dem Platzen.',
    welcome: 'Wie du guckst, Schätzchen! Das halte ich nicht aus! Gewinn, und ich sage alles!',
    beaten: 'Also, pass auf. Nein! Ich verderbe es nicht. Es ist was Schönes. Geh zum Schloss.',
    onward: 'Elster hat etwas für sich behalten. Vor Verblüffung hört das Gewitter auf.',
    consoles: 'Nun verlier doch nicht, Schätzchen! Ich platze gleich!',
    tip: 'Ich erfinde viel, Schätzchen, also bau nicht auf meine Gebote. Trau deinen Treffern und Assen, und einem Drittel der fremden Würfel.',
  },
  {
    place: 'das Schloss',
    scene:
      'Im Schloss wartet die Bande, verdächtig fein angezogen. Tigerin trägt den Schlüssel zum Fuchsbau um den Hals.',
    welcome: 'Zum Stuhl gelangt nur, wer Uns besiegt. Ein uraltes Gesetz. Von heute früh.',
    beaten: 'Nimm den Schlüssel. Wir weinen nicht. Wir haben ein Haar im Auge.',
    onward:
      'Alle rennen ganz unauffällig voraus. Du folgst den verlorenen Luftschlangen bis zu einer kleinen roten Tür.',
    consoles: 'Der Hof hat gesiegt. Du darfst Einspruch erheben. Das unterhält Uns.',
    tip: 'An voller Tafel biete deine beste Augenzahl, etwa ein Drittel aller Würfel. Um die gefährlichen Gebote mag sich der Hofstaat zanken.',
  },
  {
    place: 'der Fuchsbau',
    scene:
      'Im Bau ist es dunkel, und die Vorhänge kichern. Fuchs lehnt an etwas Hohem unter einem Tuch.',
    welcome:
      'Stuhl? Erst die Gans, jetzt das. Spielen wir darum, mein Herz. Diesmal gebe ich mir Mühe.',
    beaten:
      'Gestohlen? Geliehen, mein Herz. Wer uns alle schlägt, braucht einen Thron. Überraschung!',
    onward:
      'Da steht dein Stuhl: geleimt, vergoldet, mit Samt und Glitzerknöpfen, dein Name in der Lehne. Alle jubeln. Und du setzt dich endlich hin.',
    consoles: 'So knapp, mein Herz. Komm wieder. Und achte nicht auf die Vorhänge.',
    tip: 'Wer immer mit seiner besten Augenzahl eröffnet, zeigt mir seinen Becher, mein Herz. Biete ab und zu, was du gar nicht hast.',
    title: 'Oberhaupt des Hohen Flunkerordens',
    finale: {
      cast: {
        rabbit: 'Das Kissen ist von mir! Nur eine Ecke ist nass geweint.',
        otter: 'Passt genau. Knut hat nachgemessen.',
        badger: 'Neues Bein. Wackelt nicht. Probier.',
        magpie: 'Meine Knöpfe, Schätzchen! Und ich hab kein Wort gesagt!',
        crow: 'Das Gold ist von mir! Das meiste ist sogar am Stuhl!',
        owl: 'Dein Name ist fehlerfrei. Ich bin bewegt.',
        tiger: 'Wir haben ihn für dich angewärmt. Tagelang.',
        fox: 'Du hast uns alle durchschaut, mein Herz. Pass von nun an gut auf deinen Tisch auf.',
      },
      lastWord: 'Hinter dir trägt jemand ganz leise den Tisch hinaus. Ende.',
    },
  },
];
