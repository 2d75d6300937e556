### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = زبان و تنظیمات دیگر

## Settings

toast-saved = ذخیره شد.
admins-only = فقط ادمین‌های گروه می‌توانند تنظیماتش را تغییر بدهند.
group-settings =
    ⚙️ <b>تنظیمات گروه</b>
    صفحه <b>کوچک</b> (3×3)، <b>کلاسیک</b> (4×4) یا <b>بزرگ</b> (5×5) است.
    <b>آرام</b>: وقت‌ها سه برابر می‌شود، برای بچه‌ها.
    <b>میز بزرگ</b>: تا هشت نفر جا دارد.
    <b>نوبت‌های برابر</b>: بعد از امتیاز هدف، بازی ادامه دارد تا همه به یک تعداد برگردانند.
    <b>امتیاز به هر یابنده</b>: نفری +2 و نفر اول +1 اضافه، تا دست‌های کند هم بی‌نصیب نمانند.

    زبان و اینکه چه کسی بازی راه بیندازد فوراً عوض می‌شود. بقیه از /play، /party یا /longgame بعدی اعمال می‌شود.
button-pace-normal = سرعت عادی
button-pace-relaxed = آرام
button-target = { $target } امتیاز
button-seats = { $seats } صندلی
button-big-table = میز بزرگ ({ $seats })
button-first-to-target = پایان با امتیاز هدف
button-equal-turns = نوبت‌های برابر
button-first-finder = امتیاز به نفر اول
button-every-finder = امتیاز به هر یابنده
button-anyone-opens = هر کسی شروع کند
button-admins-open = فقط ادمین‌ها
own-settings =
    ⚙️ <b>تنظیمات تو</b>
    منطقه‌ی زمانی: <b>{ $zone }</b>
    ساعت‌های سکوت: <b>{ $quiet }</b>

    در ساعت‌های سکوت پیام‌هایم بی‌صدا می‌رسد و یادآوری را پیش از شروع آن‌ها می‌فرستم.
quiet-none = هیچ
button-zone = منطقه‌ی زمانی
button-quiet = ساعت‌های سکوت
button-no-quiet = هیچ
button-language-auto = مثل تلگرام
ask-region = 🌍 کجا هستی؟
region =
    { $region ->
        [europe] اروپا
        [americas] قاره‌ی آمریکا
        [asia] آسیا
        [africa] آفریقا
       *[oceania] استرالیا و اقیانوسیه
    }
ask-city = 🕰 ساعت کدام‌یک از این شهرها با ساعت تو یکی است؟ اگر هیچ‌کدام، اسم یک شهر بزرگ نزدیکت را بفرست: <code>/settings Shiraz</code>
unknown-zone = منطقه‌ی زمانی «{ $zone }» را نمی‌شناسم. یک شهر بزرگ، یک کشور یا دکمه‌های /settings را امتحان کن.
ask-quiet-from = 🌙 ساعت‌های سکوتت کی شروع می‌شود؟
ask-quiet-until = ☀️ و کی تمام می‌شود؟

## Choosing a language

ask-language =
    🌐 <b>به چه زبانی حرف بزنم؟</b>
    به‌جز انگلیسی، همه ترجمه‌ی ماشینی‌اند.

## A group's settings

button-plans = 🗓 شب‌های بازی
plans =
    🗓 <b>شب‌های بازی</b>
    منطقه‌ی زمانی: <b>{ $zone }</b>
