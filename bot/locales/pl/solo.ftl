### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = W pojedynkę
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
solo-cover =
    🙈 <b>Runda { $round } z { $rounds }: zamknij oczy!</b>
    Stoper ruszy, gdy pojawi się zmieniona plansza.
solo-race =
    ⚡ <b>Runda { $round }: co się zmieniło?</b>
    Dobrze +2, źle −1. Masz { $seconds } s.
solo-found = ✅ Trafione: { $tile }, w { $time }.
solo-wrong = ❌ To był kafelek { $tile }, a nie { $own }.
solo-vote-ends = Koniec { $when }.
solo-round =
    Twoje odpowiedzi: { $moves }
    Ta runda: { $gain }. Twój wynik: <b>{ $score }</b>.
solo-next-round = 👀 Zapamiętaj obecną planszę i naciśnij <b>Gotowe</b>. Odwrócę najpóźniej { $when }.
solo-last-round = 🏁 To była ostatnia runda! Naciśnij <b>Gotowe</b>, aby zobaczyć wynik.
button-share = Udostępnij
refusal-round-goes-on = Rundy nie można wstrzymać. Gra może poczekać między rundami.
picture-tile = Kafelek
picture-shape = Kształt
picture-colour = Kolor
