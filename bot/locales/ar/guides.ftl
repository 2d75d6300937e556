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

command-start = اختيار لعبة
command-rules = طريقة اللعب
command-help = ما أستطيع فعله

## Guides

greeting =
    🍪 <b>مرحبًا! أنا Cookieflip،</b> لعبة ذاكرة هدفها اكتشاف كعكة واحدة مقلوبة.
    اختاروا لعبة. لا أحتاج إلى صلاحيات مشرف.
help-group = إن فاتني أمر، أضيفوا اسمي إليه: /play@{ $bot }
help-private = 🍪 يمكنك اللعب هنا بمفردك، أو إضافتي إلى مجموعة.
rules-heading = 🍪 <b>طريقة اللعب</b>
rules-credit = <i>اقتباس غير رسمي من لعبة لوحية صممها Piotr Siłka ونشرتها Egmont Polska.</i>
picture-step-bot-flips = أقلب بطاقة سرًا.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 لعبة من 2 إلى 8 لاعبين
        [party] 🎉 حفلة للجميع
        [daily] 🧩 لغز اليوم
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = لكل بطاقة وجهان، وعلى كل وجه كعكة.
