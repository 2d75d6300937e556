### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Bahasa dan pengaturan lain

## Settings

toast-saved = Tersimpan.
admins-only = Hanya admin yang bisa mengubah pengaturan grup.
group-settings =
    ⚙️ <b>Pengaturan grup</b>
    Papannya <b>Kecil</b> (3×3), <b>Klasik</b> (4×4), atau <b>Besar</b> (5×5).
    <b>Santai</b>: waktunya tiga kali lipat, untuk anak-anak.
    <b>Meja besar</b>: muat sampai delapan orang.
    <b>Giliran rata</b>: setelah target tercapai, lanjut sampai jatah membalik semua pemain sama.
    <b>Poin tiap penemu</b>: +2, dan yang pertama +1 lagi, jadi jari lambat pun kebagian.

    Bahasa dan siapa yang boleh membuka permainan langsung berubah. Sisanya berlaku mulai /play, /party atau /longgame berikutnya.
button-pace-normal = Tempo normal
button-pace-relaxed = Santai
button-target = { $target } poin
button-seats = { $seats } kursi
button-big-table = Meja besar ({ $seats })
button-first-to-target = Selesai di target
button-equal-turns = Giliran rata
button-first-finder = Hanya tercepat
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
ask-region = 🌍 Kamu di mana?
region =
    { $region ->
        [europe] Eropa
        [americas] Amerika
        [asia] Asia
        [africa] Afrika
       *[oceania] Australia dan Pasifik
    }
ask-city = 🕰 Kota mana yang jamnya sama dengan tempatmu? Kalau tidak ada, kirim nama kota besar terdekat: <code>/settings Makassar</code>
unknown-zone = Aku tidak tahu zona waktu "{ $zone }". Coba kota besar, negara, atau tombol di /settings.
ask-quiet-from = 🌙 Jam tenangmu mulai pukul berapa?
ask-quiet-until = ☀️ Dan sampai pukul berapa?

## Choosing a language

ask-language =
    🌐 <b>Aku pakai bahasa apa?</b>
    Selain bahasa Inggris, semuanya terjemahan mesin.

## A group's settings

button-plans = 🗓 Malam mabar
plans =
    🗓 <b>Malam mabar</b>
    Zona waktu: <b>{ $zone }</b>
