### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = Günün bulmacası, yaklaşık iki dakika
daily-title = Günün bulmacası
daily-label = günün bulmacası { $tag }
button-daily = Bulmacayı oyna
daily-heading = 🧩 <b>Günün bulmacası { $number }</b> · { $day }
daily-days = { $count } gün

## The offer

daily-about = Beş kez gizlice bir kurabiye çevireceğim. Onu bul, orada önceden ne olduğunu söyle. Yaklaşık iki dakika sürer, tek hakkın var.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Tamamla, bir seri başlat.
       *[other] 🔥 Mevcut serin: <b>{ daily-days }</b>. Tamamla, seri sürsün!
    }
daily-is-on = Yarım kalmış bir bulmacan var. Önce onu tamamla.
daily-once = Bu bulmacayı zaten oynadın.
daily-used = 🧩 { $number }. bulmacayı yarıda bıraktın; günde tek hakkın var.
daily-set-aside = ⚠️ Bende bir sorun çıktı, { $number }. bulmaca askıya alındı. Özür dilerim!

## Rounds

daily-study =
    👀 <b>{ $number }. bulmaca: tahtayı incele.</b> Hangi kurabiye nerede, aklında tut: gizlice birini çevireceğim. Beş tur sürer, günde tek hakkın var.
    <b>Hazırım</b> düğmesine bas, yoksa { $when } başlıyoruz.
daily-waiting =
    ⏸ <b>{ $number }. bulmaca seni bekliyor.</b>
    Sonraki tur { $round }/{ $rounds }, puanın <b>{ $score }</b>. Devam etmek için <b>Döndüm</b> düğmesine bas.
daily-lapsed = 🧩 { $number }. bulmacanın günü doldu, sen bitiremeden kapandı. Bugünkü için /daily yaz.
daily-stopped = 🛑 { $number }. bulmaca yarıda bitirildi, sayılmıyor. Sonrakinin ne zaman geleceğini /daily söyler.
daily-not-used = 🛑 Oyun ilk çevirmeden önce bitti, hakkın duruyor. Yeniden başlamak için /daily yaz.

## The result

daily-score = <b>{ $best } üzerinden { $score }</b>, süre { $time }
daily-miss-time = <i>Iskalamak ya da pas geçmek { $seconds } sn sayılır.</i>
daily-streak = 🔥 Seri: <b>{ daily-days }</b>
daily-next = Sonraki bulmaca: { $when }
daily-next-is-here = Yeni bulmaca hazır bile: /daily
daily-share = Cookieflip bulmacası { $number }: { $score }/{ $best }
picture-daily = Günün bulmacası { $number }
figure-time = Süre
figure-daily-streak = Seri
figure-place = Şu anki derece
daily-place-figure = { $place }/{ $count }

## A group's card

daily-card = Beş tur, iki dakika, özel sohbetimde herkese tek hak. { $best } puana en çok kim yaklaşacak?
daily-nobody-yet = Sıralama burada görünecek. Oynayın, yerinizi alın!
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
crowning-daily = 👑 Bulmaca tacını <b>{ $names }</b> kazandı!
rules-daily = 0 puandan başlayıp tek başına beş tur oynarsın. Eşitlikte daha hızlı olan öne geçer.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Her gün hatırlat
daily-will-remind = 🔔 Oynamadıysan her gün şu saatte hatırlatacağım: { $time } ({ $place }). /settings ile saati değiştirebilir ya da kapatabilirsin.
picture-fortnight = Son iki hafta
daily-score-untimed = <b>{ $best } üzerinden { $score }</b>
daily-unranked = 🔊 <i>Yazılı tahtada süre daha uzundur. Bu sonuçlar ayrı listelenir, derece ve taç getirmez ama seriyi sürdürür.</i>
achievement-puzzle-perfect = Kusursuz bulmaca
achievement-puzzle-perfect-how = günün bulmacasında 20 üzerinden 20 al.
achievement-puzzle-week = Tam hafta
achievement-puzzle-week-how = günün bulmacasını üst üste yedi gün bitir.
achievement-puzzle-regular = Bulmaca tutkunu
achievement-puzzle-regular-how = günün bulmacasını 30 kez bitir.
