### Machine-made translation from English, which no native speaker has checked yet.
button-words = Griglia a parole
words-are-off = 🔊 <b>Griglia a parole</b>, per lettori di schermo: disattivata.
words-are-on = 🔊 <b>Griglia a parole</b>: attiva. Dalla tua prossima partita in questa chat, ogni griglia arriva anche come testo e hai più tempo. Quei risultati sono contrassegnati e non entrano nelle classifiche di velocità.
words-board = La griglia, riga per riga:
words-under = Sotto { $tile }: { cookie }.
words-napkins = Le altre tessere sono coperte.
words-played = 🔊 Partita con la griglia a parole.
words-tile = { $tile } { cookie }
