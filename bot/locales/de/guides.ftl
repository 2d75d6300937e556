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

command-start = Ein Spiel wählen
command-rules = So wird gespielt
command-help = Was ich kann

## Guides

greeting =
    🍪 <b>Hallo! Ich bin Cookieflip,</b> ein Gedächtnisspiel: Findet den einen umgedrehten Keks.
    Wählt ein Spiel. Adminrechte brauche ich nicht.
help-group = Falls ich nicht antworte, meinen Namen an den Befehl hängen: /play@{ $bot }
help-private = 🍪 Spiel hier allein oder hol mich in eine Gruppe.
rules-heading = 🍪 <b>So geht’s</b>
rules-credit = <i>Eine inoffizielle Umsetzung eines Brettspiels von Piotr Siłka, erschienen bei Egmont Polska.</i>
picture-step-bot-flips = Ich drehe heimlich eine Karte um.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Spiel für 2 bis 8
        [party] 🎉 Party für alle
        [daily] 🧩 Tagesrätsel
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = Jede Karte hat auf beiden Seiten einen Keks.
