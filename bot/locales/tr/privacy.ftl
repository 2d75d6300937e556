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
    • Beni kullandığın gruplar ve hâlâ o gruplarda olup olmadığın. Bulmaca sonuçların ve merdiven rekorun bu grupların her birinde sıralamaya girer.
    • Düelloların ve her rakibinle arandaki galibiyet durumu. Bir düellonun bağlantısı kimde varsa adını ve puanını görebilir.
    • Gruplar için: grubun kimliği, adı ve ayarları.
    • Her komut ve dokunuş, ben onu işleyene kadar. İşleyemediklerim iki gün saklanır.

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
