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
###   admin: yönetici             host: botu çalıştıran       private chat: özel sohbet

## Words

brand = Cookieflip
language-name = Türkçe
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
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Bitiş: { $when }
game-label =
    { $mode ->
        [live] canlı oyun { $tag }
        [party] parti { $tag }
       *[long] uzun oyun { $tag }
    }
practice-title = Antrenman
# Stands where a title would, often before "sohbeti".
untitled-group = Adsız grup

## Buttons

button-im-back = Döndüm
button-ready = Hazırım
button-pass = Pas
button-back = Geri dön: { $group }
button-play-again = Tekrar oyna

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Masayı kuruyorum…
placeholder-reveal = 🍪 { $round }. tur bitti. Cevap geliyor…
it-was = 🎯 <b>Değişen kart: { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>{ $tile } önceden neydi?</b> Şekil ve renk seçin: her biri +1.
       *[person] 🗳 <b>{ $tile } önceden neydi?</b> Şekil ve renk seç: her biri +1.
    }
vote-live = Oylar gizli. { $when } biter.
reveal = 🍪 <b>{ $round }. tur: { $tile } kartının altında { cookie } vardı.</b>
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
        [late] geç yanıt
       *[unrecorded] kart yok
    }
missed-deadline = süre doldu
half-shape = şekil
half-colour = renk
reveal-last = 🏁 Bu son turdu!

## Absences and pauses

out-of-date = Bu mesaj artık güncel değil, silemeyeceğim kadar da eski.
out-of-date-scores = Onu kaldırdığımda puanlar şöyleydi:

## Long games

private-heading = <b>{ $group }</b> · { $game } · { $round }. tur
own-no-tile =
    { $result ->
        [passed] 🎯 Doğrusu { $tile }. Pas geçtin, kaybın yok.
        [late] 🎯 Doğrusu { $tile }. Geç kaldın ama kaybın yok.
       *[silent] 🎯 Doğrusu { $tile }. Kart göstermedin, kaybın yok.
    }
group-is-shut = ⚠️ <b>{ $group }</b> sohbetine yazamıyorum, oradaki uzun oyunun bu yüzden bekliyor. Bir yöneticiden mesaj ve fotoğraf göndermeme izin vermesini ya da konuyu yeniden açmasını iste. Yoksa oyun bitecek: { $when }

## The end

end-won =
    { $count ->
        [one] 🏆 <b>{ $names }, { $score } puanla kazandı!</b>
       *[other] 🏆 <b>{ $names }, { $score } puanla birinciliği paylaştı!</b>
    }
end-for-fun = 🎈 <b>Eğlencesine, en yüksek puan: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Oyun bitti:</b> yeterli oyuncu kalmadı.
        [stopped] 🛑 <b>Oyun yarıda bitirildi.</b>
        [lobby_closed] 🍪 <b>Bu lobi kapandı,</b> oyun oynanmadı.
       *[chat_unreachable] 🏁 <b>Oyun bitti:</b> tahtayı buraya gönderemedim.
    }
verdict =
    { $basis ->
        [played_out] Bu oyun sayılıyor.
        [cut_short] { $round }. tur sonundaki durum sayılıyor.
        [removal] Bir oyuncu çıkarıldığı için { $round }. tur sonundaki durum sayılıyor.
        [walkover] Oyun sayılıyor. Ayrılan ya da dönmeyen alt sıraya düşer.
        [too_early] Bu oyun sayılmıyor: 2. tur bitmeden sona erdi.
        [unplayed] Bu oyun sayılmıyor: kimse oynamadı.
        [level] Bu oyun sayılmıyor: kimse önde değildi.
        [no_points] Bu oyun sayılmıyor: kimse puan kazanmadı.
        [agreed] Bu oyun sayılmıyor: önde olan bitirmek istedi.
       *[called_off] Bu oyun sayılmıyor.
    }
for-fun = 🎈 Sonuç belli oldu. Eğlencesine devam edin!
place-that-counts = Geçerli derecen: { $place }.

## Toasts

toast-joined = Oyundasın!
toast-back = Hoş geldin! Oyundasın.
toast-paused = Mola verildi.
toast-will-pause = Bu tur bitince mola vereceğim.
toast-resumed = Devam ediyoruz!
toast-left = Masadan ayrıldın.
toast-started = Başlıyoruz!
toast-new-game = Yeni masa kuruldu, yerin hazır.
toast-done = Tamam.
toast-ready = Hazırsın!
toast-ready-waiting = Hazırsın! Beklediklerimiz: { $names }.
toast-flipped = { $tile } kartını çevirdin.
toast-passed = Pas geçtin. Kaybın yok.
toast-pointed = { $tile } senin. Süren: { $time }.
toast-pointed-at = { $tile } kartını gösterdin. Süren: { $time }.
toast-beaten = { $name }, { $tile } kartını { $time } farkla senden önce kaptı. Kaybın yok.
toast-try-again = Pas geç ya da şüphen varsa başkasını seç.
toast-voted = Verdiğin oy: { cookie }.
toast-voted-shape = Verdiğin oy: { shape }, renk henüz yok.
toast-voted-colour = Verdiğin oy: { colour }, şekil henüz yok.
toast-unknown-button = Bu düğme artık çalışmıyor.
toast-slow-down = Biraz yavaş! Az sonra tekrar dene.
toast-failed = Bende bir sorun çıktı, bu dokunuş sayılmadı.
refusal-game-over = O oyun bitti.
refusal-too-late = Oyun ilerledi, o düğme geride kaldı. Kaybın yok.
refusal-already-started = Oyun zaten başladı.
refusal-no-rejoining = Bu oyundan ayrıldın, yeniden katılamazsın. Sonraki oyunda görüşürüz!
refusal-removed = Bu oyundan çıkarıldın. Sonraki oyunda görüşürüz!
refusal-not-started = Oyun henüz başlamadı.
refusal-not-playing = Bu oyunda değilsin. Sonrakine katıl!
refusal-already-pointed = Seçimini zaten yaptın.
refusal-race-closed = Yarış bitti. Kaybın yok.
refusal-vote-closed = Oylama kapandı.
refusal-already-paused = Oyun zaten bekliyor.
refusal-not-paused = Oyun molada değil.
refusal-not-your-pause = Molayı yalnızca isteyen kişi erken bitirebilir.
refusal-not-yourself = Kendini çıkaramazsın. Ayrılmak için /leave yaz.
refusal-already-gone = O oyuncu artık oyunda değil.
refusal-joined-too-late = Sonradan katıldığın için buna diğer oyuncular ya da bir yönetici karar verir.
refusal-needs-an-admin = Bu kadar az oyuncu varken birini yalnızca yönetici çıkarabilir.

## Pictures

picture-welcome = Değişeni bul. Kurabiyeyi bil.
picture-study =
    { $to ->
        [group] Tahtayı inceleyin
       *[person] Tahtayı incele
    }
picture-race = Hangi kart değişti?
picture-vote = { $tile } önceden neydi?
picture-eyes = Gözler kapalı!
picture-eyes-text = Bir kurabiye çevriliyor…
picture-covered = Bakmak yok!
picture-covered-text = Kurabiyeler örtünün altında
picture-paused = Mola
picture-deserted = Oyuncular bekleniyor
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
        [late] geç kaldı
       *[unrecorded] kart yok
    }
picture-reveal = { $round }. tur
picture-under = { $tile } altında
picture-winner =
    { $count ->
        [one] { $name } kazandı!
       *[other] Ortak zafer!
    }

## Games

refusal-no-room = Fırınlarım dolu! Lütfen birkaç dakika sonra tekrar dene.
