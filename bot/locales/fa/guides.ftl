### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = روند هر دور
picture-step-study = نگاه کن
picture-step-study-text = جای هر کلوچه یادت بماند.
picture-step-flip = چشم‌ها بسته
picture-step-flip-text = یک نفر یواشکی کارتی را برمی‌گرداند.
picture-step-point = نشان بده
picture-step-point-text = زود کارتِ عوض‌شده را بزن: درست +2، غلط −1.
picture-step-vote = رأی بده
picture-step-vote-text = قبلاً آنجا چه بود؟ شکل +1، رنگ +1.

## The command menus

command-start = تمرین، یا افزودن من به گروه
command-rules = روش بازی
command-help = کارهایی که بلدم

## Guides

greeting =
    🍪 <b>سلام! من Cookieflip هستم،</b> بازی حافظه‌ای که در آن باید کلوچه‌ی برگردانده‌شده را پیدا کنید.

    با /play@{ $bot } یک بازی پنج‌دقیقه‌ای برای چند نفر شروع می‌شود، با /party@{ $bot } یک بازی برای کل گروه، و با /longgame@{ $bot } یک بازی چندروزه. روش بازی را با /rules@{ $bot } ببینید. لازم نیست ادمین باشم.
help-group =
    🍪 <b>Cookieflip</b>
    /play شروع بازی زنده
    /party شروع بازی برای کل گروه با هم
    /longgame شروع بازی چندروزه
    /daily فرستادن معمای امروز و رده‌بندی شما در آن
    /board فرستادن دوباره‌ی بازی
    /pause مکث بین دورهای بازی زنده
    /leave خروج از بازی، و /kick بیرون گذاشتن یک بازیکن
    /stop توقف بازی، به خواست ادمین یا بیشتر بازیکن‌ها
    /top جدول رده‌بندی، و /me کارنامه‌ی خودتان
    /settings زبان، سرعت و قانون‌های گروه، برای ادمین‌ها
    /rules روش بازی
    /privacy چه چیزی ذخیره می‌شود

    اگر دستوری را ندیدم، اسمم را به آن اضافه کنید: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> در گروه بازی می‌شود: من را به گروهی اضافه کن و آنجا /play یا /party یا /longgame را بفرست. در این چت کارت برمی‌گردانی، رأی می‌دهی و نوبت‌های بازی طولانی را بازی می‌کنی.

    /daily معمای امروز، و /play تمرین
    /games فهرست بازی‌هایت و باز کردن نوبتِ مانده
    /leave خروج از یک بازی
    /me کارنامه‌ات، و /top جدول رده‌بندی گروه‌هایت
    /settings زبان، منطقه‌ی زمانی و ساعت‌های سکوت
    /rules روش بازی
    /privacy چه چیزی ذخیره می‌شود، و /forgetme پاک کردن آن
rules-heading =
    🍪 <b>روش بازی</b>
    هر یک از 16 کارت در هر دو رویش کلوچه‌ای دارد.
rules-credit = <i>اقتباسی غیررسمی از یک بازی رومیزی، طراحی Piotr Siłka و از انتشارات Egmont Polska.</i>
picture-step-bot-flips = من یواشکی کارتی را برمی‌گردانم.
rules-step = <b>{ $number }. { $title }:</b> { $text }
