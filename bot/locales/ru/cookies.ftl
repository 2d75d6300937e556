### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] сердце
        [star] звезда
        [circle] круг
       *[square] квадрат
    }
# Alone it agrees with "цвет", which is masculine like "круг" and "квадрат".
colour =
    { $colour ->
        [blue] синий
        [red] красный
        [yellow] жёлтый
       *[green] зелёный
    }
    .feminine =
        { $colour ->
            [blue] синяя
            [red] красная
            [yellow] жёлтая
           *[green] зелёная
        }
    .neuter =
        { $colour ->
            [blue] синее
            [red] красное
            [yellow] жёлтое
           *[green] зелёное
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour.neuter } { shape }
        [star] { colour.feminine } { shape }
        [circle] { colour } { shape }
       *[square] { colour } { shape }
    }
button-shape =
    { $shape ->
        [heart] ♡ Сердце
        [star] ☆ Звезда
        [circle] ○ Круг
       *[square] □ Квадрат
    }
button-colour =
    { $colour ->
        [blue] 🔵 Синий
        [red] 🔴 Красный
        [yellow] 🟡 Жёлтый
       *[green] 🟢 Зелёный
    }
