### Machine-made translation from English, which no native speaker has checked yet.
###
### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] kalp
        [star] yıldız
        [circle] daire
       *[square] kare
        [moon] ay
    }
colour =
    { $colour ->
        [blue] mavi
        [red] kırmızı
        [yellow] sarı
       *[green] yeşil
        [purple] mor
    }
cookie = { colour } { shape }
button-shape =
    { $shape ->
        [heart] ♡ Kalp
        [star] ☆ Yıldız
        [circle] ○ Daire
       *[square] □ Kare
        [moon] ☾ Ay
    }
button-colour =
    { $colour ->
        [blue] 🔵 Mavi
        [red] 🔴 Kırmızı
        [yellow] 🟡 Sarı
       *[green] 🟢 Yeşil
        [purple] 🟣 Mor
    }
button-size =
    { $size ->
        [3] Küçük
       *[4] Klasik
        [5] Büyük
    }
