### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Parti başlat: bütün grup birlikte oynar
button-my-score = Puanım
button-ranking = Tüm sıralama
button-find-me = Beni bul

## Rounds

party-placeholder = 🎉 Parti! Herkes oynuyor, başlıyoruz.
party-study =
    🎉 <b>Parti! Tahtayı inceleyin:</b> { $when } bir kurabiye çevireceğim.
    Sonra değişen karta dokunun. Kayıt gerekmez!
party-cover =
    🙈 <b>Tur { $round }/{ $rounds }: gözler kapalı!</b>
    Bir kurabiye çeviriyorum.
party-race =
    ⚡ <b>{ $round }. tur: hangi kart değişti?</b>
    Doğru +2, ilk +3, yanlış −1. Bitiş { $when }.
party-finders =
    { $count ->
        [0] Kimse bulamadı.
        [one] Bir oyuncu buldu.
       *[other] { $count } oyuncu buldu.
    }
party-first = ⚡ İlk bulan: { $name }, { $time }
party-tallies = Kartı bulan: { $found }/{ $count }. Kurabiyeyi bilen: { $named }.
party-nobody-yet = Henüz oynayan yok. İlk siz olun!
party-climber = 📈 { $name } artık { $place }. sırada
party-next = 👀 Tahtayı inceleyin: { $when } yine çevireceğim.
party-has-room = Herkes katılabilir.

## My score

party-own-round = { $round }. tur: { $moves }. Bu tur { $gain }.
party-own-place = Puanın: { $score }. { $count } kişi içinde { $place }. sıradasın.
party-own-none = Henüz puanın yok. Bir kart seç ya da oy ver, oyundasın!
party-own-new = { $score } puanla oyundasın. Tur bitince sıralamaya gireceksin.
party-own-gone = Artık bu partide değilsin. Son puanın: { $score }.
party-own-removed = Bu partiden çıkarıldın. Son puanın: { $score }.
party-not-played = Bu partide oynamadın.

## The end

party-many-win = 🏆 <b>{ $count } oyuncu, { $score } puanla birinciliği paylaştı!</b>
party-nobody-came = 🏁 <b>Parti bitti:</b> iki tur boyunca kimse düğmelere dokunmadı.
party-everyone-left = 🏁 <b>Parti bitti:</b> kimse kalmadı.
party-no-winner = 🏁 <b>Parti bitti,</b> kazanan yok.
party-ended-early = İki tur boyunca kimse düğmelere dokunmayınca parti erken bitti.
party-for-fun = <i>Geçerli dereceler “{ button-my-score }” düğmesinde.</i>
party-tie = <i>Eşitlikte daha çok bulan, sonra daha hızlı bulan öne geçer.</i>
party-too-small = <i>Galibiyetin /top sıralamasında sayılması için en az { $fewest } oyuncu gerekir.</i>
party-ranking = 🎉 <b>Tüm sıralama</b> ({ $page }/{ $pages })

## Commands

party-is-on = Burada parti var, herkes katılabilir: düğmeler çıkınca bir kart seçmen yeter.
refusal-party-full = Bu parti dolu: 500 oyuncuya ulaştı. Sonrakinde görüşürüz!
refusal-party-goes-on = Partide mola olmaz. Bir tur kaçırırsan kaybın yok.
refusal-not-the-opener = Partiyi yalnızca bir yönetici ya da onu başlatan bitirebilir.

## Pictures

picture-party-round = Tur { $round }/{ $rounds }
picture-party-first = İlk bulan: { $time }
picture-party-nobody = Kimse bulamadı
picture-party-found = Kartı bulan
picture-party-named = Kurabiyeyi bilen
picture-for-fun = Eğlencesine
picture-party-of =
    { $count ->
        [one] tek kişilik parti
       *[other] { $count } kişilik parti
    }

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
figure-score = Skor
figure-players = Oyuncu
crowning-party = 👑 Parti tacını <b>{ $names }</b> kazandı!
rules-party = Herkes aynı anda oynar; kart gösteren ya da oy veren katılmış olur. Kartı herkes bulabilir, ilk bulan 1 puan fazla alır. Yedi turdan sonra en yüksek puan kazanır.
help-party =
    🎉 <b>Parti sürüyor.</b> Tahtanın altından kart seçen ya da oy veren katılmış olur. Mola verilemez.
    /board tahtayı yeniden gönderir
    /rules kuralları anlatır
    /leave partiden ayrılmak içindir
    /stop partiyi bitirir (yalnız yönetici ya da başlatan)

## News, hints, awards and look-ups

button-party-details = Ayrıntılar
party-new-leader = 👑 { $name } liderliğe yükseldi!
party-photo-finish = 📸 Foto finiş! { $name } kıl payı önde.
party-fooled = 🙈 Bu sefer herkes yanıldı!
party-hint-vote = 💡 Sonra, çevrilmeden önce orada olan kurabiyeyi seç.
party-hint-study = 💡 Sonra tahtayı yeniden incele: çevrilen kart öyle kalır.
party-award =
    { $award ->
        [quickest] ⚡ Partinin en hızlı bulanı sensin: { $time }!
        [every-tile] 🎯 Kartı her turda buldun!
        [cookies] 🍪 Ne hafıza ama! { $count } kurabiyeyi tam bildin.
        [tiles] 🎯 Gözün keskin! { $count } kart buldun.
       *[every-round] 👏 Her turda oynadın!
    }
party-own-month = Bu ayki parti puanın: { $points }.
party-not-your-link = Bu bağlantı senin değil ya da parti artık yok. Grupta, partinin altındaki “{ button-ranking }” düğmesine dokun.
party-line = { $place }. { $name }: { $score }
