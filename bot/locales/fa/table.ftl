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
button-remove-computer = حذف
button-start = شروع
button-more-seats = ➕ صندلی بیشتر
button-pause = ⏸ مکث
button-resume = ادامه
button-tell-me = 🔔 خبرم کن
button-take-turn = شروع نوبتم
button-plan = ثبت رأی و انتخاب کارت
button-open-turn = رفتن به چت خصوصی

## Lobby

lobby-live = 🍪 <b>کی پایه‌ی Cookieflip است؟</b> تا { $target } امتیاز!
lobby-target = امتیاز لازم برای برد: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>کی پایه‌ی بازی طولانی است؟</b> هر نوبت 3 روز وقت دارید.
       *[other] 🍪 <b>کی پایه‌ی بازی طولانی است؟</b> هر نوبت { $hours } ساعت وقت دارید.
    }
lobby-relaxed = 🐢 سرعت آرام: سه برابر وقت برای فکر کردن.
lobby-equal-turns = ⚖️ همه به یک تعداد کارت برمی‌گردانند.
lobby-every-finder = 🤝 امتیاز به هر یابنده: نفری +2، و +1 اضافه برای نفر اول.
lobby-seats = <b>صندلی‌های پر: { $taken } از { $seats }</b>
lobby-waiting = برای بازی، <b>پیوستن</b> را بزنید.
lobby-ready = همه هستند؟ <b>شروع</b> را بزنید.
lobby-full = پر شد! <b>شروع</b> را بزنید.
lobby-rematch =
    { $count ->
        [1] 🔁 یک دست دیگر! { $names }، بفرما.
       *[other] 🔁 یک دست دیگر! { $names }، بفرمایید.
    }
lobby-closes = ⏳ باز تا { $when }
lobby-alert = 🔔 خواسته بودی خبرت کنم: در <b>{ $group }</b> یک لابی باز شده ({ game-label }).

## A round

last-lap = 🏁 دورهای آخر، تا نوبت همه برابر شود.
study = 👀 <b>صفحه را خوب ببینید.</b> بعد <b>آماده‌ام</b> را بزنید. شروع: { $when }.
cover = 🙈 <b>دور { $round }: چشم‌ها بسته!</b>
cover-flipper = { $name } در چت خصوصی من برمی‌گرداند. پایان: { $when }.
cover-flip-here = { $name }، روی یک کارت در پایین بزن. فقط خودت می‌بینی. پایان: { $when }.
flip = 🤫 <b>تو برمی‌گردانی!</b> روی یک کارت بزن. پایان: { $when }.
flipped-by-you = ✅ برگرداندی. این دور تماشاچی هستی.
flipped-by-bot = ⌛ وقت تمام شد و من به‌جایت کارتی را برگرداندم. این دور تماشاچی هستی.
tap-if-here = اگر دو دور هیچ دکمه‌ای نزنی، دیگر منتظرت نمی‌مانم.
i-flipped =
    { $why ->
        [flipper_gone] 👋 برگرداننده رفت، پس من برگرداندم.
       *[timed_out] ⌛ وقت تمام شد، پس من برگرداندم.
    }
i-flipped-for-the-removed = 🚪 برگرداننده بیرون گذاشته شد، من برگرداندم.
go-back =
    { $mode ->
        [live] به <b>{ $group }</b> برگرد.
       *[long] همه که بازی کردند، نتیجه در <b>{ $group }</b> اعلام می‌شود.
    }
race =
    ⚡ <b>دور { $round }: کدام کارت عوض شد؟</b>
    درست +2، غلط −1. تا { $when }.
race-after-a-find = بعد از پیدا شدن: { $seconds } ثانیه وقت.
nobody-pointed = کسی کارتی نشان نداد.
flipper-did =
    { $how ->
        [chosen] برگرداننده
        [timed_out] وقت تمام شد، من برگرداندم
        [flipper_gone] رفت، من برگرداندم
       *[unrecorded] برگرداننده و تماشاچی
    }
just-joined = پیوست
own-result = 🍪 <b>دور { $round } برای تو:</b> { $moves }. یعنی { $gain }، و حالا <b>{ $score }</b> امتیاز داری.
own-flip =
    { $how ->
        [chosen] 🍪 <b>دور { $round } برای تو:</b> تو برگرداندی. همچنان <b>{ $score }</b> امتیاز داری.
        [timed_out] 🍪 <b>دور { $round } برای تو:</b> وقت تمام شد و من به‌جایت برگرداندم. همچنان <b>{ $score }</b> امتیاز داری.
        [flipper_gone] 🍪 <b>دور { $round } برای تو:</b> نبودی و من به‌جایت برگرداندم. همچنان <b>{ $score }</b> امتیاز داری.
       *[unrecorded] 🍪 <b>دور { $round } برای تو:</b> نوبت برگرداندنت بود و تماشا کردی. همچنان <b>{ $score }</b> امتیاز داری.
    }
reveal-next = 👀 دوباره ببینید: { $name }، { $when } برمی‌گرداند. <b>آماده‌ام</b> را بزنید.
reveal-deserted = 👀 برای دور بعد تعدادمان کم است، پس بازی منتظر می‌ماند.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }، هستی؟ <b>برگشتم</b> را بزن.
       *[other] ⚠️ { $names }، هستید؟ <b>برگشتم</b> را بزنید.
    }
went-away =
    { $count ->
        [one] 💤 { $names } غایب است، ولی می‌تواند برگردد.
       *[other] 💤 { $names } غایب‌اند، ولی می‌توانند برگردند.
    }
you-are-warned = ⚠️ <b>هنوز هستی؟</b> یک دور بازی نکردی. اگر تکرار شود، بازی منتظرت نمی‌ماند. برای ماندن، یک دکمه بزن.
you-are-away = 💤 <b>غایب هستی.</b> دو دور پشت هم بازی نکردی، پس بازی دیگر منتظرت نمی‌ماند. صندلی و امتیازت محفوظ است: برای ادامه، <b>برگشتم</b> را بزن.
paused =
    ⏸ <b>مکث</b> به درخواست { $name }.
    { $when } ادامه می‌دهیم، یا زودتر اگر خودش <b>{ button-resume }</b> را بزند.
deserted =
    💤 <b>منتظر بازیکن‌ها هستیم.</b> غایب: { $names }.
    { $count ->
        [1] <b>برگشتم</b> را بزن تا ادامه بدهیم.
       *[other] <b>برگشتم</b> را بزنید تا ادامه بدهیم.
    }
deserted-ends = وگرنه بازی { $when } تمام می‌شود.
deserted-until = وگرنه بازی تمام می‌شود: { $when }

## Practice, and the hints in its first round

hint-study = 💡 یک کلوچه یواشکی عوض می‌شود.
hint-race =
    { $to ->
        [group] 💡 شک دارید؟ «پاس» ضرری ندارد.
       *[person] 💡 شک داری؟ «پاس» ضرری ندارد.
    }
hint-vote =
    { $to ->
        [group] 💡 همانی را بزنید که غیب شد. رأی‌ها مخفی است.
       *[person] 💡 همانی را بزن که غیب شد. رأی‌ها مخفی است.
    }
hint-reveal = 💡 کارتِ برگردانده‌شده همین‌طور می‌ماند.
practice-study = 👀 <b>صفحه را خوب ببین.</b> عجله نکن، بعد <b>آماده‌ام</b> را بزن.
practice-flip = 🤫 <b>تو برمی‌گردانی!</b> روی یک کارت بزن؛ رایانه سعی می‌کند پیدایش کند.
practice-flipped = 🙈 <b>دور { $round }:</b> تو برگرداندی، پس این دور فقط تماشا کن.
practice-watch-race = 👀 <b>دور { $round }:</b> رایانه دنبال کارتی می‌گردد که برگرداندی…
practice-watch-vote = 🗳 حالا دارد حدس می‌زند قبلاً روی { $tile } چه بود…
practice-next = 👀 دوباره صفحه را خوب ببین: حالا رایانه برمی‌گرداند. هر وقت خواستی <b>آماده‌ام</b> را بزن.
practice-your-flip-next = 👀 حالا تو برمی‌گردانی. هر وقت خواستی <b>آماده‌ام</b> را بزن.

## Long games

long-heading = <b>دور { $round }</b> · { $game }
long-awaiting-flip = منتظریم { $name } برگرداند.
long-awaiting-visits = نوبت این‌ها مانده: { $names }.
has-flipped = { $name } کارتی را برگرداند.
long-all-played = همه بازی کرده‌اند.
long-study = 👀 تا صفحه پیداست، خوب ببینیدش.
reminder = ⏰ <b>یادآوری:</b> وقت دارد تمام می‌شود.
flip-long = 🤫 <b>تو برمی‌گردانی!</b> روی یک کارت بزن.
invite = 🍪 <b>نوبت توست!</b> یک دقیقه بیشتر نیست: صفحه‌ی قبلی را ببین، با کرنومتر تغییر را پیدا کن، بعد رأی بده.
look = 👀 <b>این صفحه‌ی قبل از برگرداندن است.</b> حفظش که کردی <b>آماده‌ام</b> را بزن، وگرنه { $when } ادامه می‌دهیم.
look-used-up = وقتت برای دیدن صفحه‌ی قبلی تمام شده، پس صفحه‌ی تازه بلافاصله می‌آید.
visit-cover = 🙈 <b>چشم‌ها بسته…</b> صفحه‌ی تازه که بیاید، کرنومترت راه می‌افتد.
visit-race =
    ⚡ <b>کدام کارت عوض شد؟</b> زود باش!
    درست +2، غلط −1. تا { $when }.
own-right = ✅ { $tile } را در { $time } پیدا کردی. اگر اول باشی، +2.
own-found = ✅ { $tile } را در { $time } پیدا کردی. +2، و اگر اول باشی +1 دیگر.
own-wrong = ❌ کارت { $tile } بود. تو { $own } را در { $time } نشان دادی.
vote-is-in = 🗳 رأی تو: <b>{ cookie }</b>. تا آخر دور می‌شود عوضش کرد.
vote-is-in-briefly = 🗳 رأی تو: <b>{ cookie }</b>.
vote-has-shape = 🗳 رأی تو: <b>{ shape }، هنوز بدون رنگ</b>.
vote-has-colour = 🗳 رأی تو: <b>{ colour }، هنوز بدون شکل</b>.
reveal-to-come = نتیجه در گروه اعلام می‌شود.
result-next = حالا { $name } برمی‌گرداند و بعد صدایت می‌کنم.
result-deserted = برای دور بعد تعدادمان کم است، پس بازی منتظر مانده.
plan-on-offer = 🤫 <b>دور بعد تو برمی‌گردانی.</b> حالا انتخاب کن.
plan = 🤫 <b>دور بعد تو برمی‌گردانی.</b> همین حالا روی کارتت بزن تا کسی معطل نشود.
call-out = { $name }، نوبت توست، ولی نمی‌توانم به تو پیام خصوصی بدهم. این دکمه چت خصوصی را باز می‌کند.
call-out-flip = { $name }، تو برمی‌گردانی، ولی نمی‌توانم به تو پیام خصوصی بدهم. همین پایین روی یک کارت بزن: فقط خودت می‌بینی کدام است. برای دورهای دیگر، چت خصوصی من را باز کن.

## The end

end-lobby-lapsed = 🍪 <b>این لابی بسته شد:</b> کسی به‌موقع «شروع» را نزد.
end-lobby-emptied = 🍪 <b>این لابی بسته شد:</b> همه رفتند.
end-nobody-came-back = 🏁 <b>بازی تمام شد:</b> کسی برنگشت و بازیکن کافی نمانده.
end-left-waiting = 🛑 یک روز منتظرت ماندم و <b>بازی متوقف شد.</b>
end-after-removal = 🛑 <b>بازی متوقف شد:</b> یک نفر بیرون گذاشته شد و بازیکن کافی نمانده.
end-bot-removed = 🏁 <b>بازی تمام شد:</b> من را از چت حذف کردند.
end-could-not-post = 🏁 <b>بازی تمام شد:</b> نتوانستم در گروه پیام بفرستم. شاید تاپیک بسته شده یا اجازه‌ی ارسال ندارم.
you-won = 🏆 <b>با { $score } امتیاز برنده شدی!</b>
you-were-removed = 🚪 از این بازی بیرون گذاشته شدی.
not-counted-for-you = برای تو حساب نمی‌شود.
unrated =
    { $reason ->
        [computer] بدون ریتینگ: رایانه هم بازی کرد.
        [family] بازی خانوادگی ریتینگ ندارد.
        [late] بدون ریتینگ: دیر پیوستی.
        [words] بدون ریتینگ: با صفحه‌ی متنی بازی کردی.
        [alone] بدون ریتینگ: هیچ حریفی ریتینگ نگرفت.
       *[same-line-up] بدون ریتینگ: همین بازیکن‌ها امروز سه بازی ریتینگ‌دار داشته‌اند.
    }
achievements-many = 🏅 چقدر دستاورد تازه! مال خودتان را با /me ببینید.

## Toasts

toast-joined-late = وارد بازی شدی! از دور بعد با 2 امتیاز بازی می‌کنی.
toast-more-seats = حالا هشت صندلی داریم. برای نشستن، «پیوستن» را بزن.
toast-too-many-alerts = اینجا تعداد کسانی که منتظر خبرند به سقف رسیده.
alert-set = 🔔 لابی بعدی گروه که باز شد، یک بار در چت خصوصی خبرت می‌کنم.
toast-youngest = اول تو برمی‌گردانی.
toast-planned = دور بعد { $tile } را برمی‌گردانی.
toast-visit = این هم صفحه‌ی قبل از برگرداندن.
refusal-already-seated = از قبل صندلی داری.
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
party-instead = 🎉 بیشترید؟ /party را امتحان کنید.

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
rules-long = هر کدام جداگانه در چت خصوصی من مسابقه می‌دهید و کمترین زمان اول است.
button-family = 🧸 خانوادگی
button-lobby-equal-turns = ⚖️ نوبت برابر
button-how = روش بازی
button-details = جزئیات
button-my-result = 🏅 نتیجه‌ی من
lobby-family =
    { $mode ->
        [long] 🧸 <b>بازی خانوادگی طولانی!</b> کوچک‌ترین نفر جلوتر شروع می‌کند.
       *[live] 🧸 <b>بازی خانوادگی!</b> کوچک‌ترین نفر جلوتر شروع می‌کند.
    }
lobby-how = یکی از شما یواشکی کلوچه‌ای را برمی‌گرداند. بقیه سر پیدا کردنش مسابقه می‌دهند و بعد رأی می‌دهند که قبلش چه بود.
target-family = بیشترین امتیاز بعد از دور { $rounds } برنده است.
lobby-house-rules = 🏠 قانون‌ها: { $rules }
house-rule =
    { $rule ->
        [small] صفحه‌ی کوچک
        [large] صفحه‌ی بزرگ
        [relaxed] سرعت آرام
        [equal_turns] نوبت برابر
       *[every_finder] امتیاز به هر یابنده
    }
lobby-two = 💡 دو نفرید؟ «افزودن رایانه» یا «نوبت برابر» را بزنید.
toast-family = صفحه‌ی کوچک، بی‌عجله، و امتیاز دوبرابر برای هر که عقب بماند.
cover-wait = { $name } دارد کارتی را برمی‌گرداند.
doubled = ✨ امتیاز دوبرابر: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>چه بازگشتی!</b> { $name }، { $points } امتیاز عقب بود.
        [photo_finish] 📸 <b>شانه‌به‌شانه!</b> { $name }، { $time } زودتر از { $rival }.
        [new_leader] 👑 <b>{ $name } جلو افتاد!</b>
        [fooled_all] 🎭 <b>{ $name } همه را گول زد!</b>
        [all_found] 👏 <b>همه پیدایش کردند!</b>
        [perfect] ✨ <b>{ $name } کارت و شکل و رنگ را درست گفت!</b>
        [found] ⚡ <b>{ $name } پیدایش کرد!</b>
       *[not_found] 🙈 <b>کسی پیدایش نکرد.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] دور { $round } · چه بازگشتی!
        [photo_finish] دور { $round } · شانه‌به‌شانه!
        [new_leader] دور { $round } · صدرنشین تازه!
        [fooled_all] دور { $round } · همه گول خوردند!
        [all_found] دور { $round } · همه پیدا کردند!
        [perfect] دور { $round } · بی‌نقص!
        [found] دور { $round } · پیدا شد!
       *[not_found] دور { $round }
    }
details-under = زیر { $tile }: { cookie }
own-found-family = ✅ { $tile } را در { $time } پیدا کردی!
award =
    { $award ->
        [quickest] سریع‌ترین کشف
        [trickiest] بهترین ترفند
        [memory] بهترین حافظه
        [perfect] دور بی‌نقص
        [finder] چشم عقاب
        [so_close] خیلی نزدیک
        [colours] استاد رنگ‌ها
        [shapes] استاد شکل‌ها
        [bold] حدس شجاعانه
       *[company] هم‌بازی خوب
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ سریع‌ترین کشف مال تو بود.
        [trickiest] ⭐ تو بیشتر از همه بقیه را گول زدی.
        [memory] ⭐ بیشترین شکل و رنگ یاد تو ماند.
        [perfect] ⭐ کارت و شکل و رنگش را درست گفتی.
        [finder] ⭐ یک کارت برگردانده‌شده را پیدا کردی.
        [so_close] ⭐ کارت را می‌دانستی، ولی یکی سریع‌تر بود.
        [colours] ⭐ یک رنگ را درست گفتی.
        [shapes] ⭐ یک شکل را درست گفتی.
        [bold] ⭐ جرئت کردی و نشان دادی.
       *[company] ⭐ ممنون که با ما بازی کردی.
    }
end-achievements = 🏅 دستاوردهای تازه در <b>نتیجه‌ی من</b> است.
own-rating = ریتینگ تو: { $rating } ({ $change }).
own-rating-is-new = بعد از پنج بازی تثبیت می‌شود.
own-points = 👑 امتیاز برای این ماه: { $points }.
own-achievements = 🏅 تازه: { $titles }
rules-family = این بازی خانوادگی است. کوچک‌ترین نفر با 4 امتیاز شروع می‌کند و بقیه با 2. هر که کارت را پیدا کند امتیاز می‌گیرد. هر که اولِ یک دور 5 امتیاز یا بیشتر از نفر اول عقب باشد، در آن دور دوبرابر می‌گیرد. بعد از هشت دور، وقتی همه به یک تعداد برگرداندند، بیشترین امتیاز برنده است.
practice-rival = 🤖 حریف تو: { $name }.
vote-at-a-table = 🗳 <b>قبلاً کدام کلوچه روی { $tile } بود؟</b> شکل و رنگ را بزنید. پایان: { $when }.
button-vote-in-private = رأی در چت خصوصی
flip-then-go-back = بعد به <b>{ $group }</b> برگرد. این دور تماشاچی هستی.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
