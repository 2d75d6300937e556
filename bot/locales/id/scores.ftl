### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Seorang pemain
former-player = Mantan pemain
no-record = Belum ada permainan yang selesai. Kirim /play di grup untuk memulainya.

## /top

span =
    { $span ->
        [month] Bulan ini
        [all] Semua waktu
       *[champions] Juara
    }
button-mode =
    { $mode ->
        [live] Langsung
       *[long] Panjang
    }
button-older = Bulan sebelumnya
top-board =
    { $mode ->
        [live] { $span } · gim langsung
       *[long] { $span } · gim panjang
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count = { $wins } menang
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
champion-line = { $label }: 👑 { $name } · { win-count }
top-players = { $count } pemain
top-empty = Klasemen ini masih kosong. Selesaikan satu permainan dan jadilah yang pertama!
provisional-rating = <i>? berarti rating sementara, karena belum lima kali main dengan rating.</i>
top-order = <i>Pemain yang sudah lima kali main dengan rating tampil lebih dulu.</i>
top-unrated = <i>– berarti belum pernah main dengan rating. Permainan bersama komputer tidak diberi rating.</i>
top-only-practice = Latihan tak punya klasemen, tapi /me menampilkan statistikmu. Kirim /play di grup untuk masuk klasemennya.
top-not-a-member = Kamu sudah tidak di grup ini, jadi ini statistikmu saja.
top-unchecked = Aku tak bisa memastikan kamu masih di grup ini, jadi ini statistikmu saja. Kirim /top di sana untuk melihat klasemennya.

## The month's points, and its champion

points-rules =
    <i>Kamu dapat satu poin untuk tiap orang yang kamu kalahkan, dan { $first } lagi untuk peringkat pertama. Menang sendirian melawan komputer bernilai { $alone }.
    Yang dihitung { $games } permainan terbaikmu dalam sebulan.
    Poin terbanyak meraih mahkota; kalau seri, yang kalahnya lebih sedikit.</i>
points-earned = 👑 Poin bulanan (dari { $games } permainan terbaikmu): { $scorers }
champions-about = Poin terbanyak tiap bulan
champions-by-rating = Poin terbanyak tiap bulan. Mahkota-mahkota awal ditentukan oleh rating.
champions-empty = Juara pertama dinobatkan di akhir bulan, asal ada yang meraih poin di bulan itu.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [1] Juara bulanan
       *[other] Para juara bulanan
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [1] meraih
       *[other] berbagi
    } mahkota gim { $mode ->
        [live] langsung
       *[long] panjang
    }!
crowning-and-more = { $names } dan { $more } lainnya
crowning-points = { $points } poin · { win-count }
crowning-next = Bulan baru dimulai, dan mahkotanya bisa direbut siapa saja: /play

## Parties, in /top and /me

button-parties = Pesta
top-parties = { $span } · pesta
top-parties-empty = Klasemen ini masih kosong. Kirim /party, dan seluruh grup main sekaligus!
parties-rules = <i>Kamu dapat satu poin untuk tiap orang yang kamu kalahkan, dan { $first } lagi kalau menang. Kemenangan dihitung di pesta dengan minimal { $fewest } pemain.</i>
parties-best = <i>Yang dihitung { $games } pesta terbaikmu dalam sebulan.</i>
parties-latest = Pesta terbaru
parties-finish = { $day }: peringkat <b>{ $place }</b> dari { $count } · skor { $score }
figure-parties = Pesta
figure-month-points = Poin bulan ini
figure-best-score = Skor terbaik
figure-score = Skor
figure-players = Pemain

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Main
figure-wins = Menang
figure-rating = Rating
figure-points = Poin
figure-month = Bulan
figure-streak = Menang beruntun
figure-pointing = Menunjuk
figure-voting = Menebak
figure-fastest = Tercepat
streak = { $now } (rekor { $best })
mode-rating =
    { $mode ->
        [live] Rating langsung { $rating }
       *[long] Rating panjang { $rating }
    }
picture-plot = Riwayat rating
picture-no-plot = Belum ada rating
rivalries = <b>Rekor pertemuan</b> (unggul–seri–tertinggal)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Pencapaian: { $earned } dari { $total }
me-no-figure = <i>– berarti belum ada yang bisa diukur.</i>
button-record = Permainan dan rating
button-achievements = Cara meraih pencapaian

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = Gigitan pertama
achievement-first-bite-how = selesaikan satu permainan.
achievement-first-win = Menang manis
achievement-first-win-how = menangkan satu permainan.
achievement-perfect-round = Ronde sempurna
achievement-perfect-round-how = jawab kartu, bentuk, dan warna dengan benar dalam satu ronde.
achievement-lightning = Kilat
achievement-lightning-how = temukan kartunya dalam waktu kurang dari dua detik.
achievement-sharp-eye = Mata elang
achievement-sharp-eye-how = temukan empat kartu dalam satu permainan.
achievement-flawless = Tanpa remah
achievement-flawless-how = menang dengan semua tebakan benar dan tanpa salah kartu.
achievement-comeback = Bangkit
achievement-comeback-how = menang setelah tertinggal lima poin.
achievement-photo-finish = Menang tipis
achievement-photo-finish-how = menang dengan selisih satu poin.
achievement-hat-trick = Hattrick
achievement-hat-trick-how = menang tiga kali beruntun.
achievement-full-table = Meja penuh
achievement-full-table-how = kalahkan minimal tiga orang dalam satu permainan.
achievement-slow-bake = Api kecil
achievement-slow-bake-how = selesaikan satu gim panjang.
achievement-robot-tamer = Pawang robot
achievement-robot-tamer-how = kalahkan komputer level sulit.
