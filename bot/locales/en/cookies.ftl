### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] heart
        [star] star
        [circle] circle
       *[square] square
    }
colour =
    { $colour ->
        [blue] blue
        [red] red
        [yellow] yellow
       *[green] green
    }
cookie = { colour } { shape }
button-shape =
    { $shape ->
        [heart] ♡ Heart
        [star] ☆ Star
        [circle] ○ Circle
       *[square] □ Square
    }
button-colour =
    { $colour ->
        [blue] 🔵 Blue
        [red] 🔴 Red
        [yellow] 🟡 Yellow
       *[green] 🟢 Green
    }
