### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 لعبة ذاكرة لك ولأصدقائك.

    نتأمل الكعكات، ثم نغمض أعيننا، فتُقلب إحداها سرًا. نتسابق لاكتشافها، ثم نصوّت على ما أخفته.

    بضغطة على «بدء» يبدأ اللعب: لغز اليوم، أو مبارزة مع صديق، أو صعود السلّم. ويمكنك إضافتي إلى مجموعة للّعب معًا.
about-short = لعبة ذاكرة للمجموعات: اكتشفوا الكعكة المقلوبة، ثم تذكّروا ما أخفته. 🍪
