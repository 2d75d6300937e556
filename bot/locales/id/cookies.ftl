### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] hati
        [star] bintang
        [circle] lingkaran
       *[square] kotak
        [moon] bulan
    }
colour =
    { $colour ->
        [blue] biru
        [red] merah
        [yellow] kuning
       *[green] hijau
        [purple] ungu
    }
cookie = { shape } { colour }
button-shape =
    { $shape ->
        [heart] ♡ Hati
        [star] ☆ Bintang
        [circle] ○ Lingkaran
       *[square] □ Kotak
        [moon] ☾ Bulan
    }
button-colour =
    { $colour ->
        [blue] 🔵 Biru
        [red] 🔴 Merah
        [yellow] 🟡 Kuning
       *[green] 🟢 Hijau
        [purple] 🟣 Ungu
    }
button-size =
    { $size ->
        [3] Kecil
       *[4] Klasik
        [5] Besar
    }
