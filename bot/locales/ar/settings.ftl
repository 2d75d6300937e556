### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = اللغة وإعدادات أخرى

## Settings

toast-saved = تم الحفظ.
admins-only = تغيير إعدادات المجموعة لمشرفيها فقط.
group-settings =
    ⚙️ <b>إعدادات المجموعة</b>
    اللوحة <b>صغيرة</b> (3×3) أو <b>كلاسيكية</b> (4×4) أو <b>كبيرة</b> (5×5).
    <b>إيقاع هادئ</b>: ثلاثة أضعاف الوقت، للأطفال.
    <b>طاولة كبيرة</b>: حتى ثمانية مقاعد.
    <b>أدوار متساوية</b>: يستمر اللعب بعد بلوغ الهدف حتى تتساوى أدوار التقليب.
    <b>النقاط لكل من يجدها</b>: +2، وللأسرع +1 إضافية، فللأصابع البطيئة نصيب أيضًا.
    
    اللغة ومن يفتح الألعاب يتغيران فورًا. والباقي يسري من /play أو /party أو /longgame في المرة القادمة.
button-pace-normal = إيقاع عادي
button-pace-relaxed = إيقاع هادئ
button-target =
    { $target ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $target } نقاط
        [many] { $target } نقطة
       *[other] { $target } نقطة
    }
button-seats =
    { $seats ->
        [one] مقعد واحد
        [two] مقعدان
        [few] { $seats } مقاعد
        [many] { $seats } مقعدًا
       *[other] { $seats } مقعد
    }
button-big-table = طاولة كبيرة ({ $seats })
button-first-to-target = النهاية عند الهدف
button-equal-turns = أدوار متساوية
button-first-finder = النقاط للأسرع
button-every-finder = النقاط لكل من يجدها
button-anyone-opens = فتح الألعاب للجميع
button-admins-open = للمشرفين فقط
own-settings =
    ⚙️ <b>إعداداتك</b>
    المنطقة الزمنية: <b>{ $zone }</b>
    ساعات الهدوء: <b>{ $quiet }</b>
    
    في ساعات الهدوء تصل رسائلي بلا صوت، ويأتي التذكير قبل بدايتها.
quiet-none = لا توجد
button-zone = المنطقة الزمنية
button-quiet = ساعات الهدوء
button-no-quiet = لا توجد
button-language-auto = كما في تيليجرام
ask-region = 🌍 أين أنت؟
region =
    { $region ->
        [europe] أوروبا
        [americas] الأمريكتان
        [asia] آسيا
        [africa] أفريقيا
       *[oceania] أستراليا والمحيط الهادئ
    }
ask-city = 🕰 أي هذه المدن توقيتها مثل توقيتك؟ إن لم توجد، يكفي إرسال اسم مدينة كبيرة قريبة: <code>/settings Jeddah</code>
unknown-zone = لا أعرف المنطقة الزمنية لـ "{ $zone }". يمكنك تجربة مدينة كبيرة أو دولة، أو الأزرار في /settings.
ask-quiet-from = 🌙 متى تبدأ ساعات الهدوء عندك؟
ask-quiet-until = ☀️ ومتى تنتهي؟

## Choosing a language

ask-language =
    🌐 <b>بأي لغة أتحدث؟</b>
    كل اللغات عدا الإنجليزية مترجمة آليًا.

## A group's settings

button-plans = 🗓 سهرات اللعب
plans =
    🗓 <b>سهرات اللعب</b>
    المنطقة الزمنية: <b>{ $zone }</b>
