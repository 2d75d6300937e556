### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] серце
        [star] зірка
        [circle] коло
       *[square] квадрат
        [moon] місяць
    }
# Alone it agrees with "колір", which is masculine like "квадрат".
# "фіолетовий" is too wide for the picture, so purple is "ліловий".
colour =
    { $colour ->
        [blue] синій
        [red] червоний
        [yellow] жовтий
       *[green] зелений
        [purple] ліловий
    }
    .feminine =
        { $colour ->
            [blue] синя
            [red] червона
            [yellow] жовта
           *[green] зелена
            [purple] лілова
        }
    .neuter =
        { $colour ->
            [blue] синє
            [red] червоне
            [yellow] жовте
           *[green] зелене
            [purple] лілове
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour.neuter } { shape }
        [star] { colour.feminine } { shape }
        [circle] { colour.neuter } { shape }
       *[square] { colour } { shape }
        [moon] { colour } { shape }
    }
button-shape =
    { $shape ->
        [heart] ♡ Серце
        [star] ☆ Зірка
        [circle] ○ Коло
       *[square] □ Квадрат
        [moon] ☾ Місяць
    }
button-colour =
    { $colour ->
        [blue] 🔵 Синій
        [red] 🔴 Червоний
        [yellow] 🟡 Жовтий
       *[green] 🟢 Зелений
        [purple] 🟣 Ліловий
    }
button-size =
    { $size ->
        [3] Мале
       *[4] Звичайне
        [5] Велике
    }
