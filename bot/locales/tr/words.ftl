### Machine-made translation from English, which no native speaker has checked yet.
button-words = Yazılı tahta
words-are-off = 🔊 <b>Yazılı tahta</b>, ekran okuyucu için: kapalı.
words-are-on = 🔊 <b>Yazılı tahta</b>: açık. Bu sohbetteki bir sonraki oyunundan itibaren her tahta metin olarak da gelir ve süren uzar. Bu sonuçlar işaretlenir ve hıza göre sıralanmaz.
words-board = Tahta, satır satır:
words-under = { $tile } altında: { cookie }.
words-napkins = Diğer kartlar örtülü.
words-played = 🔊 Yazılı tahtayla oynandı.
words-tile = { $tile } { cookie }
