### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = قائمة الصدارة
command-me = سجلك وإنجازاتك

## A group's settings

button-announce-champion = إعلان أبطال الشهر

## General

no-record = لا توجد لعبة منتهية لعرضها بعد. يمكنك بدء واحدة بإرسال /play في مجموعة.

## /top

button-older = أشهر أقدم
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = لست في هذه المجموعة الآن، فهذا سجلك وحده.
top-unchecked = لم أستطع التحقق من بقائك في هذه المجموعة، فهذا سجلك وحده. لعرض قائمتها، يكفي إرسال /top فيها.

## The month's points, and its champion

champions-about = الأكثر نقاطًا في كل شهر
champions-by-rating = الأكثر نقاطًا في كل شهر. التيجان الأولى مُنحت بحسب التصنيف.
champions-empty = لا بطل بعد. يُتوَّج صاحب أكثر النقاط في نهاية الشهر.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] لقب الشهر
       *[other] ألقاب الشهر
    }
crowning-more = { $more } من الآخرين
crowning-points =
    { $points ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    } · { win-count }
crowning-next = بدأ شهر جديد، وللجميع فرصة الفوز بتاجه: /play

## /me

figure-month = الشهر
button-strike = شطب
strike-whom = من يُشطب من قوائم هذه المجموعة ويفقد تيجانه؟ لن تتغير نتائج الآخرين، ويمكن إعادته لاحقًا.
struck = 🚫 شطب أحد المشرفين اسم <b>{ $name }</b> من قوائم هذه المجموعة ومن سجل أبطالها.
struck-back = ✅ أعاد أحد المشرفين اسم <b>{ $name }</b> إلى قوائم هذه المجموعة.
button-put-back = ↩ إعادة { $name }
strike-cancelled = تبقى القوائم كما هي.
strike-admins-only = المشرفون وحدهم يمكنهم شطب الغشاشين من القوائم.
strike-nobody = لا أحد في هذه القائمة.
strike-too-many = بلغ عدد المشطوبين الحد الأقصى ({ $most }). يلزم إعادة أحدهم أولًا.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = قوائم الصدارة للمجموعات، لكن سجلك في /me. لدخول قائمة مجموعة، يكفي اللعب فيها.
no-record-here = ليس لك سجل في هذه المجموعة بعد. يبدأ سجلك بإنهاء لعبة هنا: /play
