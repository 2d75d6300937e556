### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] cœur
        [star] étoile
        [circle] rond
       *[square] carré
        [moon] lune
    }
colour =
    { $colour ->
        [blue] bleu
        [red] rouge
        [yellow] jaune
       *[green] vert
        [purple] violet
    }
    .feminine =
        { $colour ->
            [blue] bleue
            [red] rouge
            [yellow] jaune
           *[green] verte
            [purple] violette
        }
cookie =
    { $shape ->
        [heart] { shape } { colour }
        [star] { shape } { colour.feminine }
        [circle] { shape } { colour }
       *[square] { shape } { colour }
        [moon] { shape } { colour.feminine }
    }
button-shape =
    { $shape ->
        [heart] ♡ Cœur
        [star] ☆ Étoile
        [circle] ○ Rond
       *[square] □ Carré
        [moon] ☾ Lune
    }
button-colour =
    { $colour ->
        [blue] 🔵 Bleu
        [red] 🔴 Rouge
        [yellow] 🟡 Jaune
       *[green] 🟢 Vert
        [purple] 🟣 Violet
    }
button-size =
    { $size ->
        [3] Petit
       *[4] Classique
        [5] Grand
    }
