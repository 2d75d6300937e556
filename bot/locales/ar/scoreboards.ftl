### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = قائمة الصدارة
command-me = سجلك وإنجازاتك

## A group's settings

button-announce-champion = إعلان بطل الشهر

## General

no-record = لا توجد لعبة منتهية لعرضها بعد. يمكنك بدء واحدة بإرسال /play في مجموعة.

## /top

button-older = أشهر أقدم
champion-line = { $label }: 👑 { $name } · { win-count }
top-only-practice = لا قائمة صدارة للتدريب، لكن سجلك في /me. لدخول قائمة مجموعة، يكفي إرسال /play فيها.
top-not-a-member = لست في هذه المجموعة الآن، فهذا سجلك وحده.
top-unchecked = لم أستطع التحقق من بقائك في هذه المجموعة، فهذا سجلك وحده. لعرض قائمتها، يكفي إرسال /top فيها.

## The month's points, and its champion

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

## /me

figure-month = الشهر
