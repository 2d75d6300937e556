### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### One player is "sen", and the table is "siz". No suffix goes on a variable or a command, as its
### vowels are unknown: it stands as the subject, after a colon, or before a noun that takes the
### suffix for it ("B3 kartında", "… sohbetine", "/play komutuyla"). A noun after a number is
### singular. "Tur" is a round, and "sıra" is one player's turn.
###
### Glossary
###   tile: kart                  cookie: kurabiye            board: tahta
###   flip: çevirmek              flipper: çeviren            point at: göstermek
###   race: yarış                 vote: oy, oy vermek         tap: dokunmak, dokunuş
###   round: tur                  reveal: cevap               lobby: lobi
###   seat: yer                   live game: canlı oyun       long game: uzun oyun
###   practice: antrenman         away: uzakta                pass: pas
###   points: puan                leaderboard: sıralama       record: istatistikler
###   rating: reyting             unrated: reytingsiz         achievement: başarım
###   party: parti                daily puzzle: günün bulmacası
###   streak: seri                game night: oyun gecesi     champion: şampiyon
###   turn: sıra                  shape: şekil                colour: renk
###   stop: bitirmek              pause: mola                 remove: çıkarmak
###   admin: yönetici             host: bot sahibi            private chat: özel sohbet

## Words

brand = Cookieflip
language-name = Türkçe
shape =
    { $shape ->
        [heart] kalp
        [star] yıldız
        [circle] daire
       *[square] kare
    }
colour =
    { $colour ->
        [blue] mavi
        [red] kırmızı
        [yellow] sarı
       *[green] yeşil
    }
cookie = { colour } { shape }
computer-name =
    { $level ->
        [easy] Bilgisayar (kolay)
        [normal] Bilgisayar (orta)
       *[hard] Bilgisayar (zor)
    }
player-number = Oyuncu { $number }
presence =
    { $presence ->
        [away] uzakta
        [removed] çıkarıldı
        [dropped] oyun dışı
       *[left] ayrıldı
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } sn
# Always followed by "farkla".
split-second = kıl payı
in-seconds = { $seconds } sn sonra
in-minutes = { $minutes } dk sonra
duration =
    { $hours ->
        [72] 3 gün
       *[other] { $hours } saat
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Bitiş: { $when }
game-label =
    { $mode ->
        [live] canlı oyun { $tag }
        [party] parti { $tag }
        [daily] günün bulmacası { $tag }
       *[long] uzun oyun { $tag }
    }
practice-title = Antrenman
# Stands where a title would, often before "sohbeti".
untitled-group = Adsız grup

## Buttons

button-join = Katıl
button-leave = Ayrıl
button-youngest = En küçük benim
button-add-computer = Bilgisayar ekle
button-change-level = { $computer } ↻
button-remove-computer = Çıkar
button-start = Başlat
button-more-seats = ➕ Yer aç
button-im-back = Döndüm
button-pause = ⏸ Mola
button-resume = Devam
button-tell-me = 🔔 Haber ver
button-tell-me-next = 🔔 Sonrakini haber ver
button-ready = Hazırım
button-pass = Pas
button-take-turn = Sıramı oyna
button-open-turn = Özel sohbeti aç
button-back = Geri dön: { $group }
button-play-again = Tekrar oyna
button-shape =
    { $shape ->
        [heart] ♡ Kalp
        [star] ☆ Yıldız
        [circle] ○ Daire
       *[square] □ Kare
    }
button-colour =
    { $colour ->
        [blue] 🔵 Mavi
        [red] 🔴 Kırmızı
        [yellow] 🟡 Sarı
       *[green] 🟢 Yeşil
    }

## Lobby

lobby-live =
    🍪 <b>Cookieflip oynamaya kim var?</b>
    Biriniz gizlice bir kurabiye çevirir. Diğerleri onu bulmak için yarışır, sonra orada önceden ne olduğunu oylar. Yaklaşık beş dakika sürer, hedef { $target } puan.
lobby-long =
    🍪 <b>Uzun bir Cookieflip oyununa kim var?</b>
    Biriniz gizlice bir kurabiye çevirir. Diğerleri müsait olunca bir dakikalığına özel sohbetime uğrar ve onu zamana karşı arar. Her sıra için { $wait } süreniz var, hedef { $target } puan.
lobby-relaxed = 🐢 Rahat tempo: düşünme süresi üç kat.
lobby-equal-turns = ⚖️ Herkes eşit sayıda çevirir.
lobby-every-finder = 🤝 Her bulana puan: +2, ilk bulana +1 daha.
lobby-seats = <b>Dolu yerler: { $taken }/{ $seats }</b>
flips-first = ilk çevirecek
lobby-waiting = Masaya oturmak için <b>Katıl</b> düğmesine bas. Kart çevireceğin özel sohbetim de açılır.
lobby-ready = Hâlâ yer var. Herkes gelince bir oyuncu <b>Başlat</b> düğmesine bassın.
lobby-full = Masa doldu. Bir oyuncu <b>Başlat</b> düğmesine bassın.
lobby-could-grow = Masa doldu. <b>Başlat</b> düğmesine basın ya da <b>➕ Yer aç</b> ile masayı sekiz kişilik yapın.
lobby-rematch = 🔁 Rövanş! { $names }, haydi masaya!
lobby-closes = ⏳ Kapanış: { $when }
lobby-alert = 🔔 Haber vermemi istemiştin: <b>{ $group }</b> sohbetinde lobi açıldı ({ $game }).

## A round

scores-heading = <b>Puanlar</b> (hedef { $target })
last-lap = 🏁 <b>{ $target } puana ulaşıldı.</b> Herkes eşit sayıda çevirene kadar devam ediyoruz.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Masayı kuruyorum…
placeholder-reveal = 🍪 { $round }. tur bitti. Cevap geliyor…
study =
    👀 <b>Tahtayı inceleyin.</b> Hangi kurabiye nerede, aklınızda tutun: { $name } birazdan gizlice birini çevirecek.
    <b>Hazırım</b> düğmesine basın, yoksa { $when } başlıyoruz.
cover =
    🙈 <b>{ $round }. tur: gözler kapalı!</b>
    { $name } bir kart çeviriyor. Ayrılmayın: yeni tahta geliyor.
cover-flipper = { $name }, kartını özel sohbetimde seç. Süre { $when } doluyor.
cover-flip-here = { $name }, sana özelden yazamıyorum, aşağıdan bir karta dokun. Hangisi olduğunu yalnız sen göreceksin. Süre { $when } doluyor.
flip = 🤫 <b>Sen çeviriyorsun!</b> Kimsenin hatırlamayacağı bir kart seç ve dokun. Süre { $when } doluyor.
flipped-by-you = ✅ Çevirdin. Bu tur izleyicisin.
flipped-by-bot = ⌛ Süre doldu, senin yerine ben çevirdim. Bu tur izleyicisin.
tap-if-here = İki tur hiçbir şeye dokunmazsan seni artık beklemem.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Oyuncu ayrıldı, ben çevirdim.
       *[timed_out] ⌛ Süre doldu, ben çevirdim.
    }
go-back =
    { $mode ->
        [live] Neler olacağını görmek için <b>{ $group }</b> sohbetine dön.
       *[long] Herkes oynayınca cevap <b>{ $group }</b> sohbetinde açıklanacak.
    }
race =
    ⚡ <b>{ $round }. tur: hangi kart değişti?</b>
    Doğru +2, yanlış −1. Süre { $when } doluyor.
it-was = 🎯 <b>Değişen kart: { $tile }.</b>
claim = { $mark } { $name }: { $tile }, { $time }, { $points }
nobody-pointed = Kimse kart göstermedi.
vote = 🗳 <b>Çevrilmeden önce { $tile } kartında hangi kurabiye vardı?</b> Bir şekil, bir renk seç: her biri +1.
vote-live = Oylar gizli. Süre { $when } doluyor.
reveal = 🍪 <b>{ $round }. tur: { $tile } kartının altında { $cookie } vardı.</b>
flipper-did =
    { $how ->
        [chosen] çevirdi
        [timed_out] süre doldu, ben çevirdim
        [flipper_gone] gitti, ben çevirdim
       *[unrecorded] çevirme sırasıydı
    }
# These also follow "Senin … turun", so they have no person: neither "geçti" nor "geçtin".
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } ilk
raced-second =
    { $result ->
        [beaten] { $tile } { $time } farkla kaçtı
       *[spared] ceza yok: { $tile } { $time } farkla kapılmıştı
    }
raced-no-tile =
    { $result ->
        [passed] pas
        [silent] yanıt yok
        [away] uzakta
        [beaten] kart kapılmıştı
       *[unrecorded] kart yok
    }
half-shape = şekil
half-colour = renk
just-joined = katıldı
own-result = 🍪 <b>Senin { $round }. turun:</b> { $did }. Bu tur { $gain }, toplam puanın <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 { $names } üst üste iki tur kaçırdı ve oyun dışı kaldı.
       *[other] 💤 { $names } üst üste iki tur kaçırıp oyun dışı kaldılar.
    }
reveal-next = 👀 Tahtayı yine inceleyin: şimdi { $name } çevirecek. <b>Hazırım</b> düğmesine basın, yoksa { $when } başlıyoruz.
reveal-deserted = 👀 Yeni tur için yeterli oyuncu yok, oyun bekleyecek.
reveal-last = 🏁 Bu son turdu!

## Absences and pauses

warned = ⚠️ { $names }, { $round }. turda hiçbir şey yapmadı. Bir kez daha olursa beklemem.
went-away =
    { $count ->
        [one] 💤 { $names } uzakta; yeri ve puanı duruyor. Dönmek için bir dokunuş yeter.
       *[other] 💤 { $names } uzakta; yerleri ve puanları duruyor. Dönmek için bir dokunuş yeter.
    }
you-are-warned = ⚠️ <b>Orada mısın?</b> Bir tur kaçırdın. Bir tane daha kaçırırsan oyun seni beklemeden sürer. Bir dokunuş yeter.
you-are-away = 💤 <b>Uzaktasın.</b> Üst üste iki tur kaçırdığın için oyun artık seni beklemiyor. Yerin ve puanın duruyor: devam etmek için <b>Döndüm</b> düğmesine bas.
paused =
    ⏸ <b>Mola!</b> İsteyen: { $name }.
    Bir oyuncu <b>Devam</b> düğmesine bassın, yoksa { $when } devam ediyoruz. Tahtaya yeniden bakabileceksiniz.
deserted =
    💤 <b>Oyuncular bekleniyor.</b> Uzakta: { $names }.
    <b>Döndüm</b> düğmesine basın, devam edelim.
deserted-ends = Yoksa oyun { $when } bitecek.
deserted-until = Yoksa oyun bitecek: { $when }
out-of-date = Bu mesaj artık güncel değil, silemeyeceğim kadar da eski. Onu kaldırdığımda puanlar şöyleydi:

## Practice, and the hints in its first round

hint-study = 💡 On altısını birden kimse ezberleyemez. Bir iki satırı öğren, çiftlere dikkat et.
hint-cover = 💡 Örtü kalkınca yalnızca bir kurabiye farklı olacak.
hint-race = 💡 Emin değilsen pas bedava.
hint-vote = 💡 Kaybolan kurabiyeye oy ver.
hint-reveal = 💡 Çevrilen kart böyle kalır. Çeviren puan almaz, o yüzden sıran gelince zor bir kart seç.
practice-study = 👀 <b>Tahtayı incele.</b> Hangi kurabiye nerede, aklında tut: bilgisayar gizlice birini çevirecek. Acele etme, bitince <b>Hazırım</b> düğmesine bas.
practice-flip = 🤫 <b>Sen çeviriyorsun!</b> Bir karta dokun, bilgisayar onu bulmaya çalışsın.
practice-flipped = 🙈 <b>{ $round }. tur:</b> kartı sen çevirdin, bu tur izleyicisin.
practice-watch-race = 👀 <b>{ $round }. tur:</b> bilgisayar çevirdiğin kartı arıyor…
practice-vote = Acele etme.
practice-watch-vote = 🗳 Şimdi { $tile } kartında önceden ne olduğunu tahmin ediyor…
practice-next = 👀 Tahtayı yine incele: şimdi bilgisayar çevirecek. Bitince <b>Hazırım</b> düğmesine bas.
practice-your-flip-next = 👀 Şimdi sen çevireceksin. Hazır olunca <b>Hazırım</b> düğmesine bas.

## Long games

long-heading = <b>{ $round }. tur</b> · { $game }
long-awaiting-flip = { $name } özel sohbetimde bir kart çevirecek, bekliyoruz.
long-awaiting-visits = Özel sohbetimde sırasını henüz oynamayanlar: { $names }.
has-flipped = { $name } bir kart çevirdi.
long-all-played = Herkes oynadı.
long-study = Biriniz oynamaya başlayana kadar bu tahtayı inceleyebilirsiniz.
long-covered = Cevap açıklanana kadar tahta örtülü.
private-heading = <b>{ $group }</b> · { $game } · { $round }. tur
reminder = ⏰ <b>Hatırlatma:</b> süre azalıyor.
flip-long = 🤫 <b>Sen çeviriyorsun!</b> Çevireceğin karta dokun.
invite = 🍪 <b>Sıra sende!</b> Bir dakika sürer: eski tahtayı incele, değişen kartı zamana karşı bul, sonra oy ver.
look = 👀 <b>Kart çevrilmeden önce tahta böyleydi.</b> Ezberleyince <b>Hazırım</b> düğmesine bas, yoksa { $when } başlıyoruz.
look-used-up = Eski tahtaya bakma süreni kullandın, yeni tahta hemen geliyor.
visit-cover = 🙈 <b>Gözler kapalı…</b> Yeni tahta görününce kronometren başlayacak.
visit-race =
    ⚡ <b>Hangi kart değişti?</b> Çabuk ol!
    Doğru +2, yanlış −1. Süre { $when } doluyor.
own-right = ✅ { $tile } kartını { $time } içinde buldun. Senden hızlısı çıkmazsa +2.
own-found = ✅ { $tile } kartını { $time } içinde buldun. +2 senin, senden hızlısı çıkmazsa +1 daha.
own-wrong = ❌ Değişen kart: { $tile }. Sen { $own } kartını gösterdin ({ $time }).
own-no-tile =
    { $result ->
        [passed] 🎯 Değişen kart: { $tile }. Pas geçtin, kaybın yok.
       *[silent] 🎯 Değişen kart: { $tile }. Kart göstermedin, kaybın yok.
    }
vote-is-in = 🗳 Verdiğin oy: <b>{ $vote }</b>. Tur bitene kadar değiştirebilirsin.
vote-half-in = 🗳 Şimdilik seçimin: <b>{ $vote }</b>.
reveal-to-come = Sonucun burada görünecek.
result-next = Şimdi { $name } çevirecek, sonra seni çağıracağım.
result-deserted = Yeni tur için yeterli oyuncu yok, oyun bekliyor.
plan = 🤫 <b>Sonraki turda sen çevireceksin.</b> Kartını şimdiden seç, kimse seni beklemesin.
call-out = { $name }, sıra sende ama sana özelden yazamıyorum. Özel sohbeti düğmeyle açabilirsin.
call-out-flip = { $name }, sen çeviriyorsun ama sana özelden yazamıyorum. Aşağıdan bir karta dokun: hangisi olduğunu yalnız sen göreceksin. Diğer turlar için özel sohbetimi aç.
group-is-shut = ⚠️ <b>{ $group }</b> sohbetine yazamıyorum, oradaki uzun oyunun bu yüzden bekliyor. Bir yöneticiden mesaj ve fotoğraf göndermeme izin vermesini ya da konuyu yeniden açmasını iste. Yoksa oyun bitecek: { $when }

## The end

end-won =
    { $count ->
        [one] 🏆 <b>{ $names }, { $score } puanla kazandı!</b>
       *[other] 🏆 <b>{ $names }, { $score } puanla birinciliği paylaştı!</b>
    }
end =
    { $termination ->
        [too_few_players] 🏁 <b>Oyun bitti:</b> yeterli oyuncu kalmadı.
        [stopped] 🛑 <b>Oyun yarıda bitirildi.</b>
        [lobby_closed] 🍪 <b>Bu lobi kapandı,</b> oyun oynanmadı.
       *[chat_unreachable] 🏁 <b>Oyun bitti:</b> tahtayı buraya gönderemedim.
    }
end-lobby-lapsed = 🍪 <b>Bu lobi kapandı:</b> kimse Başlat düğmesine zamanında basmadı.
end-lobby-emptied = 🍪 <b>Bu lobi kapandı:</b> herkes ayrıldı.
end-nobody-came-back = 🏁 <b>Oyun bitti:</b> kimse dönmeyince yeterli oyuncu kalmadı.
end-left-waiting = 🛑 <b>Oyun yarıda bitirildi:</b> seni bir gün bekledim. Bu oyun sayılmıyor.
end-after-removal = 🛑 <b>Oyun yarıda bitirildi:</b> bir oyuncu çıkarılınca yeterli kişi kalmadı. Bu oyun sayılmıyor.
end-bot-removed = 🏁 <b>Oyun bitti:</b> sohbetten çıkarıldım.
end-could-not-post = 🏁 <b>Oyun bitti:</b> gruba yazamadım. Konu kapalı olabilir ya da beni susturmuş olabilirler. Bu oyun sayılmıyor.
you-won = 🏆 <b>{ $score } puanla kazandın!</b>
you-were-removed = 🚪 Bu oyundan çıkarıldın. Oyun senin için sayılmıyor.
joined-late = geç katıldı, reytingsiz
rating = reyting { $rating }
unrated =
    { $reason ->
        [computer] <i>Reytingsiz: oyunda bilgisayar vardı.</i>
       *[same-line-up] <i>Reytingsiz: bu kadro bugünkü üç reytingli oyununu oynadı.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 Bir sürü yeni başarım! Seninkiler için /me yaz.

## Toasts

toast-joined = Oyundasın!
toast-joined-late = Oyundasın! Sonraki turda 2 puanla başlıyorsun.
toast-more-seats = Masa artık sekiz kişilik. Oturmak için Katıl düğmesine bas.
toast-back = Hoş geldin! Oyundasın.
toast-paused = Mola verildi.
toast-will-pause = Bu tur bitince mola vereceğim.
toast-resumed = Devam ediyoruz!
toast-too-many-alerts = Burada haber bekleyen zaten çok fazla kişi var.
alert-set = 🔔 Grupta yeni bir lobi açılınca sana özelden bir kez haber vereceğim.
toast-left = Masadan ayrıldın.
toast-youngest = İlk sen çevireceksin.
toast-started = Başlıyoruz!
toast-new-game = Yeni masa kuruldu, yerin hazır.
toast-done = Tamam.
toast-ready = Hazırsın!
toast-ready-waiting = Hazırsın! Beklediklerimiz: { $names }.
toast-flipped = { $tile } kartını çevirdin.
toast-planned = Sonraki turda { $tile } kartını çevireceksin.
toast-visit = Kart çevrilmeden önce tahta böyleydi.
toast-passed = Pas geçtin. Kaybın yok.
toast-pointed = { $tile } senin. Süren: { $time }.
toast-pointed-at = { $tile } kartını gösterdin. Süren: { $time }.
toast-beaten = { $name }, { $tile } kartını { $time } farkla senden önce kaptı. Kaybın yok.
toast-voted = Verdiğin oy: { $vote }.
voted-shape = { $shape }, renk henüz yok
voted-colour = { $colour }, şekil henüz yok
toast-unknown-button = Bu düğme artık çalışmıyor.
toast-slow-down = Biraz yavaş! Az sonra tekrar dene.
toast-failed = Bende bir sorun çıktı, bu dokunuş sayılmadı.
refusal-game-over = O oyun bitti.
refusal-too-late = Oyun ilerledi, o düğme geride kaldı. Kaybın yok.
refusal-already-started = Oyun zaten başladı.
refusal-already-seated = Zaten masadasın.
refusal-table-full = Masa dolu. Bir dahaki sefere /party yazın, orada herkese yer var.
refusal-lobby-full = Masa dolu. Büyütmek için “Yer aç” düğmesine bas.
refusal-no-rejoining = Bu oyundan ayrıldın ya da çıkarıldın, yeniden katılamazsın. Sonraki oyunda görüşürüz!
refusal-join-first = Henüz bu oyunda değilsin. Tur arasında Katıl düğmesine bas!
refusal-from-next-round = Sonraki turda başlıyorsun.
refusal-not-started = Oyun henüz başlamadı.
refusal-not-seated = Önce Katıl düğmesine bas.
refusal-not-playing = Bu oyunda değilsin. Sonrakine katıl!
refusal-needs-players = En az iki kişi lazım. Bir arkadaşını bekle ya da bilgisayar ekle.
refusal-not-the-flipper = Çevirme sırası sende değil.
refusal-flipper-sits-out = Kartı sen çevirdin, bu tur izleyicisin.
refusal-already-flipped = Kart zaten seçildi.
refusal-flipped-for-you = Süre doldu, senin yerine ben çevirdim.
refusal-already-pointed = Seçimini zaten yaptın.
refusal-race-closed = Yarış bitti. Kaybın yok.
refusal-vote-closed = Oylama kapandı.
refusal-no-second-look = Yeni tahtayı zaten gördün.
refusal-no-pausing = Bu oyunda molaya gerek yok: oyun seni bekler.
refusal-no-pauses-left = Bu oyunun iki molası da kullanıldı.
refusal-already-paused = Oyun zaten bekliyor.
refusal-about-to-pause = Bu tur bitince zaten mola verilecek.
refusal-not-paused = Oyun molada değil.
refusal-not-yourself = Kendini çıkaramazsın. Ayrılmak için /leave yaz.
refusal-already-gone = O oyuncu artık oyunda değil.
refusal-joined-too-late = Sonradan katıldığın için buna diğer oyuncular ya da bir yönetici karar verir.
refusal-needs-an-admin = Bu kadar az oyuncu varken birini yalnızca yönetici çıkarabilir.

## Pictures

picture-welcome = Değişeni bul. Kurabiyeyi bil.
picture-study = Tahtayı incele
picture-flip = Çevireceğin kartı seç
picture-plan = Sonraki kartını seç
picture-race = Hangi kart değişti?
picture-vote = { $tile } önceden neydi?
picture-eyes = Gözler kapalı!
picture-eyes-text = Bir kurabiye çevriliyor…
picture-covered = Bakmak yok!
picture-covered-text = Kurabiyeler örtünün altında
picture-paused = Mola
picture-deserted = Oyuncular bekleniyor
picture-watch = Sıra bilgisayarda
picture-flipper-did =
    { $how ->
        [chosen] çevirdi
        [timed_out] süre doldu: çevirdim
        [flipper_gone] gitti: çevirdim
       *[unrecorded] izledi
    }
picture-no-tile =
    { $result ->
        [beaten] geç kaldı
        [spared] ceza yok
        [passed] pas
        [silent] yanıt yok
        [away] uzakta
       *[unrecorded] kart yok
    }
picture-reveal = { $round }. tur
picture-under = { $tile } altında
picture-winner =
    { $count ->
        [one] { $name } kazandı!
       *[other] Ortak zafer!
    }
picture-rounds =
    { $rounds ->
        [one] tek turda
       *[other] { $rounds } turda
    }
picture-rules = Bir tur nasıl geçer?
picture-step-study = İncele
picture-step-study-text = Kurabiyelerin yerini aklında tut.
picture-step-flip = Gözler kapalı
picture-step-flip-text = Bir oyuncu gizlice kart çevirir.
picture-step-point = Göster
picture-step-point-text = Değişen kartı ilk sen bul: +2, yanlışsa −1.
picture-step-vote = Oy ver
picture-step-vote-text = Önceden ne vardı? Şekil +1, renk +1.
