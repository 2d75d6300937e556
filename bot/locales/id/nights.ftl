### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Malam mabar: <b>nonaktif</b>
    Aku bisa otomatis membuka permainan di sini tiap minggu.
plan-night =
    { $mode ->
        [party] 🎉 Pesta mingguan: <b>{ $day }, { $time }</b>
       *[live] 🎉 Gim langsung mingguan: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Malam mabar
ask-night-mode =
    🎉 <b>Mau permainan apa?</b>
    Pesta dimulai otomatis dan muat untuk semua. Gim langsung membuka lobi untuk satu meja.
button-night-of =
    { $mode ->
        [party] Pesta
       *[live] Gim langsung
    }
ask-weekday = 🗓 Hari apa?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Malam mabar!</b> Pesta untuk semua: ketuk saja saat papannya muncul.
       *[live] 🎉 <b>Malam mabar!</b> Gim langsung: ayo ambil kursi.
    }
night-called-off = Malam mabar yang tadi kuumumkan batal.
night-did-not-open = Aku tidak bisa membuka malam mabar kali ini.
night-missed = Aku sedang tidak aktif saat jadwalnya tiba, maaf.
night-already-playing = Sudah ada permainan di sini, jadi nikmati yang itu saja!

## The offer after a good game

button-night-weekly = 🗓 Main jam segini tiap minggu
night-needs-an-admin = Hanya admin yang bisa mengatur malam mabar. Minta admin mengetuk ini atau mengirim /settings.
night-is-set = 🎉 Ada malam mabar tiap minggu! Berikutnya: { $when }. Admin bisa mengubahnya lewat /settings.
