### Machine-made translation from English, which no native speaker has checked yet.
button-words = Spielfeld in Worten
words-are-off = 🔊 <b>Spielfeld in Worten</b>, für Screenreader: aus.
words-are-on = 🔊 <b>Spielfeld in Worten</b>: an. Ab deinem nächsten Spiel in diesem Chat kommt jedes Spielfeld auch als Text, und du hast mehr Zeit. Diese Ergebnisse werden markiert und nicht nach Tempo gewertet.
words-board = Das Spielfeld, Reihe für Reihe:
words-under = Unter { $tile }: { cookie }.
words-napkins = Die anderen Karten sind zugedeckt.
words-played = 🔊 Mit Spielfeld in Worten gespielt.
words-tile = { $tile } { cookie }
