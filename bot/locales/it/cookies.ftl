### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] cuore
        [star] stella
        [circle] cerchio
       *[square] quadrato
    }
colour =
    { $colour ->
        [blue] blu
        [red] rosso
        [yellow] giallo
       *[green] verde
    }
    .feminine =
        { $colour ->
            [blue] blu
            [red] rossa
            [yellow] gialla
           *[green] verde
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
        [heart] ♡ Cuore
        [star] ☆ Stella
        [circle] ○ Cerchio
       *[square] □ Quadrato
    }
button-colour =
    { $colour ->
        [blue] 🔵 Blu
        [red] 🔴 Rosso
        [yellow] 🟡 Giallo
       *[green] 🟢 Verde
    }
