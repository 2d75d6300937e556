### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = Teka-teki hari ini, sekitar dua menit
daily-title = Teka-teki harian
daily-label = teka-teki harian { $tag }
button-daily = Main teka-teki
daily-heading = 🧩 <b>Teka-teki harian { $number }</b> · { $day }
daily-days = { $count } hari

## The offer

daily-about = Lima kali aku diam-diam membalik kukis. Temukan, lalu tebak kukis yang tadi ada di situ. Cuma sekitar dua menit, dan kesempatanmu hanya satu.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Selesaikan untuk memulai runtunan.
       *[other] 🔥 Runtunanmu: <b>{ daily-days }</b>. Selesaikan supaya tak putus!
    }
daily-is-on = Teka-tekimu masih berjalan. Selesaikan itu dulu.
daily-once = Kamu sudah memainkan teka-teki ini.
daily-used = 🧩 Kamu menghentikan teka-teki { $number } sebelum selesai, dan kesempatannya hanya sekali sehari.
daily-set-aside = ⚠️ Aku mengalami gangguan, jadi teka-teki { $number } ditunda. Maaf!

## Rounds

daily-study =
    👀 <b>Teka-teki { $number }: amati papannya.</b> Ingat letak tiap kukis: aku akan diam-diam membalik satu. Ada lima ronde, dan satu kesempatan sehari.
    Kalau sudah, tekan <b>Siap</b>, atau kita mulai { $when }.
daily-waiting =
    ⏸ <b>Teka-teki { $number } menunggumu.</b>
    Berikutnya ronde { $round } dari { $rounds }, dan skormu <b>{ $score }</b>. Tekan <b>Aku kembali</b> untuk lanjut.
daily-lapsed = 🧩 Teka-teki { $number } ditutup sebelum kamu selesai, karena harinya sudah lewat. Yang hari ini ada di /daily.
daily-stopped = 🛑 Teka-teki { $number } dihentikan, dan tidak dihitung. Jadwal berikutnya ada di /daily.
daily-not-used = 🛑 Dihentikan sebelum ada yang dibalik, jadi kesempatanmu masih ada. Mulai lagi dengan /daily.

## The result

daily-score = <b>{ $score } dari { $best }</b>, dalam { $time }
daily-miss-time = <i>Meleset atau lewat dihitung { $seconds } dtk.</i>
daily-streak = 🔥 Runtunan: <b>{ daily-days }</b>
daily-next = Teka-teki berikutnya: { $when }
daily-next-is-here = Teka-teki baru sudah menunggu: /daily
daily-share = Teka-teki Cookieflip { $number }: { $score }/{ $best }
picture-daily = Teka-teki harian { $number }
figure-time = Waktu
figure-daily-streak = Runtunan
figure-place = Peringkat kini
daily-place-figure = { $place } dari { $count }

## A group's card

daily-card = Lima ronde, dua menit, satu kesempatan per orang di chat pribadiku. Siapa yang paling mendekati { $best }?
daily-nobody-yet = Peringkat akan muncul di sini. Ayo main supaya masuk!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …dan { $count } lagi.
daily-card-moved = 🧩 Teka-teki harian sudah dikirim ulang.

## /top and /me

button-daily-board = Harian
daily-week = Minggu ini
daily-board = { $span } · teka-teki harian
daily-board-empty = Belum ada yang main teka-teki. Kirim /daily dan jadilah yang pertama!
daily-board-rules = <i>Skor tiap hari dijumlahkan. Kalau seri, yang lebih cepat unggul.</i>
figure-days = Hari
figure-average = Rata-rata
figure-best-streak = Rekor runtunan
figure-puzzles = Teka-teki
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>Gambar menampilkan teka-teki terbaru.</i>

## A group's settings

plan-no-card =
    🧩 Teka-teki harian: <b>nonaktif</b>
    Aku bisa mengirimnya ke sini tiap hari, beserta peringkat kalian.
plan-card = 🧩 Teka-teki tiap hari: <b>{ $time }</b>
button-card = 🧩 Teka-teki

## A person's settings

button-nudge = 🔔 Pengingat harian
ask-nudge =
    🔔 <b>Kapan kamu mau diingatkan soal teka-teki harian?</b>
    Sekali sehari, dan hanya kalau kamu belum main.
    Zona waktu: { $zone }
plan-nudge = 🔔 Pengingat harian: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 Teka-teki hari ini menunggumu. Cuma dua menit.
       *[other] 🔔 Teka-teki hari ini menunggumu. Runtunanmu: 🔥 { $streak }
    }
crowning-daily = 👑 Mahkota teka-teki jatuh kepada <b>{ $names }</b>!
rules-daily = Kamu main lima ronde sendirian, mulai dari 0 poin. Kalau seri, waktu yang lebih singkat unggul.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Ingatkan aku
daily-will-remind = 🔔 Aku akan mengingatkanmu tiap hari pukul { $time } ({ $place }), kalau kamu belum main. Ubah jamnya atau matikan lewat /settings.
picture-fortnight = Dua minggu terakhir
daily-score-untimed = <b>{ $score } dari { $best }</b>
daily-unranked = 🔊 <i>Papan dalam teks memberi waktu lebih lama, jadi hasilnya ditulis terpisah, tanpa peringkat atau mahkota. Runtunan tetap dihitung.</i>
achievement-puzzle-perfect = Nilai sempurna
achievement-puzzle-perfect-how = raih 20 dari 20 dalam teka-teki harian.
achievement-puzzle-week = Seminggu penuh
achievement-puzzle-week-how = selesaikan teka-teki harian tujuh hari berturut-turut.
achievement-puzzle-regular = Pencinta teka-teki
achievement-puzzle-regular-how = selesaikan 30 teka-teki harian.
