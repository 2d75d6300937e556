### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Ein Gedächtnisspiel für dich und deine Leute.

    Merk dir die Kekse, dann Augen zu! Einer wird heimlich umgedreht. Finde ihn möglichst schnell und rate dann, was vorher dort lag.

    Drück „Starten“ für das Tagesrätsel, ein Duell mit Freunden oder die Leiter. Oder hol mich in eine Gruppe und spiel mit den anderen.
about-short = Ein Gedächtnisspiel für Gruppen: Finde den umgedrehten Keks und erinnere dich, was vorher dort lag. 🍪
