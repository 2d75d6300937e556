### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Alur satu ronde
picture-step-study = Amati
picture-step-study-text = Ingat letak tiap kukis.
picture-step-flip = Tutup mata
picture-step-flip-text = Satu pemain diam-diam membalik kartu.
picture-step-point = Tunjuk
picture-step-point-text = Rebut kartu yang berubah: +2, atau −1 jika salah.
picture-step-vote = Tebak
picture-step-vote-text = Tadi ada apa di situ? Bentuk +1, warna +1.

## The command menus

command-start = Pilih permainan
command-rules = Cara main
command-help = Yang bisa kulakukan

## Guides

greeting =
    🍪 <b>Halo! Aku Cookieflip,</b> permainan ingatan untuk mencari satu kukis yang dibalik.
    Pilih permainan. Aku tidak perlu jadi admin.
help-group = Kalau perintahmu tak kujawab, tambahkan namaku: /play@{ $bot }
help-private = 🍪 Main sendiri di sini, atau tambahkan aku ke grup.
rules-heading = 🍪 <b>Cara main</b>
rules-credit = <i>Adaptasi tidak resmi dari permainan papan karya Piotr Siłka, terbitan Egmont Polska.</i>
picture-step-bot-flips = Aku diam-diam membalik kartu.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Gim untuk 2 sampai 8 orang
        [party] 🎉 Pesta untuk semua
        [daily] 🧩 Teka-teki hari ini
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = Tiap kartu punya kukis di kedua sisinya.
