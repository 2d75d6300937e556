### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Bir tur nasıl geçer?
picture-step-study = İncele
picture-step-study-text = Kurabiyelerin yerini aklında tut.
picture-step-flip = Gözler kapalı
picture-step-flip-text = Bir oyuncu gizlice kart çevirir.
picture-step-point = Göster
picture-step-point-text = Değişen kartı ilk sen bul: +2, yanlışsa −1.
picture-step-vote = Oy ver
picture-step-vote-text = Önceden ne vardı? Şekil +1, renk +1.

## The command menus

command-start = Antrenman yap ya da beni bir gruba ekle
command-rules = Nasıl oynanır
command-help = Neler yapabilirim

## Guides

greeting =
    🍪 <b>Merhaba! Ben Cookieflip,</b> çevrilen tek kurabiyeyi bulmaya çalıştığınız bir hafıza oyunuyum.

    /play@{ $bot } birkaç kişilik, beş dakikalık bir oyun başlatır. /party@{ $bot } bütün grup içindir, /longgame@{ $bot } ise günlere yayılır. /rules@{ $bot } nasıl oynandığını gösterir. Yönetici yetkisine ihtiyacım yok.
help-group =
    🍪 <b>Cookieflip</b>
    /play canlı oyun başlatır, yaklaşık beş dakika
    /party bütün grubun birlikte oynadığı bir oyun başlatır
    /longgame günlere yayılan bir oyun başlatır
    /daily günün bulmacasını ve sıralamanızı gönderir
    /board oyunu yeniden gösterir
    /pause canlı oyuna tur arasında mola verir
    /leave ile oyundan ayrılırsın, /kick bir oyuncuyu çıkarır
    /stop oyunu bitirir (yönetici ya da oyuncuların çoğu isterse)
    /top sıralamayı, /me istatistiklerini gösterir
    /settings dili, tempoyu ve ev kurallarını ayarlar (yöneticiler için)
    /rules oyunu anlatır
    /privacy nelerin saklandığını söyler

    Bir komutu kaçırırsam sonuna adımı ekle: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> gruplarda oynanır: beni bir gruba ekle ve orada /play, /party veya /longgame yaz. Bu sohbette kart çevirir, oy verir ve uzun oyunlardaki sıranı oynarsın.

    /daily günün bulmacasını, /play antrenmanı açar
    /games oyunlarını listeler, bekleyen sıranı açar
    /leave ile bir oyundan ayrılırsın
    /me istatistiklerini, /top gruplarının sıralamalarını gösterir
    /settings dilini, saat dilimini ve sessiz saatlerini ayarlar
    /rules oyunu anlatır
    /privacy nelerin saklandığını söyler, /forgetme bunları siler
rules =
    🍪 <b>Nasıl oynanır?</b>
    16 kartın her birinin iki yüzünde de birer kurabiye var. Herkes 2 puanla başlar.

    <b>1. Çevir.</b> Tahta örtülür, bir oyuncu gizlice bir kart çevirir.
    <b>2. Göster.</b> Diğerleri değişen karta dokunmak için yarışır. Doğru <b>+2</b>, yanlış <b>−1</b>, Pas 0. Bir kartı yalnızca ona ilk dokunan alır.
    <b>3. Oy ver.</b> Sonra orada önceden hangi kurabiyenin olduğunu gizlice oylarlar. Şekil <b>+1</b>, renk <b>+1</b>.

    Çeviren puan almaz, çevirme sırası sonraki oyuncuya geçer. Biri { $target } puana ulaşınca en yüksek puan kazanır. Puanlar sıfırın altına inmez.

    <i>Piotr Siłka tarafından tasarlanan ve Egmont Polska tarafından yayımlanan bir kutu oyununun resmî olmayan uyarlamasıdır.</i>
