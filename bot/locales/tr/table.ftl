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
button-take-turn = Hamlemi yap
button-plan = Oyu onayla, kart seç
button-open-turn = Özel sohbeti aç

## Lobby

lobby-live = 🍪 <b>Cookieflip oynamaya kim var?</b> Hedef { $target } puan!
lobby-target = Hedef puan: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>Uzun bir oyuna kim var?</b> Her sıra için süre 3 gün.
       *[other] 🍪 <b>Uzun bir oyuna kim var?</b> Her sıra için süre { $hours } saat.
    }
lobby-relaxed = 🐢 Rahat tempo: düşünme süresi üç kat.
lobby-equal-turns = ⚖️ Herkes eşit sayıda çevirir.
lobby-every-finder = 🤝 Her bulana puan: +2, ilk bulana +1 daha.
lobby-seats = <b>Dolu yerler: { $taken }/{ $seats }</b>
lobby-waiting = <b>Katıl</b> düğmesine basın.
lobby-ready = Tamamsa <b>Başlat</b> düğmesine basın.
lobby-full = Doldu! <b>Başlat</b> düğmesine basın.
lobby-rematch = 🔁 Rövanş! { $names }, haydi masaya!
lobby-closes = ⏳ Kapanış: { $when }
lobby-alert = 🔔 Haber vermemi istemiştin: <b>{ $group }</b> sohbetinde lobi açıldı ({ game-label }).

## A round

last-lap = 🏁 Son turlar: herkes eşit sayıda çevirsin.
study = 👀 <b>Tahtayı inceleyin.</b> <b>Hazırım</b> düğmesine basın. { $when } başlıyoruz.
cover = 🙈 <b>{ $round }. tur: gözler kapalı!</b>
cover-flipper = { $name } özel sohbetimde çeviriyor. Süre { $when } doluyor.
cover-flip-here = { $name }, aşağıdan bir karta dokun. Yalnız sen göreceksin. Süre { $when } doluyor.
flip = 🤫 <b>Sen çevir!</b> Bir karta dokun. Süre { $when } doluyor.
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
        [live] <b>{ $group }</b> sohbetine dön.
       *[long] Herkes oynayınca cevap <b>{ $group }</b> sohbetinde açıklanacak.
    }
race =
    ⚡ <b>{ $round }. tur: hangi kart değişti?</b>
    Doğru +2, yanlış −1. ⏳ { $when }
race-after-a-find = Bulununca { $seconds } sn sonra biter.
nobody-pointed = Kimse kart göstermedi.
flipper-did =
    { $how ->
        [chosen] çevirdi
        [timed_out] süre doldu, ben çevirdim
        [flipper_gone] gitti, ben çevirdim
       *[unrecorded] çevirme sırasıydı
    }
just-joined = katıldı
own-result = 🍪 <b>Senin { $round }. turun:</b> { $moves }. Bu tur { $gain }, toplam puanın <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Senin { $round }. turun:</b> kartı sen çevirdin. Puanın hâlâ <b>{ $score }</b>.
        [timed_out] 🍪 <b>Senin { $round }. turun:</b> süre doldu, senin yerine ben çevirdim. Puanın hâlâ <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Senin { $round }. turun:</b> yoktun, senin yerine ben çevirdim. Puanın hâlâ <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Senin { $round }. turun:</b> çevirme sırası sendeydi. Puanın hâlâ <b>{ $score }</b>.
    }
reveal-next = 👀 Yine inceleyin: { $name }, { $when } çevirecek. <b>Hazırım</b> düğmesine basın.
reveal-deserted = 👀 Yeni tur için yeterli oyuncu yok, oyun bekleyecek.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, orada mısın? <b>Döndüm</b> düğmesine bas.
       *[other] ⚠️ { $names }, orada mısınız? <b>Döndüm</b> düğmesine basın.
    }
went-away =
    { $count ->
        [one] 💤 { $names } uzakta ama dönebilir.
       *[other] 💤 { $names } uzakta ama dönebilirler.
    }
you-are-warned = ⚠️ <b>Orada mısın?</b> Bir tur kaçırdın. Yine kaçırırsan oyun seni beklemez. Oyunda kalmak için bir düğmeye dokun.
you-are-away = 💤 <b>Uzaktasın.</b> Üst üste iki tur kaçırdığın için oyun artık seni beklemiyor. Yerin ve puanın duruyor: devam etmek için <b>Döndüm</b> düğmesine bas.
paused =
    ⏸ <b>Mola!</b> İsteyen: { $name }.
    { $when } devam ediyoruz; o kişi <b>{ button-resume }</b> düğmesine basarsa daha erken.
deserted =
    💤 <b>Oyuncular bekleniyor.</b> Uzakta: { $names }.
    { $count ->
        [1] <b>Döndüm</b> düğmesine bas, devam edelim.
       *[other] <b>Döndüm</b> düğmesine basın, devam edelim.
    }
deserted-ends = Yoksa oyun { $when } bitecek.
deserted-until = Yoksa oyun bitecek: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Bir kurabiye gizlice değişecek.
hint-race =
    { $to ->
        [group] 💡 Bilemezseniz pas, ceza yok.
       *[person] 💡 Bilemezsen pas, ceza yok.
    }
hint-vote =
    { $to ->
        [group] 💡 Kaybolanı seçin. Oylar gizli.
       *[person] 💡 Kaybolanı seç. Oylar gizli.
    }
hint-reveal = 💡 Çevrilen kart böyle kalır.
practice-study = 👀 <b>Tahtayı incele.</b> Acele etme, sonra <b>Hazırım</b> düğmesine bas.
practice-flip = 🤫 <b>Sen çeviriyorsun!</b> Bir karta dokun, bilgisayar onu bulmaya çalışsın.
practice-flipped = 🙈 <b>{ $round }. tur:</b> kartı sen çevirdin, bu tur izleyicisin.
practice-watch-race = 👀 <b>{ $round }. tur:</b> bilgisayar çevirdiğin kartı arıyor…
practice-watch-vote = 🗳 Şimdi { $tile } kartında önceden ne olduğunu tahmin ediyor…
practice-next = 👀 Tahtayı yine incele: şimdi bilgisayar çevirecek. Bitince <b>Hazırım</b> düğmesine bas.
practice-your-flip-next = 👀 Şimdi sen çevireceksin. Başlamak için <b>Hazırım</b> düğmesine bas.

## Long games

long-heading = <b>{ $round }. tur</b> · { $game }
long-awaiting-flip = { $name } çevirecek, bekliyoruz.
long-awaiting-visits = Henüz oynamayanlar: { $names }.
has-flipped = { $name } bir kart çevirdi.
long-all-played = Herkes oynadı.
long-study = 👀 Tahtayı açıkken inceleyin.
reminder = ⏰ <b>Hatırlatma:</b> süre azalıyor.
flip-long = 🤫 <b>Sen çeviriyorsun!</b> Çevireceğin karta dokun.
invite = 🍪 <b>Sıra sende!</b> Bir dakika sürer: eski tahtayı incele, değişen kartı zamana karşı bul, sonra oy ver.
look = 👀 <b>Kart çevrilmeden önce tahta böyleydi.</b> Ezberleyince <b>Hazırım</b> düğmesine bas, yoksa { $when } başlıyoruz.
look-used-up = Eski tahtaya bakma süreni kullandın, yeni tahta hemen geliyor.
visit-cover = 🙈 <b>Gözler kapalı…</b> Yeni tahta görününce kronometren başlayacak.
visit-race =
    ⚡ <b>Hangi kart değişti?</b> Çabuk ol!
    Doğru +2, yanlış −1. ⏳ { $when }
own-right = ✅ { $tile } doğru! Süren { $time }. En hızlı sensen +2.
own-found = ✅ { $tile } doğru: +2! Süren { $time }. En hızlı sensen +1 daha.
own-wrong = ❌ Doğrusu { $tile }. Senin seçimin { $own } ({ $time }).
vote-is-in = 🗳 Seçimin: <b>{ cookie }</b>. Tur bitmeden değiştirebilirsin.
vote-is-in-briefly = 🗳 Seçimin: <b>{ cookie }</b>.
vote-has-shape = 🗳 Şimdilik seçimin: <b>{ shape }, renk henüz yok</b>.
vote-has-colour = 🗳 Şimdilik seçimin: <b>{ colour }, şekil henüz yok</b>.
reveal-to-come = Cevap grupta açıklanacak.
result-next = Şimdi { $name } çevirecek, sonra seni çağıracağım.
result-deserted = Yeni tur için yeterli oyuncu yok, oyun bekliyor.
plan-on-offer = 🤫 <b>Sonra sen çevireceksin.</b> Şimdi seç, vakit kazan.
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
        [computer] Reytingsiz: bilgisayar oynadı.
        [family] Aile oyunu reytingsizdir.
        [late] Reytingsiz: sonradan katıldın.
        [words] Reytingsiz: yazılı tahtayla oynadın.
        [alone] Reytingsiz: reytingli rakip yoktu.
       *[same-line-up] Reytingsiz: aynı oyuncular bugün üç reytingli oyun oynadı.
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
refusal-table-full = Masa dolu. Bir dahaki sefere /party yaz, orada herkese yer var.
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
party-instead-of-a-full-table = Burada zaten bir oyun var, masası da dolu. Bitince /party yaz, orada herkese yer var.
party-instead = 🎉 Kalabalık mısınız? /party yazın.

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
button-family = 🧸 Aile
button-lobby-equal-turns = ⚖️ Eşit sıra
button-how = Nasıl oynanır
button-details = Ayrıntılar
button-my-result = 🏅 Sonucum
lobby-family =
    { $mode ->
        [long] 🧸 <b>Uzun bir aile oyunu!</b> En küçük önde başlar.
       *[live] 🧸 <b>Aile oyunu!</b> En küçük önde başlar.
    }
lobby-how = Biriniz gizlice bir kurabiye çevirir. Diğerleri onu bulmak için yarışır, sonra orada önceden ne olduğunu oylar.
target-family = { $rounds }. tur sonunda en yüksek puan kazanır.
lobby-house-rules = 🏠 Kurallar: { $rules }
house-rule =
    { $rule ->
        [small] küçük tahta
        [large] büyük tahta
        [relaxed] rahat tempo
        [equal_turns] eşit sıra
       *[every_finder] her bulana puan
    }
lobby-two = 💡 İki kişiyseniz bilgisayar ekleyin ya da eşit sıra seçin.
toast-family = Küçük tahta, acele yok, geride kalana çifte puan.
cover-wait = { $name } bir kart çeviriyor.
doubled = ✨ Çifte puan: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>Ne dönüş ama!</b> { $name } { $points } puan gerideydi.
        [photo_finish] 📸 <b>Foto finiş!</b> { $name }, { $time } farkla önde, { $rival } hemen arkada.
        [new_leader] 👑 <b>{ $name } öne geçti!</b>
        [fooled_all] 🎭 <b>{ $name } herkesi şaşırttı!</b>
        [all_found] 👏 <b>Herkes buldu!</b>
        [perfect] ✨ <b>{ $name } kartı, şekli ve rengi bildi!</b>
        [found] ⚡ <b>{ $name } buldu!</b>
       *[not_found] 🙈 <b>Bunu kimse bulamadı.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] { $round }. tur · Geri dönüş!
        [photo_finish] { $round }. tur · Foto finiş!
        [new_leader] { $round }. tur · Yeni lider!
        [fooled_all] { $round }. tur · Herkes yanıldı!
        [all_found] { $round }. tur · Herkes buldu!
        [perfect] { $round }. tur · Kusursuz!
        [found] { $round }. tur · Bulundu!
       *[not_found] { $round }. tur
    }
details-under = { $tile } altında: { cookie }
own-found-family = ✅ { $tile } kartını { $time } içinde buldun!
award =
    { $award ->
        [quickest] En hızlı bulan
        [trickiest] En kurnaz hamle
        [memory] En iyi hafıza
        [perfect] Kusursuz tur
        [finder] Kartal gözü
        [so_close] Kıl payı
        [colours] Renk ustası
        [shapes] Şekil ustası
        [bold] Cesur tahmin
       *[company] İyi oyun arkadaşı
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ En hızlı sen buldun.
        [trickiest] ⭐ En çok senin kartların şaşırttı.
        [memory] ⭐ En çok şekli ve rengi sen hatırladın.
        [perfect] ⭐ Bir kartı, şeklini ve rengini bildin.
        [finder] ⭐ Çevrilen bir kartı buldun.
        [so_close] ⭐ Kartı bildin ama biri daha hızlıydı.
        [colours] ⭐ Bir rengi bildin.
        [shapes] ⭐ Bir şekli bildin.
        [bold] ⭐ Göstermeye cesaret ettin.
       *[company] ⭐ Katıldığın için teşekkürler.
    }
end-achievements = 🏅 Yeni başarımlar <b>Sonucum</b> düğmesinde.
own-rating = Reytingin: { $rating } ({ $change }).
own-rating-is-new = Beş oyundan sonra netleşir.
own-points = 👑 Bu aya eklenen puan: { $points }.
own-achievements = 🏅 Yeni: { $titles }
rules-family = Bu bir aile oyunu. En küçük 4 puanla, diğerleri 2 puanla başlar. Kartı bulan herkes puan alır. Bir tura liderin en az 5 puan gerisinde başlayan, o turda iki kat kazanır. Sekiz turdan sonra, herkes eşit sayıda çevirince en yüksek puan kazanır.
practice-rival = 🤖 Rakibin: { $name }.
vote-at-a-table = 🗳 <b>{ $tile } önceden neydi?</b> Şekil ve renk seçin. Süre { $when } doluyor.
button-vote-in-private = Özelden oy ver
flip-then-go-back = Sonra <b>{ $group }</b> sohbetine dön. Bu tur izleyicisin.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
