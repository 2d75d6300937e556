### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] coração
        [star] estrela
        [circle] círculo
       *[square] quadrado
        [moon] lua
    }
colour =
    { $colour ->
        [blue] azul
        [red] vermelho
        [yellow] amarelo
       *[green] verde
        [purple] roxo
    }
    .feminine =
        { $colour ->
            [blue] azul
            [red] vermelha
            [yellow] amarela
           *[green] verde
            [purple] roxa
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
        [heart] ♡ Coração
        [star] ☆ Estrela
        [circle] ○ Círculo
       *[square] □ Quadrado
        [moon] ☾ Lua
    }
button-colour =
    { $colour ->
        [blue] 🔵 Azul
        [red] 🔴 Vermelho
        [yellow] 🟡 Amarelo
       *[green] 🟢 Verde
        [purple] 🟣 Roxo
    }
button-size =
    { $size ->
        [3] Pequeno
       *[4] Clássico
        [5] Grande
    }
