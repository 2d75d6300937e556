### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] दिल
        [star] तारा
        [circle] गोला
       *[square] चौकोर
        [moon] चाँद
    }
colour =
    { $colour ->
        [blue] नीला
        [red] लाल
        [yellow] पीला
       *[green] हरा
        [purple] बैंगनी
    }
# All the shapes are masculine. Always in the direct case: no postposition may follow.
cookie = { colour } { shape }
button-shape =
    { $shape ->
        [heart] ♡ दिल
        [star] ☆ तारा
        [circle] ○ गोला
       *[square] □ चौकोर
        [moon] ☾ चाँद
    }
button-colour =
    { $colour ->
        [blue] 🔵 नीला
        [red] 🔴 लाल
        [yellow] 🟡 पीला
       *[green] 🟢 हरा
        [purple] 🟣 बैंगनी
    }
button-size =
    { $size ->
        [3] छोटा
       *[4] क्लासिक
        [5] बड़ा
    }
