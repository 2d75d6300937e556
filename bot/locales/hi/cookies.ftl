### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] दिल
        [star] तारा
        [circle] गोला
       *[square] चौकोर
    }
colour =
    { $colour ->
        [blue] नीला
        [red] लाल
        [yellow] पीला
       *[green] हरा
    }
# All four shapes are masculine. Always in the direct case: no postposition may follow.
cookie = { colour } { shape }
button-shape =
    { $shape ->
        [heart] ♡ दिल
        [star] ☆ तारा
        [circle] ○ गोला
       *[square] □ चौकोर
    }
button-colour =
    { $colour ->
        [blue] 🔵 नीला
        [red] 🔴 लाल
        [yellow] 🟡 पीला
       *[green] 🟢 हरा
    }
