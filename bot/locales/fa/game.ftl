### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### Friendly written Persian, with Latin digits and Gregorian dates. One player is "تو" and a group
### is "شما". The ezafe after a silent ه is "ه‌ی". Names take no suffix. A button named in plain
### text stands in «». No direction marks: the bot adds them.
###
### Glossary:
###   tile = کارت
###   cookie = کلوچه
###   board = صفحه
###   flip = برگرداندن
###   flipper = برگرداننده
###   point at = نشان دادن
###   race = مسابقه
###   vote = رأی
###   round = دور
###   turn = نوبت
###   reveal = اعلام نتیجه
###   lobby = لابی
###   seat = صندلی
###   live game = بازی زنده
###   long game = بازی طولانی
###   practice = تمرین
###   away = غایب
###   pass = پاس
###   pause = مکث
###   stop = متوقف کردن
###   remove (a player) = بیرون گذاشتن
###   private chat = چت خصوصی
###   admin = ادمین
###   points = امتیاز
###   leaderboard = جدول رده‌بندی
###   rating = ریتینگ
###   record = کارنامه
###   achievement = دستاورد
###   party = دورهمی
###   daily puzzle = معمای روز
###   streak = زنجیره
###   game night = شب بازی
###   champion = قهرمان

## Words

brand = Cookieflip
language-name = فارسی
computer-name =
    { $level ->
        [easy] رایانه (آسان)
        [normal] رایانه (متوسط)
       *[hard] رایانه (سخت)
    }
player-number = بازیکن { $number }
presence =
    { $presence ->
        [away] غایب
        [removed] اخراج شد
        [dropped] کنار ماند
       *[left] رفت
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } ثانیه
split-second = کسری از ثانیه
in-seconds = { $seconds } ثانیه دیگر
in-minutes = { $minutes } دقیقه دیگر
moment = { $day }، { $time } ({ $place })
deadline = ⏳ تا { $when }
game-label =
    { $mode ->
        [live] بازی زنده { $tag }
        [party] دورهمی { $tag }
       *[long] بازی طولانی { $tag }
    }
practice-title = تمرین
untitled-group = گروه بی‌نام

## Buttons

button-im-back = برگشتم
button-ready = آماده‌ام
button-pass = پاس
button-back = بازگشت به { $group }
button-play-again = بازی دوباره

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 دارم میز را می‌چینم…
placeholder-reveal = 🍪 دور { $round } تمام شد. و اما نتیجه…
it-was = 🎯 <b>کارت { $tile } بود.</b>
vote =
    { $to ->
        [group] 🗳 <b>قبلاً روی { $tile } چه بود؟</b> شکل و رنگ را بزنید: هر کدام +1.
       *[person] 🗳 <b>قبلاً روی { $tile } چه بود؟</b> شکل و رنگ را بزن: هر کدام +1.
    }
vote-live = رأی‌ها مخفی است. پایان: { $when }.
reveal = 🍪 <b>دور { $round }: زیر { $tile }، { cookie } بود.</b>
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } اول
raced-second =
    { $result ->
        [beaten] برای { $tile }، { $time } دیر شد
       *[spared] به خیر گذشت: { $tile } را { $time } زودتر گرفتند
    }
raced-no-tile =
    { $result ->
        [passed] پاس
        [silent] بی‌جواب
        [away] غایب
        [beaten] کارت را زودتر گرفتند
        [late] جواب دیرهنگام
       *[unrecorded] بدون کارت
    }
missed-deadline = مهلت گذشت
half-shape = شکل
half-colour = رنگ
reveal-last = 🏁 این دور آخر بود!

## Absences and pauses

out-of-date = این پیام دیگر به‌روز نیست و آن‌قدر قدیمی است که نمی‌توانم پاکش کنم.
out-of-date-scores = امتیازها وقتی کنارش گذاشتم:

## Long games

private-heading = <b>{ $group }</b> · { $game } · دور { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 کارت { $tile } بود. پاس را زدی؛ ضرری ندارد.
        [late] 🎯 کارت { $tile } بود. دیر نشان دادی؛ ضرری ندارد.
       *[silent] 🎯 کارت { $tile } بود. کارتی نشان ندادی؛ ضرری ندارد.
    }
group-is-shut = ⚠️ نمی‌توانم در <b>{ $group }</b> پیام بفرستم، برای همین بازی طولانی‌ات آنجا معطل مانده. از یک ادمین بخواه اجازه‌ی ارسال پیام و عکس به من بدهد، یا تاپیک را دوباره باز کند. وگرنه بازی تمام می‌شود: { $when }

## The end

end-won =
    { $count ->
        [one] 🏆 <b>{ $names } با { $score } امتیاز برنده شد!</b>
       *[other] 🏆 <b>{ $names } با { $score } امتیاز، مشترکاً برنده شدند!</b>
    }
end-for-fun = 🎈 <b>فقط برای تفریح، بالاترین امتیاز: { $names }، { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>بازی تمام شد:</b> بازیکن کافی نمانده.
        [stopped] 🛑 <b>بازی متوقف شد.</b>
        [lobby_closed] 🍪 <b>این لابی بسته شد</b> و بازی‌ای سر نگرفت.
       *[chat_unreachable] 🏁 <b>بازی تمام شد:</b> نتوانستم صفحه‌اش را اینجا بفرستم.
    }
verdict =
    { $basis ->
        [played_out] این بازی حساب می‌شود.
        [cut_short] نتیجه‌ی بعد از دور { $round } حساب می‌شود.
        [removal] نتیجه‌ی بعد از دور { $round } حساب می‌شود، وقتی یک نفر بیرون گذاشته شد.
        [walkover] حساب می‌شود. هر که رفته یا غایب مانده پایین‌تر است.
        [too_early] حساب نمی‌شود: پیش از پایان دور 2 تمام شد.
        [unplayed] حساب نمی‌شود: کسی بازی نکرد.
        [level] حساب نمی‌شود: کسی جلو نبود.
        [no_points] حساب نمی‌شود: کسی امتیازی نگرفت.
        [agreed] حساب نمی‌شود: نفر اول خواست تمامش کند.
       *[called_off] حساب نمی‌شود.
    }
for-fun = 🎈 نتیجه قطعی شد. برای تفریح ادامه بدهید!
place-that-counts = رتبه‌ای که برایت حساب می‌شود: { $place }.

## Toasts

toast-joined = وارد بازی شدی!
toast-back = خوش آمدی! در بازی هستی.
toast-paused = مکث کردیم.
toast-will-pause = این دور که تمام شد، مکث می‌کنم.
toast-resumed = ادامه می‌دهیم!
toast-left = از سر میز بلند شدی.
toast-started = بزن بریم!
toast-new-game = میز تازه چیده شد و تو هم صندلی داری.
toast-done = انجام شد.
toast-ready = آماده‌ای!
toast-ready-waiting = آماده‌ای! منتظر { $names } هستیم.
toast-flipped = { $tile } را برگرداندی.
toast-passed = پاس را زدی. امتیازی از دست نمی‌دهی.
toast-pointed = { $tile } را در { $time } گرفتی.
toast-pointed-at = { $tile } را در { $time } نشان دادی.
toast-beaten = { $name } کارت { $tile } را { $time } زودتر از تو گرفت. امتیازی از دست نمی‌دهی.
toast-try-again = «پاس» را بزن، یا اگر شک داری یکی دیگر را بزن.
toast-voted = رأی تو: { cookie }.
toast-voted-shape = رأی تو: { shape }، هنوز بدون رنگ.
toast-voted-colour = رأی تو: { colour }، هنوز بدون شکل.
toast-unknown-button = این دکمه دیگر کار نمی‌کند.
toast-slow-down = یواش‌تر! یک لحظه‌ی دیگر دوباره بزن.
toast-failed = مشکلی از طرف من پیش آمد و دکمه‌ای که زدی ثبت نشد.
refusal-game-over = آن بازی تمام شده.
refusal-too-late = وقت آن دکمه گذشته. امتیازی از دست نمی‌دهی.
refusal-already-started = بازی قبلاً شروع شده.
refusal-no-rejoining = از این بازی رفته‌ای، پس نمی‌توانی برگردی. بازی بعدی می‌بینمت!
refusal-removed = از این بازی بیرون گذاشته شدی. بازی بعدی می‌بینمت!
refusal-not-started = بازی هنوز شروع نشده.
refusal-not-playing = در این بازی نیستی. به بازی بعدی بیا!
refusal-already-pointed = قبلاً کارتی نشان داده‌ای.
refusal-race-closed = مسابقه تمام شده. امتیازی از دست نمی‌دهی.
refusal-vote-closed = رأی‌گیری تمام شده.
refusal-already-paused = بازی همین حالا هم منتظر است.
refusal-not-paused = بازی در حال مکث نیست.
refusal-not-your-pause = فقط کسی که مکث خواسته می‌تواند زودتر تمامش کند.
refusal-not-yourself = نمی‌توانی خودت را بیرون بگذاری. برای رفتن، /leave را بفرست.
refusal-already-gone = آن بازیکن دیگر در بازی نیست.
refusal-joined-too-late = تو دیر پیوستی، پس تصمیمش با بقیه‌ی بازیکن‌ها یا یک ادمین است.
refusal-needs-an-admin = با این تعداد کم، فقط ادمین می‌تواند کسی را بیرون بگذارد.

## Pictures

picture-welcome = چه عوض شد؟ قبلش چه بود؟
picture-study =
    { $to ->
        [group] خوب نگاه کنید
       *[person] خوب نگاه کن
    }
picture-race = کدام کارت عوض شد؟
picture-vote = قبلاً روی { $tile } چه بود؟
picture-eyes = چشم‌ها بسته!
picture-eyes-text = در حال برگرداندن یک کلوچه…
picture-covered = دید زدن ممنوع!
picture-covered-text = کلوچه‌ها زیر پارچه‌اند
picture-paused = مکث
picture-deserted = منتظر بازیکن‌ها
picture-flipper-did =
    { $how ->
        [chosen] برگرداند
        [timed_out] دیر شد: من برگرداندم
        [flipper_gone] رفت: من برگرداندم
       *[unrecorded] تماشاچی
    }
picture-no-tile =
    { $result ->
        [beaten] دیر رسید
        [spared] قسر در رفت
        [passed] پاس
        [silent] بی‌جواب
        [away] غایب
        [late] دیر
       *[unrecorded] بدون کارت
    }
picture-reveal = دور { $round }
picture-under = زیر { $tile }
picture-winner =
    { $count ->
        [one] { $name } برنده شد!
       *[other] برد مشترک!
    }

## Games

refusal-no-room = همه‌ی فرهایم پر است! لطفاً چند دقیقه‌ی دیگر دوباره امتحان کن.
