### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 hari
       *[other] { $hours } jam
    }

## Buttons

button-join = Gabung
button-leave = Keluar
button-youngest = Aku paling muda
button-add-computer = Tambah komputer
button-remove-computer = Hapus
button-start = Mulai
button-more-seats = ➕ Tambah kursi
button-pause = ⏸ Jeda
button-resume = Lanjut
button-tell-me = 🔔 Kabari aku
button-take-turn = Mulai giliranku
button-plan = Kunci tebakan, pilih kartu
button-open-turn = Buka chat pribadi

## Lobby

lobby-live = 🍪 <b>Siapa mau main Cookieflip?</b> Sampai { $target } poin!
lobby-target = Poin untuk menang: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Siapa mau gim panjang?</b> Ada 3 hari tiap giliran.
       *[other] 🍪 <b>Siapa mau gim panjang?</b> Ada { $hours } jam tiap giliran.
    }
lobby-relaxed = 🐢 Tempo santai: waktu berpikir tiga kali lipat.
lobby-equal-turns = ⚖️ Semua dapat jatah membalik yang sama.
lobby-every-finder = 🤝 Tiap penemu dapat +2, dan yang pertama +1 lagi.
lobby-seats = <b>Kursi terisi: { $taken } dari { $seats }</b>
lobby-waiting = Tekan <b>Gabung</b> untuk main.
lobby-ready = Lengkap? Tekan <b>Mulai</b>.
lobby-full = Penuh! Tekan <b>Mulai</b>.
lobby-rematch = 🔁 Tanding ulang! Ayo, { $names }.
lobby-closes = ⏳ Dibuka sampai { $when }
lobby-alert = 🔔 Kamu minta dikabari: ada lobi dibuka di <b>{ $group }</b> ({ game-label }).

## A round

last-lap = 🏁 Putaran akhir, agar giliran rata.
study = 👀 <b>Amati papannya.</b> Lalu tekan <b>Siap</b>. Mulai { $when }.
cover = 🙈 <b>Ronde { $round }: tutup mata!</b>
cover-flipper = { $name } membalik di chat pribadiku. Usai { $when }.
cover-flip-here = { $name }, ketuk kartu di bawah. Hanya kamu yang tahu. Usai { $when }.
flip = 🤫 <b>Giliranmu membalik!</b> Ketuk satu kartu. Usai { $when }.
flipped-by-you = ✅ Sudah dibalik. Ronde ini kamu menonton saja.
flipped-by-bot = ⌛ Waktu habis, jadi aku membalik kartu untukmu. Ronde ini kamu menonton saja.
tap-if-here = Kalau dua ronde tanpa ketukan, aku tidak menunggumu lagi.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Pembalik keluar, jadi kubalik.
       *[timed_out] ⌛ Waktu habis, jadi kubalik.
    }
i-flipped-for-the-removed = 🚪 Pembalik dikeluarkan, jadi aku yang membalik.
go-back =
    { $mode ->
        [live] Kembali ke <b>{ $group }</b>.
       *[long] Hasilnya diumumkan di <b>{ $group }</b> setelah semua main.
    }
race =
    ⚡ <b>Ronde { $round }: mana yang berubah?</b>
    Benar +2, salah −1. Usai { $when }.
race-after-a-find = Jika ketemu, usai dalam { $seconds } dtk.
nobody-pointed = Tidak ada yang menunjuk.
flipper-did =
    { $how ->
        [chosen] membalik
        [timed_out] waktu habis, aku yang membalik
        [flipper_gone] pergi, aku yang membalik
       *[unrecorded] menonton sebagai pembalik
    }
just-joined = bergabung
own-result = 🍪 <b>Hasilmu di ronde { $round }:</b> { $moves }. Jadi { $gain }, dan skormu <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Hasilmu di ronde { $round }:</b> kamu yang membalik. Skormu tetap <b>{ $score }</b>.
        [timed_out] 🍪 <b>Hasilmu di ronde { $round }:</b> waktu habis, jadi aku membalik untukmu. Skormu tetap <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Hasilmu di ronde { $round }:</b> kamu tidak ada, jadi aku membalik untukmu. Skormu tetap <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Hasilmu di ronde { $round }:</b> giliranmu membalik dan menonton. Skormu tetap <b>{ $score }</b>.
    }
reveal-next = 👀 Amati lagi: { $name } membalik { $when }. Tekan <b>Siap</b>.
reveal-deserted = 👀 Pemainnya kurang untuk ronde berikutnya, jadi kita tunggu dulu.

## Absences and pauses

warned = ⚠️ { $names }, masih ada? Tekan <b>Aku kembali</b>.
went-away =
    { $count ->
        [1] 💤 { $names } absen, tapi bisa kembali.
       *[other] 💤 { $names } absen, tapi bisa kembali.
    }
you-are-warned = ⚠️ <b>Masih ada?</b> Kamu ketinggalan satu ronde. Kalau terulang, kamu tak ditunggu lagi. Ketuk tombol apa saja agar tetap ikut.
you-are-away = 💤 <b>Kamu dianggap absen.</b> Kamu ketinggalan dua ronde berturut-turut, jadi tidak ditunggu lagi. Kursi dan skormu aman: tekan <b>Aku kembali</b> untuk lanjut main.
paused =
    ⏸ <b>Dijeda</b> oleh { $name }.
    Kita lanjut { $when }, atau lebih awal jika dia menekan <b>{ button-resume }</b>.
deserted =
    💤 <b>Menunggu pemain.</b> Absen: { $names }.
    Tekan <b>Aku kembali</b>, lalu kita lanjut.
deserted-ends = Kalau tidak, permainan berakhir { $when }.
deserted-until = Kalau tidak, permainan berakhir: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Satu kukis akan diam-diam berubah.
hint-race = 💡 Ragu? Lewati, poin aman.
hint-vote = 💡 Pilih yang hilang. Tebakan rahasia.
hint-reveal = 💡 Kartu yang dibalik tetap begini.
practice-study = 👀 <b>Amati papannya.</b> Santai saja, lalu tekan <b>Siap</b>.
practice-flip = 🤫 <b>Giliranmu membalik!</b> Ketuk satu kartu, dan komputer akan mencoba menemukannya.
practice-flipped = 🙈 <b>Ronde { $round }:</b> kamu yang membalik, jadi ronde ini kamu menonton saja.
practice-watch-race = 👀 <b>Ronde { $round }:</b> komputer sedang mencari kartu yang kamu balik…
practice-watch-vote = 🗳 Sekarang dia menebak apa yang tadi ada di { $tile }…
practice-next = 👀 Amati lagi papannya: berikutnya komputer membalik. Kalau sudah, tekan <b>Siap</b>.
practice-your-flip-next = 👀 Berikutnya kamu yang membalik. Tekan <b>Siap</b> kalau mau mulai.

## Long games

long-heading = <b>Ronde { $round }</b> · { $game }
long-awaiting-flip = Menunggu { $name } membalik.
long-awaiting-visits = Yang belum main: { $names }.
has-flipped = { $name } sudah membalik kartu.
long-all-played = Semua sudah main.
long-study = 👀 Amati papannya selagi terbuka.
reminder = ⏰ <b>Pengingat:</b> waktunya hampir habis.
flip-long = 🤫 <b>Giliranmu membalik!</b> Ketuk satu kartu.
invite = 🍪 <b>Giliranmu!</b> Cuma semenit: amati papan lama, cari yang berubah secepatnya, lalu tebak.
look = 👀 <b>Ini papan sebelum kartu dibalik.</b> Tekan <b>Siap</b> kalau sudah hafal, atau kita lanjut { $when }.
look-used-up = Waktumu mengamati papan lama sudah habis, jadi papan barunya langsung muncul.
visit-cover = 🙈 <b>Tutup mata…</b> Waktumu dihitung begitu papan barunya muncul.
visit-race =
    ⚡ <b>Mana yang berubah?</b> Cepat!
    Benar +2, salah −1. Usai { $when }.
own-right = ✅ { $tile } benar, dalam { $time }. Dapat +2 jika kamu tercepat.
own-found = ✅ { $tile } benar, dalam { $time }: +2. Jika tercepat, +1 lagi.
own-wrong = ❌ Jawabannya { $tile }. Kamu menunjuk { $own } ({ $time }).
vote-is-in = 🗳 Tebakanmu: <b>{ cookie }</b>. Bisa diganti hingga ronde usai.
vote-is-in-briefly = 🗳 Tebakanmu: <b>{ cookie }</b>.
vote-has-shape = 🗳 Tebakanmu sejauh ini: <b>{ shape }, belum pilih warna</b>.
vote-has-colour = 🗳 Tebakanmu sejauh ini: <b>{ colour }, belum pilih bentuk</b>.
reveal-to-come = Hasilnya diumumkan di grup.
result-next = Berikutnya { $name } membalik, lalu kamu kupanggil.
result-deserted = Pemainnya kurang untuk ronde berikutnya, jadi kita sedang menunggu.
plan-on-offer = 🤫 <b>Nanti kamu membalik.</b> Pilih sekarang, hemat waktu.
plan = 🤫 <b>Berikutnya kamu yang membalik.</b> Ketuk kartumu sekarang, supaya tak ada yang perlu menunggu.
call-out = { $name }, ini giliranmu, tapi aku tidak bisa mengirimimu pesan pribadi. Buka chat-nya lewat tombol ini.
call-out-flip = { $name }, giliranmu membalik, tapi aku tidak bisa mengirimimu pesan pribadi. Ketuk kartu di bawah: hanya kamu yang tahu pilihanmu. Untuk ronde lainnya, buka chat pribadiku.

## The end

end-lobby-lapsed = 🍪 <b>Lobi ini ditutup:</b> tak ada yang menekan Mulai sampai waktu habis.
end-lobby-emptied = 🍪 <b>Lobi ini ditutup:</b> semua sudah keluar.
end-nobody-came-back = 🏁 <b>Permainan berakhir:</b> pemainnya kurang, karena tak ada yang kembali.
end-left-waiting = 🛑 <b>Permainan dihentikan</b> setelah sehari menunggumu.
end-after-removal = 🛑 <b>Permainan dihentikan:</b> satu pemain dikeluarkan, dan sisanya terlalu sedikit.
end-bot-removed = 🏁 <b>Permainan berakhir:</b> aku dikeluarkan dari chat.
end-could-not-post = 🏁 <b>Permainan berakhir:</b> aku tidak bisa mengirim pesan di grup. Mungkin topiknya ditutup, atau aku dibisukan.
you-won = 🏆 <b>Kamu menang dengan { $score } poin!</b>
you-were-removed = 🚪 Kamu dikeluarkan dari permainan ini.
not-counted-for-you = Hasilnya tidak dihitung untukmu.
unrated =
    { $reason ->
        [computer] Tanpa rating: komputer ikut main.
        [family] Gim keluarga tanpa rating.
        [late] Tanpa rating: kamu telat gabung.
        [words] Tanpa rating: kamu memakai papan dalam teks.
        [alone] Tanpa rating: tak ada lawan yang diberi rating.
       *[same-line-up] Tanpa rating: pemain yang sama sudah tiga kali main dengan rating hari ini.
    }
achievements-many = 🏅 Banyak sekali pencapaian baru! Lihat punyamu di /me.

## Toasts

toast-joined-late = Kamu ikut main! Mulai ronde berikutnya, dengan 2 poin.
toast-more-seats = Sekarang ada delapan kursi. Tekan Gabung untuk duduk.
toast-too-many-alerts = Sudah terlalu banyak yang menunggu dikabari di sini.
alert-set = 🔔 Kamu akan kukabari sekali lewat chat pribadi, saat lobi berikutnya dibuka di grup.
toast-youngest = Kamu membalik duluan.
toast-planned = Kamu akan membalik { $tile } di ronde berikutnya.
toast-visit = Ini papan sebelum kartu dibalik.
refusal-already-seated = Kamu sudah dapat kursi.
refusal-table-full = Meja sudah penuh. Lain kali coba /party, muat untuk semua.
refusal-lobby-full = Meja sudah penuh. Tekan Tambah kursi supaya muat.
refusal-join-first = Kamu belum ikut permainan ini. Tekan Gabung di sela ronde!
refusal-from-next-round = Kamu main mulai ronde berikutnya.
refusal-not-seated = Tekan Gabung dulu.
refusal-needs-players = Perlu dua pemain. Tunggu teman, atau tambah komputer.
refusal-not-the-flipper = Bukan giliranmu membalik.
refusal-flipper-sits-out = Kamu yang membalik, jadi ronde ini kamu menonton saja.
refusal-already-flipped = Kartunya sudah dipilih.
refusal-flipped-for-you = Waktu habis, jadi aku membalik kartu untukmu.
refusal-no-second-look = Kamu sudah melihat papan barunya.
refusal-no-pausing = Permainan ini tak perlu dijeda: kamu pasti ditunggu.
refusal-no-pauses-left = Jatah dua jeda permainan ini sudah habis.
refusal-about-to-pause = Permainan memang akan dijeda setelah ronde ini.

## Pictures

picture-flip = Balik satu kartu
picture-plan = Pilih kartu berikutnya
picture-watch = Giliran komputer
picture-rounds = setelah { $rounds } ronde

## The command menus

command-play = Mulai gim langsung, sekitar lima menit
command-longgame = Mulai gim yang dimainkan berhari-hari

## Guides

button-practise = Ayo latihan

## Games

already-on-join = Sudah ada permainan di sini. Masih ada kursi kosong: tekan Gabung di sela ronde.

## /play in private

practice-choose =
    🍪 <b>Latihan melawan komputer.</b> Mau level apa?

    Untuk main bersama teman, tambahkan aku ke grup dan kirim /play di sana.
practice-is-on = Latihanmu masih berjalan. Untuk memilih level lain, /stop dulu.
button-level =
    { $level ->
        [easy] Mudah
        [normal] Sedang
       *[hard] Sulit
    }

## Commands

party-after-the-lobby = Ada lobi terbuka di sini. Pesta bisa dimulai setelah permainan itu selesai atau dihentikan.
party-instead-of-a-full-table = Sudah ada permainan di sini, dan mejanya penuh. Setelah selesai, coba /party, muat untuk semua.
party-instead = 🎉 Lebih ramai? Coba /party.

## /top

button-mode =
    { $mode ->
        [live] Langsung
       *[long] Panjang
    }
provisional-rating = <i>? berarti rating sementara, karena belum lima kali main dengan rating.</i>
top-order = <i>Pemain yang sudah lima kali main dengan rating tampil lebih dulu.</i>
top-unrated = <i>– berarti belum pernah main dengan rating. Permainan bersama komputer tidak diberi rating.</i>

## The month's points, and its champion

points-rules =
    <i>Kamu dapat satu poin untuk tiap orang yang kamu kalahkan, dan { $first } lagi untuk peringkat pertama. Menang sendirian melawan komputer bernilai { $alone }.
    Yang dihitung { $games } permainan terbaikmu dalam sebulan.
    Poin terbanyak meraih mahkota; kalau seri, yang lebih sering pertama, lalu yang gimnya lebih sedikit.</i>

## /me

figure-rating = Rating
figure-streak = Menang beruntun
figure-pointing = Kartu benar
figure-voting = Tebakan benar
figure-fastest = Tercepat
streak = { $now } (rekor { $best })
mode-rating =
    { $mode ->
        [live] Rating gim langsung: { $rating }
       *[long] Rating gim panjang: { $rating }
    }
picture-plot = Riwayat rating
picture-no-plot = Belum ada rating
rivalries = <b>Rekor pertemuan</b> (unggul–seri–tertinggal)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
me-no-figure = <i>– berarti belum ada yang bisa diukur.</i>
button-record = Permainan dan rating

rules-first-only = Tiap kartu hanya untuk yang tercepat.
rules-table = Pembalik tidak dapat poin, lalu pemain berikutnya membalik. Begitu ada yang mencapai { $target } poin, skor tertinggi menang. Skor tidak bisa di bawah nol.
crowning =
    👑 <b>{ $names }</b> { $count ->
        [1] meraih
       *[other] berbagi
    } mahkota gim { $mode ->
        [live] langsung
       *[long] panjang
    }!
rules-long = Masing-masing mencari sendiri di chat pribadiku, dan waktu tersingkat jadi yang pertama.
button-family = 🧸 Keluarga
button-lobby-equal-turns = ⚖️ Giliran rata
button-how = Cara main
button-details = Rincian
button-my-result = 🏅 Hasilku
lobby-family =
    { $mode ->
        [long] 🧸 <b>Gim keluarga panjang!</b> Yang termuda unggul di awal.
       *[live] 🧸 <b>Gim keluarga!</b> Yang termuda unggul di awal.
    }
lobby-how = Satu orang diam-diam membalik kukis. Yang lain adu cepat mencarinya, lalu menebak kukis di baliknya.
target-family = Skor tertinggi setelah ronde { $rounds } menang.
lobby-house-rules = 🏠 Aturan: { $rules }
house-rule =
    { $rule ->
        [small] papan kecil
        [large] papan besar
        [relaxed] santai
        [equal_turns] giliran rata
       *[every_finder] tiap penemu dapat poin
    }
lobby-two = 💡 Berdua? Tambah komputer atau pilih Giliran rata.
toast-family = Papan kecil, santai, dan poin ganda bagi yang tertinggal.
cover-wait = { $name } sedang membalik kartu.
doubled = ✨ Poin ganda: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Bangkit lagi!</b> { $name } tadi tertinggal { $points } poin.
        [photo_finish] 📸 <b>Beda tipis!</b> { $name } unggul { $time } dari { $rival }.
        [new_leader] 👑 <b>{ $name } kini memimpin!</b>
        [fooled_all] 🎭 <b>{ $name } mengecoh semua!</b>
        [all_found] 👏 <b>Semua menemukannya!</b>
        [perfect] ✨ <b>{ $name } tahu kartu, bentuk, dan warnanya!</b>
        [found] ⚡ <b>{ $name } menemukannya!</b>
       *[not_found] 🙈 <b>Tak ada yang menemukannya.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Ronde { $round } · Bangkit lagi!
        [photo_finish] Ronde { $round } · Beda tipis!
        [new_leader] Ronde { $round } · Pemimpin baru!
        [fooled_all] Ronde { $round } · Semua terkecoh!
        [all_found] Ronde { $round } · Semua benar!
        [perfect] Ronde { $round } · Sempurna!
        [found] Ronde { $round } · Ketemu!
       *[not_found] Ronde { $round }
    }
details-under = Di balik { $tile }: { cookie }
own-found-family = ✅ Kamu menemukan { $tile } dalam { $time }!
award =
    { $award ->
        [quickest] Penemu tercepat
        [trickiest] Jago mengecoh
        [memory] Ingatan terbaik
        [perfect] Ronde sempurna
        [finder] Mata elang
        [so_close] Nyaris saja
        [colours] Jeli warna
        [shapes] Jeli bentuk
        [bold] Tebakan berani
       *[company] Teman seru
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Temuanmu paling cepat.
        [trickiest] ⭐ Kartumu paling sering mengecoh yang lain.
        [memory] ⭐ Kamu paling banyak ingat bentuk dan warna.
        [perfect] ⭐ Kamu tahu kartu, bentuk, dan warnanya.
        [finder] ⭐ Kamu menemukan kartu yang dibalik.
        [so_close] ⭐ Kamu tahu kartunya, tapi kalah cepat.
        [colours] ⭐ Kamu benar menebak warna.
        [shapes] ⭐ Kamu benar menebak bentuk.
        [bold] ⭐ Kamu berani menunjuk.
       *[company] ⭐ Terima kasih sudah ikut main.
    }
end-achievements = 🏅 Pencapaian baru ada di <b>Hasilku</b>.
own-rating = Ratingmu: { $rating } ({ $change }).
own-rating-is-new = Stabil setelah lima permainan.
own-points = 👑 Poin untuk bulan ini: { $points }.
own-achievements = 🏅 Baru: { $titles }
rules-family = Ini gim keluarga. Yang termuda mulai dengan 4 poin, yang lain 2. Semua yang menemukan kartunya dapat poin. Yang di awal ronde tertinggal 5 poin atau lebih dari pemimpin dapat poin ganda di ronde itu. Setelah delapan ronde, begitu jatah membalik semua sama, skor tertinggi menang.
practice-rival = 🤖 Lawanmu: { $name }.
vote-at-a-table = 🗳 <b>Tadi kukis apa di { $tile }?</b> Pilih bentuk dan warna. Usai { $when }.
button-vote-in-private = Tebak di chat pribadi
flip-then-go-back = Lalu kembali ke <b>{ $group }</b>. Ronde ini kamu menonton.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
