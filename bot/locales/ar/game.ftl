### Machine-made translation from English, which no native speaker has checked yet.
###
### Glossary:
###   tile = بطاقة
###   cookie = كعكة
###   board = لوحة
###   flip = تقليب (the verb is قلب; as a noun, قلب is only the heart)
###   flipper = من يقلب
###   point at = أشار إلى
###   race = سباق
###   vote = تصويت
###   round = جولة
###   reveal = الكشف
###   lobby = غرفة انتظار
###   seat = مقعد
###   live game = لعبة مباشرة
###   long game = لعبة طويلة
###   practice = تدريب
###   away = غياب
###   pass = تخطي
###   points = نقاط
###   leaderboard = قائمة الصدارة
###   rating = تصنيف
###   party = حفلة
###   daily puzzle = لغز اليوم (of all days together: الألغاز اليومية)
###   streak = سلسلة
###   game night = سهرة اللعب
###   champion = بطل (of a named player: اللقب)
###
### Light Modern Standard Arabic, with Latin digits. Nobody's gender is known, so a group is
### addressed in the plural, and one player with nouns, the suffix ك and the past tense, all
### unvowelled. A name is never the subject of a verb, and takes no prefix.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

brand = Cookieflip
language-name = العربية
shape =
    { $shape ->
        [heart] قلب
        [star] نجمة
        [circle] دائرة
       *[square] مربع
    }
colour =
    { $colour ->
        [blue] أزرق
        [red] أحمر
        [yellow] أصفر
       *[green] أخضر
    }
    .feminine =
        { $colour ->
            [blue] زرقاء
            [red] حمراء
            [yellow] صفراء
           *[green] خضراء
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { shape } { colour }
        [star] { shape } { colour.feminine }
        [circle] { shape } { colour.feminine }
       *[square] { shape } { colour }
    }
computer-name =
    { $level ->
        [easy] الحاسوب (سهل)
        [normal] الحاسوب (متوسط)
       *[hard] الحاسوب (صعب)
    }
player-number = لاعب { $number }
presence =
    { $presence ->
        [away] غياب
        [removed] استبعاد
        [dropped] خارج اللعبة
       *[left] انسحاب
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } ث
split-second = جزء من الثانية
in-seconds = بعد { $seconds } ث
in-minutes = بعد { $minutes } د
duration =
    { $hours ->
        [72] 3 أيام
        [one] ساعة
        [two] ساعتان
        [few] { $hours } ساعات
        [many] { $hours } ساعة
       *[other] { $hours } ساعة
    }
moment = { $day }، { $time } ({ $place })
deadline = ⏳ حتى { $when }
game-label =
    { $mode ->
        [live] لعبة مباشرة { $tag }
        [party] حفلة { $tag }
        [daily] لغز اليوم { $tag }
       *[long] لعبة طويلة { $tag }
    }
practice-title = تدريب
untitled-group = مجموعتك

## Buttons

button-join = انضمام
button-leave = انسحاب
button-youngest = أنا الأصغر سنًا
button-add-computer = إضافة حاسوب
button-change-level = { $computer } ↻
button-remove-computer = إزالة
button-start = بدء
button-more-seats = ➕ مقاعد أكثر
button-im-back = لقد عدت
button-pause = ⏸ استراحة
button-resume = متابعة
button-tell-me = 🔔 تنبيهي
button-tell-me-next = 🔔 تنبيهي للعبة القادمة
button-ready = هيا بنا
button-pass = تخطي
button-take-turn = ألعب دوري
button-open-turn = فتح المحادثة الخاصة
button-back = العودة إلى { $group }
button-play-again = لعبة أخرى
button-shape =
    { $shape ->
        [heart] ♡ قلب
        [star] ☆ نجمة
        [circle] ○ دائرة
       *[square] □ مربع
    }
button-colour =
    { $colour ->
        [blue] 🔵 أزرق
        [red] 🔴 أحمر
        [yellow] 🟡 أصفر
       *[green] 🟢 أخضر
    }

## Lobby

lobby-live =
    🍪 <b>من يلعب معنا Cookieflip؟</b>
    يقلب أحدكم كعكة سرًا، ويتسابق الباقون لاكتشافها، ثم يصوّتون على ما أخفته. نلعب نحو خمس دقائق، حتى { $target ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $target } نقاط
        [many] { $target } نقطة
       *[other] { $target } نقطة
    }.
lobby-long =
    🍪 <b>من يلعب معنا لعبة طويلة من Cookieflip؟</b>
    يقلب أحدكم كعكة سرًا، ويزورني الباقون في الخاص دقيقة واحدة، متى ناسبهم، لاكتشافها والمؤقت يعمل. مهلة كل دور { $wait }، ونلعب حتى { $target ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $target } نقاط
        [many] { $target } نقطة
       *[other] { $target } نقطة
    }.
lobby-relaxed = 🐢 إيقاع هادئ: ثلاثة أضعاف الوقت للتفكير.
lobby-equal-turns = ⚖️ أدوار التقليب متساوية للجميع.
lobby-every-finder = 🤝 النقاط لكل من يجدها: +2 لكل منهم، و +1 إضافية للأسرع.
lobby-seats = <b>المقاعد المحجوزة: { $taken } من { $seats }</b>
flips-first = أول تقليب
lobby-waiting = اضغطوا <b>انضمام</b> لحجز مقعد. يفتح الزر أيضًا محادثتي الخاصة، وفيها يكون التقليب.
lobby-ready = ما زال هناك مكان. حين ينضم الجميع، ليضغط أحد اللاعبين <b>بدء</b>.
lobby-full = اكتملت الطاولة. ليضغط أحد اللاعبين <b>بدء</b>.
lobby-could-grow = اكتملت الطاولة. ليضغط أحد اللاعبين <b>بدء</b>، أو <b>➕ مقاعد أكثر</b> لتتسع لثمانية.
lobby-rematch = 🔁 لنلعب من جديد! نداء إلى { $names }.
lobby-closes = ⏳ الانضمام متاح حتى { $when }
lobby-alert = 🔔 كما طلبت: فُتحت غرفة انتظار في <b>{ $group }</b> ({ $game }).

## A round

scores-heading = <b>النقاط</b> (نلعب حتى { $target })
last-lap = 🏁 <b>وصلنا إلى { $target }.</b> نواصل حتى تتساوى أدوار التقليب.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 نجهّز الطاولة…
placeholder-reveal = 🍪 انتهت الجولة { $round }. حان وقت الكشف…
study =
    👀 <b>تأملوا اللوحة.</b> احفظوا مكان كل كعكة: بعد قليل تُقلب إحداها سرًا بيد { $name }.
    اضغطوا <b>هيا بنا</b> حين تستعدون، وإلا نبدأ { $when }.
cover =
    🙈 <b>الجولة { $round }: أغمضوا أعينكم!</b>
    التقليب الآن بيد { $name }. ابقوا هنا: ستظهر اللوحة بعد تغيّرها.
cover-flipper = { $name }، اختيار البطاقة في محادثتي الخاصة. ينتهي الوقت { $when }.
cover-flip-here = { $name }، لا أستطيع مراسلتك في الخاص، فعليك اختيار بطاقة من الأسفل. لن يعرفها غيرك. ينتهي الوقت { $when }.
flip = 🤫 <b>دورك في التقليب!</b> ضغطة على البطاقة تقلبها. الأفضل واحدة لن يتذكرها الآخرون. ينتهي الوقت { $when }.
flipped-by-you = ✅ تم التقليب. لك المشاهدة فقط في هذه الجولة.
flipped-by-bot = ⌛ انتهى الوقت، فقلبتُ بطاقة بدلًا منك. لك المشاهدة فقط في هذه الجولة.
tap-if-here = بعد جولتين بلا أي ضغطة، أتوقف عن انتظارك.
i-flipped =
    { $why ->
        [flipper_gone] 👋 غادر من يقلب، فقلبتُ أنا.
       *[timed_out] ⌛ انتهى الوقت، فقلبتُ أنا.
    }
go-back =
    { $mode ->
        [live] هيا إلى <b>{ $group }</b> لرؤية ما سيحدث.
       *[long] سيكون الكشف في <b>{ $group }</b> بعد أن يلعب الجميع.
    }
race =
    ⚡ <b>الجولة { $round }: أي بطاقة تغيّرت؟</b>
    صح +2، خطأ −1. تنتهي { $when }.
it-was = 🎯 <b>إنها { $tile }.</b>
claim = { $mark } { $name }: { $tile } في { $time }، { $points }
nobody-pointed = لم يُشر أحد.
vote = 🗳 <b>أي كعكة كانت على { $tile } قبل التقليب؟</b> اختيار شكل ولون: +1 لكل منهما.
vote-live = التصويت سري. ينتهي { $when }.
reveal = 🍪 <b>الجولة { $round }: الكعكة تحت { $tile } هي { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] دور التقليب
        [timed_out] انتهى الوقت، فقلبتُ أنا
        [flipper_gone] مغادرة، فقلبتُ أنا
       *[unrecorded] مشاهدة بسبب دور التقليب
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } الأسرع
raced-second =
    { $result ->
        [beaten] ضاعت { $tile } بفارق { $time }
       *[spared] نجاة: حُجزت { $tile } قبل ذلك بفارق { $time }
    }
raced-no-tile =
    { $result ->
        [passed] تخطي
        [silent] بلا إشارة
        [away] غياب
        [beaten] ضاعت البطاقة
       *[unrecorded] بلا بطاقة
    }
half-shape = الشكل
half-colour = اللون
just-joined = انضمام جديد
own-result = 🍪 <b>نتيجتك في الجولة { $round }:</b> { $did }. الحصيلة { $gain }، ورصيدك <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 خارج اللعبة بعد تفويت جولتين متتاليتين: { $names }.
       *[other] 💤 خارج اللعبة معًا بعد تفويت جولتين متتاليتين: { $names }.
    }
reveal-next = 👀 تأملوا اللوحة من جديد: التقليب التالي بيد { $name }. اضغطوا <b>هيا بنا</b>، وإلا نواصل { $when }.
reveal-deserted = 👀 العدد لا يكفي لجولة أخرى، لذا ستنتظر اللعبة.
reveal-last = 🏁 كانت هذه الجولة الأخيرة!

## Absences and pauses

warned = ⚠️ لا حركة من { $names } في الجولة { $round }. إن تكرر ذلك، أتوقف عن الانتظار.
went-away =
    { $count ->
        [one] 💤 غياب: { $names }. المقعد والنقاط محفوظة، وأي ضغطة تعيدك.
        [two] 💤 غياب: { $names }. المقعدان والنقاط محفوظة، وأي ضغطة تعيدكما.
       *[other] 💤 غياب: { $names }. المقاعد والنقاط محفوظة، وأي ضغطة تعيدكم.
    }
you-are-warned = ⚠️ <b>هل ما زلت هنا؟</b> فاتتك جولة. إن فاتتك أخرى، تستمر اللعبة دون انتظارك. تكفي أي ضغطة.
you-are-away = 💤 <b>سجّلتُ غيابك.</b> فاتتك جولتان متتاليتان، فلم تعد اللعبة تنتظرك. مقعدك ونقاطك محفوظة: يكفي ضغط <b>لقد عدت</b> لمواصلة اللعب.
paused =
    ⏸ <b>استراحة</b> بطلب من { $name }.
    ليضغط أحد اللاعبين <b>متابعة</b>، وإلا نواصل { $when }. سترون اللوحة من جديد.
deserted =
    💤 <b>في انتظار اللاعبين.</b> الغياب: { $names }.
    اضغطوا <b>لقد عدت</b> لنواصل.
deserted-ends = وإلا تنتهي اللعبة { $when }.
deserted-until = وإلا تنتهي اللعبة: { $when }
out-of-date = هذه الرسالة لم تعد صالحة، وهي أقدم من أن أحذفها. النقاط عند آخر تحديث لها:

## Practice, and the hints in its first round

hint-study = 💡 لا أحد يحفظ الكعكات كلها. يكفي حفظ صف أو صفين، والبحث عن الأزواج.
hint-cover = 💡 حين يُرفع الغطاء، ستكون كعكة واحدة فقط قد تغيّرت.
hint-race = 💡 عندك شك؟ زر «تخطي» لا يكلّف شيئًا.
hint-vote = 💡 التصويت للكعكة التي اختفت.
hint-reveal = 💡 تبقى البطاقة المقلوبة كما هي الآن. لا نقاط لمن يقلب، فليكن اختيارك صعبًا.
practice-study = 👀 <b>لنتأمل اللوحة.</b> المطلوب حفظ مكان كل كعكة: سيقلب الحاسوب إحداها سرًا. على مهلك، ثم ضغطة على <b>هيا بنا</b>.
practice-flip = 🤫 <b>دورك في التقليب!</b> ضغطة على البطاقة تقلبها، وسيحاول الحاسوب اكتشافها.
practice-flipped = 🙈 <b>الجولة { $round }:</b> التقليب كان لك، فلك المشاهدة فقط في هذه الجولة.
practice-watch-race = 👀 <b>الجولة { $round }:</b> الحاسوب يبحث عن البطاقة التي قلبتها…
practice-vote = على مهلك.
practice-watch-vote = 🗳 والآن يخمّن ما كان على { $tile } من قبل…
practice-next = 👀 لنتأمل اللوحة من جديد: التقليب التالي للحاسوب. عند الاستعداد، ضغطة على <b>هيا بنا</b>.
practice-your-flip-next = 👀 التقليب التالي لك. عند الاستعداد، ضغطة على <b>هيا بنا</b>.

## Long games

long-heading = <b>الجولة { $round }</b> · { $game }
long-awaiting-flip = في انتظار { $name } لتقليب بطاقة في محادثتي الخاصة.
long-awaiting-visits = ما زلت أنتظر في محادثتي الخاصة: { $names }.
has-flipped = قُلبت بطاقة بيد { $name }.
long-all-played = لعب الجميع.
long-study = يمكنكم تأمل هذه اللوحة حتى تبدأ أول زيارة.
long-covered = اللوحة مغطاة حتى الكشف.
private-heading = <b>{ $group }</b> · { $game } · الجولة { $round }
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
own-found = ✅ وجدت { $tile } في { $time }. لك +2، و +1 إضافية إن لم يسبقك أحد.
own-wrong = ❌ إنها { $tile }. أشرت إلى { $own } في { $time }.
own-no-tile =
    { $result ->
        [passed] 🎯 إنها { $tile }. اخترت التخطي، ولا خسارة عليك.
       *[silent] 🎯 إنها { $tile }. ما أشرت إلى بطاقة، ولا خسارة عليك.
    }
vote-is-in = 🗳 وصل تصويتك: <b>{ $vote }</b>. يمكنك تغييره حتى نهاية الجولة.
vote-half-in = 🗳 تصويتك حتى الآن: <b>{ $vote }</b>.
reveal-to-come = ستظهر نتيجتك هنا.
result-next = التقليب التالي بيد { $name }، وبعده أناديك.
result-deserted = العدد لا يكفي لجولة أخرى، لذا تنتظر اللعبة.
plan = 🤫 <b>التقليب التالي لك.</b> إن اخترت بطاقتك الآن، فلن يضطر أحد إلى انتظارك.
call-out = { $name }، حان دورك، لكني لا أستطيع مراسلتك في الخاص. الزر يفتح المحادثة.
call-out-flip = { $name }، دورك في التقليب، لكني لا أستطيع مراسلتك في الخاص. عليك اختيار بطاقة من الأسفل، ولن يعرفها غيرك. ولبقية الجولات، يلزم فتح محادثتي الخاصة.
group-is-shut = ⚠️ لا أستطيع النشر في <b>{ $group }</b>، فتعطّلت لعبتك الطويلة هناك. يرجى الطلب من مشرف أن يسمح لي بإرسال الرسائل والصور، أو أن يعيد فتح الموضوع. وإلا تنتهي اللعبة: { $when }

## The end

end-won =
    { $count ->
        [one]
            🏆 <b>الفوز من نصيب { $names } برصيد { $score ->
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $score } نقاط
                [many] { $score } نقطة
               *[other] { $score } نقطة
            }!</b>
       *[other]
            🏆 <b>فوز مشترك بين { $names } برصيد { $score ->
                [one] نقطة واحدة
                [two] نقطتين
                [few] { $score } نقاط
                [many] { $score } نقطة
               *[other] { $score } نقطة
            }!</b>
    }
end =
    { $termination ->
        [too_few_players] 🏁 <b>انتهت اللعبة:</b> لم يبق عدد كافٍ من اللاعبين.
        [stopped] 🛑 <b>أُوقفت اللعبة.</b>
        [lobby_closed] 🍪 <b>أُغلقت غرفة الانتظار</b> دون لعب.
       *[chat_unreachable] 🏁 <b>انتهت اللعبة:</b> لم أستطع نشر لوحتها هنا.
    }
end-lobby-lapsed = 🍪 <b>أُغلقت غرفة الانتظار:</b> لم يضغط أحد «بدء» في الوقت المحدد.
end-lobby-emptied = 🍪 <b>أُغلقت غرفة الانتظار:</b> انسحب الجميع.
end-nobody-came-back = 🏁 <b>انتهت اللعبة:</b> لم يعد أحد، فلم يبق عدد كافٍ من اللاعبين.
end-left-waiting = 🛑 <b>أُوقفت اللعبة</b> بعد انتظارك يومًا كاملًا. لن تُحتسب.
end-after-removal = 🛑 <b>أُوقفت اللعبة:</b> استُبعد أحد اللاعبين، ولم يبق عدد كافٍ. لن تُحتسب.
end-bot-removed = 🏁 <b>انتهت اللعبة:</b> تمت إزالتي من المحادثة.
end-could-not-post = 🏁 <b>انتهت اللعبة:</b> لم أستطع النشر في المجموعة. ربما أُغلق الموضوع، أو مُنعتُ من الكتابة. لن تُحتسب.
you-won =
    🏆 <b>الفوز لك برصيد { $score ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $score } نقاط
        [many] { $score } نقطة
       *[other] { $score } نقطة
    }!</b>
you-were-removed = 🚪 تم استبعادك من هذه اللعبة. لن تُحتسب في سجلك.
joined-late = انضمام متأخر، فلا تصنيف
rating = التصنيف { $rating }
unrated =
    { $reason ->
        [computer] <i>بلا تصنيف: شارك الحاسوب في اللعب.</i>
       *[same-line-up] <i>بلا تصنيف: أكملت هذه التشكيلة ألعابها المصنّفة الثلاث اليوم.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 ما أكثر الإنجازات الجديدة! شاهدوا إنجازاتكم عبر /me.

## Toasts

toast-joined = أنت معنا!
toast-joined-late = أنت معنا! لعبك يبدأ من الجولة القادمة، برصيد نقطتين.
toast-more-seats = صارت المقاعد ثمانية. زر «انضمام» يحجز لك واحدًا.
toast-back = أهلًا بعودتك! أنت في اللعبة.
toast-paused = بدأت الاستراحة.
toast-will-pause = سأبدأ الاستراحة بعد هذه الجولة.
toast-resumed = لنواصل!
toast-too-many-alerts = قائمة منتظري التنبيه هنا ممتلئة.
alert-set = 🔔 سأنبّهك مرة واحدة في الخاص حين تُفتح غرفة الانتظار القادمة في المجموعة.
toast-left = غادرت الطاولة.
toast-youngest = أول تقليب لك.
toast-started = انطلقنا!
toast-new-game = طاولة جديدة جاهزة، ولك فيها مقعد.
toast-done = تم.
toast-ready = تمام!
toast-ready-waiting = تمام! في انتظار { $names }.
toast-flipped = قلبت { $tile }.
toast-planned = بطاقتك للتقليب في الجولة القادمة: { $tile }.
toast-visit = هذه هي اللوحة قبل التقليب.
toast-passed = اخترت التخطي. لا خسارة عليك.
toast-pointed = حجزت { $tile } في { $time }.
toast-pointed-at = أشرت إلى { $tile } في { $time }.
toast-beaten = البطاقة { $tile } من نصيب { $name }، قبلك بفارق { $time }. لا خسارة عليك.
toast-voted = تصويتك: { $vote }.
voted-shape = { $shape }، وبقي اللون
voted-colour = { $colour }، وبقي الشكل
toast-unknown-button = هذا الزر لم يعد يعمل.
toast-slow-down = على مهلك! يمكنك المحاولة بعد لحظة.
toast-failed = حدث خطأ عندي، ولم تُحتسب هذه الضغطة.
refusal-game-over = انتهت تلك اللعبة.
refusal-too-late = تجاوزت اللعبة هذا الزر. لا خسارة عليك.
refusal-already-started = بدأت اللعبة بالفعل.
refusal-already-seated = لديك مقعد بالفعل.
refusal-table-full = اكتملت الطاولة. في المرة القادمة، حفلة /party تتسع للجميع.
refusal-lobby-full = اكتملت الطاولة. زر «مقاعد أكثر» يوسّعها.
refusal-no-rejoining = انسحبت من هذه اللعبة أو تم استبعادك، فلا يمكنك العودة إليها. نراك في القادمة!
refusal-join-first = لست في هذه اللعبة بعد. يمكنك ضغط «انضمام» بين الجولات!
refusal-from-next-round = لعبك يبدأ من الجولة القادمة.
refusal-not-started = لم تبدأ اللعبة بعد.
refusal-not-seated = عليك ضغط «انضمام» أولًا.
refusal-not-playing = لست في هذه اللعبة. ننتظرك في القادمة!
refusal-needs-players = اللعبة تحتاج إلى اثنين. يمكنك انتظار صديق أو إضافة حاسوب.
refusal-not-the-flipper = ليس دورك في التقليب.
refusal-flipper-sits-out = التقليب كان لك، فلك المشاهدة فقط في هذه الجولة.
refusal-already-flipped = تم اختيار البطاقة بالفعل.
refusal-flipped-for-you = انتهى الوقت، فقلبتُ بطاقة بدلًا منك.
refusal-already-pointed = سبق أن أشرت إلى بطاقة.
refusal-race-closed = انتهى السباق. لا خسارة عليك.
refusal-vote-closed = انتهى التصويت.
refusal-no-second-look = سبق أن رأيت اللوحة بعد تغيّرها.
refusal-no-pausing = هذه اللعبة لا تحتاج إلى استراحة: فهي تنتظرك.
refusal-no-pauses-left = نفدت استراحتا هذه اللعبة.
refusal-already-paused = اللعبة تنتظر بالفعل.
refusal-about-to-pause = الاستراحة مقررة بالفعل بعد هذه الجولة.
refusal-not-paused = اللعبة ليست في استراحة.
refusal-not-yourself = لا يمكنك استبعاد نفسك. للانسحاب، يكفي إرسال /leave.
refusal-already-gone = هذا الشخص لم يعد في اللعبة.
refusal-joined-too-late = انضممت بعد البداية، فالقرار لبقية اللاعبين أو لمشرف.
refusal-needs-an-admin = مع هذا العدد القليل، الاستبعاد للمشرفين فقط.

## Pictures

picture-welcome = أي كعكة قُلبت؟ وماذا أخفت؟
picture-study = لنتأمل اللوحة
picture-flip = اختيار بطاقة للتقليب
picture-plan = اختيار تقليبك التالي
picture-race = أي بطاقة تغيّرت؟
picture-vote = ماذا كان على { $tile } سابقًا؟
picture-eyes = العيون مغمضة!
picture-eyes-text = كعكة تُقلب الآن…
picture-covered = ممنوع النظر!
picture-covered-text = الكعكات تحت الغطاء
picture-paused = استراحة
picture-deserted = في انتظار اللاعبين
picture-watch = دور الحاسوب
picture-flipper-did =
    { $how ->
        [chosen] تقليب
        [timed_out] انتهى الوقت: قلبت أنا
        [flipper_gone] مغادرة: قلبت أنا
       *[unrecorded] مشاهدة
    }
picture-no-tile =
    { $result ->
        [beaten] ضاعت
        [spared] نجاة
        [passed] تخطي
        [silent] بلا إجابة
        [away] غياب
       *[unrecorded] لا بطاقة
    }
picture-reveal = الجولة { $round }
picture-under = تحت { $tile }
picture-winner =
    { $count ->
        [one] فوز { $name }!
       *[other] فوز مشترك!
    }
picture-rounds =
    { $rounds ->
        [one] بعد جولة واحدة
        [two] بعد جولتين
        [few] بعد { $rounds } جولات
        [many] بعد { $rounds } جولة
       *[other] بعد { $rounds } جولة
    }
picture-rules = كيف تسير الجولة
picture-step-study = التأمل
picture-step-study-text = احفظوا مكان كل كعكة.
picture-step-flip = العيون مغمضة
picture-step-flip-text = يقلب أحدكم بطاقة سرًا.
picture-step-point = إشارة
picture-step-point-text = تسابقوا إلى البطاقة المتغيرة: +2، وللخطأ −1.
picture-step-vote = تصويت
picture-step-vote-text = ماذا كان هناك سابقًا؟ الشكل +1، اللون +1.
