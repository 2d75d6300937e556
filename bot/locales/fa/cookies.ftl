### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] قلب
        [star] ستاره
        [circle] دایره
       *[square] مربع
    }
colour =
    { $colour ->
        [blue] آبی
        [red] قرمز
        [yellow] زرد
       *[green] سبز
    }
# The ezafe is written only after a silent ه.
cookie =
    { $shape ->
        [heart] قلب { colour }
        [star] ستاره‌ی { colour }
        [circle] دایره‌ی { colour }
       *[square] مربع { colour }
    }
button-shape =
    { $shape ->
        [heart] ♡ قلب
        [star] ☆ ستاره
        [circle] ○ دایره
       *[square] □ مربع
    }
button-colour =
    { $colour ->
        [blue] 🔵 آبی
        [red] 🔴 قرمز
        [yellow] 🟡 زرد
       *[green] 🟢 سبز
    }
