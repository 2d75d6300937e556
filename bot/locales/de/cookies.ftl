### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] Herz
        [star] Stern
        [circle] Kreis
       *[square] Quadrat
        [moon] Mond
    }
colour =
    { $colour ->
        [blue] blau
        [red] rot
        [yellow] gelb
       *[green] grün
        [purple] violett
    }
# Always in the nominative, with no article: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour }es { shape }
        [star] { colour }er { shape }
        [circle] { colour }er { shape }
       *[square] { colour }es { shape }
        [moon] { colour }er { shape }
    }
button-shape =
    { $shape ->
        [heart] ♡ Herz
        [star] ☆ Stern
        [circle] ○ Kreis
       *[square] □ Quadrat
        [moon] ☾ Mond
    }
button-colour =
    { $colour ->
        [blue] 🔵 Blau
        [red] 🔴 Rot
        [yellow] 🟡 Gelb
       *[green] 🟢 Grün
        [purple] 🟣 Violett
    }
button-size =
    { $size ->
        [3] Klein
       *[4] Klassisch
        [5] Groß
    }
