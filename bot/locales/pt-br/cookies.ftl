### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] coração
        [star] estrela
        [circle] círculo
       *[square] quadrado
    }
colour =
    { $colour ->
        [blue] azul
        [red] vermelho
        [yellow] amarelo
       *[green] verde
    }
    .feminine =
        { $colour ->
            [blue] azul
            [red] vermelha
            [yellow] amarela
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
        [heart] ♡ Coração
        [star] ☆ Estrela
        [circle] ○ Círculo
       *[square] □ Quadrado
    }
button-colour =
    { $colour ->
        [blue] 🔵 Azul
        [red] 🔴 Vermelho
        [yellow] 🟡 Amarelo
       *[green] 🟢 Verde
    }
