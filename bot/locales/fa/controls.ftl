### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = نمایش دوباره‌ی بازی
command-pause = مکث در بازی زنده
command-leave = خروج از بازی
command-kick = بیرون گذاشتن یک بازیکن
command-stop = متوقف کردن بازی
command-games = بازی‌ها و نوبت‌های مانده‌ی تو

## Games

board-is-in-use = بالاتر یک دور در جریان است. با اعلام نتیجه‌اش صفحه را می‌آورم پایین.
no-game = چنین بازی‌ای اینجا در جریان نیست. با /play یکی شروع کن.
nothing-to-leave = اینجا در بازی‌ای نیستی که از آن خارج شوی.
which-game =
    { $command ->
        [board] کدام بازی را نشان بدهم؟
        [leave] از کدام بازی می‌خواهی خارج شوی؟
       *[stop] کدام بازی را می‌خواهی متوقف کنی؟
    }
button-which-game =
    { $mode ->
        [live] بازی زنده
        [party] دورهمی
       *[long] بازی طولانی
    }
not-your-question = این سؤال برای کس دیگری است.
question-cancelled = لغو شد.
player-left = 👋 { $name } از بازی خارج شد.
you-left = 👋 از بازیِ <b>{ $group }</b> خارج شدی.
may-not-stop = فقط یک ادمین یا بیشتر بازیکن‌ها می‌توانند بازی را متوقف کنند.
stop-requested = 🛑 { $name } می‌خواهد بازی متوقف شود. دستور /stop از { $missing } بازیکن دیگر یا یک ادمین لازم است.
will-pause = ⏸ { $name } مکث خواسته. این دور که تمام شد، مکث می‌کنیم.
will-not-pause = ▶️ { $name } مکث را لغو کرد.
kick-whom = 🚪 چه کسی را از بازی بیرون بگذارم؟ موافقت یک ادمین یا بیشتر بازیکن‌های دیگر لازم است.
kick-no-match = در اسم هیچ بازیکن دیگری «{ $name }» نیست.
nobody-to-kick = کس دیگری نیست که بیرون بگذارم.
may-not-kick = فقط یک ادمین یا بازیکن‌های همین بازی می‌توانند کسی را بیرون بگذارند.
kick-requested = 🚪 { $name } می‌خواهد { $target } بیرون گذاشته شود. موافقت { $missing } بازیکن دیگر یا یک ادمین لازم است.
button-agree-to-kick = موافقم
kicked =
    { $admin ->
        [1] 🚪 یک ادمین { $name } را از بازی بیرون گذاشت.
       *[other] 🚪 بازیکن‌های دیگر { $name } را از بازی بیرون گذاشتند.
    }
not-counted-for-them = این بازی برایش حساب نمی‌شود.
games-heading = 🍪 <b>بازی‌های تو</b>
games-none = الان در هیچ بازی‌ای نیستی. در یک گروه /play یا /longgame را بفرست، یا همین‌جا تمرین کن.
games-in-lobby = در انتظار شروع.
games-your-turn = ▶️ <b>نوبت توست،</b> تا { $when }
games-away = 💤 غایب هستی. بازش کن تا برگردی.
games-not-your-turn = دور { $round }.
games-more = …و { $count } بازی دیگر.
all-set = ✅ همه‌چیز آماده است! نوبتت که شد همین‌جا پیام می‌دهم.
nothing-to-do = فعلاً اینجا کاری نداری. بازی در <b>{ $group }</b> ادامه دارد.
not-your-game = آن بازی تمام شده، یا تو در آن نیستی. بازی‌هایت را با /games ببین.

## Commands

party-kick-by-name = در فهرست نیست؟ /kick را با بخشی از اسمش بفرست.
all-set-go-back = ✅ نوبتت که شد همین‌جا پیام می‌دهم. حالا به <b>{ $group }</b> برگرد.
