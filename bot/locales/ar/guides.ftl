### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = كيف تسير الجولة
picture-step-study = التأمل
picture-step-study-text = احفظوا مكان كل كعكة.
picture-step-flip = العيون مغمضة
picture-step-flip-text = يقلب أحدكم بطاقة سرًا.
picture-step-point = إشارة
picture-step-point-text = تسابقوا إلى البطاقة المتغيرة: +2، وللخطأ −1.
picture-step-vote = تصويت
picture-step-vote-text = ماذا كان هناك سابقًا؟ الشكل +1، اللون +1.

## The command menus

command-start = التدريب، أو إضافتي إلى مجموعة
command-rules = طريقة اللعب
command-help = ما أستطيع فعله

## Guides

greeting =
    🍪 <b>مرحبًا! أنا Cookieflip،</b> لعبة ذاكرة هدفها اكتشاف كعكة واحدة مقلوبة.
    
    أرسلوا /play@{ $bot } للعبة من خمس دقائق لبعضكم، أو /party@{ $bot } للمجموعة كلها، أو /longgame@{ $bot } للعبة تمتد أيامًا. والشرح في /rules@{ $bot } لمن يريد. لا أحتاج إلى صلاحيات مشرف.
help-group =
    🍪 <b>Cookieflip</b>
    /play لبدء لعبة مباشرة، نحو خمس دقائق
    /party لبدء لعبة للمجموعة كلها معًا
    /longgame لبدء لعبة تمتد أيامًا
    /daily لنشر لغز اليوم وترتيبكم فيه
    /board لنشر اللعبة من جديد
    /pause لاستراحة بين جولات اللعبة المباشرة
    /leave للانسحاب منها، و /kick لاستبعاد لاعب
    /stop لإيقافها، بطلب مشرف أو أغلب لاعبيها
    /top لقائمة الصدارة، و /me لسجلك
    /settings للغة والإيقاع والقواعد الخاصة، للمشرفين
    /rules لشرح اللعبة
    /privacy لمعرفة ما يُحفظ
    
    إن فاتني أمر، أضيفوا اسمي إليه: /play@{ $bot }
help-private =
    🍪 لعبة <b>Cookieflip</b> تُلعب في المجموعات: تكفي إضافتي إلى مجموعة وإرسال /play أو /party أو /longgame فيها. أما هنا فالتقليب والتصويت وأدوار الألعاب الطويلة.
    
    /daily للغز اليوم، و /play للتدريب
    /games لعرض ألعابك وفتح دور ينتظرك
    /leave للانسحاب من لعبة
    /me لسجلك، و /top لقوائم الصدارة في مجموعاتك
    /settings للغتك ومنطقتك الزمنية وساعات الهدوء
    /rules لشرح اللعبة
    /privacy لمعرفة ما يُحفظ، و /forgetme لمحوه
rules =
    🍪 <b>طريقة اللعب</b>
    في اللوحة 16 بطاقة، على كل وجه منها كعكة. يبدأ الجميع بنقطتين.
    
    <b>1. التقليب.</b> تُغطى اللوحة، ويقلب أحد اللاعبين بطاقة سرًا.
    <b>2. الإشارة.</b> يتسابق الباقون للضغط على البطاقة التي تغيّرت. الصحيحة <b>+2</b>، الخاطئة <b>−1</b>، «تخطي» 0. كل بطاقة لمن يسبق إليها فقط.
    <b>3. التصويت.</b> يختارون سرًا الكعكة التي كانت هناك من قبل. الشكل <b>+1</b>، اللون <b>+1</b>.
    
    لا نقاط لمن يقلب، ثم ينتقل التقليب إلى اللاعب التالي. حين يصل أحد إلى { $target ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $target } نقاط
        [many] { $target } نقطة
       *[other] { $target } نقطة
    }، يفوز الرصيد الأعلى. لا ينزل أي رصيد عن الصفر.
    
    <i>اقتباس غير رسمي من لعبة لوحية صممها Piotr Siłka ونشرتها Egmont Polska.</i>
