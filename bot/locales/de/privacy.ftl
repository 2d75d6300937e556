### Machine-made translation from English, which no native speaker has checked yet.
### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = Was über dich gespeichert ist
command-forgetme = Deine Daten löschen

## Privacy

privacy =
    🔒 <b>Was ich speichere</b>
    • Wenn du spielst oder mir schreibst: deine Telegram-ID, deinen Namen, deine Sprache und deine Einstellungen, etwa ob du vom nächsten Spiel einer Gruppe erfahren willst.
    • Deine Spiele: jedes Umdrehen, jede Zeit beim Zeigen und jeden Tipp sowie die Punkte, Wertungen und Erfolge daraus.
    • Die Gruppen, in denen du mich benutzt hast, und ob du noch dort bist. Deine Tagesrätsel und dein Rekord auf der Leiter stehen in den Ranglisten jeder dieser Gruppen.
    • Deine Duelle und deine Bilanz gegen jede Person. Wer den Link zu einem Duell hat, kann deinen Namen und deine Punkte sehen.
    • Von einer Gruppe: ID, Titel und Einstellungen.
    • Jeden Befehl und Klick, bis ich ihn verarbeitet habe. Gelingt mir das nicht, bleibt er zwei Tage gespeichert.

    Von den Gesprächen einer Gruppe speichere ich nichts. Wer diesen Bot betreibt, kann seine Datenbank lesen.

    /forgetme löscht deine Daten.
forget-ask =
    ⚠️ <b>Deine Daten bei Cookieflip löschen?</b>
    Du verlässt deine Spiele und verlierst deine Wertungen, Erfolge und Einstellungen in allen Gruppen. In den Spielen der anderen bleibt von dir ein Platz ohne Namen. Nachrichten, die schon in Chats stehen, bleiben dort. Das lässt sich nicht rückgängig machen.
button-erase = Ja, löschen
not-your-menu = Diese Frage gilt jemand anderem.
forget-done = 🧹 Erledigt. Ich weiß nicht mehr, wer du bist.
forget-cancelled = Es wurde nichts gelöscht.

## Limits and trouble

forget-under-way = 🧹 Ich lösche deine Daten. Dafür muss ich viele Spiele durchgehen. Wenn ich fertig bin, steht es in dieser Nachricht.
forget-too-late = Du hast schon bestätigt, und ich lösche deine Daten. Das lässt sich nicht mehr abbrechen.
forget-nothing-stored = Ich habe keine Daten von dir: Entweder sind sie schon gelöscht, oder ich hatte nie welche.
