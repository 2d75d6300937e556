### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] corazón
        [star] estrella
        [circle] círculo
       *[square] cuadrado
        [moon] luna
    }
colour =
    { $colour ->
        [blue] azul
        [red] rojo
        [yellow] amarillo
       *[green] verde
        [purple] morado
    }
    .feminine =
        { $colour ->
            [blue] azul
            [red] roja
            [yellow] amarilla
           *[green] verde
            [purple] morada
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
        [heart] ♡ Corazón
        [star] ☆ Estrella
        [circle] ○ Círculo
       *[square] □ Cuadrado
        [moon] ☾ Luna
    }
button-colour =
    { $colour ->
        [blue] 🔵 Azul
        [red] 🔴 Rojo
        [yellow] 🟡 Amarillo
       *[green] 🟢 Verde
        [purple] 🟣 Morado
    }
button-size =
    { $size ->
        [3] Pequeño
       *[4] Clásico
        [5] Grande
    }
