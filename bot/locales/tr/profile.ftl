### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Sen ve arkadaşların için bir hafıza oyunu.

    Kurabiyeleri incele, sonra gözlerini kapat. Biri gizlice çevrilir. Onu herkesten önce bul, sonra orada önceden ne olduğunu bil.

    Günün bulmacası, bir arkadaşınla düello ya da merdivene tırmanmak için Başlat düğmesine bas. Ya da beni bir gruba ekle, hep birlikte oynayalım.
about-short = Gruplar için hafıza oyunu: çevrilen kurabiyeyi bul, sonra orada önceden ne olduğunu hatırla. 🍪
