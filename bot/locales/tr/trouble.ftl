### Machine-made translation from English, which no native speaker has checked yet.
###
### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ { $tag } oyununda bende bir sorun çıktı, ben de oyunu askıya aldım. Kimsenin suçu değil, süre de işlemiyor. Bot sahibi sorunu giderirse oyunu geri getireceğim. Bu arada yeni bir oyun başlatabilirsiniz.
trouble-resumed = ✅ { $tag } oyunu geri döndü, kaybettiği süre de geri verildi.
trouble-aside-toast = Bende bir sorun çıktı. Bot sahibi giderene kadar bu oyun askıda. Yeni bir oyun başlatabilirsin.
trouble-taken-down = Bu oyun silindi.
trouble-stale-opening = /{ $command } gönderildiğinde burada değildim. Hâlâ oynamak istiyorsan yeniden gönder.

share-of-person =
    { $pool ->
        [lobby] { $most } açık lobide adın var, kişi başına sınır bu. Önce birini başlat ya da birinden ayrıl.
        [long] Katıldığın { $most } uzun oyun hâlâ sürüyor, kişi başına sınır bu. Biri bitince tekrar dene.
       *[live] Katıldığın { $most } canlı oyun hâlâ sürüyor, kişi başına sınır bu. Biri bitince tekrar dene.
    }
share-of-chat =
    { $pool ->
        [lobby] Bu grupta { $most } açık lobi var, grup başına sınır bu. Önce birini başlat ya da /stop ile kapat.
        [long] Bu grupta { $most } uzun oyun sürüyor, grup başına sınır bu. Biri bitince tekrar dene.
       *[live] Bu grupta { $most } canlı oyun sürüyor, grup başına sınır bu. Biri bitince tekrar dene.
    }
share-of-everyone = Şu an { $most } kişi tek başına oynuyor, daha fazlasına yetişemem. Bir dakika sonra tekrar dene.

forget-under-way = 🧹 Verilerini siliyorum. Elden geçirilecek çok oyun var; bitirince bu mesajda haber vereceğim.
forget-too-late = Zaten onayladın, verilerini siliyorum. Artık iptal edilemez.
forget-nothing-stored = Bende sana ait kayıt yok: ya zaten silindi ya da hiç olmadı.
