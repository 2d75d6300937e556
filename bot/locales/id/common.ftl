### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Selamat datang di Cookieflip!</b>
    Temukan kukis yang dibalik! Pilih permainan di sini, atau tambahkan aku ke grup.
button-add-to-group = Tambah ke grup
button-private = Buka chat pribadi
button-cancel = Batal
not-understood = Aku tidak mengerti. Lihat yang bisa kulakukan di /help.
in-private = Perintah itu untuk chat pribadiku.
in-a-group = Perintah itu untuk di grup.
not-allowed = Bot ini privat. Pengelolanya bisa mengizinkan chat ini lewat ID-nya, { $chat }.
needs-photo-rights = 🖼 Aku tidak boleh mengirim foto di sini, padahal papannya berupa foto. Minta admin mengizinkannya, dan permainan akan lanjut.

## Games

already-on = Sudah ada permainan di sini.
admins-open = Di grup ini hanya admin yang bisa membuka permainan. Minta ke mereka, ya!
needs-own-name = Aku tidak bisa mengenalimu selama kamu menulis secara anonim.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Waktumu sedang dihitung! Papan barunya ada di atas.

## Settings

rank-unknown = Aku gagal memeriksa siapa admin di sini. Coba lagi, ya.
button-settings-back = ‹ Kembali

## A group's settings

plan-next = Berikutnya: { $when }
button-turn-off = Matikan
ask-hour =
    🕗 <b>Jam berapa?</b>
    Zona waktu: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Matikan malam mabar
        [nudge] Matikan pengingat
       *[champion] Jangan umumkan juara
    }
toast-turned-off = Dimatikan. Nyalakan lagi lewat /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Tak ada yang main di tiga malam mabar terakhir, jadi jadwalnya kumatikan.
        [card] 💤 Sudah seminggu tak ada yang main teka-teki di sini, jadi aku berhenti mengirimnya. Masih bisa dibuka lewat /daily.
       *[nudge] 💤 Tujuh pengingat terakhirku tak dijawab, jadi kuhentikan. Teka-tekinya masih bisa dibuka lewat /daily.
    }
button-turn-on = Nyalakan lagi
topic-is-shut = 📌 Topik tempatku biasa mengirim sudah ditutup atau dihapus, jadi aku akan mengirim di sini.

## General

a-player = Seorang pemain
former-player = Mantan pemain

## /top

span =
    { $span ->
        [last_week] Minggu lalu
        [last_month] Bulan lalu
        [month] Bulan ini
        [all] Semua waktu
       *[champions] Juara
    }
top-board =
    { $mode ->
        [live] { $span } · gim langsung
       *[long] { $span } · gim panjang
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count = { $wins }× menang
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players = { $count } pemain
top-empty = Klasemen ini masih kosong. Selesaikan satu permainan dan jadilah yang pertama!

## Parties, in /top and /me

figure-best-score = Skor terbaik

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Main
figure-wins = Menang
figure-points = Poin

## Limits and trouble

trouble-set-aside = ⚠️ Aku mengalami gangguan di permainan { $tag }, jadi permainannya kutunda dulu. Ini bukan salah siapa pun, dan waktunya tidak berjalan. Kalau pengelolaku memperbaikinya, permainan akan kulanjutkan. Sementara itu, silakan mulai yang lain.
trouble-resumed = ✅ Permainan { $tag } berlanjut. Tak ada yang kehilangan waktu.
trouble-aside-toast = Aku mengalami gangguan, jadi permainan ini ditunda sampai diperbaiki. Kamu bisa mulai yang lain.
trouble-taken-down = Permainan ini sudah dihapus.
trouble-stale-opening = Aku sedang tidak ada saat /{ $command } dikirim. Kirim lagi kalau masih mau main.

share-of-person =
    { $pool ->
        [lobby] Kamu sudah gabung di { $most } lobi terbuka, dan itu batas per orang. Mulai atau tinggalkan salah satunya dulu.
        [long] Kamu ikut { $most } gim panjang yang masih berjalan, dan itu batas per orang. Coba lagi setelah ada yang selesai.
       *[live] Kamu ikut { $most } gim langsung yang masih berjalan, dan itu batas per orang. Coba lagi setelah ada yang selesai.
    }
share-of-chat =
    { $pool ->
        [lobby] Grup ini punya { $most } lobi terbuka, dan itu batas per grup. Mulai atau /stop salah satunya dulu.
        [long] Grup ini punya { $most } gim panjang yang berjalan, dan itu batas per grup. Coba lagi setelah ada yang selesai.
       *[live] Grup ini punya { $most } gim langsung yang berjalan, dan itu batas per grup. Coba lagi setelah ada yang selesai.
    }
rules-start = Semua mulai dengan 2 poin.
answered-in-private = 👀 Selama permainan aku menjawab lewat chat pribadi, agar papan tetap terlihat.
toast-between-rounds = Akan kujawab di sela ronde.
no-answer-waiting = Tidak ada jawaban yang menunggumu. Kamu bisa kirim /rules atau /help di sini.
button-in-full = Rincian
turn-in-line = Terlalu banyak yang sedang main sendiri. Giliranmu sekitar { $minutes } menit lagi. Ketuk lagi saat itu.
share-of-another = { $name } sudah mencapai batas per orang untuk gim seperti ini ({ $most }). Mulai setelah ada yang selesai, atau tanpa pemain ini.
