### Machine-made translation from English, which no native speaker has checked yet.

command-duel = تحدي الأصدقاء برابط
duel-title = المبارزات
duel-label = مبارزة { $tag }
button-duel = ⚔️ أبدأ مبارزة
button-accept = أقبل
button-rematch = 🔁 مباراة رد
button-duel-table = كل النتائج
button-no-rematches = لا مزيد من مباريات الرد
rules-duel = خمس جولات فردية، وللمنافس التقليبات نفسها. الفوز للرصيد الأعلى، ثم للوقت الأقصر.
duel-choose =
    ⚔️ <b>مبارزة مع صديق!</b>
    خمس جولات لك أولًا، ثم رابط للأصدقاء بالتقليبات نفسها. أي لوحة؟
duel-offer =
    ⚔️ <b>وصلك تحدٍّ من { $name }!</b>
    هل يمكنك تجاوز { $score } من { $best }؟
duel-about = أقلب كعكة سرًا خمس مرات، والمطلوب اكتشافها ومعرفة ما كان مكانها. لك محاولة واحدة، ويظهر اسمك ورصيدك لغيرك ممن لديهم هذا الرابط.
duel-rematch-offer =
    🔁 <b>طلب مباراة رد من { $name }!</b>
    هل يمكنك تجاوز { $score } من { $best }؟
duel-no-more = 🔕 تم. لن تصلك مباريات رد من هذا الشخص بعد الآن.
duel-is-on = لديك مبارزة جارية. يلزم إكمالها أولًا.
duel-why-not =
    { $why ->
       *[mistyped] رابط هذه المبارزة خاطئ أو ناقص. يمكنك طلبه من جديد.
        [expired] انتهت صلاحية هذه المبارزة. يدوم الرابط 7 أيام.
        [erased] لم تعد هذه المبارزة موجودة، لأن صاحبها محا بياناته.
        [own] هذه مبارزتك أنت. أصدقاؤك هم من يقبلونها!
        [played] سبق لك لعب هذه المبارزة، ولكل شخص محاولة واحدة.
        [full] اكتمل عدد هذه المبارزة. يتسع الرابط لـ { $people } شخصًا.
        [private] مباراة الرد هذه لشخص آخر.
        [stranger] ليس لدي سجل بمبارزة بينكما، فلا يمكنني إرسال مباراة رد.
        [refused] منافسك لا يقبل مباريات الرد. ما زال بإمكانك مشاركة رابط.
        [asked] سبق إرسال مباراة رد إلى هذا الشخص، وهي في انتظار جوابه.
        [links] لديك { $most } رابط مبارزة مفتوحًا، وهذا هو الحد. يمكنك المحاولة بعد انتهاء صلاحية أحدها.
        [rematches] لديك { $most } مباراة رد بلا جواب، وهذا هو الحد. يمكنك المحاولة بعد لعب إحداها أو انتهاء صلاحيتها.
    }
duel-study =
    👀 <b>المطلوب حفظ مكان كل كعكة.</b> سأقلب إحداها سرًا.
    ضغطة على <b>{ button-ready }</b>، وإلا نبدأ { $when }.
duel-rival-round = ⚔️ { $name }: { $gain }، والمجموع <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>مبارزتك في انتظارك.</b>
    التالية هي الجولة { $round } من { $rounds }، ورصيدك <b>{ $score }</b>.
duel-unfinished = 🛑 انتهت المبارزة قبل جولتها الأخيرة، فلن يُرسل التحدي.
duel-not-used = 🛑 انتهت المبارزة قبل أول تقليب، فلم تُستهلك محاولتك.
duel-ready =
    ⚔️ <b>رصيدك { $score } من { $best }.</b> من يتجاوزه؟
    ضغطة على <b>{ button-share }</b> لتحدي ما يصل إلى { $people } شخصًا.
duel-open-until = يُغلق الرابط: { $when }
duel-share = ⚔️ حققت { $score } من { $best } في Cookieflip. هل يمكنك التغلب عليّ؟
duel-sent =
    🔁 <b>رصيدك { $score } من { $best }.</b>
    الدور الآن على { $name }. سأخبرك بالنتيجة.
duel-result =
    { $result ->
        [won] 🏆 <b>الفوز لك!</b> رصيدك { $own }، ورصيد { $name } هو { $theirs }.
        [lost] ⚔️ <b>الفوز من نصيب { $name }</b>: { $theirs } مقابل { $own }.
       *[drawn] 🤝 <b>تعادل!</b> رصيدك { $own }، ورصيد { $name } هو { $theirs }.
    }
duel-by-time = الوقت الأقصر حسم النتيجة.
duel-untimed = مع اللوحات بالكلمات لا يُحتسب الوقت.
duel-cut-short = لم تكتمل المبارزة، فيُحتسب الرصيد عند توقفها.
duel-tally = مرات الفوز: أنت <b>{ $wins }</b>، { $name } <b>{ $losses }</b>.
duel-place = مركزك في هذا الرابط: <b>{ $place }</b> من { $count }.
duel-gathered =
    ⚔️ <b>مركزك في مبارزتك: { $place } من { $count }.</b>
    تظهر النتائج الجديدة هنا. ضغطة على اسم لمباراة رد.
duel-table = ⚔️ <b>مبارزة</b> · التحدي من { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = بالكلمات
duel-players = اللاعبون: { $count }
duel-record = ⚔️ <b>مبارزاتك</b> · فوز { $wins }، خسارة { $losses }، تعادل { $draws }
picture-duel = مبارزة
picture-duel-anybody = من يجرؤ؟
picture-duel-points = النقاط
picture-duel-time = الوقت
picture-duel-won = فوز
picture-duel-lost = خسارة
picture-duel-drawn = تعادل
duel-card =
    ⚔️ <b>تحدٍّ للجميع من { $name }!</b>
    خمس جولات في محادثتي الخاصة. من يتجاوز { $score } من { $best }؟
duel-card-waiting =
    ⚔️ <b>دعوة إلى مبارزة من { $name }!</b>
    يا { $name }، ضغطة على الزر ثم خمس جولات، وبعدها يُفتح التحدي هنا للجميع.
duel-card-gone = ⚔️ أُزيل هذا التحدي.
achievement-duellist = إلى النزال
achievement-duellist-how = إكمال مبارزة ضد شخص حتى نهايتها.
achievement-duel-win = ضربة موفقة
achievement-duel-win-how = الفوز بمبارزة.
achievement-duel-crowd = هل من مبارز
achievement-duel-crowd-how = أن يلعب خمسة أشخاص رابط مبارزتك.
