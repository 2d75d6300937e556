### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Willkommen bei Cookieflip!</b>
    Finde den umgedrehten Keks! Wähl hier ein Spiel oder hol mich in eine Gruppe.
button-add-to-group = In Gruppe holen
button-private = Privatchat öffnen
button-cancel = Abbrechen
not-understood = Das habe ich nicht verstanden. /help zeigt, was ich kann.
in-private = Das geht in meinem Privatchat.
in-a-group = Das geht in einer Gruppe.
not-allowed = Dieser Bot ist privat. Wer ihn betreibt, kann diesen Chat mit der ID { $chat } freischalten.
needs-photo-rights = 🖼 Ich darf hier keine Fotos senden, und das Spielfeld ist eins. Bittet einen Admin, es zu erlauben, dann geht’s weiter.

## Games

already-on = Hier läuft schon ein Spiel.
admins-open = In dieser Gruppe eröffnen nur Admins Spiele. Frag doch mal nach!
needs-own-name = Solange du anonym schreibst, weiß ich nicht, wer du bist.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Deine Stoppuhr läuft! Das neue Spielfeld ist weiter oben.

## Settings

rank-unknown = Ich konnte nicht prüfen, wer hier Admin ist. Versuch’s bitte noch mal.
button-settings-back = ‹ Zurück

## A group's settings

plan-next = Nächstes Mal: { $when }
button-turn-off = Ausschalten
ask-hour =
    🕗 <b>Um wie viel Uhr?</b>
    Zeitzone: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Spieleabende ausschalten
        [nudge] Nicht mehr erinnern
       *[champion] Champions nicht verkünden
    }
toast-turned-off = Ausgeschaltet. Mit /settings geht es wieder an.
plan-given-up =
    { $kind ->
        [night] 💤 An den letzten drei Spieleabenden hat niemand gespielt, darum habe ich sie ausgeschaltet.
        [card] 💤 Seit einer Woche hat hier niemand das Rätsel gespielt, darum poste ich es nicht mehr. Mit /daily gibt es das weiterhin.
       *[nudge] 💤 Meine letzten sieben Erinnerungen blieben ohne Antwort, darum schicke ich keine mehr. Das Rätsel gibt es weiterhin mit /daily.
    }
button-turn-on = Wieder einschalten
topic-is-shut = 📌 Das Thema, in dem ich gepostet habe, ist geschlossen oder gelöscht. Ich poste ab jetzt hier.

## General

a-player = Jemand
former-player = Ehemaliges Mitglied

## /top

span =
    { $span ->
        [last_week] Vorwoche
        [last_month] Vormonat
        [month] Monat
        [all] Gesamt
       *[champions] Champions
    }
top-board =
    { $mode ->
        [live] { $span } · Live-Spiele
       *[long] { $span } · lange Spiele
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players =
    { $count ->
        [one] 1 Person
       *[other] { $count } Personen
    }
top-empty = Hier steht noch niemand. Spiel ein Spiel zu Ende und mach den Anfang!

## Parties, in /top and /me

figure-best-score = Rekord

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Spiele
figure-wins = Siege
figure-points = Punkte

## Limits and trouble

trouble-set-aside = ⚠️ In Spiel { $tag } ist bei mir etwas schiefgegangen, darum liegt es erst mal auf Eis. Niemand kann etwas dafür, und keine Uhr läuft. Wenn die Person, die mich betreibt, den Fehler behebt, hole ich es zurück. Bis dahin lässt sich ein neues starten.
trouble-resumed = ✅ Spiel { $tag } ist wieder da. Niemand hat Zeit verloren.
trouble-aside-toast = Bei mir ist etwas schiefgegangen. Dieses Spiel liegt auf Eis, bis der Fehler behoben ist. Du kannst ein neues starten.
trouble-taken-down = Dieses Spiel wurde gelöscht.
trouble-stale-opening = Ich war nicht da, als /{ $command } kam. Sende es noch mal, wenn du noch spielen willst.

share-of-person =
    { $pool ->
        [lobby] Du sitzt in { $most } offenen Lobbys, mehr geht pro Person nicht. Starte oder verlasse erst eine.
        [long] Du bist { $most } langen Spielen beigetreten, die noch laufen. Mehr geht pro Person nicht. Versuch’s wieder, wenn eins vorbei ist.
       *[live] Du bist { $most } Live-Spielen beigetreten, die noch laufen. Mehr geht pro Person nicht. Versuch’s wieder, wenn eins vorbei ist.
    }
share-of-chat =
    { $pool ->
        [lobby] Hier sind { $most } Lobbys offen, mehr geht pro Gruppe nicht. Starte erst eine oder schließ eine mit /stop.
        [long] Hier laufen { $most } lange Spiele, mehr geht pro Gruppe nicht. Versuch’s wieder, wenn eins vorbei ist.
       *[live] Hier laufen { $most } Live-Spiele, mehr geht pro Gruppe nicht. Versuch’s wieder, wenn eins vorbei ist.
    }
rules-start = Alle starten mit 2 Punkten.
answered-in-private = 👀 Während des Spiels antworte ich privat, damit die Karten sichtbar bleiben.
toast-between-rounds = Ich antworte zwischen den Runden.
no-answer-waiting = Auf dich wartet keine Antwort. Du kannst hier /rules oder /help senden.
button-in-full = Details
turn-in-line = Gerade spielen zu viele allein. Du bist in etwa { $minutes } Min. dran. Tipp dann noch mal.
share-of-another = { $name } hat das Limit für solche Spiele erreicht ({ $most }). Starte, wenn eins vorbei ist, oder ohne diese Person.
