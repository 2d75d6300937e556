### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] corazón
        [star] estrella
        [circle] círculo
       *[square] cuadrado
    }
colour =
    { $colour ->
        [blue] azul
        [red] rojo
        [yellow] amarillo
       *[green] verde
    }
    .feminine =
        { $colour ->
            [blue] azul
            [red] roja
            [yellow] amarilla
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
        [heart] ♡ Corazón
        [star] ☆ Estrella
        [circle] ○ Círculo
       *[square] □ Cuadrado
    }
button-colour =
    { $colour ->
        [blue] 🔵 Azul
        [red] 🔴 Rojo
        [yellow] 🟡 Amarillo
       *[green] 🟢 Verde
    }
