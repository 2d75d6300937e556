### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = So geht eine Runde
picture-step-study = Merken
picture-step-study-text = Merk dir, wo welcher Keks liegt.
picture-step-flip = Augen zu
picture-step-flip-text = Jemand dreht heimlich eine Karte um.
picture-step-point = Zeigen
picture-step-point-text = Finde die Karte zuerst: +2, falsch −1.
picture-step-vote = Tippen
picture-step-vote-text = Was lag vorher da? Form +1, Farbe +1.

## The command menus

command-start = Trainieren oder mich in eine Gruppe holen
command-rules = So wird gespielt
command-help = Was ich kann

## Guides

greeting =
    🍪 <b>Hallo! Ich bin Cookieflip,</b> ein Gedächtnisspiel: Findet den einen umgedrehten Keks.

    /play@{ $bot } startet ein Fünf-Minuten-Spiel für ein paar von euch, /party@{ $bot } eins für die ganze Gruppe und /longgame@{ $bot } eins über mehrere Tage. /rules@{ $bot } zeigt, wie es geht. Adminrechte brauche ich nicht.
help-group =
    🍪 <b>Cookieflip</b>
    /play startet ein Live-Spiel, etwa fünf Minuten
    /party startet eins für die ganze Gruppe auf einmal
    /longgame startet ein Spiel über mehrere Tage
    /daily postet das Tagesrätsel, mit eurer Rangliste
    /board zeigt das Spiel noch einmal
    /pause hält ein Live-Spiel zwischen zwei Runden an
    /leave lässt dich aussteigen, /kick entfernt jemanden
    /stop bricht ab, wenn ein Admin oder die Mehrheit am Tisch es will
    /top zeigt die Rangliste, /me deine Statistik
    /settings hat Sprache, Tempo und Hausregeln, für Admins
    /rules erklärt das Spiel
    /privacy sagt, was gespeichert wird

    Überhöre ich einen Befehl, häng meinen Namen an: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> spielt man in Gruppen: Hol mich in eine und sende dort /play, /party oder /longgame. Hier im Chat drehst du um, gibst Tipps ab und machst deine Züge in langen Spielen.

    /daily ist das Tagesrätsel, /play das Training
    /games zeigt deine Spiele und bringt dich zu einem offenen Zug
    /leave lässt dich aus einem Spiel aussteigen
    /me zeigt deine Statistik, /top die Ranglisten deiner Gruppen
    /settings hat deine Sprache, Zeitzone und Ruhezeit
    /rules erklärt das Spiel
    /privacy sagt, was gespeichert wird, /forgetme löscht es
rules =
    🍪 <b>So wird gespielt</b>
    Jede der 16 Karten zeigt auf beiden Seiten einen Keks. Alle starten mit 2 Punkten.

    <b>1. Umdrehen.</b> Das Spielfeld wird zugedeckt, und jemand dreht heimlich eine Karte um.
    <b>2. Zeigen.</b> Die anderen zeigen um die Wette auf diese Karte. Richtig <b>+2</b>, falsch <b>−1</b>, Passen 0. Eine Karte bekommt nur, wer zuerst da ist.
    <b>3. Tippen.</b> Dann tippen sie geheim, welcher Keks vorher dort lag. Form <b>+1</b>, Farbe <b>+1</b>.

    Wer umdreht, bekommt keine Punkte, und es geht reihum weiter. Sobald jemand { $target } Punkte hat, gewinnt, wer die meisten hat. Unter null fällt niemand.

    <i>Eine inoffizielle Umsetzung eines Brettspiels von Piotr Siłka, erschienen bei Egmont Polska.</i>
