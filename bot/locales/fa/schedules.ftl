### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 شب‌های بازی
plans =
    🗓 <b>شب‌های بازی</b>
    منطقه‌ی زمانی: <b>{ $zone }</b>
plan-no-night =
    🎉 شب بازی: <b>خاموش</b>
    می‌توانم هر هفته خودم اینجا یک بازی باز کنم.
plan-night =
    { $mode ->
        [party] 🎉 هر هفته یک دورهمی: <b>{ $day }، { $time }</b>
       *[live] 🎉 هر هفته یک بازی زنده: <b>{ $day }، { $time }</b>
    }
plan-no-card =
    🧩 معمای روز: <b>خاموش</b>
    می‌توانم هر روز آن را با رده‌بندی‌تان اینجا بفرستم.
plan-card = 🧩 معما، هر روز: <b>{ $time }</b>
plan-next = بعدی: { $when }
button-night = 🎉 شب بازی
button-card = 🧩 معمای روز
button-turn-off = خاموش کردن
button-announce-champion = اعلام قهرمان ماه
ask-night-mode =
    🎉 <b>چه بازی‌ای باز کنم؟</b>
    دورهمی خودش شروع می‌شود و برای همه جا دارد. بازی زنده یک لابی برای یک میز باز می‌کند.
button-night-of =
    { $mode ->
        [party] دورهمی
       *[live] بازی زنده
    }
ask-weekday = 🗓 چه روزی؟
ask-hour =
    🕗 <b>چه ساعتی؟</b>
    منطقه‌ی زمانی: { $zone }

## A person's settings

button-nudge = 🔔 یادآوری روزانه
ask-nudge =
    🔔 <b>معمای روز را کی یادت بیندازم؟</b>
    روزی یک بار، و فقط اگر بازی‌اش نکرده باشی.
    منطقه‌ی زمانی: { $zone }
plan-nudge = 🔔 یادآوری روزانه: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>شب بازی!</b> { $when } اینجا دورهمی شروع می‌شود. همه می‌توانند بازی کنند: صفحه که آمد، فقط دکمه بزنید.
       *[live] 🎉 <b>شب بازی!</b> { $when } اینجا لابی باز می‌شود. بیایید و صندلی بگیرید.
    }
night-called-off = شب بازی‌ای که اعلام کرده بودم لغو شد.
night-did-not-open = نتوانستم این شب بازی را شروع کنم. { $why }
night-missed = سر وقتش نبودم، ببخشید.
night-already-playing = اینجا یک بازی در جریان است، از همان لذت ببرید!
nudge =
    { $streak ->
        [0] 🔔 معمای امروز منتظر توست. دو دقیقه طول می‌کشد.
       *[other] 🔔 معمای امروز منتظر توست. زنجیره‌ات: 🔥 { $streak }
    }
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
