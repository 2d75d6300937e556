### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] cuore
        [star] stella
        [circle] cerchio
       *[square] quadrato
        [moon] luna
    }
colour =
    { $colour ->
        [blue] blu
        [red] rosso
        [yellow] giallo
       *[green] verde
        [purple] viola
    }
    .feminine =
        { $colour ->
            [blue] blu
            [red] rossa
            [yellow] gialla
           *[green] verde
            [purple] viola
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
        [heart] ♡ Cuore
        [star] ☆ Stella
        [circle] ○ Cerchio
       *[square] □ Quadrato
        [moon] ☾ Luna
    }
button-colour =
    { $colour ->
        [blue] 🔵 Blu
        [red] 🔴 Rosso
        [yellow] 🟡 Giallo
       *[green] 🟢 Verde
        [purple] 🟣 Viola
    }
button-size =
    { $size ->
        [3] Piccola
       *[4] Classica
        [5] Grande
    }
