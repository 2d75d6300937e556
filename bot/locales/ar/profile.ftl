### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 لعبة ذاكرة لك ولأصدقائك.
    
    تأملوا الكعكات، ثم أغمضوا أعينكم. يقلب أحدكم كعكة سرًا، ويتسابق الباقون لاكتشافها، ثم يصوّتون على ما أخفته.
    
    أضيفوني إلى مجموعة وأرسلوا /play للعبة سريعة، أو /longgame للعبة تمتد أيامًا. أو اضغطوا «بدء» للتدريب هنا.
about-short = لعبة ذاكرة للمجموعات: اكتشفوا الكعكة المقلوبة، ثم تذكّروا ما أخفته. 🍪
