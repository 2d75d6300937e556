### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = لاعب
former-player = لاعب سابق
no-record = لا توجد لعبة منتهية لعرضها بعد. يمكنك بدء واحدة بإرسال /play في مجموعة.

## /top

span =
    { $span ->
        [month] هذا الشهر
        [all] كل الأوقات
       *[champions] الأبطال
    }
button-mode =
    { $mode ->
        [live] مباشرة
       *[long] طويلة
    }
button-older = أشهر أقدم
top-board =
    { $mode ->
        [live] { $span } · الألعاب المباشرة
       *[long] { $span } · الألعاب الطويلة
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [0] بلا فوز
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
top-empty = لا أحد في هذه القائمة بعد. أكملوا لعبة لتفتتحوها!
provisional-rating = <i>العلامة ? تعني تصنيفًا مؤقتًا، من أقل من خمس ألعاب مصنّفة.</i>
top-order = <i>من أكملوا خمس ألعاب مصنّفة يظهرون أولًا.</i>
top-unrated = <i>العلامة – تعني: لا لعبة مصنّفة بعد. الألعاب مع الحاسوب بلا تصنيف.</i>
top-only-practice = لا قائمة صدارة للتدريب، لكن سجلك في /me. لدخول قائمة مجموعة، يكفي إرسال /play فيها.
top-not-a-member = لست في هذه المجموعة الآن، فهذا سجلك وحده.
top-unchecked = لم أستطع التحقق من بقائك في هذه المجموعة، فهذا سجلك وحده. لعرض قائمتها، يكفي إرسال /top فيها.

## The month's points, and its champion

points-rules =
    <i>لك نقطة عن كل شخص تفوقت عليه، وفوقها { $first } للمركز الأول. والفوز في لعبة ضد الحواسيب وحدها يمنح { $alone }.
    يُحتسب لك في الشهر أفضل { $games ->
        [one] لعبة
        [two] لعبتين
        [few] { $games } ألعاب
        [many] { $games } لعبة
       *[other] { $games } لعبة
    }.
    التاج للأكثر نقاطًا، وعند التعادل للأقل هزائم.</i>
points-earned = 👑 نقاط الشهر (يُحتسب أفضل { $games } من ألعابك): { $scorers }
champions-about = الأكثر نقاطًا في كل شهر
champions-by-rating = الأكثر نقاطًا في كل شهر. التيجان الأولى مُنحت بحسب التصنيف.
champions-empty = يأتي أول تتويج مع نهاية شهر كسب فيه أحد نقاطًا.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] لقب الشهر
       *[other] لقب الشهر بالاشتراك
    }
crowning =
    👑 تاج الألعاب { $mode ->
        [live] المباشرة
       *[long] الطويلة
    } { $count ->
        [one] من نصيب
       *[other] مشترك بين
    } <b>{ $names }</b>!
crowning-and-more = { $names } و { $more } من الآخرين
crowning-points =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    } · { win-count }
crowning-next = بدأ شهر جديد، وتاجه متاح للجميع: /play

## Parties, in /top and /me

button-parties = حفلات
top-parties = { $span } · الحفلات
top-parties-empty = لا أحد في هذه القائمة بعد. أرسلوا /party لتلعب المجموعة كلها معًا!
parties-rules = <i>لك نقطة عن كل شخص تفوقت عليه، وفوقها { $first } للفوز. يُحتسب الفوز إذا بلغ عدد اللاعبين { $fewest } على الأقل.</i>
parties-best = <i>يُحتسب أفضل { $games } من حفلاتك في الشهر.</i>
parties-latest = آخر الحفلات
parties-finish = { $day }: المركز <b>{ $place }</b> من { $count } · الرصيد { $score }
figure-parties = الحفلات
figure-month-points = نقاط الشهر
figure-best-score = أفضل رصيد
figure-score = الرصيد
figure-players = اللاعبون

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = الألعاب
figure-wins = الفوز
figure-rating = التصنيف
figure-points = النقاط
figure-month = الشهر
figure-streak = سلسلة الفوز
figure-pointing = الإشارة
figure-voting = التصويت
figure-fastest = أسرع اكتشاف
streak = { $now } (الأفضل { $best })
mode-rating =
    { $mode ->
        [live] تصنيف المباشرة { $rating }
       *[long] تصنيف الطويلة { $rating }
    }
picture-plot = التصنيف مع الوقت
picture-no-plot = لا ألعاب مصنّفة بعد
rivalries = <b>وجهًا لوجه</b> (تقدّم، تعادل، تأخّر)
# Arabic commas keep the three figures in the order of the heading.
rivalry = { $name }: { $wins }، { $draws }، { $losses }
achievements-count = 🏅 الإنجازات: { $earned } من { $total }
me-no-figure = <i>العلامة – تعني: لا شيء لقياسه بعد.</i>
button-record = الألعاب والتصنيفات
button-achievements = كيف تُنال الإنجازات

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = أول قضمة
achievement-first-bite-how = إكمال لعبة.
achievement-first-win = حلاوة الفوز
achievement-first-win-how = الفوز بلعبة.
achievement-perfect-round = جولة مثالية
achievement-perfect-round-how = إصابة البطاقة والشكل واللون في جولة واحدة.
achievement-lightning = البرق
achievement-lightning-how = إيجاد البطاقة في أقل من ثانيتين.
achievement-sharp-eye = عين الصقر
achievement-sharp-eye-how = إيجاد أربع بطاقات في لعبة واحدة.
achievement-flawless = بلا فتات
achievement-flawless-how = الفوز مع إصابة كل تصويت، وبلا بطاقة خاطئة.
achievement-comeback = عودة قوية
achievement-comeback-how = الفوز بعد التأخر بخمس نقاط.
achievement-photo-finish = بفارق شعرة
achievement-photo-finish-how = الفوز بفارق نقطة واحدة.
achievement-hat-trick = ثلاثية
achievement-hat-trick-how = الفوز بثلاث ألعاب متتالية.
achievement-full-table = طاولة كاملة
achievement-full-table-how = التفوق على ثلاثة أشخاص على الأقل في لعبة واحدة.
achievement-slow-bake = على نار هادئة
achievement-slow-bake-how = إكمال لعبة طويلة.
achievement-robot-tamer = ترويض الآلة
achievement-robot-tamer-how = هزيمة الحاسوب الصعب.
