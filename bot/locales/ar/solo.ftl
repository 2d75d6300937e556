### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = لعب فردي
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } ث
solo-cover =
    🙈 <b>الجولة { $round } من { $rounds }: العيون مغمضة!</b>
    يبدأ مؤقتك حين تظهر اللوحة بعد تغيّرها.
solo-race =
    ⚡ <b>الجولة { $round }: أي بطاقة تغيّرت؟</b>
    صح +2، خطأ −1. لديك { $seconds } ث.
solo-found = ✅ وجدت { $tile } في { $time }.
solo-wrong = ❌ إنها { $tile }. أشرت إلى { $own }.
solo-vote-ends = ينتهي { $when }.
solo-round =
    إجاباتك: { $moves }
    هذه الجولة: { $gain }. رصيدك: <b>{ $score }</b>.
solo-next-round = 👀 لنتأمل اللوحة كما هي الآن. ثم ضغطة على <b>هيا بنا</b>، وإلا أقلب من جديد { $when }.
solo-last-round = 🏁 كانت هذه الجولة الأخيرة! ضغطة على <b>هيا بنا</b> تعرض نتيجتك.
button-share = مشاركة
refusal-round-goes-on = لا استراحة أثناء الجولة. يمكن للعبة أن تنتظرك بين الجولات.
picture-tile = البطاقة
picture-shape = الشكل
picture-colour = اللون
