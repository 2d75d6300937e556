### Machine-made translation from English, which no native speaker has checked yet.
###
### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ Ada gangguan di pihakku pada permainan { $tag }, jadi kusisihkan dulu. Ini bukan salah siapa pun, dan waktunya tidak berjalan. Kalau pengelolaku memperbaikinya, permainan akan kukembalikan. Sementara itu, kalian bisa mulai yang lain.
trouble-resumed = ✅ Permainan { $tag } sudah kembali, dan waktu yang hilang sudah diganti.
trouble-aside-toast = Ada gangguan di pihakku, jadi permainan ini disisihkan sampai pengelolaku memperbaikinya. Kamu bisa mulai yang lain.
trouble-taken-down = Permainan ini sudah dihapus.
trouble-stale-opening = Aku sedang tidak ada saat /{ $command } dikirim. Kirim lagi kalau masih mau main.

share-of-person =
    { $pool ->
        [lobby] Namamu ada di { $most } lobi terbuka, dan itu batas per orang. Mulai atau tinggalkan salah satunya dulu.
        [long] Kamu ikut { $most } gim panjang yang masih berjalan, dan itu batas per orang. Coba lagi setelah ada yang selesai.
       *[live] Kamu ikut { $most } gim langsung yang masih berjalan, dan itu batas per orang. Coba lagi setelah ada yang selesai.
    }
share-of-chat =
    { $pool ->
        [lobby] Grup ini punya { $most } lobi terbuka, dan itu batas per grup. Mulai atau /stop salah satunya dulu.
        [long] Grup ini punya { $most } gim panjang yang berjalan, dan itu batas per grup. Coba lagi setelah ada yang selesai.
       *[live] Grup ini punya { $most } gim langsung yang berjalan, dan itu batas per grup. Coba lagi setelah ada yang selesai.
    }
share-of-everyone = Ada { $most } orang yang sedang main sendiri, dan itu batas kemampuanku. Coba semenit lagi.

forget-under-way = 🧹 Aku sedang menghapus datamu. Permainannya banyak, dan pesan ini akan memberi tahu kalau sudah selesai.
forget-too-late = Kamu sudah mengonfirmasi, dan datamu sedang kuhapus. Ini tidak bisa dibatalkan.
forget-nothing-stored = Aku tidak punya datamu: mungkin sudah dihapus, atau memang tidak pernah ada.
