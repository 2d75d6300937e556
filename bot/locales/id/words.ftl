### Machine-made translation from English, which no native speaker has checked yet.
button-words = Papan dalam teks
words-are-off = 🔊 <b>Papan dalam teks</b>, untuk pembaca layar: nonaktif.
words-are-on = 🔊 <b>Papan dalam teks</b>: aktif. Mulai permainanmu berikutnya di chat ini, setiap papan juga dikirim sebagai teks dan waktumu lebih lama. Hasilnya diberi tanda dan tidak diurutkan menurut kecepatan.
words-board = Papan, baris demi baris:
words-under = Di balik { $tile }: { cookie }.
words-napkins = Kartu lainnya tertutup.
words-played = 🔊 Dimainkan dengan papan dalam teks.
words-tile = { $tile } { cookie }
