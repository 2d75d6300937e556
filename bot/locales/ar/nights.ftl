### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 سهرة اللعب: <b>متوقفة</b>
    يمكنني فتح لعبة هنا تلقائيًا كل أسبوع.
plan-night =
    { $mode ->
        [party] 🎉 حفلة كل أسبوع: <b>{ $day }، { $time }</b>
       *[live] 🎉 لعبة مباشرة كل أسبوع: <b>{ $day }، { $time }</b>
    }
button-night = 🎉 سهرة اللعب
ask-night-mode =
    🎉 <b>ماذا أفتح؟</b>
    الحفلة تبدأ تلقائيًا وتتسع للجميع. واللعبة المباشرة تفتح غرفة انتظار لطاولة واحدة.
button-night-of =
    { $mode ->
        [party] حفلة
       *[live] لعبة مباشرة
    }
ask-weekday = 🗓 في أي يوم؟

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>سهرة اللعب!</b> حفلة للجميع: اضغطوا حين تظهر اللوحة.
       *[live] 🎉 <b>سهرة اللعب!</b> لعبة مباشرة: تعالوا واحجزوا مقاعدكم.
    }
night-called-off = أُلغيت سهرة اللعب التي أعلنتُ عنها.
night-did-not-open = لم أستطع بدء سهرة اللعب هذه.
night-missed = لم أكن هنا في موعدها، عذرًا.
night-already-playing = هناك لعبة جارية هنا بالفعل، فاستمتعوا بها!

## The offer after a good game

button-night-weekly = 🗓 نلعب في هذا الوقت كل أسبوع
night-needs-an-admin = تحديد سهرة اللعب للمشرفين فقط. يمكن لأي مشرف الضغط هنا أو إرسال /settings.
night-is-set = 🎉 سهرة اللعب كل أسبوع! القادمة: { $when }. يمكن للمشرفين تغييرها عبر /settings.
