### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Malam mabar
plans =
    🗓 <b>Malam mabar</b>
    Zona waktu: <b>{ $zone }</b>
plan-no-night =
    🎉 Malam mabar: <b>nonaktif</b>
    Aku bisa otomatis membuka permainan di sini tiap pekan.
plan-night =
    { $mode ->
        [party] 🎉 Pesta tiap pekan: <b>{ $day }, { $time }</b>
       *[live] 🎉 Gim langsung tiap pekan: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Teka-teki harian: <b>nonaktif</b>
    Aku bisa mengirimnya ke sini tiap hari, beserta peringkat kalian.
plan-card = 🧩 Teka-teki tiap hari: <b>{ $time }</b>
plan-next = Berikutnya: { $when }
button-night = 🎉 Malam mabar
button-card = 🧩 Teka-teki
button-turn-off = Matikan
button-announce-champion = Umumkan juara bulanan
ask-night-mode =
    🎉 <b>Mau kubukakan apa?</b>
    Pesta dimulai otomatis dan muat untuk semua. Gim langsung membuka lobi untuk satu meja.
button-night-of =
    { $mode ->
        [party] Pesta
       *[live] Gim langsung
    }
ask-weekday = 🗓 Hari apa?
ask-hour =
    🕗 <b>Jam berapa?</b>
    Zona waktu: { $zone }

## A person's settings

button-nudge = 🔔 Pengingat harian
ask-nudge =
    🔔 <b>Kapan kamu mau diingatkan soal teka-teki harian?</b>
    Sekali sehari, dan hanya kalau kamu belum main.
    Zona waktu: { $zone }
plan-nudge = 🔔 Pengingat harian: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Malam mabar!</b> Pesta dimulai di sini { $when }. Semua boleh ikut: ketuk saja saat papannya muncul.
       *[live] 🎉 <b>Malam mabar!</b> Lobi dibuka di sini { $when }. Ayo ambil kursi.
    }
night-called-off = Malam mabar yang tadi kuumumkan batal.
night-did-not-open = Aku tidak bisa membuka malam mabar kali ini. { $why }
night-missed = Aku sedang tidak aktif saat jadwalnya tiba, maaf.
night-already-playing = Sudah ada permainan di sini, jadi nikmati yang itu saja!
nudge =
    { $streak ->
        [0] 🔔 Teka-teki hari ini menunggumu. Cuma dua menit.
       *[other] 🔔 Teka-teki hari ini menunggumu. Runtunanmu: 🔥 { $streak }
    }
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
