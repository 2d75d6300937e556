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
shape =
    { $shape ->
        [heart] قلب
        [star] ستاره
        [circle] دایره
       *[square] مربع
    }
colour =
    { $colour ->
        [blue] آبی
        [red] قرمز
        [yellow] زرد
       *[green] سبز
    }
# The ezafe is written only after a silent ه.
cookie =
    { $shape ->
        [heart] قلب { colour }
        [star] ستاره‌ی { colour }
        [circle] دایره‌ی { colour }
       *[square] مربع { colour }
    }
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
duration =
    { $hours ->
        [72] 3 روز
       *[other] { $hours } ساعت
    }
moment = { $day }، { $time } ({ $place })
deadline = ⏳ تا { $when }
game-label =
    { $mode ->
        [live] بازی زنده { $tag }
        [party] دورهمی { $tag }
        [daily] معمای روز { $tag }
       *[long] بازی طولانی { $tag }
    }
practice-title = تمرین
untitled-group = گروهت

## Buttons

button-join = پیوستن
button-leave = خروج
button-youngest = من کوچک‌ترینم
button-add-computer = افزودن رایانه
button-change-level = { $computer } ↻
button-remove-computer = حذف
button-start = شروع
button-more-seats = ➕ صندلی بیشتر
button-im-back = برگشتم
button-pause = ⏸ مکث
button-resume = ادامه
button-tell-me = 🔔 خبرم کن
button-tell-me-next = 🔔 دفعه‌ی بعد خبرم کن
button-ready = آماده‌ام
button-pass = پاس
button-take-turn = شروع نوبتم
button-open-turn = رفتن به چت خصوصی
button-back = بازگشت به { $group }
button-play-again = بازی دوباره
button-shape =
    { $shape ->
        [heart] ♡ قلب
        [star] ☆ ستاره
        [circle] ○ دایره
       *[square] □ مربع
    }
button-colour =
    { $colour ->
        [blue] 🔵 آبی
        [red] 🔴 قرمز
        [yellow] 🟡 زرد
       *[green] 🟢 سبز
    }

## Lobby

lobby-live =
    🍪 <b>کی پایه‌ی یک دست Cookieflip است؟</b>
    یکی از شما یواشکی کلوچه‌ای را برمی‌گرداند. بقیه سر پیدا کردنش مسابقه می‌دهند و بعد رأی می‌دهند که قبلش آنجا چه بود. حدود پنج دقیقه، تا { $target } امتیاز.
lobby-long =
    🍪 <b>کی پایه‌ی یک بازی طولانی Cookieflip است؟</b>
    یکی از شما یواشکی کلوچه‌ای را برمی‌گرداند. بقیه هر وقت توانستند یک دقیقه به چت خصوصی من می‌آیند تا با کرنومتر پیدایش کنند. برای هر نوبت { $wait } وقت دارید و بازی تا { $target } امتیاز است.
lobby-relaxed = 🐢 سرعت آرام: سه برابر وقت برای فکر کردن.
lobby-equal-turns = ⚖️ همه به یک تعداد کارت برمی‌گردانند.
lobby-every-finder = 🤝 امتیاز به هر یابنده: نفری +2، و +1 اضافه برای نفر اول.
lobby-seats = <b>صندلی‌های پر: { $taken } از { $seats }</b>
flips-first = اول برمی‌گرداند
lobby-waiting = برای نشستن، <b>پیوستن</b> را بزنید. چت خصوصی من هم باز می‌شود؛ کارت را آنجا برمی‌گردانید.
lobby-ready = هنوز جا هست. همه که آمدند، یکی از بازیکن‌ها <b>شروع</b> را بزند.
lobby-full = میز پر شد. یکی از بازیکن‌ها <b>شروع</b> را بزند.
lobby-could-grow = میز پر شد. یکی از بازیکن‌ها <b>شروع</b> را بزند، یا با <b>➕ صندلی بیشتر</b> برای هشت نفر جا باز کند.
lobby-rematch = 🔁 یک دست دیگر! { $names }، بفرمایید.
lobby-closes = ⏳ باز تا { $when }
lobby-alert = 🔔 خواسته بودی خبرت کنم: در <b>{ $group }</b> یک لابی باز شده ({ $game }).

## A round

scores-heading = <b>امتیازها</b> (بازی تا { $target })
last-lap = 🏁 <b>به { $target } رسیدیم.</b> ادامه می‌دهیم تا همه به یک تعداد کارت برگردانند.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 دارم میز را می‌چینم…
placeholder-reveal = 🍪 دور { $round } تمام شد. و اما نتیجه…
study =
    👀 <b>صفحه را خوب ببینید.</b> جای کلوچه‌ها یادتان بماند: الان { $name } یواشکی یکی را برمی‌گرداند.
    حاضر که شدید <b>آماده‌ام</b> را بزنید، وگرنه { $when } شروع می‌کنیم.
cover =
    🙈 <b>دور { $round }: چشم‌ها بسته!</b>
    { $name } دارد کارتی را برمی‌گرداند. همین‌جا بمانید: الان صفحه‌ی تازه می‌آید.
cover-flipper = { $name }، کارت را در چت خصوصی من انتخاب کن. پایان وقت: { $when }.
cover-flip-here = { $name }، نمی‌توانم به تو پیام خصوصی بدهم؛ همین پایین روی یک کارت بزن. فقط خودت می‌بینی کدام است. پایان وقت: { $when }.
flip = 🤫 <b>تو برمی‌گردانی!</b> روی یک کارت بزن؛ کارتی که یاد بقیه نمانده باشد. پایان وقت: { $when }.
flipped-by-you = ✅ برگرداندی. این دور تماشاچی هستی.
flipped-by-bot = ⌛ وقت تمام شد و من به‌جایت کارتی را برگرداندم. این دور تماشاچی هستی.
tap-if-here = اگر دو دور هیچ دکمه‌ای نزنی، دیگر منتظرت نمی‌مانم.
i-flipped =
    { $why ->
        [flipper_gone] 👋 برگرداننده رفت، پس من برگرداندم.
       *[timed_out] ⌛ وقت تمام شد، پس من برگرداندم.
    }
go-back =
    { $mode ->
        [live] به <b>{ $group }</b> برگرد و ببین چه می‌شود.
       *[long] همه که بازی کردند، نتیجه در <b>{ $group }</b> اعلام می‌شود.
    }
race =
    ⚡ <b>دور { $round }: کدام کارت عوض شد؟</b>
    درست +2، غلط −1. پایان: { $when }.
it-was = 🎯 <b>کارت { $tile } بود.</b>
claim = { $mark } { $name }: { $tile } در { $time }، { $points }
nobody-pointed = کسی کارتی نشان نداد.
vote = 🗳 <b>قبل از برگرداندن، کدام کلوچه روی { $tile } بود؟</b> انتخاب شکل و رنگ: هر کدام +1.
vote-live = رأی‌ها مخفی است. پایان: { $when }.
reveal = 🍪 <b>دور { $round }: زیر { $tile }، { $cookie } بود.</b>
flipper-did =
    { $how ->
        [chosen] برگرداننده
        [timed_out] وقت تمام شد، من برگرداندم
        [flipper_gone] رفت، من برگرداندم
       *[unrecorded] برگرداننده و تماشاچی
    }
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
       *[unrecorded] بدون کارت
    }
half-shape = شکل
half-colour = رنگ
just-joined = پیوست
own-result = 🍪 <b>دور { $round } برای تو:</b> { $did }. یعنی { $gain }، و حالا <b>{ $score }</b> امتیاز داری.
dropped =
    { $count ->
        [one] 💤 { $names } دو دور پشت هم بازی نکرد و از بازی کنار ماند.
       *[other] 💤 { $names } دو دور پشت هم بازی نکردند و از بازی کنار ماندند.
    }
reveal-next = 👀 دوباره صفحه را خوب ببینید: حالا { $name } برمی‌گرداند. <b>آماده‌ام</b> را بزنید، وگرنه { $when } ادامه می‌دهیم.
reveal-deserted = 👀 برای دور بعد تعدادمان کم است، پس بازی منتظر می‌ماند.
reveal-last = 🏁 این دور آخر بود!

## Absences and pauses

warned = ⚠️ در دور { $round } از { $names } خبری نشد. اگر تکرار شود، منتظر نمی‌مانم.
went-away =
    { $count ->
        [one] 💤 { $names } غایب است؛ صندلی و امتیازش می‌ماند. هر دکمه‌ای بزنی برمی‌گردی.
       *[other] 💤 { $names } غایب‌اند؛ صندلی و امتیازشان می‌ماند. هر دکمه‌ای بزنید برمی‌گردید.
    }
you-are-warned = ⚠️ <b>هنوز هستی؟</b> یک دور بازی نکردی. اگر تکرار شود، بازی منتظرت نمی‌ماند. هر دکمه‌ای بزنی کافی است.
you-are-away = 💤 <b>غایب هستی.</b> دو دور پشت هم بازی نکردی، پس بازی دیگر منتظرت نمی‌ماند. صندلی و امتیازت محفوظ است: برای ادامه، <b>برگشتم</b> را بزن.
paused =
    ⏸ <b>مکث</b> به درخواست { $name }.
    یکی از بازیکن‌ها <b>ادامه</b> را بزند، وگرنه { $when } ادامه می‌دهیم. صفحه را دوباره نشانتان می‌دهم.
deserted =
    💤 <b>منتظر بازیکن‌ها هستیم.</b> غایب: { $names }.
    <b>برگشتم</b> را بزنید تا ادامه بدهیم.
deserted-ends = وگرنه بازی { $when } تمام می‌شود.
deserted-until = وگرنه بازی تمام می‌شود: { $when }
out-of-date = این پیام دیگر به‌روز نیست و آن‌قدر قدیمی است که نمی‌توانم پاکش کنم. امتیازها وقتی کنارش گذاشتم:

## Practice, and the hints in its first round

hint-study = 💡 هیچ‌کس هر شانزده تا یادش نمی‌ماند. یکی دو ردیف را یاد بگیر و دنبال جفت‌ها بگرد.
hint-cover = 💡 پارچه که کنار برود، دقیقاً یک کلوچه عوض شده است.
hint-race = 💡 مطمئن نیستی؟ «پاس» ضرری ندارد.
hint-vote = 💡 به همانی رأی بده که غیب شده.
hint-reveal = 💡 کارتِ برگردانده‌شده همین‌طور می‌ماند. برگرداننده امتیاز نمی‌گیرد، پس کارت سختی را برگردان.
practice-study = 👀 <b>صفحه را خوب ببین.</b> جای کلوچه‌ها یادت بماند: رایانه یواشکی یکی را برمی‌گرداند. عجله نکن، بعد <b>آماده‌ام</b> را بزن.
practice-flip = 🤫 <b>تو برمی‌گردانی!</b> روی یک کارت بزن؛ رایانه سعی می‌کند پیدایش کند.
practice-flipped = 🙈 <b>دور { $round }:</b> تو برگرداندی، پس این دور فقط تماشا کن.
practice-watch-race = 👀 <b>دور { $round }:</b> رایانه دنبال کارتی می‌گردد که برگرداندی…
practice-vote = عجله نکن.
practice-watch-vote = 🗳 حالا دارد حدس می‌زند قبلاً روی { $tile } چه بود…
practice-next = 👀 دوباره صفحه را خوب ببین: حالا رایانه برمی‌گرداند. هر وقت خواستی <b>آماده‌ام</b> را بزن.
practice-your-flip-next = 👀 حالا تو برمی‌گردانی. هر وقت خواستی <b>آماده‌ام</b> را بزن.

## Long games

long-heading = <b>دور { $round }</b> · { $game }
long-awaiting-flip = منتظریم { $name } در چت خصوصی من کارتی را برگرداند.
long-awaiting-visits = در چت خصوصی من هنوز نوبت این‌ها مانده: { $names }.
has-flipped = { $name } کارتی را برگرداند.
long-all-played = همه بازی کرده‌اند.
long-study = تا اولین نفر نوبتش را شروع نکرده، می‌توانید این صفحه را ببینید.
long-covered = صفحه تا اعلام نتیجه پوشیده می‌ماند.
private-heading = <b>{ $group }</b> · { $game } · دور { $round }
reminder = ⏰ <b>یادآوری:</b> وقت دارد تمام می‌شود.
flip-long = 🤫 <b>تو برمی‌گردانی!</b> روی یک کارت بزن.
invite = 🍪 <b>نوبت توست!</b> یک دقیقه بیشتر نیست: صفحه‌ی قبلی را ببین، با کرنومتر تغییر را پیدا کن، بعد رأی بده.
look = 👀 <b>این صفحه‌ی قبل از برگرداندن است.</b> یادش که گرفتی <b>آماده‌ام</b> را بزن، وگرنه { $when } ادامه می‌دهیم.
look-used-up = وقتت برای دیدن صفحه‌ی قبلی تمام شده، پس صفحه‌ی تازه بلافاصله می‌آید.
visit-cover = 🙈 <b>چشم‌ها بسته…</b> صفحه‌ی تازه که بیاید، کرنومترت راه می‌افتد.
visit-race =
    ⚡ <b>کدام کارت عوض شد؟</b> زود باش!
    درست +2، غلط −1. پایان: { $when }.
own-right = ✅ { $tile } را در { $time } پیدا کردی. +2 می‌گیری، مگر کسی سریع‌تر باشد.
own-found = ✅ { $tile } را در { $time } پیدا کردی. +2 می‌گیری، و اگر کسی سریع‌تر نباشد +1 دیگر.
own-wrong = ❌ کارت { $tile } بود. تو { $own } را در { $time } نشان دادی.
own-no-tile =
    { $result ->
        [passed] 🎯 کارت { $tile } بود. پاس را زدی و امتیازی از دست نمی‌دهی.
       *[silent] 🎯 کارت { $tile } بود. کارتی نشان ندادی و امتیازی از دست نمی‌دهی.
    }
vote-is-in = 🗳 رأیت ثبت شد: <b>{ $vote }</b>. تا پایان دور می‌توانی عوضش کنی.
vote-half-in = 🗳 رأیت تا اینجا: <b>{ $vote }</b>.
reveal-to-come = نتیجه‌ات همین‌جا می‌آید.
result-next = حالا { $name } برمی‌گرداند و بعد صدایت می‌کنم.
result-deserted = برای دور بعد تعدادمان کم است، پس بازی منتظر مانده.
plan = 🤫 <b>دور بعد تو برمی‌گردانی.</b> همین حالا روی کارتت بزن تا کسی معطل نشود.
call-out = { $name }، نوبت توست، ولی نمی‌توانم به تو پیام خصوصی بدهم. این دکمه چت خصوصی را باز می‌کند.
call-out-flip = { $name }، تو برمی‌گردانی، ولی نمی‌توانم به تو پیام خصوصی بدهم. همین پایین روی یک کارت بزن: فقط خودت می‌بینی کدام است. برای دورهای دیگر، چت خصوصی من را باز کن.
group-is-shut = ⚠️ نمی‌توانم در <b>{ $group }</b> پیام بفرستم، برای همین بازی طولانی‌ات آنجا معطل مانده. از یک ادمین بخواه اجازه‌ی ارسال پیام و عکس به من بدهد، یا تاپیک را دوباره باز کند. وگرنه بازی تمام می‌شود: { $when }

## The end

end-won =
    { $count ->
        [one] 🏆 <b>{ $names } با { $score } امتیاز برنده شد!</b>
       *[other] 🏆 <b>{ $names } با { $score } امتیاز، مشترکاً برنده شدند!</b>
    }
end =
    { $termination ->
        [too_few_players] 🏁 <b>بازی تمام شد:</b> بازیکن کافی نمانده.
        [stopped] 🛑 <b>بازی متوقف شد.</b>
        [lobby_closed] 🍪 <b>این لابی بسته شد</b> و بازی‌ای سر نگرفت.
       *[chat_unreachable] 🏁 <b>بازی تمام شد:</b> نتوانستم صفحه‌اش را اینجا بفرستم.
    }
end-lobby-lapsed = 🍪 <b>این لابی بسته شد:</b> کسی به‌موقع «شروع» را نزد.
end-lobby-emptied = 🍪 <b>این لابی بسته شد:</b> همه رفتند.
end-nobody-came-back = 🏁 <b>بازی تمام شد:</b> کسی برنگشت و بازیکن کافی نمانده.
end-left-waiting = 🛑 <b>بازی متوقف شد،</b> بعد از یک روز که منتظرت ماند. حساب نمی‌شود.
end-after-removal = 🛑 <b>بازی متوقف شد:</b> یک نفر بیرون گذاشته شد و بازیکن کافی نمانده. حساب نمی‌شود.
end-bot-removed = 🏁 <b>بازی تمام شد:</b> من را از چت حذف کردند.
end-could-not-post = 🏁 <b>بازی تمام شد:</b> نتوانستم در گروه پیام بفرستم. شاید تاپیک بسته شده یا اجازه‌ی ارسال ندارم. حساب نمی‌شود.
you-won = 🏆 <b>با { $score } امتیاز برنده شدی!</b>
you-were-removed = 🚪 از این بازی بیرون گذاشته شدی. برای تو حساب نمی‌شود.
joined-late = دیر پیوست، بدون ریتینگ
rating = ریتینگ { $rating }
unrated =
    { $reason ->
        [computer] <i>بدون ریتینگ: رایانه هم بازی کرد.</i>
       *[same-line-up] <i>بدون ریتینگ: این جمع سه بازی ریتینگ‌دار امروزش را انجام داده.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 چقدر دستاورد تازه! مال خودتان را با /me ببینید.

## Toasts

toast-joined = وارد بازی شدی!
toast-joined-late = وارد بازی شدی! از دور بعد با 2 امتیاز بازی می‌کنی.
toast-more-seats = حالا هشت صندلی داریم. برای نشستن، «پیوستن» را بزن.
toast-back = خوش آمدی! در بازی هستی.
toast-paused = مکث کردیم.
toast-will-pause = این دور که تمام شد، مکث می‌کنم.
toast-resumed = ادامه می‌دهیم!
toast-too-many-alerts = اینجا تعداد کسانی که منتظر خبرند به سقف رسیده.
alert-set = 🔔 لابی بعدی گروه که باز شد، یک بار در چت خصوصی خبرت می‌کنم.
toast-left = از سر میز بلند شدی.
toast-youngest = اول تو برمی‌گردانی.
toast-started = بزن بریم!
toast-new-game = میز تازه چیده شد و تو هم صندلی داری.
toast-done = انجام شد.
toast-ready = آماده‌ای!
toast-ready-waiting = آماده‌ای! منتظر { $names } هستیم.
toast-flipped = { $tile } را برگرداندی.
toast-planned = دور بعد { $tile } را برمی‌گردانی.
toast-visit = این هم صفحه‌ی قبل از برگرداندن.
toast-passed = پاس را زدی. امتیازی از دست نمی‌دهی.
toast-pointed = { $tile } را در { $time } گرفتی.
toast-pointed-at = { $tile } را در { $time } نشان دادی.
toast-beaten = { $name } کارت { $tile } را { $time } زودتر از تو گرفت. امتیازی از دست نمی‌دهی.
toast-voted = رأی تو: { $vote }.
voted-shape = { $shape }، هنوز بدون رنگ
voted-colour = { $colour }، هنوز بدون شکل
toast-unknown-button = این دکمه دیگر کار نمی‌کند.
toast-slow-down = یواش‌تر! یک لحظه‌ی دیگر دوباره بزن.
toast-failed = مشکلی از طرف من پیش آمد و دکمه‌ای که زدی ثبت نشد.
refusal-game-over = آن بازی تمام شده.
refusal-too-late = بازی از آن دکمه گذشته. امتیازی از دست نمی‌دهی.
refusal-already-started = بازی قبلاً شروع شده.
refusal-already-seated = تو که صندلی داری.
refusal-table-full = میز پر است. دفعه‌ی بعد /party برای همه جا دارد.
refusal-lobby-full = میز پر است. «صندلی بیشتر» را بزن تا جا باز شود.
refusal-no-rejoining = از این بازی رفته‌ای یا بیرون گذاشته شده‌ای، پس نمی‌توانی برگردی. بازی بعدی می‌بینمت!
refusal-join-first = هنوز در این بازی نیستی. بین دو دور، «پیوستن» را بزن!
refusal-from-next-round = از دور بعد بازی می‌کنی.
refusal-not-started = بازی هنوز شروع نشده.
refusal-not-seated = اول «پیوستن» را بزن.
refusal-not-playing = در این بازی نیستی. به بازی بعدی بیا!
refusal-needs-players = دو نفر لازم است. منتظر یک دوست بمان یا رایانه اضافه کن.
refusal-not-the-flipper = نوبت تو نیست که برگردانی.
refusal-flipper-sits-out = تو برگرداندی، پس این دور تماشاچی هستی.
refusal-already-flipped = کارت قبلاً انتخاب شده.
refusal-flipped-for-you = وقت تمام شد و من به‌جایت کارتی را برگرداندم.
refusal-already-pointed = قبلاً کارتی نشان داده‌ای.
refusal-race-closed = مسابقه تمام شده. امتیازی از دست نمی‌دهی.
refusal-vote-closed = رأی‌گیری تمام شده.
refusal-no-second-look = صفحه‌ی تازه را قبلاً دیده‌ای.
refusal-no-pausing = این بازی مکث لازم ندارد: خودش منتظرت می‌ماند.
refusal-no-pauses-left = هر دو مکث این بازی استفاده شده.
refusal-already-paused = بازی همین حالا هم منتظر است.
refusal-about-to-pause = از قبل قرار شده بعد از این دور مکث کنیم.
refusal-not-paused = بازی در حال مکث نیست.
refusal-not-yourself = نمی‌توانی خودت را بیرون بگذاری. برای رفتن، /leave را بفرست.
refusal-already-gone = آن بازیکن دیگر در بازی نیست.
refusal-joined-too-late = تو دیر پیوستی، پس تصمیمش با بقیه‌ی بازیکن‌ها یا یک ادمین است.
refusal-needs-an-admin = با این تعداد کم، فقط ادمین می‌تواند کسی را بیرون بگذارد.

## Pictures

picture-welcome = تغییر را پیدا کن. کلوچه را بگو.
picture-study = خوب نگاه کن
picture-flip = یک کارت را برگردان
picture-plan = کارت بعدی‌ات را انتخاب کن
picture-race = کدام کارت عوض شد؟
picture-vote = قبلاً روی { $tile } چه بود؟
picture-eyes = چشم‌ها بسته!
picture-eyes-text = در حال برگرداندن یک کلوچه…
picture-covered = دید زدن ممنوع!
picture-covered-text = کلوچه‌ها زیر پارچه‌اند
picture-paused = مکث
picture-deserted = منتظر بازیکن‌ها
picture-watch = نوبت رایانه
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
       *[unrecorded] بدون کارت
    }
picture-reveal = دور { $round }
picture-under = زیر { $tile }
picture-winner =
    { $count ->
        [one] { $name } برنده شد!
       *[other] برد مشترک!
    }
picture-rounds = بعد از { $rounds } دور
picture-rules = روند هر دور
picture-step-study = نگاه کن
picture-step-study-text = جای هر کلوچه یادت بماند.
picture-step-flip = چشم‌ها بسته
picture-step-flip-text = یک نفر یواشکی کارتی را برمی‌گرداند.
picture-step-point = نشان بده
picture-step-point-text = زود کارتِ عوض‌شده را بزن: درست +2، غلط −1.
picture-step-vote = رأی بده
picture-step-vote-text = قبلاً آنجا چه بود؟ شکل +1، رنگ +1.
