### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Sen ve arkadaşların için bir hafıza oyunu.

    Kurabiyeleri inceleyin, sonra gözlerinizi kapatın. Bir oyuncu gizlice bir kurabiye çevirir. Diğerleri onu bulmak için yarışır, sonra orada önceden ne olduğunu oylar.

    Beni bir gruba ekle; hızlı bir oyun için /play, günlere yayılan bir oyun için /longgame yaz. Ya da Başlat düğmesine basıp burada antrenman yap.
about-short = Gruplar için hafıza oyunu: çevrilen kurabiyeyi bul, sonra orada önceden ne olduğunu hatırla. 🍪
