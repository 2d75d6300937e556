### Machine-made translation from English, which no native speaker has checked yet.
button-words = Tablero en palabras
words-are-off = 🔊 <b>Tablero en palabras</b>, para lector de pantalla: desactivado.
words-are-on = 🔊 <b>Tablero en palabras</b>: activado. Desde tu próxima partida en este chat, cada tablero llega también como texto y tienes más tiempo. Esos resultados se marcan y no se clasifican por rapidez.
words-board = El tablero, fila por fila:
words-under = Bajo { $tile }: { cookie }.
words-napkins = Las demás fichas están tapadas.
words-played = 🔊 Jugado con el tablero en palabras.
words-tile = { $tile } { cookie }
