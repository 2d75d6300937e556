### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] cœur
        [star] étoile
        [circle] rond
       *[square] carré
    }
colour =
    { $colour ->
        [blue] bleu
        [red] rouge
        [yellow] jaune
       *[green] vert
    }
    .feminine =
        { $colour ->
            [blue] bleue
            [red] rouge
            [yellow] jaune
           *[green] verte
        }
cookie =
    { $shape ->
        [heart] { shape } { colour }
        [star] { shape } { colour.feminine }
        [circle] { shape } { colour }
       *[square] { shape } { colour }
    }
button-shape =
    { $shape ->
        [heart] ♡ Cœur
        [star] ☆ Étoile
        [circle] ○ Rond
       *[square] □ Carré
    }
button-colour =
    { $colour ->
        [blue] 🔵 Bleu
        [red] 🔴 Rouge
        [yellow] 🟡 Jaune
       *[green] 🟢 Vert
    }
