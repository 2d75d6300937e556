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
moment = { $day }، { $time } ({ $place })
deadline = ⏳ حتى { $when }
game-label =
    { $mode ->
        [live] لعبة مباشرة { $tag }
        [party] حفلة { $tag }
       *[long] لعبة طويلة { $tag }
    }
practice-title = تدريب
untitled-group = مجموعة بلا اسم

## Buttons

button-im-back = لقد عدت
button-ready = هيا بنا
button-pass = تخطي
button-back = العودة إلى { $group }
button-play-again = لعبة أخرى

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 نجهّز الطاولة…
placeholder-reveal = 🍪 انتهت الجولة { $round }. حان وقت الكشف…
it-was = 🎯 <b>إنها { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>أي كعكة كانت على { $tile }؟</b> اختاروا الشكل واللون: +1 لكل منهما.
       *[person] 🗳 <b>أي كعكة كانت على { $tile }؟</b> للشكل +1، وللّون +1.
    }
vote-live = التصويت سري. ينتهي { $when }.
reveal = 🍪 <b>الجولة { $round }: الكعكة تحت { $tile } هي { cookie }.</b>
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
        [late] إشارة متأخرة
       *[unrecorded] بلا بطاقة
    }
missed-deadline = فات الموعد
half-shape = الشكل
half-colour = اللون
reveal-last = 🏁 كانت هذه الجولة الأخيرة!

## Absences and pauses

out-of-date = هذه الرسالة لم تعد صالحة، وهي أقدم من أن أحذفها.
out-of-date-scores = النقاط عند آخر تحديث لها:

## Long games

private-heading = <b>{ $group }</b> · { $game } · الجولة { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 إنها { $tile }. اخترت التخطي، ولا خسارة.
        [late] 🎯 إنها { $tile }. تأخرت إشارتك، ولا خسارة.
       *[silent] 🎯 إنها { $tile }. لا إشارة، ولا خسارة.
    }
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
end-for-fun = 🎈 <b>للمتعة فقط، أعلى رصيد: { $names }، { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>انتهت اللعبة:</b> لم يبق عدد كافٍ من اللاعبين.
        [stopped] 🛑 <b>أُوقفت اللعبة.</b>
        [lobby_closed] 🍪 <b>أُغلقت غرفة الانتظار</b> دون لعب.
       *[chat_unreachable] 🏁 <b>انتهت اللعبة:</b> لم أستطع نشر لوحتها هنا.
    }
verdict =
    { $basis ->
        [played_out] هذه اللعبة تُحتسب.
        [cut_short] تُحتسب كما كانت بعد الجولة { $round }.
        [removal] تُحتسب كما كانت بعد الجولة { $round }، حين استُبعد أحد اللاعبين.
        [walkover] تُحتسب اللعبة. من انسحب أو غاب يتأخر ترتيبه.
        [too_early] لن تُحتسب: انتهت قبل اكتمال الجولة 2.
        [unplayed] لن تُحتسب: لم يلعب أحد.
        [level] لن تُحتسب: لم يتقدم أحد.
        [no_points] لن تُحتسب: لم يكسب أحد نقطة.
        [agreed] لن تُحتسب: أُنهيت برغبة من في الصدارة.
       *[called_off] لن تُحتسب.
    }
for-fun = 🎈 حُسمت النتيجة. واصلوا اللعب للمتعة!
place-that-counts = مركزك المحتسب: { $place }.

## Toasts

toast-joined = أنت معنا!
toast-back = أهلًا بعودتك! أنت في اللعبة.
toast-paused = بدأت الاستراحة.
toast-will-pause = سأبدأ الاستراحة بعد هذه الجولة.
toast-resumed = لنواصل!
toast-left = غادرت الطاولة.
toast-started = انطلقنا!
toast-new-game = طاولة جديدة جاهزة، ولك فيها مقعد.
toast-done = تم.
toast-ready = تمام!
toast-ready-waiting = تمام! في انتظار { $names }.
toast-flipped = قلبت { $tile }.
toast-passed = اخترت التخطي. لا خسارة عليك.
toast-pointed = حجزت { $tile } في { $time }.
toast-pointed-at = أشرت إلى { $tile } في { $time }.
toast-beaten = البطاقة { $tile } من نصيب { $name }، قبلك بفارق { $time }. لا خسارة عليك.
toast-try-again = يمكنك التخطي، أو اختيار غيرها عند الشك.
toast-voted = تصويتك: { cookie }.
toast-voted-shape = تصويتك: { shape }، وبقي اللون.
toast-voted-colour = تصويتك: { colour }، وبقي الشكل.
toast-unknown-button = هذا الزر لم يعد يعمل.
toast-slow-down = على مهلك! يمكنك المحاولة بعد لحظة.
toast-failed = حدث خطأ عندي، ولم تُحتسب هذه الضغطة.
refusal-game-over = انتهت تلك اللعبة.
refusal-too-late = فات وقت هذا الزر. لا خسارة عليك.
refusal-already-started = بدأت اللعبة بالفعل.
refusal-no-rejoining = انسحبت من هذه اللعبة، فلا يمكنك العودة إليها. نراك في القادمة!
refusal-removed = تم استبعادك من هذه اللعبة. نراك في القادمة!
refusal-not-started = لم تبدأ اللعبة بعد.
refusal-not-playing = لست في هذه اللعبة. ننتظرك في القادمة!
refusal-already-pointed = سبق أن أشرت إلى بطاقة.
refusal-race-closed = انتهى السباق. لا خسارة عليك.
refusal-vote-closed = انتهى التصويت.
refusal-already-paused = اللعبة تنتظر بالفعل.
refusal-not-paused = اللعبة ليست في استراحة.
refusal-not-your-pause = لا ينهي الاستراحة مبكرًا إلا من طلبها.
refusal-not-yourself = لا يمكنك استبعاد نفسك. للانسحاب، يكفي إرسال /leave.
refusal-already-gone = هذا الشخص لم يعد في اللعبة.
refusal-joined-too-late = انضممت بعد البداية، فالقرار لبقية اللاعبين أو لمشرف.
refusal-needs-an-admin = مع هذا العدد القليل، الاستبعاد للمشرفين فقط.

## Pictures

picture-welcome = أي كعكة قُلبت؟ وماذا أخفت؟
picture-study = لنتأمل اللوحة
picture-race = أي بطاقة تغيّرت؟
picture-vote = ماذا كان على { $tile } سابقًا؟
picture-eyes = العيون مغمضة!
picture-eyes-text = كعكة تُقلب الآن…
picture-covered = ممنوع النظر!
picture-covered-text = الكعكات تحت الغطاء
picture-paused = استراحة
picture-deserted = في انتظار اللاعبين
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
        [late] تأخر
       *[unrecorded] لا بطاقة
    }
picture-reveal = الجولة { $round }
picture-under = تحت { $tile }
picture-winner =
    { $count ->
        [one] فوز { $name }!
       *[other] فوز مشترك!
    }

## Games

refusal-no-room = أفراني ممتلئة! يرجى المحاولة بعد دقائق.
