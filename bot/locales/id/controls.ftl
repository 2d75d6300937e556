### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Tampilkan lagi permainan
command-pause = Jeda gim langsung
command-leave = Keluar dari permainan
command-kick = Keluarkan pemain dari permainan
command-stop = Hentikan permainan
command-games = Permainanmu dan giliran yang menunggu

## Games

board-is-in-use = Ronde sedang berjalan di atas. Papannya kubawa ke bawah saat hasil diumumkan.
no-game = Tidak ada permainan seperti itu di sini. Mulai dengan /play.
nothing-to-leave = Kamu tidak sedang ikut permainan di sini.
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
       *[long] Gim panjang
    }
not-your-question = Pertanyaan itu untuk orang lain.
question-cancelled = Dibatalkan.
player-left = 👋 { $name } keluar dari permainan.
you-left = 👋 Kamu sudah keluar dari permainan di <b>{ $group }</b>.
may-not-stop = Hanya admin atau mayoritas pemain yang bisa menghentikan permainan.
stop-requested = 🛑 { $name } ingin permainan dihentikan. Perlu /stop dari { $missing } pemain lagi, atau dari admin.
will-pause = ⏸ { $name } minta jeda. Jeda dimulai setelah ronde ini.
will-not-pause = ▶️ { $name } membatalkan jeda.
kick-whom = 🚪 Siapa yang mau dikeluarkan? Perlu persetujuan admin, atau mayoritas pemain lain.
kick-no-match = Tidak ada pemain lain yang namanya memuat "{ $name }".
nobody-to-kick = Tidak ada orang lain yang bisa dikeluarkan.
may-not-kick = Hanya admin atau pemain di permainan ini yang bisa mengeluarkan orang.
kick-requested = 🚪 { $name } minta { $target } dikeluarkan. Perlu persetujuan { $missing } pemain lagi, atau admin.
button-agree-to-kick = Setuju
kicked =
    { $admin ->
        [1] 🚪 Admin mengeluarkan { $name } dari permainan.
       *[other] 🚪 Para pemain lain mengeluarkan { $name } dari permainan.
    }
not-counted-for-them = Hasilnya tidak dihitung untuknya.
games-heading = 🍪 <b>Permainanmu</b>
games-none = Kamu sedang tidak ikut permainan. Kirim /play atau /longgame di grup, atau latihan di sini.
games-in-lobby = Menunggu dimulai.
games-your-turn = ▶️ <b>Giliranmu,</b> sampai { $when }
games-away = 💤 Kamu sedang absen. Buka untuk kembali.
games-not-your-turn = Ronde { $round }.
games-more = …dan { $count } lagi.
all-set = ✅ Beres! Kamu akan kukabari di sini saat giliranmu.
nothing-to-do = Belum ada yang perlu kamu lakukan di sini. Permainan berlanjut di <b>{ $group }</b>.
not-your-game = Permainan itu sudah berakhir, atau kamu tidak ikut. Lihat permainanmu di /games.

## Commands

party-kick-by-name = Tak ada di daftar? Kirim /kick dengan sebagian namanya.
all-set-go-back = ✅ Kamu akan kukabari di sini saat giliranmu. Sekarang kembali ke <b>{ $group }</b>.
