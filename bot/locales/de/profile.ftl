### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Ein Gedächtnisspiel für dich und deine Leute.

    Merkt euch die Kekse, dann Augen zu! Jemand dreht heimlich einen Keks um. Die anderen suchen ihn um die Wette und tippen dann, was vorher dort lag.

    Hol mich in eine Gruppe und sende /play für ein schnelles Spiel oder /longgame für eins über mehrere Tage. Oder drück „Starten“ und trainiere hier.
about-short = Ein Gedächtnisspiel für Gruppen: Finde den umgedrehten Keks und erinnere dich, was vorher dort lag. 🍪
