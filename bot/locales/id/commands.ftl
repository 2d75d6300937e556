### Machine-made translation from English, which no native speaker has checked yet.
###
### Commands, their replies and the settings.

## The command menus

command-start = Latihan, atau tambahkan aku ke grup
command-play = Mulai gim langsung, sekitar lima menit
command-longgame = Mulai gim yang dimainkan berhari-hari
command-board = Tampilkan lagi permainan
command-pause = Jeda gim langsung
command-leave = Keluar dari permainan
command-kick = Keluarkan pemain dari permainan
command-stop = Hentikan permainan
command-top = Klasemen
command-me = Statistik dan pencapaianmu
command-games = Permainanmu dan giliran yang menunggu
command-settings = Bahasa dan pengaturan lain
command-rules = Cara main
command-help = Yang bisa kulakukan
command-privacy = Data yang disimpan tentangmu
command-forgetme = Hapus datamu

## Guides

welcome =
    🍪 <b>Selamat datang di Cookieflip!</b>
    Satu pemain diam-diam membalik kukis. Yang lain adu cepat mencarinya, lalu menebak kukis di baliknya.

    Coba di sini, melawan komputer atau di teka-teki hari ini. Atau tambahkan aku ke grup dan kirim /play, /party, atau /longgame di sana.
button-practise = Ayo latihan
button-add-to-group = Tambah ke grup
button-private = Buka chat pribadi
greeting =
    🍪 <b>Halo! Aku Cookieflip,</b> permainan ingatan untuk mencari satu kukis yang dibalik.

    /play@{ $bot } memulai permainan lima menit untuk beberapa orang, /party@{ $bot } untuk seluruh grup, dan /longgame@{ $bot } untuk main berhari-hari. Cara mainnya ada di /rules@{ $bot }. Aku tidak perlu jadi admin.
help-group =
    🍪 <b>Cookieflip</b>
    /play memulai gim langsung, sekitar lima menit
    /party memulai gim untuk seluruh grup sekaligus
    /longgame memulai gim yang dimainkan berhari-hari
    /daily menampilkan teka-teki hari ini dan peringkat kalian
    /board menampilkan lagi permainan
    /pause menjeda gim langsung di sela ronde
    /leave untuk keluar, dan /kick mengeluarkan pemain
    /stop menghentikannya, oleh admin atau mayoritas pemain
    /top menampilkan klasemen, dan /me statistikmu
    /settings berisi bahasa, tempo, dan aturan grup, untuk admin
    /rules menjelaskan cara main
    /privacy menjelaskan data yang disimpan

    Kalau perintahmu tak kujawab, tambahkan namaku: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> dimainkan di grup: tambahkan aku, lalu kirim /play, /party, atau /longgame di sana. Di chat ini kamu membalik, menebak, dan memainkan giliran gim panjang.

    /daily untuk teka-teki hari ini, dan /play untuk latihan
    /games menampilkan permainanmu dan membuka giliran yang menunggu
    /leave untuk keluar dari permainan
    /me menampilkan statistikmu, dan /top klasemen grup-grupmu
    /settings berisi bahasa, zona waktu, dan jam tenangmu
    /rules menjelaskan cara main
    /privacy menjelaskan data yang disimpan, dan /forgetme menghapusnya
rules =
    🍪 <b>Cara main</b>
    Ada 16 kartu, dengan kukis di kedua sisinya. Semua mulai dengan 2 poin.

    <b>1. Balik.</b> Papan ditutup, dan satu pemain diam-diam membalik satu kartu.
    <b>2. Tunjuk.</b> Yang lain adu cepat mengetuk kartu yang berubah. Benar <b>+2</b>, salah <b>−1</b>, Lewati 0. Tiap kartu hanya untuk yang tercepat.
    <b>3. Tebak.</b> Mereka diam-diam menebak kukis yang tadi ada di situ. Bentuk <b>+1</b>, warna <b>+1</b>.

    Pembalik tidak dapat poin, lalu pemain berikutnya membalik. Begitu ada yang mencapai { $target } poin, skor tertinggi menang. Skor tidak bisa di bawah nol.

    <i>Adaptasi tidak resmi dari permainan papan karya Piotr Siłka, terbitan Egmont Polska.</i>
not-understood = Aku tidak mengerti. Lihat yang bisa kulakukan di /help.
in-private = Perintah itu untuk chat pribadiku.
in-a-group = Perintah itu untuk di grup.
not-allowed = Bot ini privat. Pengelolanya bisa mengizinkan chat ini lewat ID-nya, { $chat }.
needs-photo-rights = 🖼 Aku tidak boleh mengirim foto di sini, padahal papannya berupa foto. Minta admin mengizinkannya, dan permainan akan lanjut.

## Games

already-on = Sudah ada permainan di sini.
already-on-join = Sudah ada permainan di sini. Masih ada kursi kosong: tekan Gabung di sela ronde.
board-is-in-use = Ronde sedang berjalan di atas. Papannya kubawa ke bawah saat hasil diumumkan.
admins-open = Di grup ini hanya admin yang bisa membuka permainan. Minta ke mereka, ya!
refusal-no-room = Semua ovenku penuh! Coba beberapa menit lagi, ya.
no-game = Tidak ada permainan seperti itu di sini. Mulai dengan /play.
nothing-to-leave = Kamu tidak sedang ikut permainan di sini.
needs-own-name = Aku tidak bisa mengenalimu selama kamu menulis secara anonim.
which-game =
    { $command ->
        [board] Permainan mana yang mau ditampilkan?
        [leave] Mau keluar dari permainan yang mana?
       *[stop] Permainan mana yang mau dihentikan?
    }
button-which-game =
    { $mode ->
        [live] Gim langsung
        [party] Pesta
        [daily] Teka-teki harian
       *[long] Gim panjang
    }
player-left = 👋 { $name } keluar dari permainan.
you-left = 👋 Kamu sudah keluar dari permainan di <b>{ $group }</b>.
may-not-stop = Hanya admin atau mayoritas pemain yang bisa menghentikan permainan.
stop-requested = 🛑 { $name } ingin permainan dihentikan. Perlu /stop dari { $missing } pemain lagi, atau dari admin.
will-pause = ⏸ { $name } minta jeda. Jeda dimulai setelah ronde ini.
will-not-pause = ▶️ { $name } membatalkan jeda.
kick-whom = 🚪 Siapa yang mau dikeluarkan? Perlu persetujuan admin, atau mayoritas pemain lain.
nobody-to-kick = Tidak ada orang lain yang bisa dikeluarkan.
may-not-kick = Hanya admin atau pemain di permainan ini yang bisa mengeluarkan orang.
kick-requested = 🚪 { $name } minta { $target } dikeluarkan. Perlu persetujuan { $missing } pemain lagi, atau admin.
button-agree-to-kick = Setuju
kicked =
    { $admin ->
        [1] 🚪 Admin mengeluarkan { $name } dari permainan. Hasilnya tidak dihitung untuknya.
       *[other] 🚪 Para pemain lain mengeluarkan { $name } dari permainan. Hasilnya tidak dihitung untuknya.
    }
games-heading = 🍪 <b>Permainanmu</b>
games-none = Kamu sedang tidak ikut permainan. Kirim /play atau /longgame di grup, atau latihan di sini.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = Menunggu dimulai.
games-your-turn = ▶️ <b>Giliranmu,</b> sampai { $when }
games-away = 💤 Kamu sedang absen. Buka untuk kembali.
games-not-your-turn = Ronde { $round }.
games-more = …dan { $count } lagi.
all-set = ✅ Beres: kamu akan kukabari di sini saat giliranmu tiba. Sekarang kembali ke <b>{ $group }</b>.
nothing-to-do = Belum ada yang perlu kamu lakukan di sini. Permainan berlanjut di <b>{ $group }</b>.
not-your-game = Permainan itu sudah berakhir, atau kamu tidak ikut. Lihat permainanmu di /games.
stopwatch-running = ⏱ Stopwatch-mu sedang berjalan! Papan barunya ada di atas.

## Settings

toast-saved = Tersimpan.
admins-only = Hanya admin yang bisa mengubah pengaturan grup.
rank-unknown = Aku gagal memeriksa siapa admin di sini. Coba lagi, ya.
group-settings =
    ⚙️ <b>Pengaturan grup</b>
    <b>Santai</b>: waktunya tiga kali lipat, untuk anak-anak.
    <b>Meja besar</b>: muat sampai delapan orang.
    <b>Giliran rata</b>: setelah target tercapai, lanjut sampai jatah membalik semua pemain sama.
    <b>Poin tiap penemu</b>: +2, dan yang pertama +1 lagi, jadi jari lambat pun kebagian.

    Bahasa dan siapa yang boleh membuka permainan langsung berubah. Sisanya berlaku mulai /play atau /longgame berikutnya.
button-pace-normal = Tempo normal
button-pace-relaxed = Santai
button-target = { $target } poin
button-seats = { $seats } kursi
button-big-table = Meja besar ({ $seats })
button-first-to-target = Selesai di target
button-equal-turns = Giliran rata
button-first-finder = Poin penemu pertama
button-every-finder = Poin tiap penemu
button-anyone-opens = Semua bisa buka
button-admins-open = Hanya admin
own-settings =
    ⚙️ <b>Pengaturanmu</b>
    Zona waktu: <b>{ $zone }</b>
    Jam tenang: <b>{ $quiet }</b>

    Selama jam tenang, pesanku masuk tanpa suara, dan pengingat dikirim sebelum jam itu.
quiet-none = tidak ada
button-zone = Zona waktu
button-quiet = Jam tenang
button-no-quiet = Tidak ada
button-language-auto = Ikuti Telegram
button-settings-back = ‹ Kembali
ask-region = 🌍 Kamu di mana?
region =
    { $region ->
        [europe] Eropa
        [americas] Amerika
        [asia] Asia
        [africa] Afrika
       *[oceania] Australia dan Pasifik
    }
ask-city = 🕰 Mana yang jamnya sama denganmu? Untuk zona lain, kirim namanya: <code>/settings America/Boise</code>
unknown-zone = Aku tidak kenal zona waktu "{ $zone }". Coba nama seperti Europe/Warsaw, atau tombol di /settings.
ask-quiet-from = 🌙 Jam tenangmu mulai pukul berapa?
ask-quiet-until = ☀️ Dan sampai pukul berapa?

## Privacy

privacy =
    🔒 <b>Yang kusimpan</b>
    • Kalau kamu main atau mengirimiku pesan: ID, nama, dan bahasa Telegram-mu, serta pengaturanmu, misalnya permintaan dikabari soal permainan berikutnya di grup.
    • Permainanmu: tiap kartu yang dibalik, waktu menunjuk, dan tebakan, serta skor, rating, dan pencapaian yang dihasilkannya.
    • Teka-teki harianmu, yang masuk peringkat di tiap grup tempat kamu pernah main atau membuka teka-teki.
    • Untuk grup: ID, nama, dan pengaturannya.
    • Tiap perintah dan ketukan, sampai selesai kuproses. Yang gagal kuproses disimpan dua hari.

    Aku sama sekali tidak menyimpan obrolan grup. Pengelola bot ini bisa membaca basis datanya.

    /forgetme menghapus datamu.
forget-ask =
    ⚠️ <b>Hapus datamu dari Cookieflip?</b>
    Kamu akan keluar dari semua permainanmu, dan kehilangan rating, pencapaian, serta pengaturanmu di semua grup. Di permainan orang lain, kursimu tetap ada tanpa nama. Pesan yang sudah ada di chat tetap di sana. Ini tidak bisa dibatalkan.
button-erase = Ya, hapus dataku
button-cancel = Batal
not-your-menu = Pertanyaan itu untuk orang lain.
forget-done = 🧹 Beres. Aku tidak mengenalmu lagi.
forget-cancelled = Tidak ada yang dihapus.
