### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = بدء حفلة: المجموعة كلها تلعب معًا
button-my-score = نقاطي
button-ranking = الترتيب الكامل
button-find-me = أين أنا؟

## Rounds

party-placeholder = 🎉 حفلة! الكل يلعب، ونبدأ الآن.
party-study =
    🎉 <b>حفلة! تأملوا اللوحة:</b> سأقلب كعكة واحدة { $when }.
    ثم اضغطوا على البطاقة التي تغيّرت. لا حاجة إلى الانضمام!
party-cover =
    🙈 <b>الجولة { $round } من { $rounds }: أغمضوا أعينكم!</b>
    أقلب الآن كعكة واحدة.
party-race =
    ⚡ <b>الجولة { $round }: أي بطاقة تغيّرت؟</b>
    صح +2، الأول +3، خطأ −1. تنتهي { $when }.
party-finders =
    { $count ->
        [0] لم يجدها أحد.
        [one] وجدها لاعب واحد.
        [two] وجدها لاعبان.
        [few] وجدها { $count } لاعبين.
        [many] وجدها { $count } لاعبًا.
       *[other] وجدها { $count } لاعب.
    }
party-first = ⚡ الأسرع: { $name }، في { $time }
party-tallies = من وجدوا البطاقة: { $found } من { $count }. من عرفوا الكعكة: { $named }.
party-nobody-yet = لا أحد يلعب بعد. من يبدأ؟
party-climber = 📈 { $name }: صعود إلى المركز { $place }
party-next = 👀 تأملوا اللوحة: سأقلب من جديد { $when }.
party-has-room = المشاركة للجميع.

## My score

party-own-round = الجولة { $round }: { $moves }. الحصيلة { $gain }.
party-own-place = رصيدك: { $score }. مركزك: { $place } من { $count }.
party-own-none = لا رصيد لك بعد. باختيار بطاقة أو بالتصويت تبدأ مشاركتك!
party-own-new = أنت معنا، ورصيدك { $score }. يظهر مركزك حين تنتهي جولة.
party-own-gone = أنت خارج هذه الحفلة. كان رصيدك { $score }.
party-own-removed = تم استبعادك من هذه الحفلة. كان رصيدك { $score }.
party-not-played = لا مشاركة لك في هذه الحفلة.

## The end

party-many-win =
    🏆 <b>فوز مشترك بين { $count ->
        [one] لاعب واحد
        [two] لاعبَين
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    } برصيد { $score }!</b>
party-nobody-came = 🏁 <b>انتهت الحفلة:</b> مرت جولتان بلا أي ضغطة.
party-everyone-left = 🏁 <b>انتهت الحفلة:</b> لم يبق فيها أحد.
party-no-winner = 🏁 <b>انتهت الحفلة</b> بلا فائز.
party-ended-early = انتهت مبكرًا، إذ مرت جولتان بلا أي ضغطة.
party-for-fun = <i>مركزك المحتسب في «{ button-my-score }».</i>
party-tie = <i>عند التعادل يتقدم من وجد بطاقات أكثر، ثم الأسرع.</i>
party-too-small = <i>لا يُحتسب الفوز في /top إلا إذا بلغ عدد اللاعبين { $fewest }.</i>
party-ranking = 🎉 <b>الترتيب الكامل</b> ({ $page } من { $pages })

## Commands

party-is-on = هنا حفلة جارية، والمشاركة للجميع: يكفي اختيار بطاقة حين تظهر الأزرار.
refusal-party-full = اكتملت هذه الحفلة: شارك فيها 500 لاعب. نراك في القادمة!
refusal-party-goes-on = لا استراحة في الحفلة. إن فاتتك جولة، فلا خسارة عليك.
refusal-not-the-opener = لا يوقف الحفلة إلا مشرف أو من بدأها.

## Pictures

picture-party-round = الجولة { $round } من { $rounds }
picture-party-first = الأسرع، في { $time }
picture-party-nobody = لم يجدها أحد
picture-party-found = وجدوا البطاقة
picture-party-named = عرفوا الكعكة
picture-for-fun = للمتعة فقط
picture-party-of =
    { $count ->
        [one] حفلة من لاعب واحد
        [two] حفلة من لاعبَين
        [few] حفلة من { $count } لاعبين
        [many] حفلة من { $count } لاعبًا
       *[other] حفلة من { $count } لاعب
    }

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
figure-score = الرصيد
figure-players = اللاعبون
crowning-party = 👑 تاج الحفلات من نصيب <b>{ $names }</b>!
rules-party = يلعب الجميع معًا، والانضمام بالإشارة أو التصويت. يمكن لأي عدد إيجاد البطاقة، وللأول +1 إضافية. بعد سبع جولات يفوز الرصيد الأعلى.
help-party =
    🎉 <b>هناك حفلة جارية.</b> للانضمام تكفي الإشارة أو التصويت تحت لوحتها. لا استراحة فيها.
    /board لنشرها من جديد
    /rules لشرحها
    /leave للخروج منها
    /stop لإنهائها، للمشرف أو لمن بدأها

## News, hints, awards and look-ups

button-party-details = التفاصيل
party-new-leader = 👑 { $name } في الصدارة الآن!
party-photo-finish = 📸 فارق شعرة! الأسرع: { $name }.
party-fooled = 🙈 هذا التقليب خدع الجميع!
party-hint-vote = 💡 الخطوة التالية: اختيار الكعكة التي كانت هناك قبل التقليب.
party-hint-study = 💡 الخطوة التالية: تأمّل اللوحة من جديد، فالبطاقة المقلوبة تبقى كما هي.
party-award =
    { $award ->
        [quickest] ⚡ أسرع اكتشاف في الحفلة لك: { $time }!
        [every-tile] 🎯 وجدت البطاقة في كل جولة!
        [cookies] 🍪 يا لها من ذاكرة! الكعكات التي عرفتها كاملة: { $count }.
        [tiles] 🎯 نظر ثاقب! البطاقات التي وجدتها: { $count }.
       *[every-round] 👏 لعبت كل الجولات!
    }
party-own-month = نقاطك في الحفلات هذا الشهر: { $points }.
party-not-your-link = هذا الرابط ليس لك، أو لم تعد الحفلة موجودة. زر «{ button-ranking }» تحت الحفلة في مجموعتها يعطيك رابطك.
party-line = { $place }. { $name }: { $score }
