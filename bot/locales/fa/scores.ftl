### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = یک بازیکن
former-player = بازیکن سابق
no-record = هنوز بازی تمام‌شده‌ای نیست که نشان بدهم. برای شروع، در یک گروه /play را بفرست.

## /top

span =
    { $span ->
        [month] این ماه
        [all] از ابتدا
       *[champions] قهرمان‌ها
    }
button-mode =
    { $mode ->
        [live] زنده
       *[long] طولانی
    }
button-older = ماه‌های قبل
top-board =
    { $mode ->
        [live] { $span } · بازی‌های زنده
       *[long] { $span } · بازی‌های طولانی
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count = { $wins } برد
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
champion-line = { $label }: 👑 { $name } · { win-count }
top-players = { $count } بازیکن
top-empty = هنوز کسی در این جدول نیست. یک بازی را تمام کن تا نفر اول باشی!
provisional-rating = <i>علامت ? یعنی ریتینگ موقت، با کمتر از پنج بازی ریتینگ‌دار.</i>
top-order = <i>کسانی که پنج بازی ریتینگ‌دار دارند اول می‌آیند.</i>
top-unrated = <i>علامت – یعنی هنوز بدون بازی ریتینگ‌دار. بازی با رایانه ریتینگ ندارد.</i>
top-only-practice = تمرین جدول رده‌بندی ندارد، ولی /me کارنامه‌ات را نشان می‌دهد. در یک گروه /play را بفرست تا وارد جدولش شوی.
top-not-a-member = دیگر در این گروه نیستی، پس فقط کارنامه‌ی خودت را نشان می‌دهم.
top-unchecked = نتوانستم مطمئن شوم که هنوز در این گروهی، پس فقط کارنامه‌ی خودت را نشان می‌دهم. برای جدولش، همان‌جا /top را بفرست.

## The month's points, and its champion

points-rules =
    <i>به‌ازای هر نفری که شکست بدهی یک امتیاز می‌گیری، و برای رتبه‌ی اول { $first } امتیاز دیگر. برد تک‌نفره مقابل رایانه‌ها { $alone } امتیاز دارد.
    { $games } بازی برترت در ماه حساب می‌شود.
    تاج به بیشترین امتیاز می‌رسد، و در تساوی به باخت کمتر.</i>
points-earned = 👑 امتیاز ماه ({ $games } بازی برترتان حساب می‌شود): { $scorers }
champions-about = بیشترین امتیاز هر ماه
champions-by-rating = بیشترین امتیاز هر ماه. اولین تاج‌ها بر اساس ریتینگ بود.
champions-empty = اولین قهرمان وقتی تاج می‌گیرد که ماه تمام شود و کسی در آن امتیاز گرفته باشد.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] قهرمان ماه
       *[other] قهرمان‌های ماه
    }
crowning =
    👑 تاج بازی‌های { $mode ->
        [live] زنده
       *[long] طولانی
    } { $count ->
        [one] به
       *[other] مشترکاً به
    } <b>{ $names }</b> رسید!
crowning-and-more = { $names } و { $more } نفر دیگر
crowning-points = { $points } امتیاز · { win-count }
crowning-next = ماه تازه شروع شده و تاجش می‌تواند مال هر کسی باشد: /play

## Parties, in /top and /me

button-parties = دورهمی
top-parties = { $span } · دورهمی‌ها
top-parties-empty = هنوز کسی در این جدول نیست. /party را بفرست تا کل گروه با هم بازی کند!
parties-rules = <i>به‌ازای هر نفری که شکست بدهی یک امتیاز می‌گیری، و برای برد { $first } امتیاز دیگر. برد فقط در دورهمیِ دست‌کم { $fewest } نفره حساب می‌شود.</i>
parties-best = <i>{ $games } دورهمی برترت در ماه حساب می‌شود.</i>
parties-latest = آخرین دورهمی‌ها
parties-finish = { $day }: رتبه‌ی <b>{ $place }</b> از { $count } · نتیجه { $score }
figure-parties = دورهمی‌ها
figure-month-points = امتیاز این ماه
figure-best-score = بهترین نتیجه
figure-score = نتیجه
figure-players = بازیکن‌ها

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = بازی‌ها
figure-wins = بردها
figure-rating = ریتینگ
figure-points = امتیاز
figure-month = ماه
figure-streak = زنجیره‌ی برد
figure-pointing = کارت درست
figure-voting = رأی درست
figure-fastest = سریع‌ترین کشف
streak = { $now } (رکورد { $best })
mode-rating =
    { $mode ->
        [live] ریتینگ زنده { $rating }
       *[long] ریتینگ طولانی { $rating }
    }
picture-plot = روند ریتینگ
picture-no-plot = هنوز بازی ریتینگ‌داری نیست
rivalries = <b>رودررو</b> (جلو–مساوی–عقب)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 دستاوردها: { $earned } از { $total }
me-no-figure = <i>علامت – یعنی هنوز چیزی برای سنجیدن نیست.</i>
button-record = بازی‌ها و ریتینگ‌ها
button-achievements = راه گرفتن دستاوردها

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = گاز اول
achievement-first-bite-how = یک بازی را تمام کن.
achievement-first-win = برد شیرین
achievement-first-win-how = یک بازی را ببر.
achievement-perfect-round = دور بی‌نقص
achievement-perfect-round-how = در یک دور کارت، شکل و رنگ را درست بگو.
achievement-lightning = برق‌آسا
achievement-lightning-how = کارت را در کمتر از دو ثانیه پیدا کن.
achievement-sharp-eye = تیزبین
achievement-sharp-eye-how = در یک بازی چهار کارت پیدا کن.
achievement-flawless = بی‌خطا
achievement-flawless-how = همه‌ی رأی‌ها را درست بده و بدون کارت غلط ببر.
achievement-comeback = بازگشت
achievement-comeback-how = پنج امتیاز عقب بیفت و باز هم برنده شو.
achievement-photo-finish = برد میلی‌متری
achievement-photo-finish-how = با یک امتیاز اختلاف ببر.
achievement-hat-trick = هت‌تریک
achievement-hat-trick-how = سه بازی پشت سر هم را ببر.
achievement-full-table = میز پر
achievement-full-table-how = در یک بازی دست‌کم سه نفر را شکست بده.
achievement-slow-bake = آرام‌پز
achievement-slow-bake-how = یک بازی طولانی را تمام کن.
achievement-robot-tamer = حریف ربات
achievement-robot-tamer-how = رایانه‌ی سخت را شکست بده.
