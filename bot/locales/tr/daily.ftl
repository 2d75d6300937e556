### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = Günün bulmacası, yaklaşık iki dakika
daily-title = Günün bulmacası
daily-alone = Tek başına
button-daily = Günün bulmacasını oyna
button-share = Paylaş
daily-heading = 🧩 <b>Günün bulmacası { $number }</b> · { $day }
daily-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } sn
daily-days = { $count } gün

## The offer

daily-about = Beş kez gizlice bir kurabiye çevireceğim. Onu bul, orada önceden ne olduğunu söyle. Yaklaşık iki dakika sürer, tek hakkın var.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Tamamla, bir seri başlat.
       *[other] 🔥 Mevcut serin: <b>{ daily-days }</b>. Tamamla, seri sürsün!
    }
daily-is-on = Yarım kalmış bir bulmacan var. Önce onu tamamla.
daily-once = Bu bulmacadaki hakkını kullandın.
daily-used = 🧩 { $number }. bulmacayı yarıda bıraktın; günde tek hakkın var.

## Rounds

daily-study =
    👀 <b>{ $number }. bulmaca: tahtayı incele.</b> Hangi kurabiye nerede, aklında tut: gizlice birini çevireceğim. Beş tur sürer, günde tek hakkın var.
    <b>Hazırım</b> düğmesine bas, yoksa { $when } başlıyoruz.
daily-cover =
    🙈 <b>Tur { $round }/{ $rounds }: gözler kapalı!</b>
    Yeni tahta görününce kronometren başlayacak.
daily-race =
    ⚡ <b>{ $round }. tur: hangi kart değişti?</b>
    Doğru +2, yanlış −1. Süren { $seconds } sn.
daily-found = ✅ { $tile } kartını { $time } içinde buldun.
daily-wrong = ❌ Değişen kart: { $tile }. Seçimin: { $own }.
daily-vote-ends = Süre { $when } doluyor.
daily-round =
    { $did }
    Bu tur: { $gain }. Puanın: <b>{ $score }</b>.
daily-next-round = 👀 Tahtanın yeni hâlini incele. <b>Hazırım</b> düğmesine bas, yoksa { $when } yine çevireceğim.
daily-last-round = 🏁 Bu son turdu! Sonucun için <b>Hazırım</b> düğmesine bas.
daily-waiting =
    ⏸ <b>{ $number }. bulmaca seni bekliyor.</b>
    Sonraki tur { $round }/{ $rounds }, puanın <b>{ $score }</b>. Devam etmek için <b>Döndüm</b> düğmesine bas.
daily-lapsed = 🧩 { $number }. bulmaca, günü her yerde bittiği için tamamlanmadan kapandı. Bugünkü için /daily yaz.
daily-stopped = 🛑 { $number }. bulmaca yarıda bitirildi, sayılmıyor. Sonrakinin ne zaman geleceğini /daily söyler.
refusal-round-goes-on = Tur ortasında mola olmaz. Bulmaca tur arasında bekleyebilir.

## The result

daily-score = <b>{ $best } üzerinden { $score }</b>, süre { $time }
daily-miss-time = <i>Iskalamak ya da pas geçmek { $seconds } sn sayılır.</i>
daily-place =
    { $count ->
        [one] İlk tamamlayan sensin.
       *[other] Şimdilik { $count } oyuncu içinde <b>{ $place }.</b> sıradasın.
    }
daily-streak = 🔥 Seri: <b>{ daily-days }</b>
daily-next = Sonraki bulmaca: { $when }
daily-next-is-here = Yeni bulmaca hazır bile: /daily
daily-share = Cookieflip bulmacası { $number }: { $score }/{ $best }
picture-daily = Günün bulmacası { $number }
picture-tile = Kart
picture-shape = Şekil
picture-colour = Renk
figure-time = Süre
figure-daily-streak = Seri
figure-place = Şu anki derece
daily-place-figure = { $place }/{ $count }

## A group's card

daily-card = Beş çevirme, iki dakika, özel sohbetimde herkese tek hak. { $best } puana en çok kim yaklaşacak?
daily-nobody-yet = Burada henüz tamamlayan yok.
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …ve { $count } kişi daha.
daily-card-moved = 🧩 Günün bulmacası yeniden gönderildi.

## /top and /me

button-daily-board = Bulmaca
daily-week = Bu hafta
daily-board = { $span } · günün bulmacası
daily-board-empty = Henüz bulmaca çözen yok. /daily yaz, ilk sen ol!
daily-board-rules = <i>Her günün puanı toplanır. Eşitlikte süresi kısa olan öne geçer.</i>
figure-days = Gün
figure-average = Ortalama
figure-best-streak = En uzun seri
figure-puzzles = Bulmaca
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>Resimde son bulmaca var.</i>

## A group's settings

plan-no-card =
    🧩 Günün bulmacası: <b>kapalı</b>
    Her gün sıralamanızla birlikte buraya gönderebilirim.
plan-card = 🧩 Her gün bulmaca: <b>{ $time }</b>
button-card = 🧩 Bulmaca

## A person's settings

button-nudge = 🔔 Hatırlatma
ask-nudge =
    🔔 <b>Günün bulmacasını ne zaman hatırlatayım?</b>
    Günde bir kez, o da henüz oynamadıysan.
    Saat dilimi: { $zone }
plan-nudge = 🔔 Günlük hatırlatma: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 Günün bulmacası seni bekliyor. İki dakika sürer.
       *[other] 🔔 Günün bulmacası seni bekliyor. Mevcut serin: 🔥 { $streak }
    }
