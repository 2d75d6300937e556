### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = جدول رده‌بندی
command-me = کارنامه و دستاوردهای تو

## A group's settings

button-announce-champion = اعلام قهرمان‌های ماه

## General

no-record = هنوز بازی تمام‌شده‌ای نیست که نشان بدهم. برای شروع، در یک گروه /play را بفرست.

## /top

button-older = ماه‌های قبل
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = دیگر در این گروه نیستی، پس فقط کارنامه‌ی خودت را نشان می‌دهم.
top-unchecked = نتوانستم مطمئن شوم که هنوز در این گروهی، پس فقط کارنامه‌ی خودت را نشان می‌دهم. برای جدولش، همان‌جا /top را بفرست.

## The month's points, and its champion

champions-about = بیشترین امتیاز هر ماه
champions-by-rating = بیشترین امتیاز هر ماه. اولین تاج‌ها بر اساس ریتینگ بود.
champions-empty = هنوز قهرمانی نداریم. آخر ماه، تاج به بیشترین امتیاز می‌رسد.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] قهرمان ماه
       *[other] قهرمان‌های ماه
    }
crowning-more = { $more } نفر دیگر
crowning-points = { $points } امتیاز · { win-count }
crowning-next = ماه تازه شروع شده و هر کسی می‌تواند تاجش را ببرد: /play

## /me

figure-month = ماه
button-strike = حذف نام
strike-whom = چه کسی از جدول‌های این گروه حذف شود و تاج‌هایش را از دست بدهد؟ نتیجه‌ی بقیه تغییر نمی‌کند و می‌توانی او را برگردانی.
struck = 🚫 یک ادمین <b>{ $name }</b> را از جدول‌ها و فهرست قهرمان‌های این گروه حذف کرد.
struck-back = ✅ یک ادمین <b>{ $name }</b> را به جدول‌های این گروه برگرداند.
button-put-back = ↩ برگرداندن { $name }
strike-cancelled = جدول‌ها همان‌طور که بودند می‌مانند.
strike-admins-only = فقط ادمین می‌تواند متقلب را از جدول‌ها حذف کند.
strike-nobody = کسی در این جدول نیست.
strike-too-many = به سقف { $most } نفر حذف‌شده رسیدیم. اول یکی را برگردان.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = جدول رده‌بندی برای گروه‌هاست، ولی /me کارنامه‌ات را نشان می‌دهد. در یک گروه بازی کن تا وارد جدولش شوی.
no-record-here = هنوز در این گروه کارنامه‌ای نداری. یک بازی را اینجا تمام کن تا شروع شود: /play
