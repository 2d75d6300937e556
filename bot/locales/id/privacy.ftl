### Machine-made translation from English, which no native speaker has checked yet.
### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = Data yang disimpan tentangmu
command-forgetme = Hapus datamu

## Privacy

privacy =
    🔒 <b>Yang kusimpan</b>
    • Kalau kamu main atau mengirimiku pesan: ID, nama, dan bahasa Telegram-mu, serta pengaturanmu, misalnya permintaan dikabari soal permainan berikutnya di grup.
    • Permainanmu: tiap kartu yang dibalik, waktu menunjuk, dan tebakan, serta skor, rating, dan pencapaian yang dihasilkannya.
    • Grup tempat kamu pernah memakaiku, dan apakah kamu masih di sana. Teka-teki harian dan rekor tanggamu masuk klasemen di tiap grup itu.
    • Duelmu, dan catatan menang-kalahmu dengan tiap lawan. Siapa pun yang punya tautan duel bisa melihat nama dan skormu.
    • Untuk grup: ID, nama, dan pengaturannya.
    • Tiap perintah dan ketukan, sampai selesai kuproses. Yang gagal kuproses disimpan dua hari.

    Aku sama sekali tidak menyimpan obrolan grup. Pengelola bot ini bisa membaca basis datanya.

    /forgetme menghapus datamu.
forget-ask =
    ⚠️ <b>Hapus datamu dari Cookieflip?</b>
    Kamu akan keluar dari semua permainanmu, dan kehilangan rating, pencapaian, serta pengaturanmu di semua grup. Di permainan orang lain, kursimu tetap ada tanpa nama. Pesan yang sudah ada di chat tetap di sana. Ini tidak bisa dibatalkan.
button-erase = Ya, hapus dataku
not-your-menu = Pertanyaan itu untuk orang lain.
forget-done = 🧹 Beres. Aku tidak mengenalmu lagi.
forget-cancelled = Tidak ada yang dihapus.

## Limits and trouble

forget-under-way = 🧹 Aku sedang menghapus datamu. Permainannya banyak, dan pesan ini akan memberi tahu kalau sudah selesai.
forget-too-late = Kamu sudah mengonfirmasi, dan datamu sedang kuhapus. Ini tidak bisa dibatalkan.
forget-nothing-stored = Aku tidak punya datamu: mungkin sudah dihapus, atau memang tidak pernah ada.
