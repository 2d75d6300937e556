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
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Batas: { $when }
game-label =
    { $mode ->
        [live] gim langsung { $tag }
        [party] pesta { $tag }
       *[long] gim panjang { $tag }
    }
practice-title = Latihan
untitled-group = Grup tanpa nama

## Buttons

button-im-back = Aku kembali
button-ready = Siap
button-pass = Lewati
button-back = Kembali ke { $group }
button-play-again = Main lagi

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Menata meja…
placeholder-reveal = 🍪 Ronde { $round } selesai. Ini dia hasilnya…
it-was = 🎯 <b>Jawabannya { $tile }.</b>
vote = 🗳 <b>Tadi kukis apa di { $tile }?</b> Pilih bentuk (+1) dan warna (+1).
vote-live = Tebakan rahasia. Usai { $when }.
reveal = 🍪 <b>Ronde { $round }: di balik { $tile } ada { cookie }.</b>
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } pertama
raced-second =
    { $result ->
        [beaten] kalah cepat { $time } di { $tile }
       *[spared] untung: { $tile } diambil { $time } lebih dulu
    }
raced-no-tile =
    { $result ->
        [passed] lewat
        [silent] tidak menunjuk
        [away] absen
        [beaten] kalah cepat
        [late] terlambat menunjuk
       *[unrecorded] tanpa kartu
    }
missed-deadline = melewati tenggat
half-shape = bentuk
half-colour = warna
reveal-last = 🏁 Itu tadi ronde terakhir!

## Absences and pauses

out-of-date = Pesan ini sudah usang, dan terlalu lama untuk bisa kuhapus.
out-of-date-scores = Skor saat pesan ini kutinggalkan:

## Long games

private-heading = <b>{ $group }</b> · { $game } · ronde { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 Jawabannya { $tile }. Kamu memilih lewat, poinmu aman.
        [late] 🎯 Jawabannya { $tile }. Kamu terlambat, tapi poinmu aman.
       *[silent] 🎯 Jawabannya { $tile }. Kamu tidak menunjuk, poinmu aman.
    }
group-is-shut = ⚠️ Aku tidak bisa mengirim pesan di <b>{ $group }</b>, jadi gim panjangmu di sana tertahan. Minta admin mengizinkanku mengirim pesan dan foto, atau membuka lagi topiknya. Kalau tidak, permainan berakhir: { $when }

## The end

end-won =
    { $count ->
        [1] 🏆 <b>{ $names } menang dengan { $score } poin!</b>
       *[other] 🏆 <b>{ $names } menang bersama dengan { $score } poin!</b>
    }
end-for-fun = 🎈 <b>Sekadar seru-seruan, skor tertinggi: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Permainan berakhir:</b> pemain yang tersisa terlalu sedikit.
        [stopped] 🛑 <b>Permainan dihentikan.</b>
        [lobby_closed] 🍪 <b>Lobi ini ditutup</b> tanpa permainan.
       *[chat_unreachable] 🏁 <b>Permainan berakhir:</b> aku tidak bisa mengirim papannya di sini.
    }
verdict =
    { $basis ->
        [played_out] Permainan ini dihitung.
        [cut_short] Yang dihitung adalah skor setelah ronde { $round }.
        [removal] Yang dihitung adalah skor setelah ronde { $round }, saat seorang pemain dikeluarkan.
        [walkover] Hasilnya dihitung. Yang keluar atau absen turun peringkat.
        [too_early] Hasilnya tidak dihitung: berakhir sebelum ronde 2 selesai.
        [unplayed] Hasilnya tidak dihitung: tak ada yang bermain.
        [level] Hasilnya tidak dihitung: tak ada yang unggul.
        [no_points] Hasilnya tidak dihitung: tak ada yang menambah poin.
        [agreed] Hasilnya tidak dihitung: yang unggul memilih mengakhirinya.
       *[called_off] Hasilnya tidak dihitung.
    }
for-fun = 🎈 Hasilnya sudah final. Lanjutkan untuk seru-seruan!
place-that-counts = Peringkatmu yang dihitung: { $place }.

## Toasts

toast-joined = Kamu ikut main!
toast-back = Selamat datang kembali! Kamu ikut main.
toast-paused = Dijeda.
toast-will-pause = Aku jeda setelah ronde ini selesai.
toast-resumed = Ayo lanjut!
toast-left = Kamu sudah meninggalkan meja.
toast-started = Ayo mulai!
toast-new-game = Meja baru sudah siap, dan kamu dapat kursi.
toast-done = Beres.
toast-ready = Siap!
toast-ready-waiting = Siap! Menunggu { $names }.
toast-flipped = Kamu membalik { $tile }.
toast-passed = Kamu memilih lewat. Poinmu aman.
toast-pointed = Kamu dapat { $tile }, dalam { $time }.
toast-pointed-at = Kamu menunjuk { $tile }, dalam { $time }.
toast-beaten = { $name } dapat { $tile }, { $time } sebelum kamu. Poinmu aman.
toast-try-again = Lewati, atau pilih yang lain jika ragu.
toast-voted = Tebakanmu: { cookie }.
toast-voted-shape = Tebakanmu: { shape }, belum pilih warna.
toast-voted-colour = Tebakanmu: { colour }, belum pilih bentuk.
toast-unknown-button = Tombol itu sudah tidak berfungsi.
toast-slow-down = Pelan-pelan! Coba sebentar lagi.
toast-failed = Aku mengalami gangguan, jadi ketukan tadi tidak tercatat.
refusal-game-over = Permainan itu sudah berakhir.
refusal-too-late = Permainan sudah lanjut, tombol itu tak berlaku lagi. Poinmu aman.
refusal-already-started = Permainan sudah dimulai.
refusal-no-rejoining = Kamu sudah keluar, jadi tidak bisa gabung lagi. Sampai jumpa di permainan berikutnya!
refusal-removed = Kamu dikeluarkan dari permainan ini. Sampai jumpa di permainan berikutnya!
refusal-not-started = Permainan belum dimulai.
refusal-not-playing = Kamu tidak ikut permainan ini. Gabung di yang berikutnya, ya!
refusal-already-pointed = Kamu sudah menunjuk.
refusal-race-closed = Adu cepat sudah selesai. Poinmu aman.
refusal-vote-closed = Waktu menebak sudah habis.
refusal-already-paused = Permainan memang sedang menunggu.
refusal-not-paused = Permainan tidak sedang dijeda.
refusal-not-your-pause = Hanya yang meminta jeda yang bisa mengakhirinya lebih awal.
refusal-not-yourself = Kamu tidak bisa mengeluarkan diri sendiri. Untuk keluar, kirim /leave.
refusal-already-gone = Pemain itu sudah tidak ikut main.
refusal-joined-too-late = Kamu telat gabung, jadi biar pemain lain atau admin yang memutuskan.
refusal-needs-an-admin = Dengan pemain sesedikit ini, hanya admin yang bisa mengeluarkan orang.

## Pictures

picture-welcome = Cari kartunya. Tebak kukisnya.
picture-study = Amati papannya
picture-race = Mana yang berubah?
picture-vote = Tadi ada apa di { $tile }?
picture-eyes = Tutup mata!
picture-eyes-text = Satu kukis sedang dibalik…
picture-covered = Jangan intip!
picture-covered-text = Kukisnya ada di bawah kain
picture-paused = Dijeda
picture-deserted = Menunggu pemain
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
        [spared] poin aman
        [passed] lewat
        [silent] diam saja
        [away] absen
        [late] terlambat
       *[unrecorded] tanpa kartu
    }
picture-reveal = Ronde { $round }
picture-under = Di balik { $tile }
picture-winner =
    { $count ->
        [1] { $name } menang!
       *[other] Menang bersama!
    }

## Games

refusal-no-room = Semua ovenku penuh! Coba beberapa menit lagi, ya.
