### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Panjat tangga, dengan tiga nyawa
ladder-title = Tangga
ladder-label = tangga { $tag }
button-ladder = 🪜 Panjat tangga
button-climb = 🪜 Panjat
button-climb-again = 🪜 Panjat lagi
ladder-about =
    🪜 <b>Tangga</b>
    Temukan kukis yang dibalik untuk naik level. Papan makin besar, waktu mengamati makin singkat. Tiap meleset, satu dari tiga nyawa hilang.
ladder-in-a-group = Semua memanjat di chat pribadiku, dan /top menunjukkan siapa yang tertinggi di sini.
rules-ladder = Di tangga tidak ada poin. Temukan kartunya untuk naik level; kalau meleset, satu dari tiga nyawa hilang dan level itu diulang. Tebak kukisnya dengan lengkap tiga kali beruntun untuk mendapat kembali satu nyawa.
ladder-status = 🪜 <b>Level { $level }</b> { $hearts }
ladder-study = 👀 Ingat kukisnya. Tekan <b>Siap</b>, atau aku membalik satu { $when }.
ladder-cover = 🙈 Tutup mata! Aku sedang membalik kukis.
ladder-race =
    ⚡ <b>Kartu mana yang berubah?</b>
    Meleset, hilang satu nyawa. Waktumu { $seconds } dtk.
ladder-found = ✅ Ya, jawabannya { $tile }!
ladder-missed = 💔 Jawabannya { $tile }.
ladder-vote = 🗳 <b>Tadi kukis apa di { $tile }?</b> Pilih bentuk dan warna.
ladder-passed = ✅ <b>Level { $level } berhasil!</b>
ladder-failed = 💔 <b>Meleset di level { $level }, satu nyawa hilang.</b>
ladder-named =
    { $count ->
        [0] 🍪 Tebak kukis dengan lengkap tiga kali beruntun agar nyawa yang hilang kembali.
       *[other] 🍪 Kukisnya tertebak: { $count } dari 3 beruntun.
    }
ladder-life-back = ❤️ Tiga kali beruntun benar: satu nyawa kembali!
ladder-look = Waktumu untuk mengamati { $seconds } dtk.
ladder-next = Tekan <b>Siap</b> kapan saja.
ladder-paused = ⏸ Tangga menunggumu. Tekan <b>Aku kembali</b> untuk papan baru.
picture-level = Level { $level }
ladder-reached = 🪜 <b>Kamu mencapai level { $level }!</b>
ladder-new-best = 🏆 Itu rekor barumu.
ladder-best = 🏆 Rekormu level { $level }.
ladder-lapsed = ⌛ Panjatanmu berakhir setelah sehari tanpa langkah.
ladder-unplayed = 🛑 Panjatan ini berakhir sebelum ronde pertamanya selesai, jadi tidak dihitung.
ladder-share = 🪜 Aku mencapai level { $level } di tangga Cookieflip. Bisa lebih tinggi?
picture-new-best = Rekor baru!
figure-level = Level
figure-best-level = Rekor
figure-climbs = Panjatan
ladder-board = Tangga · rekor
ladder-line = { $label } { $name }: level <b>{ $level }</b>
ladder-board-empty = Belum ada yang memanjat di sini. Kirim /ladder dan jadilah yang pertama!
achievement-head-for-heights = Pemanjat ulung
achievement-head-for-heights-how = capai level 10 di tangga.
achievement-top-shelf = Rak teratas
achievement-top-shelf-how = capai level 15 di tangga.
achievement-second-helping = Tambah porsi
achievement-second-helping-how = dapatkan kembali satu nyawa di tangga.
