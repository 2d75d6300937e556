### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] serce
        [star] gwiazdka
        [circle] kółko
       *[square] kwadrat
    }
# Alone it agrees with "kolor", which is masculine like "kwadrat".
colour =
    { $colour ->
        [blue] niebieski
        [red] czerwony
        [yellow] żółty
       *[green] zielony
    }
    .feminine =
        { $colour ->
            [blue] niebieska
            [red] czerwona
            [yellow] żółta
           *[green] zielona
        }
    .neuter =
        { $colour ->
            [blue] niebieskie
            [red] czerwone
            [yellow] żółte
           *[green] zielone
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour.neuter } { shape }
        [star] { colour.feminine } { shape }
        [circle] { colour.neuter } { shape }
       *[square] { colour } { shape }
    }
button-shape =
    { $shape ->
        [heart] ♡ Serce
        [star] ☆ Gwiazdka
        [circle] ○ Kółko
       *[square] □ Kwadrat
    }
button-colour =
    { $colour ->
        [blue] 🔵 Niebieski
        [red] 🔴 Czerwony
        [yellow] 🟡 Żółty
       *[green] 🟢 Zielony
    }
