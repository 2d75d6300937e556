### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] serce
        [star] gwiazdka
        [circle] kółko
       *[square] kwadrat
        [moon] księżyc
    }
# Alone it agrees with "kolor", which is masculine like "kwadrat".
colour =
    { $colour ->
        [blue] niebieski
        [red] czerwony
        [yellow] żółty
       *[green] zielony
        [purple] fioletowy
    }
    .feminine =
        { $colour ->
            [blue] niebieska
            [red] czerwona
            [yellow] żółta
           *[green] zielona
            [purple] fioletowa
        }
    .neuter =
        { $colour ->
            [blue] niebieskie
            [red] czerwone
            [yellow] żółte
           *[green] zielone
            [purple] fioletowe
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
        [heart] ♡ Serce
        [star] ☆ Gwiazdka
        [circle] ○ Kółko
       *[square] □ Kwadrat
        [moon] ☾ Księżyc
    }
button-colour =
    { $colour ->
        [blue] 🔵 Niebieski
        [red] 🔴 Czerwony
        [yellow] 🟡 Żółty
       *[green] 🟢 Zielony
        [purple] 🟣 Fioletowy
    }
button-size =
    { $size ->
        [3] Mała
       *[4] Klasyczna
        [5] Duża
    }
