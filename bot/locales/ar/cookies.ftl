### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] قلب
        [star] نجمة
        [circle] دائرة
       *[square] مربع
    }
colour =
    { $colour ->
        [blue] أزرق
        [red] أحمر
        [yellow] أصفر
       *[green] أخضر
    }
    .feminine =
        { $colour ->
            [blue] زرقاء
            [red] حمراء
            [yellow] صفراء
           *[green] خضراء
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { shape } { colour }
        [star] { shape } { colour.feminine }
        [circle] { shape } { colour.feminine }
       *[square] { shape } { colour }
    }
button-shape =
    { $shape ->
        [heart] ♡ قلب
        [star] ☆ نجمة
        [circle] ○ دائرة
       *[square] □ مربع
    }
button-colour =
    { $colour ->
        [blue] 🔵 أزرق
        [red] 🔴 أحمر
        [yellow] 🟡 أصفر
       *[green] 🟢 أخضر
    }
