### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Permainan ingatan untukmu dan teman-temanmu.

    Amati kukisnya, lalu tutup mata. Satu kukis diam-diam dibalik. Temukan secepatnya, lalu tebak kukis yang tadi ada di situ.

    Tekan Mulai untuk main teka-teki hari ini, berduel dengan teman, atau memanjat tangga. Atau tambahkan aku ke grup, dan main bersama.
about-short = Permainan ingatan untuk grup: cari kukis yang dibalik, lalu ingat apa yang ada di baliknya. 🍪
