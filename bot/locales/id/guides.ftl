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

command-start = Latihan, atau tambahkan aku ke grup
command-rules = Cara main
command-help = Yang bisa kulakukan

## Guides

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
