### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 سهرات اللعب
plans =
    🗓 <b>سهرات اللعب</b>
    المنطقة الزمنية: <b>{ $zone }</b>
plan-no-night =
    🎉 سهرة اللعب: <b>متوقفة</b>
    يمكنني فتح لعبة هنا تلقائيًا كل أسبوع.
plan-night =
    { $mode ->
        [party] 🎉 حفلة كل أسبوع: <b>{ $day }، { $time }</b>
       *[live] 🎉 لعبة مباشرة كل أسبوع: <b>{ $day }، { $time }</b>
    }
plan-no-card =
    🧩 لغز اليوم: <b>متوقف</b>
    يمكنني نشره هنا كل يوم، مع ترتيبكم.
plan-card = 🧩 اللغز كل يوم: <b>{ $time }</b>
plan-next = الموعد القادم: { $when }
button-night = 🎉 سهرة اللعب
button-card = 🧩 لغز اليوم
button-turn-off = إيقاف
button-announce-champion = إعلان بطل الشهر
ask-night-mode =
    🎉 <b>ماذا أفتح؟</b>
    الحفلة تبدأ تلقائيًا وتتسع للجميع. واللعبة المباشرة تفتح غرفة انتظار لطاولة واحدة.
button-night-of =
    { $mode ->
        [party] حفلة
       *[live] لعبة مباشرة
    }
ask-weekday = 🗓 في أي يوم؟
ask-hour =
    🕗 <b>في أي ساعة؟</b>
    المنطقة الزمنية: { $zone }

## A person's settings

button-nudge = 🔔 تذكير يومي
ask-nudge =
    🔔 <b>متى أذكّرك بلغز اليوم؟</b>
    مرة في اليوم، ولا تذكير إن سبق أن لعبته.
    المنطقة الزمنية: { $zone }
plan-nudge = 🔔 التذكير اليومي: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>سهرة اللعب!</b> تبدأ حفلة هنا { $when }. اللعب للجميع: اضغطوا حين تظهر اللوحة.
       *[live] 🎉 <b>سهرة اللعب!</b> تُفتح غرفة انتظار هنا { $when }. تعالوا واحجزوا مقاعدكم.
    }
night-called-off = أُلغيت سهرة اللعب التي أعلنتُ عنها.
night-did-not-open = لم أستطع بدء سهرة اللعب هذه. { $why }
night-missed = لم أكن هنا في موعدها، عذرًا.
night-already-playing = هناك لعبة جارية هنا بالفعل، فاستمتعوا بها!
nudge =
    { $streak ->
        [0] 🔔 لغز اليوم في انتظارك. يستغرق دقيقتين.
       *[other] 🔔 لغز اليوم في انتظارك. سلسلتك: 🔥 { $streak }
    }
button-no-more =
    { $kind ->
        [night] إيقاف سهرات اللعب
        [nudge] إيقاف التذكير
       *[champion] إيقاف إعلان الأبطال
    }
toast-turned-off = تم الإيقاف. يمكن التشغيل من جديد عبر /settings.
plan-given-up =
    { $kind ->
        [night] 💤 لم يلعب أحد في آخر ثلاث سهرات، فأوقفتُها.
        [card] 💤 لم يلعب أحد هنا اللغز منذ أسبوع، فتوقفتُ عن نشره. ما زال متاحًا عبر /daily.
       *[nudge] 💤 بقيت آخر سبعة تذكيرات بلا رد، فأوقفتُها. ما زال اللغز متاحًا عبر /daily.
    }
button-turn-on = تشغيل من جديد
