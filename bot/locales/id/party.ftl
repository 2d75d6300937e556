### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Mulai pesta: seluruh grup main sekaligus
button-my-score = Skorku
button-ranking = Semua peringkat
button-find-me = Posisiku

## Rounds

party-placeholder = 🎉 Pesta! Semua ikut main, mulai sekarang.
party-study =
    🎉 <b>Pesta! Amati papannya:</b> aku membalik satu kukis { $when }.
    Lalu ketuk kartu yang berubah. Tak perlu gabung!
party-cover =
    🙈 <b>Ronde { $round } dari { $rounds }: tutup mata!</b>
    Aku sedang membalik satu kukis.
party-race =
    ⚡ <b>Ronde { $round }: mana yang berubah?</b>
    Benar +2, pertama +3, salah −1. Usai { $when }.
party-finders =
    { $count ->
        [0] Tak ada yang menemukannya.
       *[other] { $count } pemain menemukannya.
    }
party-first = ⚡ Tercepat: { $name }, { $time }
party-tallies = Kartu benar: { $found } dari { $count }. Kukis benar: { $named }.
party-nobody-yet = Belum ada yang main. Jadilah yang pertama!
party-climber = 📈 { $name } naik ke no. { $place }
party-next = 👀 Amati papannya: kubalik lagi { $when }.
party-has-room = Semua boleh ikut.

## My score

party-own-round = Ronde { $round }: { $moves }. Jadi { $gain }.
party-own-place = Skormu: { $score }. Peringkat: { $place } dari { $count }.
party-own-none = Kamu belum punya skor. Pilih kartu atau tebak, dan kamu ikut!
party-own-new = Kamu ikut main, dengan { $score } poin. Peringkatmu muncul setelah ronde berakhir.
party-own-gone = Kamu sudah tidak ikut pesta ini. Skormu tadi { $score }.
party-own-removed = Kamu dikeluarkan dari pesta ini. Skormu tadi { $score }.
party-not-played = Kamu tidak ikut main di pesta ini.

## The end

party-many-win = 🏆 <b>{ $count } pemain menang bersama dengan { $score } poin!</b>
party-nobody-came = 🏁 <b>Pesta berakhir:</b> dua ronde tak ada yang mengetuk.
party-everyone-left = 🏁 <b>Pesta berakhir:</b> tak ada pemain tersisa.
party-no-winner = 🏁 <b>Pesta berakhir</b> tanpa pemenang.
party-ended-early = Pesta selesai lebih awal, karena dua ronde tak ada yang mengetuk.
party-for-fun = <i>Peringkatmu yang dihitung ada di “{ button-my-score }”.</i>
party-tie = <i>Kalau seri, yang lebih sering menemukan unggul, lalu yang lebih cepat.</i>
party-too-small = <i>Perlu { $fewest } pemain agar dihitung menang di /top.</i>
party-ranking = 🎉 <b>Semua peringkat</b> ({ $page } dari { $pages })

## Commands

party-is-on = Sedang ada pesta di sini, dan semua boleh ikut: pilih saja satu kartu saat tombolnya muncul.
refusal-party-full = Pesta ini penuh: sudah 500 pemain. Sampai jumpa di pesta berikutnya!
refusal-party-goes-on = Pesta tidak bisa dijeda. Ketinggalan satu ronde pun, poinmu tak berkurang.
refusal-not-the-opener = Hanya admin atau pembuka pesta yang bisa menghentikannya.

## Pictures

picture-party-round = Ronde { $round } dari { $rounds }
picture-party-first = Tercepat, { $time }
picture-party-nobody = Tak ditemukan
picture-party-found = Kartu benar
picture-party-named = Kukis benar
picture-for-fun = Seru-seruan
picture-party-of = pesta { $count } pemain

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
figure-score = Skor
figure-players = Pemain
crowning-party = 👑 Mahkota pesta jatuh kepada <b>{ $names }</b>!
rules-party = Semua main bersamaan, dan yang menunjuk atau menebak langsung ikut. Siapa pun bisa menemukan kartunya, dan yang pertama dapat +1 lagi. Setelah tujuh ronde, skor tertinggi menang.
help-party =
    🎉 <b>Pesta sedang berlangsung.</b> Tunjuk kartu atau tebak kukis di bawah papan untuk ikut. Pesta tidak bisa dijeda.
    /board untuk menampilkan papan lagi
    /rules untuk melihat cara main
    /leave untuk keluar
    /stop untuk menghentikan pesta (khusus admin atau pembukanya)

## News, hints, awards and look-ups

button-party-details = Rincian
party-new-leader = 👑 { $name } kini memimpin!
party-photo-finish = 📸 Beda tipis! { $name } sedikit lebih cepat.
party-fooled = 🙈 Semua terkecoh kali ini!
party-hint-vote = 💡 Setelah ini, pilih kukis yang ada di situ sebelum dibalik.
party-hint-study = 💡 Setelah ini, amati lagi papannya: kartu yang dibalik tetap begitu.
party-award =
    { $award ->
        [quickest] ⚡ Temuanmu paling cepat di pesta ini: { $time }!
        [every-tile] 🎯 Kamu menemukan kartunya di setiap ronde!
        [cookies] 🍪 Ingatanmu hebat! Kukis yang kamu tebak utuh: { $count }.
        [tiles] 🎯 Matamu jeli! Kartu yang kamu temukan: { $count }.
       *[every-round] 👏 Kamu main di setiap ronde!
    }
party-own-month = Poin pestamu bulan ini: { $points }.
party-not-your-link = Tautan itu bukan untukmu, atau pestanya sudah tak ada. Ketuk “{ button-ranking }” di bawah pesta itu di grupnya.
party-line = { $place }. { $name }: { $score }
