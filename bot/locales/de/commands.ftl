### Machine-made translation from English, which no native speaker has checked yet.
###
### Commands, their replies and the settings.

## The command menus

command-start = Trainieren oder mich in eine Gruppe holen
command-play = Live-Spiel starten, etwa fünf Minuten
command-longgame = Spiel über mehrere Tage starten
command-board = Spiel noch einmal zeigen
command-pause = Live-Spiel pausieren
command-leave = Dein Spiel verlassen
command-kick = Jemanden aus dem Spiel entfernen
command-stop = Spiel abbrechen
command-top = Die Rangliste
command-me = Deine Statistik und Erfolge
command-games = Deine Spiele und offenen Züge
command-settings = Sprache und andere Einstellungen
command-rules = So wird gespielt
command-help = Was ich kann
command-privacy = Was über dich gespeichert ist
command-forgetme = Deine Daten löschen

## Guides

welcome =
    🍪 <b>Willkommen bei Cookieflip!</b>
    Jemand dreht heimlich einen Keks um. Die anderen suchen ihn um die Wette und tippen dann, was vorher dort lag.

    Probier es hier, gegen den Computer oder im Tagesrätsel. Oder hol mich in eine Gruppe und sende dort /play, /party oder /longgame.
button-practise = Jetzt trainieren
button-add-to-group = In Gruppe holen
button-private = Privatchat öffnen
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
not-understood = Das habe ich nicht verstanden. /help zeigt, was ich kann.
in-private = Das geht in meinem Privatchat.
in-a-group = Das geht in einer Gruppe.
not-allowed = Dieser Bot ist privat. Sein Host kann diesen Chat freischalten, mit der ID { $chat }.
needs-photo-rights = 🖼 Ich darf hier keine Fotos senden, und das Spielfeld ist eins. Bittet einen Admin, es zu erlauben, dann geht’s weiter.

## Games

already-on = Hier läuft schon ein Spiel.
already-on-join = Hier läuft schon ein Spiel. Es ist noch Platz: Drück zwischen zwei Runden „Mitspielen“.
board-is-in-use = Weiter oben läuft gerade eine Runde. Zur Auflösung hole ich das Spielfeld nach unten.
admins-open = In dieser Gruppe eröffnen nur Admins Spiele. Frag doch mal nach!
refusal-no-room = Meine Öfen sind voll! Versuch’s bitte in ein paar Minuten noch mal.
no-game = So ein Spiel läuft hier nicht. Starte eins mit /play.
nothing-to-leave = Du bist hier in keinem Spiel, das du verlassen könntest.
needs-own-name = Solange du anonym schreibst, weiß ich nicht, wer du bist.
which-game =
    { $command ->
        [board] Welches Spiel soll ich zeigen?
        [leave] Welches Spiel willst du verlassen?
       *[stop] Welches Spiel willst du abbrechen?
    }
button-which-game =
    { $mode ->
        [live] Live-Spiel
        [party] Party
        [daily] Tagesrätsel
       *[long] Langes Spiel
    }
player-left = 👋 { $name } hat das Spiel verlassen.
you-left = 👋 Du hast das Spiel in <b>{ $group }</b> verlassen.
may-not-stop = Nur ein Admin oder die Mehrheit am Tisch kann ein Spiel abbrechen.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } möchte abbrechen. Dafür fehlt noch /stop von einer Person am Tisch oder von einem Admin.
       *[other] 🛑 { $name } möchte abbrechen. Dafür fehlt noch /stop von { $missing } Personen am Tisch oder von einem Admin.
    }
will-pause = ⏸ { $name } bittet um eine Pause. Sie beginnt nach dieser Runde.
will-not-pause = ▶️ { $name } hat die Pause abgesagt.
kick-whom = 🚪 Wen soll ich aus dem Spiel entfernen? Dafür braucht es einen Admin oder die Mehrheit der anderen am Tisch.
nobody-to-kick = Es ist sonst niemand da, den ich entfernen könnte.
may-not-kick = Nur ein Admin oder wer selbst mitspielt, kann jemanden entfernen.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } möchte { $target } entfernen. Zustimmen muss noch eine Person am Tisch oder ein Admin.
       *[other] 🚪 { $name } möchte { $target } entfernen. Zustimmen müssen noch { $missing } Personen am Tisch oder ein Admin.
    }
button-agree-to-kick = Einverstanden
kicked =
    { $admin ->
        [1] 🚪 Ein Admin hat { $name } aus dem Spiel entfernt. Für diese Person zählt es nicht.
       *[other] 🚪 Die anderen haben { $name } aus dem Spiel entfernt. Für diese Person zählt es nicht.
    }
games-heading = 🍪 <b>Deine Spiele</b>
games-none = Du bist gerade in keinem Spiel. Sende /play oder /longgame in einer Gruppe, oder trainiere hier.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = Wartet auf den Start.
games-your-turn = ▶️ <b>Du bist dran,</b> bis { $when }
games-away = 💤 Du bist abwesend. Öffne das Spiel, um zurückzukommen.
games-not-your-turn = Runde { $round }.
games-more = …und noch { $count }.
all-set = ✅ Alles klar: Ich schreibe dir hier, wenn du dran bist. Geh jetzt zurück zu <b>{ $group }</b>.
nothing-to-do = Hier gibt es für dich gerade nichts zu tun. Das Spiel läuft in <b>{ $group }</b> weiter.
not-your-game = Das Spiel ist vorbei, oder du bist nicht dabei. /games zeigt deine Spiele.
stopwatch-running = ⏱ Deine Stoppuhr läuft! Das neue Spielfeld ist weiter oben.

## Settings

toast-saved = Gespeichert.
admins-only = Nur Admins der Gruppe können ihre Einstellungen ändern.
rank-unknown = Ich konnte nicht prüfen, wer hier Admin ist. Versuch’s bitte noch mal.
group-settings =
    ⚙️ <b>Gruppeneinstellungen</b>
    <b>Gemütlich</b> gibt dreimal so viel Zeit, für Kinder.
    <b>Großer Tisch</b> hat bis zu acht Plätze.
    <b>Alle gleich oft</b> spielt nach dem Ziel weiter, bis alle gleich oft umgedreht haben.
    <b>Jeder Fund zählt</b> +2, der erste +1 extra. So punkten auch langsame Finger.

    Die Sprache und wer Spiele eröffnet, ändern sich sofort. Der Rest gilt ab dem nächsten /play oder /longgame.
button-pace-normal = Normales Tempo
button-pace-relaxed = Gemütlich
button-target = { $target } Punkte
button-seats = { $seats } Plätze
button-big-table = Großer Tisch ({ $seats })
button-first-to-target = Ende am Ziel
button-equal-turns = Alle gleich oft
button-first-finder = Erster Fund zählt
button-every-finder = Jeder Fund zählt
button-anyone-opens = Alle eröffnen
button-admins-open = Nur Admins
own-settings =
    ⚙️ <b>Deine Einstellungen</b>
    Zeitzone: <b>{ $zone }</b>
    Ruhezeit: <b>{ $quiet }</b>

    In der Ruhezeit kommen meine Nachrichten lautlos an, und Erinnerungen schicke ich schon vorher.
quiet-none = keine
button-zone = Zeitzone
button-quiet = Ruhezeit
button-no-quiet = Keine
button-language-auto = Wie in Telegram
button-settings-back = ‹ Zurück
ask-region = 🌍 Wo bist du?
region =
    { $region ->
        [europe] Europa
        [americas] Amerika
        [asia] Asien
        [africa] Afrika
       *[oceania] Australien und Pazifik
    }
ask-city = 🕰 Wo ist es so spät wie bei dir? Für eine andere Zeitzone sende ihren Namen: <code>/settings America/Boise</code>
unknown-zone = Die Zeitzone „{ $zone }“ kenne ich nicht. Versuch einen Namen wie Europe/Berlin oder die Buttons in /settings.
ask-quiet-from = 🌙 Wann beginnt deine Ruhezeit?
ask-quiet-until = ☀️ Und wann endet sie?

## Privacy

privacy =
    🔒 <b>Was ich speichere</b>
    • Wenn du spielst oder mir schreibst: deine Telegram-ID, deinen Namen, deine Sprache und deine Einstellungen, etwa ob du vom nächsten Spiel einer Gruppe erfahren willst.
    • Deine Spiele: jedes Umdrehen, jede Zeit beim Zeigen und jeden Tipp sowie die Punkte, Wertungen und Erfolge daraus.
    • Deine Tagesrätsel. Sie stehen in der Rangliste jeder Gruppe, in der du gespielt oder eins geöffnet hast.
    • Von einer Gruppe: ID, Titel und Einstellungen.
    • Jeden Befehl und Klick, bis ich ihn verarbeitet habe. Gelingt mir das nicht, bleibt er zwei Tage gespeichert.

    Von den Gesprächen einer Gruppe speichere ich nichts. Wer diesen Bot betreibt, kann seine Datenbank lesen.

    /forgetme löscht deine Daten.
forget-ask =
    ⚠️ <b>Deine Daten bei Cookieflip löschen?</b>
    Du verlässt deine Spiele und verlierst deine Wertungen, Erfolge und Einstellungen in allen Gruppen. In den Spielen der anderen bleibt von dir ein Platz ohne Namen. Nachrichten, die schon in Chats stehen, bleiben dort. Das lässt sich nicht rückgängig machen.
button-erase = Ja, löschen
button-cancel = Abbrechen
not-your-menu = Diese Frage gilt jemand anderem.
forget-done = 🧹 Erledigt. Ich weiß nicht mehr, wer du bist.
forget-cancelled = Es wurde nichts gelöscht.
