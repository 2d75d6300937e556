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

command-start = انتخاب بازی
command-rules = روش بازی
command-help = کارهایی که بلدم

## Guides

greeting =
    🍪 <b>سلام! من Cookieflip هستم،</b> بازی حافظه‌ای که در آن باید کلوچه‌ی برگردانده‌شده را پیدا کنید.
    یک بازی انتخاب کنید. لازم نیست ادمین باشم.
help-group = اگر دستوری را ندیدم، اسمم را به آن اضافه کنید: /play@{ $bot }
help-private = 🍪 همین‌جا تنها بازی کن، یا من را به گروهی اضافه کن.
rules-heading = 🍪 <b>روش بازی</b>
rules-credit = <i>اقتباسی غیررسمی از یک بازی رومیزی، طراحی Piotr Siłka و از انتشارات Egmont Polska.</i>
picture-step-bot-flips = من یواشکی کارتی را برمی‌گردانم.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 بازی 2 تا 8 نفره
        [party] 🎉 دورهمی برای همه
        [daily] 🧩 معمای امروز
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = هر کارت در هر دو رویش کلوچه‌ای دارد.
