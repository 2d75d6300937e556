### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] kalp
        [star] yıldız
        [circle] daire
       *[square] kare
    }
colour =
    { $colour ->
        [blue] mavi
        [red] kırmızı
        [yellow] sarı
       *[green] yeşil
    }
cookie = { colour } { shape }
button-shape =
    { $shape ->
        [heart] ♡ Kalp
        [star] ☆ Yıldız
        [circle] ○ Daire
       *[square] □ Kare
    }
button-colour =
    { $colour ->
        [blue] 🔵 Mavi
        [red] 🔴 Kırmızı
        [yellow] 🟡 Sarı
       *[green] 🟢 Yeşil
    }
