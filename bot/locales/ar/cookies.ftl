### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] قلب
        [star] نجمة
        [circle] دائرة
       *[square] مربع
        [moon] هلال
    }
colour =
    { $colour ->
        [blue] أزرق
        [red] أحمر
        [yellow] أصفر
       *[green] أخضر
        [purple] بنفسجي
    }
    .feminine =
        { $colour ->
            [blue] زرقاء
            [red] حمراء
            [yellow] صفراء
           *[green] خضراء
            [purple] بنفسجية
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { shape } { colour }
        [star] { shape } { colour.feminine }
        [circle] { shape } { colour.feminine }
       *[square] { shape } { colour }
        [moon] { shape } { colour }
    }
button-shape =
    { $shape ->
        [heart] ♡ قلب
        [star] ☆ نجمة
        [circle] ○ دائرة
       *[square] □ مربع
        [moon] ☾ هلال
    }
button-colour =
    { $colour ->
        [blue] 🔵 أزرق
        [red] 🔴 أحمر
        [yellow] 🟡 أصفر
       *[green] 🟢 أخضر
        [purple] 🟣 بنفسجي
    }
button-size =
    { $size ->
        [3] صغيرة
       *[4] كلاسيكية
        [5] كبيرة
    }
