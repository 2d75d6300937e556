### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Bir oyuncu
former-player = Eski bir oyuncu
no-record = Henüz gösterilecek bitmiş bir oyun yok. Başlatmak için bir grupta /play yaz.

## /top

span =
    { $span ->
        [month] Bu ay
        [all] Genel
       *[champions] Şampiyonlar
    }
button-mode =
    { $mode ->
        [live] Canlı
       *[long] Uzun
    }
button-older = Önceki aylar
top-board =
    { $mode ->
        [live] { $span } · canlı oyunlar
       *[long] { $span } · uzun oyunlar
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count = { $wins } galibiyet
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
champion-line = { $label }: 👑 { $name } · { win-count }
top-players = { $count } oyuncu
top-empty = Bu sıralamada henüz kimse yok. Bir oyunu tamamla, ilk sen ol!
provisional-rating = <i>? geçici reyting demek: reytingli oyun sayısı beşten az.</i>
top-order = <i>Beş reytingli oyunu olanlar önce gelir.</i>
top-unrated = <i>– henüz reytingli oyun yok demek. Bilgisayarlı oyunlar reytingsizdir.</i>
top-only-practice = Antrenmanın sıralaması yok ama /me istatistiklerini gösterir. Bir grubun sıralamasına girmek için orada /play yaz.
top-not-a-member = Artık bu grupta değilsin, o yüzden yalnızca kendi istatistiklerini gösteriyorum.
top-unchecked = Hâlâ bu grupta olup olmadığını kontrol edemedim, o yüzden yalnızca kendi istatistiklerini gösteriyorum. Sıralama için orada /top yaz.

## The month's points, and its champion

points-rules =
    <i>Yendiğin her kişi için bir puan, birincilik için { $first } puan daha alırsın. Tek başına bilgisayarlara karşı galibiyet { $alone } puan getirir.
    Ay içindeki en iyi { $games } oyunun sayılır.
    Tacı en çok puanı olan alır; eşitlikte daha az yenilen öne geçer.</i>
points-earned = 👑 Ayın puanları (en iyi { $games } oyunun sayılır): { $scorers }
champions-about = Her ayın en çok puan toplayanı
champions-by-rating = Her ayın en çok puan toplayanı. İlk taçlar reytinge göre verildi.
champions-empty = İlk şampiyon, birinin puan kazandığı ilk ay bitince taç giyecek.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Ayın şampiyonu
       *[other] Ayın şampiyonları
    }
crowning =
    👑 <b>{ $names }</b>, { $mode ->
        [live] canlı
       *[long] uzun
    } oyunların tacını { $count ->
        [one] kazandı
       *[other] paylaştı
    }!
crowning-and-more = { $names } ve { $more } kişi daha
crowning-points = { $points } puan · { win-count }
crowning-next = Yeni ay başladı, taç sahibini bekliyor: /play

## Parties, in /top and /me

button-parties = Partiler
top-parties = { $span } · partiler
top-parties-empty = Bu sıralamada henüz kimse yok. /party yaz, bütün grup birlikte oynasın!
parties-rules = <i>Yendiğin her kişi için bir puan, galibiyet için { $first } puan daha alırsın. Galibiyet için parti en az { $fewest } kişilik olmalı.</i>
parties-best = <i>Ay içindeki en iyi { $games } partin sayılır.</i>
parties-latest = Son partiler
parties-finish = { $day }: { $count } kişi içinde <b>{ $place }.</b> · skor { $score }
figure-parties = Parti
figure-month-points = Bu ayki puan
figure-best-score = En iyi skor
figure-score = Skor
figure-players = Oyuncu

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Oyun
figure-wins = Galibiyet
figure-rating = Reyting
figure-points = Puan
figure-month = Ay
figure-streak = Galibiyet serisi
figure-pointing = Kart isabeti
figure-voting = Oy isabeti
figure-fastest = En iyi süre
streak = { $now } (rekor { $best })
mode-rating =
    { $mode ->
        [live] Canlı oyun reytingi: { $rating }
       *[long] Uzun oyun reytingi: { $rating }
    }
picture-plot = Reytingin seyri
picture-no-plot = Henüz reytingli oyun yok
rivalries = <b>Teke tek</b> (önde–berabere–geride)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Başarımlar: { $earned }/{ $total }
me-no-figure = <i>– henüz ölçülecek bir şey yok demek.</i>
button-record = Oyunlar ve reytingler
button-achievements = Başarım rehberi

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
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
