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

command-start = Bir oyun seç
command-rules = Nasıl oynanır
command-help = Neler yapabilirim

## Guides

greeting =
    🍪 <b>Merhaba! Ben Cookieflip,</b> çevrilen tek kurabiyeyi bulmaya çalıştığınız bir hafıza oyunuyum.
    Bir oyun seçin. Yönetici yetkisine ihtiyacım yok.
help-group = Bir komutu kaçırırsam sonuna adımı ekle: /play@{ $bot }
help-private = 🍪 Burada tek başına oyna ya da beni bir gruba ekle.
rules-heading = 🍪 <b>Nasıl oynanır</b>
rules-credit = <i>Piotr Siłka tarafından tasarlanan ve Egmont Polska tarafından yayımlanan bir kutu oyununun resmî olmayan uyarlamasıdır.</i>
picture-step-bot-flips = Gizlice bir kart çeviririm.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 2-8 kişilik oyun
        [party] 🎉 Herkes için parti
        [daily] 🧩 Günün bulmacası
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = Her kartın iki yüzünde de birer kurabiye var.
