### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Tantang teman lewat tautan
duel-title = Duel
duel-label = duel { $tag }
button-duel = ⚔️ Mulai duel
button-accept = Terima
button-rematch = 🔁 Tanding ulang
button-duel-table = Semua skor
button-no-rematches = Tolak tanding ulang
rules-duel = Kamu main lima ronde sendiri, dan lawanmu mendapat soal yang sama. Skor tertinggi menang. Kalau seri, yang lebih cepat unggul.
duel-choose =
    ⚔️ <b>Ajak teman berduel!</b>
    Main lima ronde, lalu kirim tautan agar temanmu mendapat soal yang sama. Papan yang mana?
duel-offer =
    ⚔️ <b>{ $name } menantangmu!</b>
    Bisa kalahkan { $score } dari { $best }?
duel-about = Lima kali aku diam-diam membalik kukis. Temukan, lalu tebak kukis yang tadi ada di situ. Kesempatanmu hanya satu, dan orang lain yang punya tautan ini bisa melihat nama dan skormu.
duel-rematch-offer =
    🔁 <b>{ $name } minta tanding ulang!</b>
    Bisa kalahkan { $score } dari { $best }?
duel-no-more = 🔕 Beres. Orang ini tidak bisa lagi mengajakmu tanding ulang.
duel-is-on = Duelmu masih berjalan. Selesaikan itu dulu.
duel-why-not =
    { $why ->
       *[mistyped] Tautan duel itu salah ketik atau terpotong. Minta dikirim lagi.
        [expired] Duel itu sudah kedaluwarsa. Tautan berlaku 7 hari.
        [erased] Duel itu sudah tidak ada, karena penantangnya menghapus datanya.
        [own] Itu duelmu sendiri. Teman-temanmulah yang menerimanya!
        [played] Kamu sudah memainkan duel itu, dan kesempatannya hanya satu.
        [full] Duel itu sudah penuh. Satu tautan untuk { $people } orang.
        [private] Tanding ulang itu untuk orang lain.
        [stranger] Aku tidak punya catatan duel kalian, jadi tidak bisa mengirim tanding ulang.
        [refused] Lawanmu tidak menerima tanding ulang. Kamu tetap bisa membagikan tautan.
        [asked] Kamu sudah mengajak orang ini tanding ulang. Tinggal menunggu jawabannya.
        [links] Kamu punya { $most } tautan duel terbuka, dan itu batasnya. Coba lagi setelah ada yang kedaluwarsa.
        [rematches] Ada { $most } ajakan tanding ulangmu yang belum dijawab, dan itu batasnya. Coba lagi setelah ada yang dimainkan atau kedaluwarsa.
    }
duel-study =
    👀 <b>Ingat letak tiap kukis.</b> Aku akan diam-diam membalik satu.
    Tekan <b>{ button-ready }</b>, atau kita mulai { $when }.
duel-rival-round = ⚔️ { $name }: { $gain }, jadi <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Duelmu menunggumu.</b>
    Berikutnya ronde { $round } dari { $rounds }, dan skormu <b>{ $score }</b>.
duel-unfinished = 🛑 Duel berakhir sebelum ronde terakhir, jadi tidak ada yang ditantang.
duel-not-used = 🛑 Duel berakhir sebelum ada yang dibalik, jadi kesempatanmu masih ada.
duel-ready =
    ⚔️ <b>Skormu { $score } dari { $best }.</b> Siapa bisa mengalahkannya?
    Tekan <b>{ button-share }</b> untuk menantang hingga { $people } orang.
duel-open-until = Tautan ditutup: { $when }
duel-share = ⚔️ Skorku { $score } dari { $best } di Cookieflip. Bisa kalahkan aku?
duel-sent =
    🔁 <b>Skormu { $score } dari { $best }.</b>
    Sekarang giliran { $name }. Nanti kukabari hasilnya.
duel-result =
    { $result ->
        [won] 🏆 <b>Kamu menang!</b> Skormu { $own }, skor { $name } { $theirs }.
        [lost] ⚔️ <b>{ $name } menang</b> dengan skor { $theirs } lawan { $own }.
       *[drawn] 🤝 <b>Seri!</b> Skormu { $own }, skor { $name } { $theirs }.
    }
duel-by-time = Waktu tersingkat yang menentukan.
duel-untimed = Dengan papan dalam teks, waktu tidak dihitung.
duel-cut-short = Duel tidak selesai, jadi skor terakhir yang dihitung.
duel-tally = Menang: kamu <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
duel-place = Peringkatmu di tautan ini: <b>{ $place }</b> dari { $count }.
duel-gathered =
    ⚔️ <b>Peringkatmu di duelmu: { $place } dari { $count }.</b>
    Hasil baru muncul di sini. Ketuk nama untuk tanding ulang.
duel-table = ⚔️ <b>Duel</b> · penantang: { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = lewat teks
duel-players = Pemain: { $count }
duel-record = ⚔️ <b>Duelmu</b> · menang { $wins }, kalah { $losses }, seri { $draws }
picture-duel = Duel
picture-duel-anybody = Siapa berani?
picture-duel-points = Poin
picture-duel-time = Waktu
picture-duel-won = Menang
picture-duel-lost = Kalah
picture-duel-drawn = Seri
duel-card =
    ⚔️ <b>{ $name } menantang kalian semua!</b>
    Lima ronde, di chat pribadiku. Siapa bisa kalahkan { $score } dari { $best }?
duel-card-waiting =
    ⚔️ <b>{ $name } ingin berduel!</b>
    { $name }, ketuk di bawah dan main lima ronde. Setelah itu tantangannya dibuka di sini untuk semua.
duel-card-gone = ⚔️ Tantangan ini sudah dihapus.
achievement-duellist = Siap duel
achievement-duellist-how = mainkan duel melawan seseorang sampai selesai.
achievement-duel-win = Kena telak
achievement-duel-win-how = menangkan satu duel.
achievement-duel-crowd = Maju semua
achievement-duel-crowd-how = ajak lima orang memainkan tautan duelmu.
