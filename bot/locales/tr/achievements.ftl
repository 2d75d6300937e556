### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Başarımlar: { $earned }/{ $total }
achievement-new = 🏅 Yeni başarım: <b>{ $achievement }</b>
achievement-first-bite = İlk ısırık
achievement-first-bite-how = bir oyunu tamamla.
achievement-first-win = Tatlı zafer
achievement-first-win-how = bir oyun kazan.
achievement-perfect-round = Kusursuz tur
achievement-perfect-round-how = aynı turda kartı, şekli ve rengi bil.
achievement-lightning = Şimşek
achievement-lightning-how = kartı iki saniyeden kısa sürede bul.
achievement-sharp-eye = Keskin göz
achievement-sharp-eye-how = bir oyunda dört kart bul.
achievement-flawless = Sıfır kırıntı
achievement-flawless-how = bütün oyların doğruyken, hiç yanlış kart göstermeden kazan.
achievement-comeback = Geri dönüş
achievement-comeback-how = beş puan geriden gelip kazan.
achievement-photo-finish = Foto finiş
achievement-photo-finish-how = bir puan farkla kazan.
achievement-hat-trick = Üçte üç
achievement-hat-trick-how = üst üste üç oyun kazan.
achievement-full-table = Dolu masa
achievement-full-table-how = bir oyunda en az üç kişiyi yen.
achievement-slow-bake = Kısık ateş
achievement-slow-bake-how = uzun bir oyunu tamamla.
achievement-robot-tamer = Robot avcısı
achievement-robot-tamer-how = zor seviyedeki bilgisayarı yen.
