### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>أهلًا بك في Cookieflip!</b>
    أين الكعكة المقلوبة؟ يمكنك اختيار لعبة هنا، أو إضافتي إلى مجموعة.
button-add-to-group = إضافة إلى مجموعة
button-private = فتح المحادثة الخاصة
button-cancel = إلغاء
not-understood = لم أفهم ذلك. في /help قائمة بما أستطيع فعله.
in-private = هذا الأمر يعمل في محادثتي الخاصة.
in-a-group = هذا الأمر يعمل في المجموعات.
not-allowed = هذا البوت خاص. يمكن لمن يديره السماح لهذه المحادثة بمعرّفها: { $chat }.
needs-photo-rights = 🖼 لا يُسمح لي بإرسال الصور هنا، واللوحة صورة. اطلبوا من مشرف السماح بذلك لتستمر اللعبة.

## Games

already-on = هناك لعبة جارية هنا بالفعل.
admins-open = في هذه المجموعة يفتح المشرفون وحدهم الألعاب. يمكنك الطلب من أحدهم!
needs-own-name = لا أستطيع معرفة من أنت ما دامت هويتك مخفية.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ مؤقتك يعمل! اللوحة بعد تغيّرها في الأعلى.

## Settings

rank-unknown = لم أستطع التحقق من المشرفين هنا. يرجى المحاولة مرة أخرى.
button-settings-back = ‹ رجوع

## A group's settings

plan-next = الموعد القادم: { $when }
button-turn-off = إيقاف
ask-hour =
    🕗 <b>في أي ساعة؟</b>
    المنطقة الزمنية: { $zone }

## What is posted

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
topic-is-shut = 📌 الموضوع الذي كنت أنشر فيه مغلق أو محذوف، لذا سأنشر هنا.

## General

a-player = لاعب
former-player = لاعب سابق

## /top

span =
    { $span ->
        [last_week] الأسبوع الماضي
        [last_month] الشهر الماضي
        [month] هذا الشهر
        [all] كل الأوقات
       *[champions] الأبطال
    }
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
top-players =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
top-empty = لا أحد في هذه القائمة بعد. أكملوا لعبة لتفتتحوها!

## Parties, in /top and /me

figure-best-score = أفضل رصيد

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = الألعاب
figure-wins = الفوز
figure-points = النقاط

## Limits and trouble

trouble-set-aside = ⚠️ حدث خطأ عندي في اللعبة { $tag }، فوضعتها جانبًا. لا ذنب لأحد، والوقت متوقف. إن أصلحها من يدير البوت، فسأعيدها. وحتى ذلك الحين يمكن بدء لعبة أخرى.
trouble-resumed = ✅ عادت اللعبة { $tag }، ولم يخسر أحد شيئًا من وقته.
trouble-aside-toast = حدث خطأ عندي، فوضعت هذه اللعبة جانبًا إلى حين إصلاحها. يمكنك بدء لعبة أخرى.
trouble-taken-down = مُحيت هذه اللعبة.
trouble-stale-opening = لم أكن هنا حين أُرسل /{ $command }. يمكنك إرساله من جديد إن أردت اللعب.
share-of-person =
    { $pool ->
        [lobby]
            اسمك في { $most ->
                [one] غرفة انتظار واحدة
                [two] غرفتي انتظار
                [few] { $most } غرف انتظار
                [many] { $most } غرفة انتظار
               *[other] { $most } غرفة انتظار
            } الآن، وهذا حد الشخص الواحد. يلزم أولًا بدء لعبة أو الانسحاب منها.
        [long]
            انضممت إلى { $most ->
                [one] لعبة طويلة جارية
                [two] لعبتين طويلتين جاريتين
                [few] { $most } ألعاب طويلة جارية
                [many] { $most } لعبة طويلة جارية
               *[other] { $most } لعبة طويلة جارية
            }، وهذا حد الشخص الواحد. يمكنك المحاولة بعد انتهاء لعبة.
       *[live]
            انضممت إلى { $most ->
                [one] لعبة مباشرة جارية
                [two] لعبتين مباشرتين جاريتين
                [few] { $most } ألعاب مباشرة جارية
                [many] { $most } لعبة مباشرة جارية
               *[other] { $most } لعبة مباشرة جارية
            }، وهذا حد الشخص الواحد. يمكنك المحاولة بعد انتهاء لعبة.
    }
share-of-chat =
    { $pool ->
        [lobby]
            في هذه المجموعة { $most ->
                [one] غرفة انتظار مفتوحة
                [two] غرفتا انتظار مفتوحتان
                [few] { $most } غرف انتظار مفتوحة
                [many] { $most } غرفة انتظار مفتوحة
               *[other] { $most } غرفة انتظار مفتوحة
            }، وهذا حد المجموعة الواحدة. ابدؤوا لعبة أو أوقفوها عبر /stop أولًا.
        [long]
            في هذه المجموعة { $most ->
                [one] لعبة طويلة جارية
                [two] لعبتان طويلتان جاريتان
                [few] { $most } ألعاب طويلة جارية
                [many] { $most } لعبة طويلة جارية
               *[other] { $most } لعبة طويلة جارية
            }، وهذا حد المجموعة الواحدة. حاولوا بعد انتهاء لعبة.
       *[live]
            في هذه المجموعة { $most ->
                [one] لعبة مباشرة جارية
                [two] لعبتان مباشرتان جاريتان
                [few] { $most } ألعاب مباشرة جارية
                [many] { $most } لعبة مباشرة جارية
               *[other] { $most } لعبة مباشرة جارية
            }، وهذا حد المجموعة الواحدة. حاولوا بعد انتهاء لعبة.
    }
rules-start = يبدأ الجميع بنقطتين.
answered-in-private = 👀 أثناء اللعب أجيب في الخاص، لتبقى اللوحة ظاهرة.
toast-between-rounds = سأجيب بين الجولات.
no-answer-waiting = لا توجد إجابة بانتظارك. يمكنك إرسال /rules أو /help هنا.
button-in-full = التفاصيل
turn-in-line = اللعب الفردي مزدحم الآن. يحين دورك بعد نحو { $minutes } د. يرجى الضغط مجددًا حينها.
share-of-another = لدى { $name } الحد الأقصى للشخص الواحد من هذه الألعاب ({ $most }). يمكن البدء بعد انتهاء إحداها، أو من دون هذا اللاعب.
