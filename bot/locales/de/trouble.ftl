### Machine-made translation from English, which no native speaker has checked yet.
###
### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ In Spiel { $tag } ist bei mir etwas schiefgegangen, darum liegt es erst mal auf Eis. Niemand kann etwas dafür, und keine Uhr läuft. Wenn mein Host es repariert, hole ich es zurück. Bis dahin könnt ihr ein neues starten.
trouble-resumed = ✅ Spiel { $tag } ist wieder da, samt der verlorenen Zeit.
trouble-aside-toast = Bei mir ist etwas schiefgegangen. Dieses Spiel liegt auf Eis, bis mein Host es repariert. Du kannst ein neues starten.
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
share-of-everyone = Gerade spielen { $most } Leute allein, mehr schaffe ich nicht. Versuch’s in einer Minute noch mal.

forget-under-way = 🧹 Ich lösche deine Daten. Dafür muss ich viele Spiele durchgehen. Wenn ich fertig bin, steht es in dieser Nachricht.
forget-too-late = Du hast schon bestätigt, und ich lösche deine Daten. Das lässt sich nicht mehr abbrechen.
forget-nothing-stored = Ich habe keine Daten von dir: Entweder sind sie schon gelöscht, oder ich hatte nie welche.
