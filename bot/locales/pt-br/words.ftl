### Machine-made translation from English, which no native speaker has checked yet.
button-words = Tabuleiro em palavras
words-are-off = 🔊 <b>Tabuleiro em palavras</b>, para leitor de tela: desativado.
words-are-on = 🔊 <b>Tabuleiro em palavras</b>: ativado. A partir da sua próxima partida neste chat, cada tabuleiro vem também em texto e você tem mais tempo. Esses resultados são marcados e não são classificados por rapidez.
words-board = O tabuleiro, linha por linha:
words-under = Sob { $tile }: { cookie }.
words-napkins = As outras peças estão cobertas.
words-played = 🔊 Jogado com o tabuleiro em palavras.
words-tile = { $tile } { cookie }
