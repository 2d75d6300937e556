### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### Friendly standard Indonesian, without regional slang. The bot is "aku", one player is "kamu" and
### a group is "kalian". CLDR has only "other", so [1] marks where one person needs other words.
###
### Glossary:
###   tile = kartu
###   cookie = kukis
###   board = papan
###   flip = membalik
###   flipper = pembalik
###   point at = menunjuk
###   race = adu cepat
###   vote = tebakan, menebak (each player's own answer, not an election)
###   round = ronde
###   turn = giliran
###   reveal = pengumuman hasil
###   lobby = lobi
###   seat = kursi
###   game = permainan (in a kind of game, for room: gim)
###   live game = gim langsung
###   long game = gim panjang
###   practice = latihan
###   away = absen
###   pass = lewati
###   pause = jeda
###   remove (a player) = keluarkan
###   private chat = chat pribadi
###   points = poin
###   leaderboard = klasemen
###   rating = rating
###   record = statistik
###   achievement = pencapaian
###   party = pesta
###   daily puzzle = teka-teki harian
###   streak = runtunan (of wins: menang beruntun)
###   game night = malam mabar
###   champion = juara

## Words

brand = Cookieflip
language-name = Bahasa Indonesia
shape =
    { $shape ->
        [heart] hati
        [star] bintang
        [circle] lingkaran
       *[square] kotak
    }
colour =
    { $colour ->
        [blue] biru
        [red] merah
        [yellow] kuning
       *[green] hijau
    }
cookie = { shape } { colour }
computer-name =
    { $level ->
        [easy] Komputer (mudah)
        [normal] Komputer (sedang)
       *[hard] Komputer (sulit)
    }
player-number = Pemain { $number }
presence =
    { $presence ->
        [away] absen
        [removed] dikeluarkan
        [dropped] gugur
       *[left] keluar
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } dtk
split-second = sepersekian detik
in-seconds = dalam { $seconds } dtk
in-minutes = dalam { $minutes } mnt
duration =
    { $hours ->
        [72] 3 hari
       *[other] { $hours } jam
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Sampai { $when }
game-label =
    { $mode ->
        [live] gim langsung { $tag }
        [party] pesta { $tag }
        [daily] teka-teki harian { $tag }
       *[long] gim panjang { $tag }
    }
practice-title = Latihan
untitled-group = grupmu

## Buttons

button-join = Gabung
button-leave = Keluar
button-youngest = Aku paling muda
button-add-computer = Tambah komputer
button-change-level = { $computer } ↻
button-remove-computer = Hapus
button-start = Mulai
button-more-seats = ➕ Tambah kursi
button-im-back = Aku kembali
button-pause = ⏸ Jeda
button-resume = Lanjut
button-tell-me = 🔔 Kabari aku
button-tell-me-next = 🔔 Kabari lain kali
button-ready = Siap
button-pass = Lewati
button-take-turn = Main giliranku
button-open-turn = Buka chat pribadi
button-back = Kembali ke { $group }
button-play-again = Main lagi
button-shape =
    { $shape ->
        [heart] ♡ Hati
        [star] ☆ Bintang
        [circle] ○ Lingkaran
       *[square] □ Kotak
    }
button-colour =
    { $colour ->
        [blue] 🔵 Biru
        [red] 🔴 Merah
        [yellow] 🟡 Kuning
       *[green] 🟢 Hijau
    }

## Lobby

lobby-live =
    🍪 <b>Siapa mau main Cookieflip?</b>
    Satu orang diam-diam membalik kukis. Yang lain adu cepat mencarinya, lalu menebak kukis di baliknya. Sekitar lima menit, sampai { $target } poin.
lobby-long =
    🍪 <b>Siapa mau main gim panjang Cookieflip?</b>
    Satu orang diam-diam membalik kukis. Yang lain mampir semenit ke chat pribadiku, kapan pun sempat, untuk mencarinya sambil dihitung waktunya. Ada { $wait } untuk tiap giliran, dan kita main sampai { $target } poin.
lobby-relaxed = 🐢 Tempo santai: waktu berpikir tiga kali lipat.
lobby-equal-turns = ⚖️ Semua dapat jatah membalik yang sama.
lobby-every-finder = 🤝 Tiap penemu dapat +2, dan yang pertama +1 lagi.
lobby-seats = <b>Kursi terisi: { $taken } dari { $seats }</b>
flips-first = membalik duluan
lobby-waiting = Tekan <b>Gabung</b> untuk duduk. Chat pribadiku ikut terbuka, tempat kamu membalik kartu.
lobby-ready = Masih ada tempat. Kalau semua sudah masuk, salah satu pemain tekan <b>Mulai</b>.
lobby-full = Meja sudah penuh. Salah satu pemain, tekan <b>Mulai</b>.
lobby-could-grow = Meja sudah penuh. Salah satu pemain, tekan <b>Mulai</b>, atau <b>➕ Tambah kursi</b> supaya muat delapan.
lobby-rematch = 🔁 Tanding ulang! Ayo, { $names }.
lobby-closes = ⏳ Dibuka sampai { $when }
lobby-alert = 🔔 Kamu minta dikabari: ada lobi dibuka di <b>{ $group }</b> ({ $game }).

## A round

scores-heading = <b>Skor</b> (main sampai { $target })
last-lap = 🏁 <b>{ $target } poin tercapai.</b> Kita lanjut sampai jatah membalik semua pemain sama.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Menata meja…
placeholder-reveal = 🍪 Ronde { $round } selesai. Ini dia hasilnya…
study =
    👀 <b>Amati papannya.</b> Ingat letak tiap kukis: sebentar lagi { $name } diam-diam membalik satu.
    Kalau sudah, tekan <b>Siap</b>, atau kita mulai { $when }.
cover =
    🙈 <b>Ronde { $round }: tutup mata!</b>
    { $name } sedang membalik kartu. Tetap di sini: papan barunya segera muncul.
cover-flipper = { $name }, pilih di chat pribadiku. Waktu habis { $when }.
cover-flip-here = { $name }, aku tidak bisa mengirimimu pesan pribadi, jadi ketuk kartu di bawah. Hanya kamu yang tahu pilihanmu. Waktu habis { $when }.
flip = 🤫 <b>Giliranmu membalik!</b> Ketuk satu kartu. Pilih yang tidak diingat pemain lain. Waktu habis { $when }.
flipped-by-you = ✅ Sudah dibalik. Ronde ini kamu menonton saja.
flipped-by-bot = ⌛ Waktu habis, jadi aku membalik kartu untukmu. Ronde ini kamu menonton saja.
tap-if-here = Kalau dua ronde tanpa ketukan, aku tidak menunggumu lagi.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Pembalik keluar, jadi kubalik.
       *[timed_out] ⌛ Waktu habis, jadi kubalik.
    }
go-back =
    { $mode ->
        [live] Kembali ke <b>{ $group }</b> untuk melihat kelanjutannya.
       *[long] Hasilnya diumumkan di <b>{ $group }</b> setelah semua main.
    }
race =
    ⚡ <b>Ronde { $round }: mana yang berubah?</b>
    Benar +2, salah −1. Usai { $when }.
it-was = 🎯 <b>Jawabannya { $tile }.</b>
claim = { $mark } { $name }: { $tile } dalam { $time }, { $points }
nobody-pointed = Tidak ada yang menunjuk.
vote = 🗳 <b>Kukis apa di { $tile } sebelum dibalik?</b> Pilih bentuk dan warna: masing-masing +1.
vote-live = Tebakan dirahasiakan. Berakhir { $when }.
reveal = 🍪 <b>Ronde { $round }: di balik { $tile } ada { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] membalik
        [timed_out] waktu habis, aku yang membalik
        [flipper_gone] pergi, aku yang membalik
       *[unrecorded] menonton sebagai pembalik
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } pertama
raced-second =
    { $result ->
        [beaten] kalah cepat { $time } di { $tile }
       *[spared] selamat: { $tile } diambil { $time } lebih dulu
    }
raced-no-tile =
    { $result ->
        [passed] lewat
        [silent] tidak menunjuk
        [away] absen
        [beaten] kalah cepat
       *[unrecorded] tanpa kartu
    }
half-shape = bentuk
half-colour = warna
just-joined = bergabung
own-result = 🍪 <b>Hasilmu di ronde { $round }:</b> { $did }. Jadi { $gain }, dan skormu <b>{ $score }</b>.
dropped =
    { $count ->
        [1] 💤 { $names } tidak main dua ronde berturut-turut, jadi gugur.
       *[other] 💤 { $names } tidak main dua ronde berturut-turut, jadi mereka gugur.
    }
reveal-next = 👀 Amati lagi papannya: berikutnya { $name } membalik. Tekan <b>Siap</b>, atau kita lanjut { $when }.
reveal-deserted = 👀 Pemainnya kurang untuk ronde berikutnya, jadi kita tunggu dulu.
reveal-last = 🏁 Itu tadi ronde terakhir!

## Absences and pauses

warned = ⚠️ { $names } diam saja di ronde { $round }. Kalau terulang, aku berhenti menunggu.
went-away =
    { $count ->
        [1] 💤 { $names } absen, tapi kursi dan skornya aman. Ketuk apa saja untuk kembali.
       *[other] 💤 { $names } absen, tapi kursi dan skor mereka aman. Ketuk apa saja untuk kembali.
    }
you-are-warned = ⚠️ <b>Masih di situ?</b> Kamu ketinggalan satu ronde. Kalau terulang, permainan lanjut tanpa menunggumu. Cukup ketuk apa saja.
you-are-away = 💤 <b>Kamu dianggap absen.</b> Kamu ketinggalan dua ronde berturut-turut, jadi tidak ditunggu lagi. Kursi dan skormu aman: tekan <b>Aku kembali</b> untuk lanjut main.
paused =
    ⏸ <b>Dijeda</b> oleh { $name }.
    Salah satu pemain tekan <b>Lanjut</b>, atau kita lanjut { $when }. Nanti kalian bisa mengamati papannya lagi.
deserted =
    💤 <b>Menunggu pemain.</b> Absen: { $names }.
    Tekan <b>Aku kembali</b>, lalu kita lanjut.
deserted-ends = Kalau tidak, permainan berakhir { $when }.
deserted-until = Kalau tidak, permainan berakhir: { $when }
out-of-date = Pesan ini sudah usang, dan terlalu lama untuk bisa kuhapus. Skor saat pesan ini kutinggalkan:

## Practice, and the hints in its first round

hint-study = 💡 Tak ada yang hafal keenam belasnya. Hafalkan satu dua baris, dan cari yang kembar.
hint-cover = 💡 Saat kainnya dibuka, tepat satu kukis akan berbeda.
hint-race = 💡 Ragu? Lewati, poin aman.
hint-vote = 💡 Tebak kukis yang hilang.
hint-reveal = 💡 Kartu yang dibalik tetap seperti sekarang. Pembalik tidak dapat poin, jadi pilihlah kartu yang sulit.
practice-study = 👀 <b>Amati papannya.</b> Ingat letak tiap kukis: komputer akan diam-diam membalik satu. Santai saja, lalu tekan <b>Siap</b>.
practice-flip = 🤫 <b>Giliranmu membalik!</b> Ketuk satu kartu, dan komputer akan mencoba menemukannya.
practice-flipped = 🙈 <b>Ronde { $round }:</b> kamu yang membalik, jadi ronde ini kamu menonton saja.
practice-watch-race = 👀 <b>Ronde { $round }:</b> komputer sedang mencari kartu yang kamu balik…
practice-vote = Santai saja.
practice-watch-vote = 🗳 Sekarang dia menebak apa yang tadi ada di { $tile }…
practice-next = 👀 Amati lagi papannya: berikutnya komputer membalik. Kalau sudah, tekan <b>Siap</b>.
practice-your-flip-next = 👀 Berikutnya kamu yang membalik. Tekan <b>Siap</b> kalau mau mulai.

## Long games

long-heading = <b>Ronde { $round }</b> · { $game }
long-awaiting-flip = Menunggu { $name } membalik kartu di chat pribadiku.
long-awaiting-visits = Yang belum main di chat pribadiku: { $names }.
has-flipped = { $name } sudah membalik kartu.
long-all-played = Semua sudah main.
long-study = Papan ini boleh diamati sampai ada yang memulai gilirannya.
long-covered = Papan ditutup sampai hasil diumumkan.
private-heading = <b>{ $group }</b> · { $game } · ronde { $round }
reminder = ⏰ <b>Pengingat:</b> waktunya hampir habis.
flip-long = 🤫 <b>Giliranmu membalik!</b> Ketuk satu kartu.
invite = 🍪 <b>Giliranmu!</b> Cuma semenit: amati papan lama, cari perubahannya sambil dihitung waktunya, lalu tebak.
look = 👀 <b>Ini papan sebelum kartu dibalik.</b> Tekan <b>Siap</b> kalau sudah hafal, atau kita lanjut { $when }.
look-used-up = Waktumu mengamati papan lama sudah habis, jadi papan barunya langsung muncul.
visit-cover = 🙈 <b>Tutup mata…</b> Stopwatch-mu mulai begitu papan barunya muncul.
visit-race =
    ⚡ <b>Mana yang berubah?</b> Cepat!
    Benar +2, salah −1. Usai { $when }.
own-right = ✅ Kamu menemukan { $tile } dalam { $time }. Nilainya +2, kecuali ada yang lebih cepat.
own-found = ✅ Kamu menemukan { $tile } dalam { $time }. Nilainya +2, dan +1 lagi kalau tak ada yang lebih cepat.
own-wrong = ❌ Jawabannya { $tile }. Kamu menunjuk { $own } dalam { $time }.
own-no-tile =
    { $result ->
        [passed] 🎯 Jawabannya { $tile }. Kamu memilih lewat, dan poinmu aman.
       *[silent] 🎯 Jawabannya { $tile }. Kamu tidak menunjuk, dan poinmu aman.
    }
vote-is-in = 🗳 Tebakanmu tercatat: <b>{ $vote }</b>. Boleh diganti sampai ronde berakhir.
vote-half-in = 🗳 Tebakanmu sejauh ini: <b>{ $vote }</b>.
reveal-to-come = Hasilmu akan muncul di sini.
result-next = Berikutnya { $name } membalik, lalu kamu kupanggil.
result-deserted = Pemainnya kurang untuk ronde berikutnya, jadi kita sedang menunggu.
plan = 🤫 <b>Berikutnya kamu yang membalik.</b> Ketuk kartumu sekarang, supaya tak ada yang perlu menunggu.
call-out = { $name }, ini giliranmu, tapi aku tidak bisa mengirimimu pesan pribadi. Buka chat-nya lewat tombol ini.
call-out-flip = { $name }, giliranmu membalik, tapi aku tidak bisa mengirimimu pesan pribadi. Ketuk kartu di bawah: hanya kamu yang tahu pilihanmu. Untuk ronde lainnya, buka chat pribadiku.
group-is-shut = ⚠️ Aku tidak bisa mengirim pesan di <b>{ $group }</b>, jadi gim panjangmu di sana tertahan. Minta admin mengizinkanku mengirim pesan dan foto, atau membuka lagi topiknya. Kalau tidak, permainan berakhir: { $when }

## The end

end-won =
    { $count ->
        [1] 🏆 <b>{ $names } menang dengan { $score } poin!</b>
       *[other] 🏆 <b>{ $names } menang bersama dengan { $score } poin!</b>
    }
end =
    { $termination ->
        [too_few_players] 🏁 <b>Permainan berakhir:</b> pemain yang tersisa terlalu sedikit.
        [stopped] 🛑 <b>Permainan dihentikan.</b>
        [lobby_closed] 🍪 <b>Lobi ini ditutup</b> tanpa permainan.
       *[chat_unreachable] 🏁 <b>Permainan berakhir:</b> aku tidak bisa mengirim papannya di sini.
    }
end-lobby-lapsed = 🍪 <b>Lobi ini ditutup:</b> tak ada yang menekan Mulai sampai waktu habis.
end-lobby-emptied = 🍪 <b>Lobi ini ditutup:</b> semua sudah keluar.
end-nobody-came-back = 🏁 <b>Permainan berakhir:</b> pemainnya kurang, karena tak ada yang kembali.
end-left-waiting = 🛑 <b>Permainan dihentikan</b> setelah sehari menunggumu. Hasilnya tidak dihitung.
end-after-removal = 🛑 <b>Permainan dihentikan:</b> satu pemain dikeluarkan, dan sisanya terlalu sedikit. Hasilnya tidak dihitung.
end-bot-removed = 🏁 <b>Permainan berakhir:</b> aku dikeluarkan dari chat.
end-could-not-post = 🏁 <b>Permainan berakhir:</b> aku tidak bisa mengirim pesan di grup. Mungkin topiknya ditutup, atau aku dibisukan. Hasilnya tidak dihitung.
you-won = 🏆 <b>Kamu menang dengan { $score } poin!</b>
you-were-removed = 🚪 Kamu dikeluarkan dari permainan ini. Hasilnya tidak dihitung untukmu.
joined-late = telat gabung, jadi tanpa rating
rating = rating { $rating }
unrated =
    { $reason ->
        [computer] <i>Tanpa rating: komputer ikut main.</i>
       *[same-line-up] <i>Tanpa rating: susunan pemain ini sudah tiga kali main dengan rating hari ini.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 Banyak sekali pencapaian baru! Lihat punyamu di /me.

## Toasts

toast-joined = Kamu ikut main!
toast-joined-late = Kamu ikut main! Mulai ronde berikutnya, dengan 2 poin.
toast-more-seats = Sekarang ada delapan kursi. Tekan Gabung untuk duduk.
toast-back = Selamat datang kembali! Kamu ikut main.
toast-paused = Dijeda.
toast-will-pause = Aku jeda setelah ronde ini selesai.
toast-resumed = Ayo lanjut!
toast-too-many-alerts = Sudah terlalu banyak yang menunggu dikabari di sini.
alert-set = 🔔 Kamu akan kukabari sekali lewat chat pribadi, saat lobi berikutnya dibuka di grup.
toast-left = Kamu sudah meninggalkan meja.
toast-youngest = Kamu membalik duluan.
toast-started = Ayo mulai!
toast-new-game = Meja baru sudah siap, dan kamu dapat kursi.
toast-done = Beres.
toast-ready = Siap!
toast-ready-waiting = Siap! Menunggu { $names }.
toast-flipped = Kamu membalik { $tile }.
toast-planned = Kamu akan membalik { $tile } di ronde berikutnya.
toast-visit = Ini papan sebelum kartu dibalik.
toast-passed = Kamu memilih lewat. Poinmu aman.
toast-pointed = Kamu dapat { $tile }, dalam { $time }.
toast-pointed-at = Kamu menunjuk { $tile }, dalam { $time }.
toast-beaten = { $name } dapat { $tile }, { $time } sebelum kamu. Poinmu aman.
toast-voted = Tebakanmu: { $vote }.
voted-shape = { $shape }, belum pilih warna
voted-colour = { $colour }, belum pilih bentuk
toast-unknown-button = Tombol itu sudah tidak berfungsi.
toast-slow-down = Pelan-pelan! Coba sebentar lagi.
toast-failed = Ada gangguan di pihakku, jadi ketukan tadi tidak tercatat.
refusal-game-over = Permainan itu sudah berakhir.
refusal-too-late = Permainan sudah lanjut, tombol itu tak berlaku lagi. Poinmu aman.
refusal-already-started = Permainan sudah dimulai.
refusal-already-seated = Kamu sudah dapat kursi.
refusal-table-full = Meja sudah penuh. Lain kali coba /party, muat untuk semua.
refusal-lobby-full = Meja sudah penuh. Tekan Tambah kursi supaya muat.
refusal-no-rejoining = Kamu sudah keluar atau dikeluarkan dari permainan ini, jadi tidak bisa gabung lagi. Sampai jumpa di permainan berikutnya!
refusal-join-first = Kamu belum ikut permainan ini. Tekan Gabung di sela ronde!
refusal-from-next-round = Kamu main mulai ronde berikutnya.
refusal-not-started = Permainan belum dimulai.
refusal-not-seated = Tekan Gabung dulu.
refusal-not-playing = Kamu tidak ikut permainan ini. Gabung di yang berikutnya, ya!
refusal-needs-players = Perlu dua pemain. Tunggu teman, atau tambah komputer.
refusal-not-the-flipper = Bukan giliranmu membalik.
refusal-flipper-sits-out = Kamu yang membalik, jadi ronde ini kamu menonton saja.
refusal-already-flipped = Kartunya sudah dipilih.
refusal-flipped-for-you = Waktu habis, jadi aku membalik kartu untukmu.
refusal-already-pointed = Kamu sudah menunjuk.
refusal-race-closed = Adu cepat sudah selesai. Poinmu aman.
refusal-vote-closed = Waktu menebak sudah habis.
refusal-no-second-look = Kamu sudah melihat papan barunya.
refusal-no-pausing = Permainan ini tak perlu dijeda: kamu pasti ditunggu.
refusal-no-pauses-left = Jatah dua jeda permainan ini sudah habis.
refusal-already-paused = Permainan memang sedang menunggu.
refusal-about-to-pause = Permainan memang akan dijeda setelah ronde ini.
refusal-not-paused = Permainan tidak sedang dijeda.
refusal-not-yourself = Kamu tidak bisa mengeluarkan diri sendiri. Untuk keluar, kirim /leave.
refusal-already-gone = Pemain itu sudah tidak ikut main.
refusal-joined-too-late = Kamu telat gabung, jadi biar pemain lain atau admin yang memutuskan.
refusal-needs-an-admin = Dengan pemain sesedikit ini, hanya admin yang bisa mengeluarkan orang.

## Pictures

picture-welcome = Cari kartunya. Tebak kukisnya.
picture-study = Amati papannya
picture-flip = Balik satu kartu
picture-plan = Pilih kartu berikutnya
picture-race = Mana yang berubah?
picture-vote = Tadi ada apa di { $tile }?
picture-eyes = Tutup mata!
picture-eyes-text = Satu kukis sedang dibalik…
picture-covered = Jangan intip!
picture-covered-text = Kukisnya ada di bawah kain
picture-paused = Dijeda
picture-deserted = Menunggu pemain
picture-watch = Giliran komputer
picture-flipper-did =
    { $how ->
        [chosen] membalik
        [timed_out] waktu habis: kubalik
        [flipper_gone] pergi: kubalik
       *[unrecorded] menonton
    }
picture-no-tile =
    { $result ->
        [beaten] keduluan
        [spared] selamat
        [passed] lewat
        [silent] diam saja
        [away] absen
       *[unrecorded] tanpa kartu
    }
picture-reveal = Ronde { $round }
picture-under = Di balik { $tile }
picture-winner =
    { $count ->
        [1] { $name } menang!
       *[other] Menang bersama!
    }
picture-rounds = setelah { $rounds } ronde
picture-rules = Alur satu ronde
picture-step-study = Amati
picture-step-study-text = Ingat letak tiap kukis.
picture-step-flip = Tutup mata
picture-step-flip-text = Satu pemain diam-diam membalik kartu.
picture-step-point = Tunjuk
picture-step-point-text = Rebut kartu yang berubah: +2, atau −1 jika salah.
picture-step-vote = Tebak
picture-step-vote-text = Tadi ada apa di situ? Bentuk +1, warna +1.
