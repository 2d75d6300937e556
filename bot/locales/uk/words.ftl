### Machine-made translation from English, which no native speaker has checked yet.
button-words = Поле словами
words-are-off = 🔊 <b>Поле словами</b>, для читача екрана: вимкнено.
words-are-on = 🔊 <b>Поле словами</b>: увімкнено. З наступної гри в цьому чаті кожне поле надходитиме ще й текстом, а часу стане більше. Такі результати позначаються й не йдуть у залік на швидкість.
words-board = Поле, ряд за рядом:
words-under = Під { $tile }: { cookie }.
words-napkins = Решту плиток закрито.
words-played = 🔊 Зіграно з полем, описаним словами.
words-tile = { $tile } { cookie }
