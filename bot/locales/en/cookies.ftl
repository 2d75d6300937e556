### The shapes and colours, in sentences and on buttons.
shape =
    { $shape ->
        [heart] heart
        [star] star
        [circle] circle
       *[square] square
        [moon] moon
    }
colour =
    { $colour ->
        [blue] blue
        [red] red
        [yellow] yellow
       *[green] green
        [purple] purple
    }
cookie = { colour } { shape }
button-shape =
    { $shape ->
        [heart] ♡ Heart
        [star] ☆ Star
        [circle] ○ Circle
       *[square] □ Square
        [moon] ☾ Moon
    }
button-colour =
    { $colour ->
        [blue] 🔵 Blue
        [red] 🔴 Red
        [yellow] 🟡 Yellow
       *[green] 🟢 Green
        [purple] 🟣 Purple
    }
# A board's size, by the tiles along its side. Three such buttons share a row.
button-size =
    { $size ->
        [3] Small
       *[4] Classic
        [5] Large
    }
