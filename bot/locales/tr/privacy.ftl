### Machine-made translation from English, which no native speaker has checked yet.
### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = Hakkında neler saklanıyor
command-forgetme = Verilerini sil

## Privacy

privacy =
    🔒 <b>Neleri saklıyorum?</b>
    • Oynarsan ya da bana yazarsan: Telegram kimliğin, adın, dilin ve ayarların (örneğin bir grubun sonraki oyunundan haberdar olma isteğin).
    • Oyunların: her çevirme, kart gösterme süresi ve oy; bunlardan doğan puanlar, reytingler ve başarımlar.
    • Beni kullandığın gruplar ve hâlâ o gruplarda olup olmadığın. Günlük bulmacaların her birinin sıralamasına girer.
    • Gruplar için: kimliği, adı ve ayarları.
    • İşleyene kadar her komut ve dokunuş. İşleyemediklerim iki gün saklanır.

    Gruptaki konuşmaların hiçbirini saklamam. Bu botu çalıştıran kişi veritabanını okuyabilir.

    /forgetme verilerini siler.
forget-ask =
    ⚠️ <b>Cookieflip verilerin silinsin mi?</b>
    Oyunlarından ayrılırsın; bütün gruplardaki reytinglerin, başarımların ve ayarların silinir. Başkalarının oyunlarında senin yerinde adsız bir oyuncu kalır. Sohbetlere gönderilmiş mesajlar yerinde durur. Bu işlem geri alınamaz.
button-erase = Evet, sil
not-your-menu = Bu soru başkasına soruldu.
forget-done = 🧹 Tamam. Artık kim olduğunu bilmiyorum.
forget-cancelled = Hiçbir şey silinmedi.

## Limits and trouble

forget-under-way = 🧹 Verilerini siliyorum. Elden geçirilecek çok oyun var; bitirince bu mesajda haber vereceğim.
forget-too-late = Zaten onayladın, verilerini siliyorum. Artık iptal edilemez.
forget-nothing-stored = Bende sana ait kayıt yok: ya zaten silindi ya da hiç olmadı.
