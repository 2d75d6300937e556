### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 gün
       *[other] { $hours } saat
    }

## Buttons

button-join = Katıl
button-leave = Ayrıl
button-youngest = En küçük benim
button-add-computer = Bilgisayar ekle
button-remove-computer = Çıkar
button-start = Başlat
button-more-seats = ➕ Yer aç
button-pause = ⏸ Mola
button-resume = Devam
button-tell-me = 🔔 Haber ver
button-take-turn = Sıramı oyna
button-plan = Oyu onayla, kart seç
button-open-turn = Özel sohbeti aç

## Lobby

lobby-live =
    🍪 <b>Cookieflip oynamaya kim var?</b>
    Biriniz gizlice bir kurabiye çevirir. Diğerleri onu bulmak için yarışır, sonra orada önceden ne olduğunu oylar.
lobby-target = Hedef puan: { $target }.
lobby-long =
    🍪 <b>Uzun bir Cookieflip oyununa kim var?</b>
    Biriniz gizlice bir kurabiye çevirir. Diğerleri müsait olunca bir dakikalığına özel sohbetime uğrar ve onu zamana karşı arar. Her sıra için { $wait } süreniz var, hedef { $target } puan.
lobby-relaxed = 🐢 Rahat tempo: düşünme süresi üç kat.
lobby-equal-turns = ⚖️ Herkes eşit sayıda çevirir.
lobby-every-finder = 🤝 Her bulana puan: +2, ilk bulana +1 daha.
lobby-seats = <b>Dolu yerler: { $taken }/{ $seats }</b>
lobby-waiting = Masaya oturmak için <b>Katıl</b> düğmesine bas. Kart çevireceğin özel sohbetim de açılır.
lobby-ready = Hâlâ yer var. Herkes gelince bir oyuncu <b>Başlat</b> düğmesine bassın.
lobby-full = Masa doldu. Bir oyuncu <b>Başlat</b> düğmesine bassın.
lobby-rematch = 🔁 Rövanş! { $names }, haydi masaya!
lobby-closes = ⏳ Kapanış: { $when }
lobby-alert = 🔔 Haber vermemi istemiştin: <b>{ $group }</b> sohbetinde lobi açıldı ({ $game }).

## A round

last-lap = 🏁 <b>{ $target } puana ulaşıldı.</b> Herkes eşit sayıda çevirene kadar devam ediyoruz.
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
i-flipped-for-the-removed = 🚪 Çeviren çıkarıldı, ben çevirdim.
go-back =
    { $mode ->
        [live] Neler olacağını görmek için <b>{ $group }</b> sohbetine dön.
       *[long] Herkes oynayınca cevap <b>{ $group }</b> sohbetinde açıklanacak.
    }
race =
    ⚡ <b>{ $round }. tur: hangi kart değişti?</b>
    Doğru +2, yanlış −1. Süre { $when } doluyor.
race-after-a-find = Bulununca { in-seconds } biter.
nobody-pointed = Kimse kart göstermedi.
flipper-did =
    { $how ->
        [chosen] çevirdi
        [timed_out] süre doldu, ben çevirdim
        [flipper_gone] gitti, ben çevirdim
       *[unrecorded] çevirme sırasıydı
    }
just-joined = katıldı
own-result = 🍪 <b>Senin { $round }. turun:</b> { $did }. Bu tur { $gain }, toplam puanın <b>{ $score }</b>.
reveal-next = 👀 Tahtayı yine inceleyin: şimdi { $name } çevirecek. <b>Hazırım</b> düğmesine basın, yoksa { $when } başlıyoruz.
reveal-deserted = 👀 Yeni tur için yeterli oyuncu yok, oyun bekleyecek.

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
    { $when } devam ediyoruz; o kişi <b>{ button-resume }</b> düğmesine basarsa daha erken.
deserted =
    💤 <b>Oyuncular bekleniyor.</b> Uzakta: { $names }.
    <b>Döndüm</b> düğmesine basın, devam edelim.
deserted-ends = Yoksa oyun { $when } bitecek.
deserted-until = Yoksa oyun bitecek: { $when }

## Practice, and the hints in its first round

hint-study = 💡 On altısını birden kimse ezberleyemez. Bir iki satırı öğren, çiftlere dikkat et.
hint-race = 💡 Emin değilsen pas bedava.
hint-vote = 💡 Kaybolan kurabiyeye oy ver.
hint-reveal = 💡 Çevrilen kart böyle kalır. Çeviren puan almaz, o yüzden sıran gelince zor bir kart seç.
practice-study = 👀 <b>Tahtayı incele.</b> Hangi kurabiye nerede, aklında tut: bilgisayar gizlice birini çevirecek. Acele etme, bitince <b>Hazırım</b> düğmesine bas.
practice-flip = 🤫 <b>Sen çeviriyorsun!</b> Bir karta dokun, bilgisayar onu bulmaya çalışsın.
practice-flipped = 🙈 <b>{ $round }. tur:</b> kartı sen çevirdin, bu tur izleyicisin.
practice-watch-race = 👀 <b>{ $round }. tur:</b> bilgisayar çevirdiğin kartı arıyor…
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
vote-is-in = 🗳 Verdiğin oy: <b>{ $vote }</b>. Tur bitene kadar değiştirebilirsin.
vote-is-in-briefly = 🗳 Verdiğin oy: <b>{ $vote }</b>.
vote-half-in = 🗳 Şimdilik seçimin: <b>{ $vote }</b>.
reveal-to-come = Sonucun burada görünecek.
result-next = Şimdi { $name } çevirecek, sonra seni çağıracağım.
result-deserted = Yeni tur için yeterli oyuncu yok, oyun bekliyor.
plan-on-offer = 🤫 <b>Sonra sen çevireceksin.</b> Şimdiden seçebilirsin.
plan = 🤫 <b>Sonraki turda sen çevireceksin.</b> Kartını şimdiden seç, kimse seni beklemesin.
call-out = { $name }, sıra sende ama sana özelden yazamıyorum. Özel sohbeti düğmeyle açabilirsin.
call-out-flip = { $name }, sen çeviriyorsun ama sana özelden yazamıyorum. Aşağıdan bir karta dokun: hangisi olduğunu yalnız sen göreceksin. Diğer turlar için özel sohbetimi aç.

## The end

end-lobby-lapsed = 🍪 <b>Bu lobi kapandı:</b> kimse Başlat düğmesine zamanında basmadı.
end-lobby-emptied = 🍪 <b>Bu lobi kapandı:</b> herkes ayrıldı.
end-nobody-came-back = 🏁 <b>Oyun bitti:</b> kimse dönmeyince yeterli oyuncu kalmadı.
end-left-waiting = 🛑 <b>Oyun yarıda bitirildi:</b> seni bir gün bekledim.
end-after-removal = 🛑 <b>Oyun yarıda bitirildi:</b> bir oyuncu çıkarılınca yeterli kişi kalmadı.
end-bot-removed = 🏁 <b>Oyun bitti:</b> sohbetten çıkarıldım.
end-could-not-post = 🏁 <b>Oyun bitti:</b> gruba yazamadım. Konu kapalı olabilir ya da beni susturmuş olabilirler.
you-won = 🏆 <b>{ $score } puanla kazandın!</b>
you-were-removed = 🚪 Bu oyundan çıkarıldın.
not-counted-for-you = Oyun senin için sayılmıyor.
unrated =
    { $reason ->
        [computer] <i>Reytingsiz: oyunda bilgisayar vardı.</i>
       *[same-line-up] <i>Reytingsiz: bu kadro bugünkü üç reytingli oyununu oynadı.</i>
    }
achievements-many = 🏅 Bir sürü yeni başarım! Seninkiler için /me yaz.

## Toasts

toast-joined-late = Oyundasın! Sonraki turda 2 puanla başlıyorsun.
toast-more-seats = Masa artık sekiz kişilik. Oturmak için Katıl düğmesine bas.
toast-too-many-alerts = Burada haber bekleyen zaten çok fazla kişi var.
alert-set = 🔔 Grupta yeni bir lobi açılınca sana özelden bir kez haber vereceğim.
toast-youngest = İlk sen çevireceksin.
toast-planned = Sonraki turda { $tile } kartını çevireceksin.
toast-visit = Kart çevrilmeden önce tahta böyleydi.
refusal-already-seated = Zaten masadasın.
refusal-table-full = Masa dolu. Bir dahaki sefere /party yazın, orada herkese yer var.
refusal-lobby-full = Masa dolu. Büyütmek için “Yer aç” düğmesine bas.
refusal-join-first = Henüz bu oyunda değilsin. Tur arasında Katıl düğmesine bas!
refusal-from-next-round = Sonraki turda başlıyorsun.
refusal-not-seated = Önce Katıl düğmesine bas.
refusal-needs-players = En az iki kişi lazım. Bir arkadaşını bekle ya da bilgisayar ekle.
refusal-not-the-flipper = Çevirme sırası sende değil.
refusal-flipper-sits-out = Kartı sen çevirdin, bu tur izleyicisin.
refusal-already-flipped = Kart zaten seçildi.
refusal-flipped-for-you = Süre doldu, senin yerine ben çevirdim.
refusal-no-second-look = Yeni tahtayı zaten gördün.
refusal-no-pausing = Bu oyunda molaya gerek yok: oyun seni bekler.
refusal-no-pauses-left = Bu oyunun iki molası da kullanıldı.
refusal-about-to-pause = Bu tur bitince zaten mola verilecek.

## Pictures

picture-flip = Çevireceğin kartı seç
picture-plan = Sonraki kartını seç
picture-watch = Sıra bilgisayarda
picture-rounds =
    { $rounds ->
        [one] tek turda
       *[other] { $rounds } turda
    }

## The command menus

command-play = Canlı oyun başlat, yaklaşık beş dakika
command-longgame = Günlere yayılan bir oyun başlat

## Guides

button-practise = Antrenman yap

## Games

already-on-join = Burada zaten bir oyun var. Masada yer var: tur arasında Katıl düğmesine bas.

## /play in private

practice-choose =
    🍪 <b>Bilgisayara karşı antrenman yap.</b> Ne kadar iyi oynasın?

    Arkadaşlarınla oynamak için beni bir gruba ekle ve orada /play yaz.
practice-is-on = Devam eden bir antrenmanın var. Başka seviye seçmek için önce /stop ile bitir.
button-level =
    { $level ->
        [easy] Kolay
        [normal] Orta
       *[hard] Zor
    }

## Commands

party-after-the-lobby = Burada açık bir lobi var. O oyun bitince ya da bitirilince parti başlayabilir.
party-instead-of-a-full-table = Burada zaten bir oyun var, masası da dolu. Bitince /party yazın, orada herkese yer var.
party-instead = 🎉 Daha kalabalık mısınız? Lobiyi /stop ile kapatın: /party herkesi alır.

## /top

button-mode =
    { $mode ->
        [live] Canlı
       *[long] Uzun
    }
provisional-rating = <i>? geçici reyting demek: reytingli oyun sayısı beşten az.</i>
top-order = <i>Beş reytingli oyunu olanlar önce gelir.</i>
top-unrated = <i>– henüz reytingli oyun yok demek. Bilgisayarlı oyunlar reytingsizdir.</i>

## The month's points, and its champion

points-rules =
    <i>Yendiğin her kişi için bir puan, birincilik için { $first } puan daha alırsın. Tek başına bilgisayarlara karşı galibiyet { $alone } puan getirir.
    Ay içindeki en iyi { $games } oyunun sayılır.
    Tacı en çok puanı olan alır; eşitlikte birinciliği çok olan, sonra oyunu az olan öne geçer.</i>

## /me

figure-rating = Reyting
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
me-no-figure = <i>– henüz ölçülecek bir şey yok demek.</i>
button-record = Oyunlar ve reytingler

rules-first-only = Bir kartı yalnızca ona ilk dokunan alır.
rules-table = Çeviren puan almaz, çevirme sırası sonraki oyuncuya geçer. Biri { $target } puana ulaşınca en yüksek puan kazanır. Puanlar sıfırın altına inmez.
crowning =
    👑 <b>{ $names }</b>, { $mode ->
        [live] canlı
       *[long] uzun
    } oyunların tacını { $count ->
        [one] kazandı
       *[other] paylaştı
    }!
rules-long = Herkes özel sohbetimde tek başına yarışır ve en kısa süre birinci olur.
