### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = لغز اليوم، نحو دقيقتين
daily-title = لغز اليوم
daily-label = لغز اليوم { $tag }
button-daily = ألعب لغز اليوم
daily-heading = 🧩 <b>لغز اليوم { $number }</b> · { $day }
daily-days =
    { $count ->
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }

## The offer

daily-about = أقلب كعكة سرًا خمس مرات، والمطلوب اكتشافها ومعرفة ما كان مكانها. يستغرق ذلك نحو دقيقتين، ولك محاولة واحدة.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 بإكماله تبدأ سلسلتك.
       *[other] 🔥 سلسلتك: <b>{ daily-days }</b>. وبإكماله تستمر!
    }
daily-is-on = لديك لغز لم يكتمل. عليك إكماله أولًا.
daily-once = سبق لك لعب هذا اللغز.
daily-used = 🧩 أُوقف اللغز { $number } بطلب منك قبل نهايته، ولك محاولة واحدة في اليوم.
daily-set-aside = ⚠️ حدث خطأ عندي، فوضعت اللغز { $number } جانبًا. آسف!

## Rounds

daily-study =
    👀 <b>اللغز { $number }: لنتأمل اللوحة.</b> المطلوب حفظ مكان كل كعكة: سأقلب إحداها سرًا. الجولات خمس، ولك محاولة واحدة في اليوم.
    عند الاستعداد، ضغطة على <b>هيا بنا</b>، وإلا نبدأ { $when }.
daily-waiting =
    ⏸ <b>اللغز { $number } في انتظارك.</b>
    التالية هي الجولة { $round } من { $rounds }، ورصيدك <b>{ $score }</b>. يكفي ضغط <b>لقد عدت</b> للمواصلة.
daily-lapsed = 🧩 أُغلق اللغز { $number } قبل إكماله، فقد انتهى يومه. لغز اليوم في /daily.
daily-stopped = 🛑 أُوقف اللغز { $number }، ولن يُحتسب. موعد اللغز القادم في /daily.
daily-not-used = 🛑 توقف اللغز قبل أول تقليب، فلم تُستهلك محاولتك. للبدء من جديد: /daily

## The result

daily-score = <b>{ $score } من { $best }</b>، في { $time }
daily-miss-time = <i>يُحتسب الخطأ أو التخطي { $seconds } ث.</i>
daily-streak = 🔥 السلسلة: <b>{ daily-days }</b>
daily-next = اللغز القادم: { $when }
daily-next-is-here = هناك لغز جديد في انتظارك: /daily
daily-share = لغز Cookieflip رقم { $number }: { $score } من { $best }
picture-daily = لغز اليوم { $number }
figure-time = الوقت
figure-daily-streak = السلسلة
figure-place = المركز الحالي
daily-place-figure = { $place } من { $count }

## A group's card

daily-card = خمس تقليبات، ودقيقتان، ومحاولة واحدة لكل منكم في محادثتي الخاصة. من منكم الأقرب إلى { $best }؟
daily-nobody-yet = سيظهر الترتيب هنا. العبوا لتدخلوه!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …و { $count } من الآخرين.
daily-card-moved = 🧩 نُشر لغز اليوم من جديد.

## /top and /me

button-daily-board = اللغز
daily-week = هذا الأسبوع
daily-board = { $span } · الألغاز اليومية
daily-board-empty = لا ألغاز بعد. أرسلوا /daily لتفتتحوا القائمة!
daily-board-rules = <i>تُجمع نقاط كل الأيام. عند التعادل يتقدم الوقت الأقصر.</i>
figure-days = الأيام
figure-average = المعدل
figure-best-streak = أطول سلسلة
figure-puzzles = الألغاز
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>تعرض الصورة آخر لغز.</i>

## A group's settings

plan-no-card =
    🧩 لغز اليوم: <b>متوقف</b>
    يمكنني نشره هنا كل يوم، مع ترتيبكم.
plan-card = 🧩 اللغز كل يوم: <b>{ $time }</b>
button-card = 🧩 لغز اليوم

## A person's settings

button-nudge = 🔔 تذكير يومي
ask-nudge =
    🔔 <b>متى أذكّرك بلغز اليوم؟</b>
    مرة في اليوم، ولا تذكير إن سبق أن لعبته.
    المنطقة الزمنية: { $zone }
plan-nudge = 🔔 التذكير اليومي: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 لغز اليوم في انتظارك. يستغرق دقيقتين.
       *[other] 🔔 لغز اليوم في انتظارك. سلسلتك: 🔥 { $streak }
    }
crowning-daily = 👑 تاج الألغاز من نصيب <b>{ $names }</b>!
rules-daily = خمس جولات فردية تبدأ من الصفر. عند التعادل يتقدم صاحب الوقت الأقصر.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 ذكّرني يوميًا
daily-will-remind = 🔔 سأذكّرك كل يوم عند { $time } ({ $place }) إلا إذا لعبت قبل ذلك. يمكن تغيير الوقت أو الإيقاف عبر /settings.
picture-fortnight = آخر أسبوعين
daily-score-untimed = <b>{ $score } من { $best }</b>
daily-unranked = 🔊 <i>اللوحة بالكلمات تمنح وقتًا أطول، لذلك تُعرض نتائجها منفصلة، بلا مركز ولا تاج. وهي تُحتسب في السلسلة.</i>
achievement-puzzle-perfect = لغز بلا خطأ
achievement-puzzle-perfect-how = إحراز 20 من 20 في لغز اليوم.
achievement-puzzle-week = أسبوع كامل
achievement-puzzle-week-how = إكمال لغز اليوم سبعة أيام متتالية.
achievement-puzzle-regular = شغف الألغاز
achievement-puzzle-regular-how = إكمال 30 من الألغاز اليومية.
