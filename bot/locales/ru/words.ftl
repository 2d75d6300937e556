### Machine-made translation from English, which no native speaker has checked yet.
button-words = Поле словами
words-are-off = 🔊 <b>Поле словами</b>, для экранного диктора: выключено.
words-are-on = 🔊 <b>Поле словами</b>: включено. Со следующей игры в этом чате каждое поле будет приходить ещё и текстом, а времени станет больше. Такие результаты помечаются и не участвуют в зачёте на скорость.
words-board = Поле, ряд за рядом:
words-under = Под { $tile }: { cookie }.
words-napkins = Остальные плитки закрыты.
words-played = 🔊 Сыграно с полем, описанным словами.
words-tile = { $tile } { cookie }
