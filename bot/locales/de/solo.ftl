### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = Solo
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
solo-cover =
    🙈 <b>Runde { $round } von { $rounds }: Augen zu!</b>
    Deine Stoppuhr läuft, sobald das neue Spielfeld erscheint.
solo-race =
    ⚡ <b>Runde { $round }: Was ist anders?</b>
    Richtig +2, falsch −1. Du hast { $seconds } s.
solo-found = ✅ Du hast { $tile } in { $time } gefunden.
solo-wrong = ❌ Es war { $tile }. Du hast auf { $own } gezeigt.
solo-vote-ends = Endet { $when }.
solo-round =
    Deine Antworten: { $moves }
    Diese Runde: { $gain }. Deine Punkte: <b>{ $score }</b>.
solo-next-round = 👀 Merk dir das Spielfeld, wie es jetzt ist. Drück <b>Bereit</b>, sonst drehe ich { $when } wieder um.
solo-last-round = 🏁 Das war die letzte Runde! Drück <b>Bereit</b> für dein Ergebnis.
button-share = Teilen
refusal-round-goes-on = Eine Runde lässt sich nicht pausieren. Zwischen den Runden kann das Spiel warten.
picture-tile = Karte
picture-shape = Form
picture-colour = Farbe
