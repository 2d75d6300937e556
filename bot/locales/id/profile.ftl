### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Permainan ingatan untukmu dan teman-temanmu.

    Amati kukisnya, lalu tutup mata. Satu pemain diam-diam membalik kukis. Yang lain adu cepat mencarinya, lalu menebak kukis di baliknya.

    Tambahkan aku ke grup dan kirim /play untuk main sebentar, atau /longgame untuk main berhari-hari. Atau tekan Mulai untuk latihan di sini.
about-short = Permainan ingatan untuk grup: cari kukis yang dibalik, lalu ingat apa yang ada di baliknya. 🍪
