### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = صعود السلّم بثلاث أرواح
ladder-title = السلّم
ladder-label = السلّم { $tag }
button-ladder = 🪜 صعود السلّم
button-climb = 🪜 إلى الأعلى
button-climb-again = 🪜 صعود جديد
ladder-about =
    🪜 <b>السلّم</b>
    { $to ->
        [group] كل كعكة مقلوبة تُكتشف ترفعكم مستوى. اللوحة تكبر ووقت التأمل يقصر. وكل خطأ يكلّف روحًا من ثلاث.
       *[person] كل كعكة مقلوبة تُكتشف ترفعك مستوى. اللوحة تكبر ووقت التأمل يقصر. وكل خطأ يكلّف روحًا من ثلاث.
    }
ladder-in-a-group = الصعود في محادثتي الخاصة، ويعرض /top من بلغ الأعلى هنا.
rules-ladder = لا نقاط في السلّم. إيجاد البطاقة يرفعك مستوى، والخطأ يكلّف روحًا من ثلاث ويُعاد المستوى. ومعرفة الكعكة كاملة ثلاث مرات متتالية تعيد روحًا.
ladder-status = 🪜 <b>المستوى { $level }</b> { $hearts }
ladder-study = 👀 لنحفظ الكعكات. ضغطة على <b>هيا بنا</b>، وإلا قلبتُ إحداها { $when }.
ladder-cover = 🙈 العيون مغمضة! أقلب الآن كعكة.
ladder-race =
    ⚡ <b>أي بطاقة تغيّرت؟</b>
    الخطأ يكلّف روحًا. لديك { $seconds } ث.
ladder-found = ✅ نعم، كانت { $tile }!
ladder-missed = 💔 كانت { $tile }.
ladder-vote = 🗳 <b>أي كعكة كانت على { $tile } من قبل؟</b> ما شكلها ولونها؟
ladder-passed = ✅ <b>تم اجتياز المستوى { $level }!</b>
ladder-failed = 💔 <b>الخطأ في المستوى { $level } كلّف روحًا.</b>
ladder-named =
    { $count ->
        [0] 🍪 معرفة الكعكة كاملة ثلاث مرات متتالية تعيد روحًا مفقودة.
       *[other] 🍪 الكعكة صحيحة: { $count } من 3 على التوالي.
    }
ladder-life-back = ❤️ ثلاث كعكات كاملة متتالية أعادت لك روحًا!
ladder-look = سيكون لديك { $seconds } ث للتأمل.
ladder-next = ضغطة على <b>هيا بنا</b> في أي وقت.
ladder-paused = ⏸ السلّم بانتظارك. ضغطة على <b>لقد عدت</b> تأتي بلوحة جديدة.
picture-level = المستوى { $level }
ladder-reached = 🪜 <b>وصلت إلى المستوى { $level }!</b>
ladder-new-best = 🏆 هذا رقمك القياسي الجديد.
ladder-best = 🏆 رقمك القياسي هو المستوى { $level }.
ladder-lapsed = ⌛ انتهى صعودك بعد يوم بلا حركة.
ladder-unplayed = 🛑 انتهى هذا الصعود قبل إكمال جولته الأولى، فلا يُحتسب.
ladder-share = 🪜 وصلتُ إلى المستوى { $level } في سلّم Cookieflip. من يصعد أعلى؟
picture-new-best = رقم قياسي جديد!
figure-level = المستوى
figure-best-level = الرقم القياسي
figure-climbs = المحاولات
ladder-board = السلّم · الأرقام القياسية
ladder-line = { $label } { $name }: المستوى <b>{ $level }</b>
ladder-board-empty = لم يصعد أحد هنا بعد. أرسلوا /ladder لتفتتحوا القائمة!
achievement-head-for-heights = حب المرتفعات
achievement-head-for-heights-how = بلوغ المستوى 10 في السلّم.
achievement-top-shelf = الرف الأعلى
achievement-top-shelf-how = بلوغ المستوى 15 في السلّم.
achievement-second-helping = حصة ثانية
achievement-second-helping-how = استعادة روح في السلّم.
