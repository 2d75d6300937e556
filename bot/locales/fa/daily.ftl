### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = معمای امروز، حدود دو دقیقه
daily-title = معمای روز
daily-label = معمای روز { $tag }
button-daily = حل معمای امروز
daily-heading = 🧩 <b>معمای روز { $number }</b> · { $day }
daily-days = { $count } روز

## The offer

daily-about = پنج بار یواشکی کلوچه‌ای را برمی‌گردانم. پیدایش کن و بگو قبلش آنجا چه بود. حدود دو دقیقه طول می‌کشد و فقط یک فرصت داری.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 تمامش کن تا زنجیره‌ات شروع شود.
       *[other] 🔥 زنجیره‌ات: <b>{ daily-days }</b>. تمامش کن تا ادامه پیدا کند!
    }
daily-is-on = یک معمای نیمه‌کاره داری. اول آن را تمام کن.
daily-once = این معما را قبلاً بازی کرده‌ای.
daily-used = 🧩 معمای { $number } را نیمه‌کاره متوقف کردی، و هر روز فقط یک فرصت هست.
daily-set-aside = ⚠️ مشکلی از طرف من پیش آمد و معمای { $number } کنار گذاشته شد. ببخشید!

## Rounds

daily-study =
    👀 <b>معمای { $number }: صفحه را خوب ببین.</b> جای کلوچه‌ها یادت بماند: یواشکی یکی را برمی‌گردانم. پنج دور است و روزی یک فرصت داری.
    حاضر که شدی <b>آماده‌ام</b> را بزن، وگرنه { $when } شروع می‌کنیم.
daily-waiting =
    ⏸ <b>معمای { $number } منتظر توست.</b>
    نوبت دور { $round } از { $rounds } است و <b>{ $score }</b> امتیاز داری. برای ادامه <b>برگشتم</b> را بزن.
daily-lapsed = 🧩 معمای { $number } ناتمام بسته شد، چون روزش تمام شده. معمای امروز در /daily است.
daily-stopped = 🛑 معمای { $number } متوقف شد و حساب نمی‌شود. /daily می‌گوید بعدی کی می‌آید.
daily-not-used = 🛑 پیش از اولین برگرداندن متوقف شد، پس فرصتت باقی است. /daily از نو شروع می‌کند.

## The result

daily-score = <b>{ $score } از { $best }</b>، در { $time }
daily-miss-time = <i>خطا یا پاس { $seconds } ثانیه حساب می‌شود.</i>
daily-streak = 🔥 زنجیره: <b>{ daily-days }</b>
daily-next = معمای بعدی: { $when }
daily-next-is-here = معمای تازه رسیده: /daily
daily-share = معمای Cookieflip شماره‌ی { $number }: { $score } از { $best }
picture-daily = معمای روز { $number }
figure-time = زمان
figure-daily-streak = زنجیره
figure-place = رتبه‌ی فعلی
daily-place-figure = { $place } از { $count }

## A group's card

daily-card = پنج دور، دو دقیقه، و برای هر نفر یک فرصت در چت خصوصی من. کدامتان به { $best } نزدیک‌تر می‌شود؟
daily-nobody-yet = رده‌بندی اینجا نمایش داده می‌شود. بازی کنید تا واردش شوید!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …و { $count } نفر دیگر.
daily-card-moved = 🧩 معمای روز دوباره فرستاده شد.

## /top and /me

button-daily-board = معما
daily-week = این هفته
daily-board = { $span } · معمای روز
daily-board-empty = هنوز معمایی حل نشده. /daily را بفرست تا نفر اول باشی!
daily-board-rules = <i>امتیاز روزها جمع می‌شود. در تساوی، زمان کمتر جلوتر است.</i>
figure-days = روزها
figure-average = میانگین
figure-best-streak = رکورد زنجیره
figure-puzzles = معماها
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>تصویر، آخرین معما را نشان می‌دهد.</i>

## A group's settings

plan-no-card =
    🧩 معمای روز: <b>خاموش</b>
    می‌توانم هر روز آن را با رده‌بندی‌تان اینجا بفرستم.
plan-card = 🧩 معما، هر روز: <b>{ $time }</b>
button-card = 🧩 معمای روز

## A person's settings

button-nudge = 🔔 یادآوری روزانه
ask-nudge =
    🔔 <b>معمای روز را کی یادت بیندازم؟</b>
    روزی یک بار، و فقط اگر بازی‌اش نکرده باشی.
    منطقه‌ی زمانی: { $zone }
plan-nudge = 🔔 یادآوری روزانه: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 معمای امروز منتظر توست. دو دقیقه طول می‌کشد.
       *[other] 🔔 معمای امروز منتظر توست. زنجیره‌ات: 🔥 { $streak }
    }
crowning-daily = 👑 تاج معماها به <b>{ $names }</b> رسید!
rules-daily = پنج دور را تنها و از امتیاز 0 بازی می‌کنی. در تساوی، زمان کمتر جلوتر است.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 یادآوری هر روز
daily-will-remind = 🔔 هر روز ساعت { $time } ({ $place }) یادت می‌اندازم، اگر بازی نکرده باشی. با /settings ساعتش را عوض کن یا خاموشش کن.
picture-fortnight = دو هفته‌ی اخیر
daily-score-untimed = <b>{ $score } از { $best }</b>
daily-unranked = 🔊 <i>با صفحه‌ی متنی وقت بیشتر است، پس این نتیجه‌ها جدا و بدون رتبه و تاج می‌آیند. در زنجیره حساب می‌شوند.</i>
achievement-puzzle-perfect = معمای بی‌نقص
achievement-puzzle-perfect-how = در معمای روز 20 از 20 بگیر.
achievement-puzzle-week = هفته‌ی کامل
achievement-puzzle-week-how = هفت روز پشت‌سرهم معمای روز را تمام کن.
achievement-puzzle-regular = عاشق معما
achievement-puzzle-regular-how = 30 معمای روز را تمام کن.
