### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] hati
        [star] bintang
        [circle] lingkaran
       *[square] kotak
    }
colour =
    { $colour ->
        [blue] biru
        [red] merah
        [yellow] kuning
       *[green] hijau
    }
cookie = { shape } { colour }
button-shape =
    { $shape ->
        [heart] ♡ Hati
        [star] ☆ Bintang
        [circle] ○ Lingkaran
       *[square] □ Kotak
    }
button-colour =
    { $colour ->
        [blue] 🔵 Biru
        [red] 🔴 Merah
        [yellow] 🟡 Kuning
       *[green] 🟢 Hijau
    }
