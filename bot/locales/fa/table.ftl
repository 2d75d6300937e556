### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 روز
       *[other] { $hours } ساعت
    }

## Buttons

button-join = پیوستن
button-leave = خروج
button-youngest = من کوچک‌ترینم
button-add-computer = افزودن رایانه
button-change-level = { $computer } ↻
button-remove-computer = حذف
button-start = شروع
button-more-seats = ➕ صندلی بیشتر
button-pause = ⏸ مکث
button-resume = ادامه
button-tell-me = 🔔 خبرم کن
button-tell-me-next = 🔔 دفعه‌ی بعد خبرم کن
button-take-turn = شروع نوبتم
button-plan = ثبت رأی و انتخاب کارت
button-open-turn = رفتن به چت خصوصی

## Lobby

lobby-live =
    🍪 <b>کی پایه‌ی یک دست Cookieflip است؟</b>
    یکی از شما یواشکی کلوچه‌ای را برمی‌گرداند. بقیه سر پیدا کردنش مسابقه می‌دهند و بعد رأی می‌دهند که قبلش آنجا چه بود.
lobby-five-minutes = حدود پنج دقیقه، تا { $target } امتیاز.
lobby-target = امتیاز لازم برای برد: { $target }.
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
i-flipped-for-the-removed = 🚪 نوبت‌دار بیرون گذاشته شد، من برگرداندم.
go-back =
    { $mode ->
        [live] به <b>{ $group }</b> برگرد و ببین چه می‌شود.
       *[long] همه که بازی کردند، نتیجه در <b>{ $group }</b> اعلام می‌شود.
    }
race =
    ⚡ <b>دور { $round }: کدام کارت عوض شد؟</b>
    درست +2، غلط −1. پایان: { $when }.
race-after-a-find = پیدا شود، { in-seconds } تمام است.
claim = { $mark } { $name }: { $tile } در { $time }، { $points }
nothing-to-lose = امتیازی برای باختن نبود
nobody-pointed = کسی کارتی نشان نداد.
flipper-did =
    { $how ->
        [chosen] برگرداننده
        [timed_out] وقت تمام شد، من برگرداندم
        [flipper_gone] رفت، من برگرداندم
       *[unrecorded] برگرداننده و تماشاچی
    }
just-joined = پیوست
own-result = 🍪 <b>دور { $round } برای تو:</b> { $did }. یعنی { $gain }، و حالا <b>{ $score }</b> امتیاز داری.
dropped =
    { $count ->
        [one] 💤 { $names } دو دور پشت هم بازی نکرد و از بازی کنار ماند.
       *[other] 💤 { $names } دو دور پشت هم بازی نکردند و از بازی کنار ماندند.
    }
reveal-next = 👀 دوباره صفحه را خوب ببینید: حالا { $name } برمی‌گرداند. <b>آماده‌ام</b> را بزنید، وگرنه { $when } ادامه می‌دهیم.
reveal-deserted = 👀 برای دور بعد تعدادمان کم است، پس بازی منتظر می‌ماند.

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
    { $when } ادامه می‌دهیم، یا زودتر اگر خودش <b>{ button-resume }</b> را بزند.
deserted =
    💤 <b>منتظر بازیکن‌ها هستیم.</b> غایب: { $names }.
    <b>برگشتم</b> را بزنید تا ادامه بدهیم.
deserted-ends = وگرنه بازی { $when } تمام می‌شود.
deserted-until = وگرنه بازی تمام می‌شود: { $when }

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
vote-is-in = 🗳 رأیت ثبت شد: <b>{ $vote }</b>. تا پایان دور می‌توانی عوضش کنی.
vote-is-in-briefly = 🗳 رأیت ثبت شد: <b>{ $vote }</b>.
vote-half-in = 🗳 رأیت تا اینجا: <b>{ $vote }</b>.
reveal-to-come = نتیجه‌ات همین‌جا می‌آید.
result-next = حالا { $name } برمی‌گرداند و بعد صدایت می‌کنم.
result-deserted = برای دور بعد تعدادمان کم است، پس بازی منتظر مانده.
plan-on-offer = 🤫 <b>دور بعد تو برمی‌گردانی.</b> همین حالا انتخاب کن.
plan = 🤫 <b>دور بعد تو برمی‌گردانی.</b> همین حالا روی کارتت بزن تا کسی معطل نشود.
call-out = { $name }، نوبت توست، ولی نمی‌توانم به تو پیام خصوصی بدهم. این دکمه چت خصوصی را باز می‌کند.
call-out-flip = { $name }، تو برمی‌گردانی، ولی نمی‌توانم به تو پیام خصوصی بدهم. همین پایین روی یک کارت بزن: فقط خودت می‌بینی کدام است. برای دورهای دیگر، چت خصوصی من را باز کن.

## The end

end-lobby-lapsed = 🍪 <b>این لابی بسته شد:</b> کسی به‌موقع «شروع» را نزد.
end-lobby-emptied = 🍪 <b>این لابی بسته شد:</b> همه رفتند.
end-nobody-came-back = 🏁 <b>بازی تمام شد:</b> کسی برنگشت و بازیکن کافی نمانده.
end-left-waiting = 🛑 <b>بازی متوقف شد،</b> بعد از یک روز که منتظرت ماند.
end-after-removal = 🛑 <b>بازی متوقف شد:</b> یک نفر بیرون گذاشته شد و بازیکن کافی نمانده.
end-bot-removed = 🏁 <b>بازی تمام شد:</b> من را از چت حذف کردند.
end-could-not-post = 🏁 <b>بازی تمام شد:</b> نتوانستم در گروه پیام بفرستم. شاید تاپیک بسته شده یا اجازه‌ی ارسال ندارم.
you-won = 🏆 <b>با { $score } امتیاز برنده شدی!</b>
you-were-removed = 🚪 از این بازی بیرون گذاشته شدی.
not-counted-for-you = برای تو حساب نمی‌شود.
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

toast-joined-late = وارد بازی شدی! از دور بعد با 2 امتیاز بازی می‌کنی.
toast-more-seats = حالا هشت صندلی داریم. برای نشستن، «پیوستن» را بزن.
toast-too-many-alerts = اینجا تعداد کسانی که منتظر خبرند به سقف رسیده.
alert-set = 🔔 لابی بعدی گروه که باز شد، یک بار در چت خصوصی خبرت می‌کنم.
toast-youngest = اول تو برمی‌گردانی.
toast-planned = دور بعد { $tile } را برمی‌گردانی.
toast-visit = این هم صفحه‌ی قبل از برگرداندن.
refusal-already-seated = تو که صندلی داری.
refusal-table-full = میز پر است. دفعه‌ی بعد /party برای همه جا دارد.
refusal-lobby-full = میز پر است. «صندلی بیشتر» را بزن تا جا باز شود.
refusal-join-first = هنوز در این بازی نیستی. بین دو دور، «پیوستن» را بزن!
refusal-from-next-round = از دور بعد بازی می‌کنی.
refusal-not-seated = اول «پیوستن» را بزن.
refusal-needs-players = دو نفر لازم است. منتظر یک دوست بمان یا رایانه اضافه کن.
refusal-not-the-flipper = نوبت تو نیست که برگردانی.
refusal-flipper-sits-out = تو برگرداندی، پس این دور تماشاچی هستی.
refusal-already-flipped = کارت قبلاً انتخاب شده.
refusal-flipped-for-you = وقت تمام شد و من به‌جایت کارتی را برگرداندم.
refusal-no-second-look = صفحه‌ی تازه را قبلاً دیده‌ای.
refusal-no-pausing = این بازی مکث لازم ندارد: خودش منتظرت می‌ماند.
refusal-no-pauses-left = هر دو مکث این بازی استفاده شده.
refusal-about-to-pause = از قبل قرار شده بعد از این دور مکث کنیم.

## Pictures

picture-flip = یک کارت را برگردان
picture-plan = کارت بعدی‌ات را انتخاب کن
picture-watch = نوبت رایانه
picture-rounds = بعد از { $rounds } دور

## The command menus

command-play = شروع بازی زنده، حدود پنج دقیقه
command-longgame = شروع بازی چندروزه

## Guides

button-practise = تمرین کنیم

## Games

already-on-join = اینجا یک بازی در جریان است و صندلی خالی دارد: بین دو دور، «پیوستن» را بزن.

## /play in private

practice-choose =
    🍪 <b>با رایانه تمرین کن.</b> چقدر قوی باشد؟

    برای بازی با دوستانت، من را به گروهی اضافه کن و آنجا /play را بفرست.
practice-is-on = یک بازی تمرینی در جریان داری. برای انتخاب سطح دیگر، اول با /stop متوقفش کن.
button-level =
    { $level ->
        [easy] آسان
        [normal] متوسط
       *[hard] سخت
    }

## Commands

party-after-the-lobby = اینجا یک لابی باز است. آن بازی که تمام یا متوقف شود، می‌شود دورهمی را شروع کرد.
party-instead-of-a-full-table = اینجا یک بازی در جریان است و میزش پر است. تمام که شد، /party برای همه جا دارد.
party-instead = 🎉 تعدادتان بیشتر است؟ این لابی را با /stop ببندید: /party برای همه جا دارد.

## /top

button-mode =
    { $mode ->
        [live] زنده
       *[long] طولانی
    }
provisional-rating = <i>علامت ? یعنی ریتینگ موقت، با کمتر از پنج بازی ریتینگ‌دار.</i>
top-order = <i>کسانی که پنج بازی ریتینگ‌دار دارند اول می‌آیند.</i>
top-unrated = <i>علامت – یعنی هنوز بدون بازی ریتینگ‌دار. بازی با رایانه ریتینگ ندارد.</i>

## The month's points, and its champion

points-rules =
    <i>به‌ازای هر نفری که شکست بدهی یک امتیاز می‌گیری، و برای رتبه‌ی اول { $first } امتیاز دیگر. برد تک‌نفره مقابل رایانه‌ها { $alone } امتیاز دارد.
    { $games } بازی برترت در ماه حساب می‌شود.
    تاج به بیشترین امتیاز می‌رسد، و در تساوی به رتبه‌های اولِ بیشتر و بعد به بازی کمتر.</i>
points-earned = 👑 امتیاز ماه ({ $games } بازی برترتان حساب می‌شود): { $scorers }

## /me

figure-rating = ریتینگ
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
me-no-figure = <i>علامت – یعنی هنوز چیزی برای سنجیدن نیست.</i>
button-record = بازی‌ها و ریتینگ‌ها

rules-first-only = هر کارت فقط به نفر اول می‌رسد.
rules-table = برگرداننده امتیاز نمی‌گیرد و نوبت برگرداندن به نفر بعد می‌رسد. وقتی کسی به { $target } امتیاز رسید، بیشترین امتیاز برنده است. امتیاز کسی زیر صفر نمی‌رود.
crowning =
    👑 تاج بازی‌های { $mode ->
        [live] زنده
       *[long] طولانی
    } { $count ->
        [one] به
       *[other] مشترکاً به
    } <b>{ $names }</b> رسید!
rules-long = هر کدام جداگانه در گفتگوی خصوصی من مسابقه می‌دهید و کمترین زمان اول است.
