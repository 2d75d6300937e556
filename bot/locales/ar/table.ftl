### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 أيام
        [one] ساعة
        [two] ساعتان
        [few] { $hours } ساعات
        [many] { $hours } ساعة
       *[other] { $hours } ساعة
    }

## Buttons

button-join = انضمام
button-leave = انسحاب
button-youngest = أنا الأصغر سنًا
button-add-computer = إضافة حاسوب
button-remove-computer = إزالة
button-start = بدء
button-more-seats = ➕ مقاعد أكثر
button-pause = ⏸ استراحة
button-resume = متابعة
button-tell-me = 🔔 تنبيهي
button-take-turn = ألعب دوري
button-plan = تثبيت الصوت واختيار بطاقة
button-open-turn = فتح المحادثة الخاصة

## Lobby

lobby-live = 🍪 <b>من يلعب Cookieflip؟</b> نقاط الفوز: { $target }!
lobby-target = نقاط الفوز: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>من يلعب لعبة طويلة؟</b> مهلة كل دور 3 أيام.
        [24] 🍪 <b>من يلعب لعبة طويلة؟</b> مهلة كل دور 24 ساعة.
       *[other] 🍪 <b>من يلعب لعبة طويلة؟</b> مهلة كل دور { $hours } ساعات.
    }
lobby-relaxed = 🐢 إيقاع هادئ: ثلاثة أضعاف الوقت للتفكير.
lobby-equal-turns = ⚖️ أدوار التقليب متساوية للجميع.
lobby-every-finder = 🤝 النقاط لكل من يجدها: +2 لكل منهم، و +1 إضافية للأسرع.
lobby-seats = <b>المقاعد المحجوزة: { $taken } من { $seats }</b>
lobby-waiting = اضغطوا <b>انضمام</b> للعب.
lobby-ready = حضر الجميع؟ اضغطوا <b>بدء</b>.
lobby-full = اكتملنا! اضغطوا <b>بدء</b>.
lobby-rematch = 🔁 لنلعب من جديد! نداء إلى { $names }.
lobby-closes = ⏳ الانضمام متاح حتى { $when }
lobby-alert = 🔔 كما طلبت: فُتحت غرفة انتظار في <b>{ $group }</b> ({ game-label }).

## A round

last-lap = 🏁 دورة أخيرة لتتساوى أدوار التقليب.
study = 👀 <b>تأملوا اللوحة.</b> ثم اضغطوا <b>هيا بنا</b>. نبدأ { $when }.
cover =
    { $to ->
        [group] 🙈 <b>الجولة { $round }: أغمضوا أعينكم!</b>
       *[person] 🙈 <b>الجولة { $round }: العيون مغمضة!</b>
    }
cover-flipper = التقليب بيد { $name } في محادثتي الخاصة. ينتهي الوقت { $when }.
cover-flip-here = { $name }، عليك اختيار بطاقة أدناه. لن يعرفها غيرك. ينتهي الوقت { $when }.
flip = 🤫 <b>دورك في التقليب!</b> ضغطة على أي بطاقة. ينتهي الوقت { $when }.
flipped-by-you = ✅ تم التقليب. لك المشاهدة فقط في هذه الجولة.
flipped-by-bot = ⌛ انتهى الوقت، فقلبتُ بطاقة بدلًا منك. لك المشاهدة فقط في هذه الجولة.
tap-if-here = بعد جولتين بلا أي ضغطة، أتوقف عن انتظارك.
i-flipped =
    { $why ->
        [flipper_gone] 👋 غادر من يقلب، فقلبتُ أنا.
       *[timed_out] ⌛ انتهى الوقت، فقلبتُ أنا.
    }
i-flipped-for-the-removed = 🚪 استُبعد صاحب الدور، فقلبتُ أنا.
go-back =
    { $mode ->
        [live] هيا نعود إلى <b>{ $group }</b>.
       *[long] سيكون الكشف في <b>{ $group }</b> بعد أن يلعب الجميع.
    }
race =
    ⚡ <b>الجولة { $round }: أي بطاقة تغيّرت؟</b>
    صح +2، خطأ −1. تنتهي { $when }.
race-after-a-find = بعد إيجادها تبقى { $seconds } ث.
nobody-pointed = لم يُشر أحد.
flipper-did =
    { $how ->
        [chosen] دور التقليب
        [timed_out] انتهى الوقت، فقلبتُ أنا
        [flipper_gone] مغادرة، فقلبتُ أنا
       *[unrecorded] مشاهدة بسبب دور التقليب
    }
just-joined = انضمام جديد
own-result = 🍪 <b>نتيجتك في الجولة { $round }:</b> { $moves }. الحصيلة { $gain }، ورصيدك <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>نتيجتك في الجولة { $round }:</b> كان التقليب دورك. ما زال رصيدك <b>{ $score }</b>.
        [timed_out] 🍪 <b>نتيجتك في الجولة { $round }:</b> انتهى الوقت، فقلبتُ بدلًا منك. ما زال رصيدك <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>نتيجتك في الجولة { $round }:</b> قلبتُ بدلًا منك بسبب غيابك. ما زال رصيدك <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>نتيجتك في الجولة { $round }:</b> كان دورك التقليب والمشاهدة. ما زال رصيدك <b>{ $score }</b>.
    }
reveal-next = 👀 تأملوا مجددًا: التقليب بيد { $name } { $when }. اضغطوا <b>هيا بنا</b>.
reveal-deserted = 👀 العدد لا يكفي لجولة أخرى، لذا ستنتظر اللعبة.

## Absences and pauses

warned = ⚠️ { $names }، هل من أحد؟ يكفي ضغط <b>لقد عدت</b>.
went-away =
    { $count ->
        [one] 💤 غياب: { $names }، والعودة ممكنة.
       *[other] 💤 غياب: { $names }، والعودة ممكنة.
    }
you-are-warned = ⚠️ <b>هل ما زلت هنا؟</b> فاتتك جولة. إن فاتتك أخرى، تستمر اللعبة دون انتظارك. للبقاء تكفي ضغطة على أي زر.
you-are-away = 💤 <b>سجّلتُ غيابك.</b> فاتتك جولتان متتاليتان، فلم تعد اللعبة تنتظرك. مقعدك ونقاطك محفوظة: يكفي ضغط <b>لقد عدت</b> لمواصلة اللعب.
paused =
    ⏸ <b>استراحة</b> بطلب من { $name }.
    نواصل { $when }، أو قبل ذلك إن ضغط من طلبها <b>{ button-resume }</b>.
deserted =
    💤 <b>في انتظار اللاعبين.</b> الغياب: { $names }.
    { $count ->
        [1] يكفي ضغط <b>لقد عدت</b> لنواصل.
       *[other] اضغطوا <b>لقد عدت</b> لنواصل.
    }
deserted-ends = وإلا تنتهي اللعبة { $when }.
deserted-until = وإلا تنتهي اللعبة: { $when }

## Practice, and the hints in its first round

hint-study = 💡 ستتغير كعكة واحدة سرًا.
hint-race =
    { $to ->
        [group] 💡 عندكم شك؟ التخطي بلا خسارة.
       *[person] 💡 عندك شك؟ التخطي بلا خسارة.
    }
hint-vote = 💡 المطلوب الكعكة التي اختفت. التصويت سري.
hint-reveal = 💡 تبقى البطاقة المقلوبة كما هي الآن.
practice-study = 👀 <b>لنتأمل اللوحة.</b> على مهلك، ثم ضغطة على <b>هيا بنا</b>.
practice-flip = 🤫 <b>دورك في التقليب!</b> ضغطة على البطاقة تقلبها، وسيحاول الحاسوب اكتشافها.
practice-flipped = 🙈 <b>الجولة { $round }:</b> التقليب كان لك، فلك المشاهدة فقط في هذه الجولة.
practice-watch-race = 👀 <b>الجولة { $round }:</b> الحاسوب يبحث عن البطاقة التي قلبتها…
practice-watch-vote = 🗳 والآن يخمّن ما كان على { $tile } من قبل…
practice-next = 👀 لنتأمل اللوحة من جديد: التقليب التالي للحاسوب. عند الاستعداد، ضغطة على <b>هيا بنا</b>.
practice-your-flip-next = 👀 التقليب التالي لك. عند الاستعداد، ضغطة على <b>هيا بنا</b>.

## Long games

long-heading = <b>الجولة { $round }</b> · { $game }
long-awaiting-flip = في انتظار التقليب من { $name }.
long-awaiting-visits = ما زلت أنتظر: { $names }.
has-flipped = تم التقليب بيد { $name }.
long-all-played = لعب الجميع.
long-study = 👀 تأملوا اللوحة ما دامت مكشوفة.
reminder = ⏰ <b>تذكير:</b> الوقت يوشك أن ينتهي.
flip-long = 🤫 <b>دورك في التقليب!</b> ضغطة على البطاقة تقلبها.
invite = 🍪 <b>حان دورك!</b> دقيقة واحدة: نظرة على اللوحة القديمة، فاكتشاف التغيير والمؤقت يعمل، ثم التصويت.
look = 👀 <b>هذه هي اللوحة قبل التقليب.</b> بعد حفظها، ضغطة على <b>هيا بنا</b>، وإلا نواصل { $when }.
look-used-up = انتهى وقتك مع اللوحة القديمة، لذا ستظهر الجديدة فورًا.
visit-cover = 🙈 <b>العيون مغمضة…</b> يبدأ مؤقتك حين تظهر اللوحة بعد تغيّرها.
visit-race =
    ⚡ <b>أي بطاقة تغيّرت؟</b> بسرعة!
    صح +2، خطأ −1. تنتهي { $when }.
own-right = ✅ وجدت { $tile } في { $time }. لك +2، ما لم يسبقك أحد.
own-found = ✅ وجدت { $tile } في { $time }. لك +2، و +1 إن لم يسبقك أحد.
own-wrong = ❌ إنها { $tile }. أشرت إلى { $own } في { $time }.
vote-is-in = 🗳 تصويتك: <b>{ cookie }</b>. يمكن تغييره حتى نهاية الجولة.
vote-is-in-briefly = 🗳 وصل تصويتك: <b>{ cookie }</b>.
vote-has-shape = 🗳 تصويتك حتى الآن: <b>{ shape }، وبقي اللون</b>.
vote-has-colour = 🗳 تصويتك حتى الآن: <b>{ colour }، وبقي الشكل</b>.
reveal-to-come = سيكون الكشف في المجموعة.
result-next = التقليب التالي بيد { $name }، وبعده أناديك.
result-deserted = العدد لا يكفي لجولة أخرى، لذا تنتظر اللعبة.
plan-on-offer = 🤫 <b>التقليب التالي لك.</b> نختار الآن؟
plan = 🤫 <b>التقليب التالي لك.</b> إن اخترت بطاقتك الآن، فلن يضطر أحد إلى انتظارك.
call-out = { $name }، حان دورك، لكني لا أستطيع مراسلتك في الخاص. الزر يفتح المحادثة.
call-out-flip = { $name }، دورك في التقليب، لكني لا أستطيع مراسلتك في الخاص. عليك اختيار بطاقة من الأسفل، ولن يعرفها غيرك. ولبقية الجولات، يلزم فتح محادثتي الخاصة.

## The end

end-lobby-lapsed = 🍪 <b>أُغلقت غرفة الانتظار:</b> لم يضغط أحد «بدء» في الوقت المحدد.
end-lobby-emptied = 🍪 <b>أُغلقت غرفة الانتظار:</b> انسحب الجميع.
end-nobody-came-back = 🏁 <b>انتهت اللعبة:</b> لم يعد أحد، فلم يبق عدد كافٍ من اللاعبين.
end-left-waiting = 🛑 <b>أُوقفت اللعبة</b> بعد انتظارك يومًا كاملًا.
end-after-removal = 🛑 <b>أُوقفت اللعبة:</b> استُبعد أحد اللاعبين، ولم يبق عدد كافٍ.
end-bot-removed = 🏁 <b>انتهت اللعبة:</b> تمت إزالتي من المحادثة.
end-could-not-post = 🏁 <b>انتهت اللعبة:</b> لم أستطع النشر في المجموعة. ربما أُغلق الموضوع، أو مُنعتُ من الكتابة.
you-won =
    🏆 <b>الفوز لك برصيد { $score ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $score } نقاط
        [many] { $score } نقطة
       *[other] { $score } نقطة
    }!</b>
you-were-removed = 🚪 تم استبعادك من هذه اللعبة.
not-counted-for-you = لن تُحتسب في سجلك.
unrated =
    { $reason ->
        [computer] بلا تصنيف: شارك الحاسوب.
        [family] اللعبة العائلية بلا تصنيف.
        [late] بلا تصنيف: انضممت بعد البداية.
        [words] بلا تصنيف: لعبت بلوحات موصوفة بالكلمات.
        [alone] بلا تصنيف: لم يُصنَّف أي منافس.
       *[same-line-up] بلا تصنيف: لعب اللاعبون أنفسهم ثلاث ألعاب مصنّفة اليوم.
    }
achievements-many = 🏅 ما أكثر الإنجازات الجديدة! شاهدوا إنجازاتكم عبر /me.

## Toasts

toast-joined-late = أنت معنا! تبدأ مشاركتك من الجولة القادمة، برصيد نقطتين.
toast-more-seats = صارت المقاعد ثمانية. زر «انضمام» يحجز لك واحدًا.
toast-too-many-alerts = قائمة منتظري التنبيه هنا ممتلئة.
alert-set = 🔔 سأنبّهك مرة واحدة في الخاص حين تُفتح غرفة الانتظار القادمة في المجموعة.
toast-youngest = أول تقليب لك.
toast-planned = بطاقتك للتقليب في الجولة القادمة: { $tile }.
toast-visit = هذه هي اللوحة قبل التقليب.
refusal-already-seated = لديك مقعد بالفعل.
refusal-table-full = اكتملت الطاولة. في المرة القادمة، حفلة /party تتسع للجميع.
refusal-lobby-full = اكتملت الطاولة. زر «مقاعد أكثر» يوسّعها.
refusal-join-first = لست في هذه اللعبة بعد. يمكنك ضغط «انضمام» بين الجولات!
refusal-from-next-round = تبدأ مشاركتك من الجولة القادمة.
refusal-not-seated = عليك ضغط «انضمام» أولًا.
refusal-needs-players = اللعبة تحتاج إلى اثنين. يمكنك انتظار صديق أو إضافة حاسوب.
refusal-not-the-flipper = ليس دورك في التقليب.
refusal-flipper-sits-out = التقليب كان لك، فلك المشاهدة فقط في هذه الجولة.
refusal-already-flipped = تم اختيار البطاقة بالفعل.
refusal-flipped-for-you = انتهى الوقت، فقلبتُ بطاقة بدلًا منك.
refusal-no-second-look = سبق أن رأيت اللوحة بعد تغيّرها.
refusal-no-pausing = هذه اللعبة لا تحتاج إلى استراحة: فهي تنتظرك.
refusal-no-pauses-left = لهذه اللعبة استراحتان فقط، وقد انتهتا.
refusal-about-to-pause = الاستراحة مقررة بالفعل بعد هذه الجولة.

## Pictures

picture-flip = اختيار بطاقة للتقليب
picture-plan = اختيار تقليبك التالي
picture-watch = دور الحاسوب
picture-rounds =
    { $rounds ->
        [one] بعد جولة واحدة
        [two] بعد جولتين
        [few] بعد { $rounds } جولات
        [many] بعد { $rounds } جولة
       *[other] بعد { $rounds } جولة
    }

## The command menus

command-play = بدء لعبة مباشرة، نحو خمس دقائق
command-longgame = بدء لعبة تمتد أيامًا

## Guides

button-practise = التدريب الآن

## Games

already-on-join = هناك لعبة جارية هنا بالفعل، وفيها مقعد شاغر: يمكنك ضغط «انضمام» بين الجولات.

## /play in private

practice-choose =
    🍪 <b>تدريب ضد الحاسوب.</b> بأي مستوى يلعب؟

    للعب مع الأصدقاء، تكفي إضافتي إلى مجموعة وإرسال /play فيها.
practice-is-on = لديك تدريب لم ينتهِ. لاختيار مستوى آخر، عليك إيقافه أولًا عبر /stop.
button-level =
    { $level ->
        [easy] سهل
        [normal] متوسط
       *[hard] صعب
    }

## Commands

party-after-the-lobby = هنا غرفة انتظار مفتوحة. يمكن بدء حفلة بعد انتهاء تلك اللعبة أو إيقافها.
party-instead-of-a-full-table = هناك لعبة جارية هنا، وطاولتها مكتملة. بعد انتهائها، حفلة /party تتسع للجميع.
party-instead = 🎉 عددكم أكبر؟ جرّبوا /party.

## /top

button-mode =
    { $mode ->
        [live] مباشرة
       *[long] طويلة
    }
provisional-rating = <i>العلامة ? تعني تصنيفًا مؤقتًا، من أقل من خمس ألعاب مصنّفة.</i>
top-order = <i>من أكملوا خمس ألعاب مصنّفة يظهرون أولًا.</i>
top-unrated = <i>العلامة – تعني: لا لعبة مصنّفة بعد. الألعاب مع الحاسوب بلا تصنيف.</i>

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
    التاج لصاحب أكثر النقاط، وعند التعادل لأكثر المراكز الأولى، ثم لأقل الألعاب.</i>

## /me

figure-rating = التصنيف
figure-streak = سلسلة الفوز
figure-pointing = بطاقات صحيحة
figure-voting = أصوات صحيحة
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
me-no-figure = <i>العلامة – تعني: لا شيء لقياسه بعد.</i>
button-record = الألعاب والتصنيفات

rules-first-only = كل بطاقة لمن يسبق إليها فقط.
rules-table =
    لا نقاط لمن يقلب، ثم ينتقل التقليب إلى اللاعب التالي. حين يصل أحد إلى { $target ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $target } نقاط
        [many] { $target } نقطة
       *[other] { $target } نقطة
    }، يفوز الرصيد الأعلى. لا ينزل أي رصيد عن الصفر.
crowning =
    👑 تاج الألعاب { $mode ->
        [live] المباشرة
       *[long] الطويلة
    } { $count ->
        [one] من نصيب
       *[other] مشترك بين
    } <b>{ $names }</b>!
rules-long = يتسابق كل منكم وحده في محادثتي الخاصة، والأول صاحب أقصر وقت.
button-family = 🧸 عائلية
button-lobby-equal-turns = ⚖️ أدوار متساوية
button-how = طريقة اللعب
button-details = التفاصيل
button-my-result = 🏅 نتيجتي
lobby-family =
    { $mode ->
        [long] 🧸 <b>لعبة عائلية طويلة!</b> للأصغر سنًا نقاط أكثر في البداية.
       *[live] 🧸 <b>لعبة عائلية!</b> للأصغر سنًا نقاط أكثر في البداية.
    }
lobby-how = يقلب أحدكم كعكة سرًا، ويتسابق الباقون لاكتشافها، ثم يصوّتون على ما أخفته.
target-family = يفوز الرصيد الأعلى بعد الجولة { $rounds }.
lobby-house-rules = 🏠 القواعد: { $rules }
house-rule =
    { $rule ->
        [small] لوحة صغيرة
        [large] لوحة كبيرة
        [relaxed] إيقاع هادئ
        [equal_turns] أدوار متساوية
       *[every_finder] النقاط لكل من يجدها
    }
lobby-two = 💡 لاعبان فقط؟ جرّبا «إضافة حاسوب» أو «أدوار متساوية».
toast-family = لوحة صغيرة، بلا عجلة، ونقاط مضاعفة لمن يتأخر عن غيره.
cover-wait = التقليب الآن بيد { $name }.
doubled = ✨ نقاط مضاعفة: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>يا لها من عودة!</b> { $name } بعد تأخر بفارق { $points }.
        [photo_finish] 📸 <b>فارق شعرة!</b> { $name } قبل { $rival } بفارق { $time }.
        [new_leader] 👑 <b>{ $name } في الصدارة!</b>
        [fooled_all] 🎭 <b>حيلة { $name } خدعت الجميع!</b>
        [all_found] 👏 <b>وجدها الجميع!</b>
        [perfect] ✨ <b>{ $name }: البطاقة والشكل واللون، كلها صحيحة!</b>
        [found] ⚡ <b>اكتشاف موفق من { $name }!</b>
       *[not_found] 🙈 <b>لم يجدها أحد.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] الجولة { $round } · عودة قوية!
        [photo_finish] الجولة { $round } · فارق شعرة!
        [new_leader] الجولة { $round } · صدارة جديدة!
        [fooled_all] الجولة { $round } · انخدع الجميع!
        [all_found] الجولة { $round } · وجدها الجميع!
        [perfect] الجولة { $round } · إجابة كاملة!
        [found] الجولة { $round } · وجدناها!
       *[not_found] الجولة { $round }
    }
details-under = تحت { $tile }: { cookie }
own-found-family = ✅ وجدت { $tile } في { $time }!
award =
    { $award ->
        [quickest] أسرع اكتشاف
        [trickiest] أذكى تقليب
        [memory] أقوى ذاكرة
        [perfect] جولة مثالية
        [finder] عين الصقر
        [so_close] على بعد خطوة
        [colours] عين للألوان
        [shapes] عين للأشكال
        [bold] تخمين جريء
       *[company] صحبة حلوة
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ اكتشافك كان الأسرع.
        [trickiest] ⭐ تقليبك كان الأكثر خداعًا للآخرين.
        [memory] ⭐ تذكرت أكبر عدد من الأشكال والألوان.
        [perfect] ⭐ عرفت بطاقة وشكلها ولونها.
        [finder] ⭐ اكتشفت بطاقة مقلوبة.
        [so_close] ⭐ عرفت البطاقة، لكن غيرك كان أسرع.
        [colours] ⭐ عرفت لونًا صحيحًا.
        [shapes] ⭐ عرفت شكلًا صحيحًا.
        [bold] ⭐ تجرأت وأشرت.
       *[company] ⭐ شكرًا على لعبك معنا.
    }
end-achievements = 🏅 الإنجازات الجديدة في <b>نتيجتي</b>.
own-rating = تصنيفك: { $rating } ({ $change }).
own-rating-is-new = يستقر بعد خمس ألعاب.
own-points = 👑 نقاط لهذا الشهر: { $points }.
own-achievements = 🏅 جديد: { $titles }
rules-family = هذه لعبة عائلية. يبدأ الأصغر سنًا برصيد 4 نقاط، والباقون بنقطتين. النقاط لكل من يجد البطاقة. من يبدأ جولة متأخرًا عن الصدارة بفارق 5 أو أكثر يكسب فيها الضعف. بعد ثماني جولات، وحين تتساوى أدوار التقليب، يفوز الرصيد الأعلى.
practice-rival = 🤖 في مواجهتك: { $name }.
vote-at-a-table = 🗳 <b>أي كعكة كانت على { $tile }؟</b> اختاروا الشكل واللون. ينتهي الوقت { $when }.
button-vote-in-private = التصويت في الخاص
flip-then-go-back = بعدها نعود إلى <b>{ $group }</b>. لك المشاهدة فقط.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
