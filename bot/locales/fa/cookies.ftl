### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] قلب
        [star] ستاره
        [circle] دایره
       *[square] مربع
        [moon] ماه
    }
colour =
    { $colour ->
        [blue] آبی
        [red] قرمز
        [yellow] زرد
       *[green] سبز
        [purple] بنفش
    }
# The ezafe is written only after a silent ه.
cookie =
    { $shape ->
        [heart] قلب { colour }
        [star] ستاره‌ی { colour }
        [circle] دایره‌ی { colour }
       *[square] مربع { colour }
        [moon] ماه { colour }
    }
button-shape =
    { $shape ->
        [heart] ♡ قلب
        [star] ☆ ستاره
        [circle] ○ دایره
       *[square] □ مربع
        [moon] ☾ ماه
    }
button-colour =
    { $colour ->
        [blue] 🔵 آبی
        [red] 🔴 قرمز
        [yellow] 🟡 زرد
       *[green] 🟢 سبز
        [purple] 🟣 بنفش
    }
button-size =
    { $size ->
        [3] کوچک
       *[4] کلاسیک
        [5] بزرگ
    }
