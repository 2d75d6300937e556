### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = عرض اللعبة من جديد
command-pause = استراحة في اللعبة المباشرة
command-leave = الانسحاب من لعبتك
command-kick = استبعاد لاعب من اللعبة
command-stop = إيقاف اللعبة
command-games = ألعابك والأدوار التي تنتظرك

## Games

board-is-in-use = هناك جولة جارية في الأعلى. سأنقل اللوحة إلى هنا عند الكشف.
no-game = لا توجد لعبة كهذه هنا. يمكنك بدء واحدة عبر /play.
nothing-to-leave = ليست لك لعبة هنا للانسحاب منها.
which-game =
    { $command ->
        [board] أي لعبة أعرض؟
        [leave] من أي لعبة أسحب اسمك؟
       *[stop] أي لعبة أوقف؟
    }
button-which-game =
    { $mode ->
        [live] لعبة مباشرة
        [party] حفلة
       *[long] لعبة طويلة
    }
not-your-question = هذا السؤال لشخص آخر.
question-cancelled = تم الإلغاء.
player-left = 👋 انسحاب { $name } من اللعبة.
you-left = 👋 تم انسحابك من اللعبة في <b>{ $group }</b>.
may-not-stop = لا يوقف اللعبة إلا مشرف أو أغلب لاعبيها.
stop-requested =
    🛑 طلب من { $name } لإيقاف اللعبة. يلزم /stop من { $missing ->
        [one] لاعب آخر
        [two] لاعبَين آخرَين
        [few] { $missing } لاعبين آخرين
        [many] { $missing } لاعبًا آخر
       *[other] { $missing } لاعب آخر
    }، أو من مشرف.
will-pause = ⏸ استراحة بطلب من { $name }، تبدأ بعد هذه الجولة.
will-not-pause = ▶️ أُلغيت الاستراحة بطلب من { $name }.
kick-whom = 🚪 من أستبعد من اللعبة؟ يلزم قرار مشرف، أو أغلب اللاعبين الآخرين.
kick-no-match = لا يوجد لاعب آخر في اسمه "{ $name }".
nobody-to-kick = لا يوجد أحد آخر لاستبعاده.
may-not-kick = الاستبعاد للمشرفين أو للاعبي هذه اللعبة فقط.
kick-requested =
    🚪 طلب من { $name } لاستبعاد { $target }. تلزم موافقة { $missing ->
        [one] لاعب آخر
        [two] لاعبَين آخرَين
        [few] { $missing } لاعبين آخرين
        [many] { $missing } لاعبًا آخر
       *[other] { $missing } لاعب آخر
    }، أو مشرف.
button-agree-to-kick = أوافق
kicked =
    { $admin ->
        [1] 🚪 تم استبعاد { $name } من اللعبة بقرار مشرف.
       *[other] 🚪 تم استبعاد { $name } من اللعبة بقرار بقية اللاعبين.
    }
not-counted-for-them = لا تُحتسب اللعبة لمن يُستبعد.
games-heading = 🍪 <b>ألعابك</b>
games-none = لست في أي لعبة الآن. يمكنك إرسال /play أو /longgame في مجموعة، أو التدريب هنا.
games-in-lobby = في انتظار البدء.
games-your-turn = ▶️ <b>دورك،</b> حتى { $when }
games-away = 💤 سجّلتُ غيابك. فتح اللعبة يعيدك إليها.
games-not-your-turn = الجولة { $round }.
games-more =
    { $count ->
        [one] …ولعبة أخرى.
        [two] …ولعبتان أخريان.
        [few] …و { $count } ألعاب أخرى.
        [many] …و { $count } لعبة أخرى.
       *[other] …و { $count } لعبة أخرى.
    }
all-set = ✅ كل شيء جاهز! سأكتب لك هنا حين يأتي دورك.
nothing-to-do = لا شيء مطلوب منك هنا الآن. اللعبة مستمرة في <b>{ $group }</b>.
not-your-game = انتهت تلك اللعبة، أو لست فيها. ألعابك في /games.

## Commands

party-kick-by-name = الاسم ليس في القائمة؟ يكفي إرسال /kick مع جزء منه.
all-set-go-back = ✅ سأكتب لك هنا حين يأتي دورك. والآن هيا إلى <b>{ $group }</b>.
