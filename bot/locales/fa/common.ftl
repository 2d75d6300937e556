### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>به Cookieflip خوش آمدی!</b>
    کلوچه‌ی برگردانده‌شده را پیدا کن! همین‌جا یک بازی انتخاب کن، یا من را به گروهی اضافه کن.
button-add-to-group = افزودن به گروه
button-private = رفتن به چت خصوصی
button-cancel = لغو
not-understood = متوجه نشدم. با /help ببین چه کارهایی بلدم.
in-private = این دستور در چت خصوصی من کار می‌کند.
in-a-group = این دستور در گروه کار می‌کند.
not-allowed = این ربات خصوصی است. گرداننده‌اش می‌تواند با این شناسه به این چت اجازه بدهد: { $chat }
needs-photo-rights = 🖼 اینجا اجازه‌ی ارسال عکس ندارم و صفحه‌ی بازی هم عکس است. از یک ادمین بخواهید اجازه بدهد تا بازی ادامه پیدا کند.

## Games

already-on = اینجا یک بازی در جریان است.
admins-open = در این گروه فقط ادمین‌ها بازی راه می‌اندازند. از یکی‌شان بخواه!
needs-own-name = تا وقتی ناشناس پیام می‌دهی، نمی‌توانم بشناسمت.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ کرنومترت روشن است! صفحه‌ی تازه همین بالاست.

## Settings

rank-unknown = نتوانستم بررسی کنم اینجا چه کسی ادمین است. لطفاً دوباره امتحان کن.
button-settings-back = ‹ بازگشت

## A group's settings

plan-next = بعدی: { $when }
button-turn-off = خاموش کردن
ask-hour =
    🕗 <b>چه ساعتی؟</b>
    منطقه‌ی زمانی: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] خاموش کردن شب‌های بازی
        [nudge] دیگر یادآوری نکن
       *[champion] قهرمان‌ها را اعلام نکن
    }
toast-turned-off = خاموش شد. با /settings دوباره روشن می‌شود.
plan-given-up =
    { $kind ->
        [night] 💤 در سه شب بازی اخیر کسی بازی نکرد، پس خاموششان کردم.
        [card] 💤 یک هفته است کسی اینجا معما را بازی نکرده، پس دیگر نمی‌فرستمش. هنوز با /daily در دسترس است.
       *[nudge] 💤 هفت یادآوری آخرم بی‌جواب ماند، پس دیگر نمی‌فرستم. معما هنوز با /daily در دسترس است.
    }
button-turn-on = دوباره روشن کن
topic-is-shut = 📌 تاپیکی که در آن پیام می‌دادم بسته یا حذف شده، پس از این به بعد اینجا پیام می‌دهم.

## General

a-player = یک بازیکن
former-player = بازیکن سابق

## /top

span =
    { $span ->
        [last_week] هفته‌ی قبل
        [last_month] ماه قبل
        [month] این ماه
        [all] از ابتدا
       *[champions] قهرمان‌ها
    }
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
top-players = { $count } بازیکن
top-empty = هنوز کسی در این جدول نیست. یک بازی را تمام کن تا نفر اول باشی!

## Parties, in /top and /me

figure-best-score = بهترین نتیجه

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = بازی‌ها
figure-wins = بردها
figure-points = امتیاز

## Limits and trouble

trouble-set-aside = ⚠️ در بازی { $tag } مشکلی از طرف من پیش آمد و آن را کنار گذاشتم. تقصیر کسی نیست و وقت هم نمی‌گذرد. اگر گرداننده‌ی ربات درستش کند، بازی را دوباره می‌آورم. تا آن موقع می‌شود بازی دیگری شروع کرد.
trouble-resumed = ✅ بازی { $tag } برگشت و از وقت کسی کم نشده.
trouble-aside-toast = مشکلی از طرف من پیش آمد و این بازی تا وقتی درست شود کنار گذاشته شده. می‌توانی بازی دیگری شروع کنی.
trouble-taken-down = این بازی پاک شده است.
trouble-stale-opening = وقتی /{ $command } فرستاده شد، نبودم. اگر هنوز بازی می‌خواهی، دوباره بفرستش.

share-of-person =
    { $pool ->
        [lobby] به { $most } لابی باز پیوسته‌ای و این سقف هر نفر است. اول یکی را شروع کن یا از آن خارج شو.
        [long] در { $most } بازی طولانیِ ناتمام شرکت کرده‌ای و این سقف هر نفر است. یکی که تمام شد، دوباره امتحان کن.
       *[live] در { $most } بازی زنده‌ی ناتمام شرکت کرده‌ای و این سقف هر نفر است. یکی که تمام شد، دوباره امتحان کن.
    }
share-of-chat =
    { $pool ->
        [lobby] این گروه { $most } لابی باز دارد و این سقف هر گروه است. اول یکی را شروع کنید یا با /stop ببندید.
        [long] این گروه { $most } بازی طولانیِ در جریان دارد و این سقف هر گروه است. یکی که تمام شد، دوباره امتحان کنید.
       *[live] این گروه { $most } بازی زنده‌ی در جریان دارد و این سقف هر گروه است. یکی که تمام شد، دوباره امتحان کنید.
    }
rules-start = همه با 2 امتیاز شروع می‌کنند.
answered-in-private = 👀 وسط بازی در چت خصوصی جواب می‌دهم تا کارت‌ها جلوی چشم بمانند.
toast-between-rounds = بین دو دور جواب می‌دهم.
no-answer-waiting = جوابی منتظرت نیست. می‌توانی همین‌جا /rules یا /help را بفرستی.
button-in-full = جزئیات
turn-in-line = الان خیلی‌ها دارند تک‌نفره بازی می‌کنند. حدود { $minutes } دقیقه‌ی دیگر نوبت توست. آن وقت دوباره بزن.
share-of-another = { $name } به سقف هر نفر برای این نوع بازی رسیده است ({ $most }). وقتی یکی تمام شد شروع کن، یا بدون این بازیکن.
