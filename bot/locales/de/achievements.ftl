### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Erfolge: { $earned } von { $total }
achievement-new = 🏅 Neuer Erfolg: <b>{ $achievement }</b>
achievement-first-bite = Erster Bissen
achievement-first-bite-how = Spiel ein Spiel zu Ende.
achievement-first-win = Schlauer Keks
achievement-first-win-how = Gewinn ein Spiel.
achievement-perfect-round = Perfekte Runde
achievement-perfect-round-how = Triff Karte, Form und Farbe in einer Runde.
achievement-lightning = Blitz
achievement-lightning-how = Finde die Karte in unter zwei Sekunden.
achievement-sharp-eye = Adlerauge
achievement-sharp-eye-how = Finde vier Karten in einem Spiel.
achievement-flawless = Kein Krümel
achievement-flawless-how = Gewinn mit lauter richtigen Tipps und ohne falsche Karte.
achievement-comeback = Aufholjagd
achievement-comeback-how = Gewinn nach fünf Punkten Rückstand.
achievement-photo-finish = Fotofinish
achievement-photo-finish-how = Gewinn mit einem Punkt Vorsprung.
achievement-hat-trick = Hattrick
achievement-hat-trick-how = Gewinn drei Spiele in Folge.
achievement-full-table = Voller Tisch
achievement-full-table-how = Schlag mindestens drei Personen in einem Spiel.
achievement-slow-bake = Lange Backzeit
achievement-slow-bake-how = Spiel ein langes Spiel zu Ende.
achievement-robot-tamer = Robo-Schreck
achievement-robot-tamer-how = Schlag den Computer auf „Schwer“.
