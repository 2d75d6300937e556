### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] сердце
        [star] звезда
        [circle] круг
       *[square] квадрат
        [moon] луна
    }
# Alone it agrees with "цвет", which is masculine like "круг" and "квадрат".
# "фиолетовый" is too wide for the picture, so purple is "лиловый".
colour =
    { $colour ->
        [blue] синий
        [red] красный
        [yellow] жёлтый
       *[green] зелёный
        [purple] лиловый
    }
    .feminine =
        { $colour ->
            [blue] синяя
            [red] красная
            [yellow] жёлтая
           *[green] зелёная
            [purple] лиловая
        }
    .neuter =
        { $colour ->
            [blue] синее
            [red] красное
            [yellow] жёлтое
           *[green] зелёное
            [purple] лиловое
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour.neuter } { shape }
        [star] { colour.feminine } { shape }
        [circle] { colour } { shape }
       *[square] { colour } { shape }
        [moon] { colour.feminine } { shape }
    }
button-shape =
    { $shape ->
        [heart] ♡ Сердце
        [star] ☆ Звезда
        [circle] ○ Круг
       *[square] □ Квадрат
        [moon] ☾ Луна
    }
button-colour =
    { $colour ->
        [blue] 🔵 Синий
        [red] 🔴 Красный
        [yellow] 🟡 Жёлтый
       *[green] 🟢 Зелёный
        [purple] 🟣 Лиловый
    }
button-size =
    { $size ->
        [3] Маленькое
       *[4] Обычное
        [5] Большое
    }
