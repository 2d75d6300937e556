### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 شب بازی: <b>خاموش</b>
    می‌توانم هر هفته خودم اینجا یک بازی باز کنم.
plan-night =
    { $mode ->
        [party] 🎉 هر هفته یک دورهمی: <b>{ $day }، { $time }</b>
       *[live] 🎉 هر هفته یک بازی زنده: <b>{ $day }، { $time }</b>
    }
button-night = 🎉 شب بازی
ask-night-mode =
    🎉 <b>چه بازی‌ای باز کنم؟</b>
    دورهمی خودش شروع می‌شود و برای همه جا دارد. بازی زنده یک لابی برای یک میز باز می‌کند.
button-night-of =
    { $mode ->
        [party] دورهمی
       *[live] بازی زنده
    }
ask-weekday = 🗓 چه روزی؟

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>شب بازی!</b> دورهمی برای همه: صفحه که آمد، فقط دکمه بزنید.
       *[live] 🎉 <b>شب بازی!</b> بازی زنده: بیایید و صندلی بگیرید.
    }
night-called-off = شب بازی‌ای که اعلام کرده بودم لغو شد.
night-did-not-open = نتوانستم این شب بازی را شروع کنم.
night-missed = سر وقتش نبودم، ببخشید.
night-already-playing = اینجا یک بازی در جریان است، از همان لذت ببرید!

## The offer after a good game

button-night-weekly = 🗓 هر هفته همین ساعت بازی کنیم
night-needs-an-admin = فقط ادمین‌ها می‌توانند شب بازی را تنظیم کنند. از یک ادمین بخواه این دکمه را بزند یا /settings را بفرستد.
night-is-set = 🎉 هر هفته شب بازی داریم! بعدی: { $when }. ادمین‌ها می‌توانند آن را در /settings تغییر بدهند.
