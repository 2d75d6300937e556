### The shapes and colours, in sentences and on buttons.

## In sentences
## A message that names a cookie is given $shape and $colour. It may use these three as they are, or
## choose by $shape for an article, a gender or a case. Add attributes, such as `.feminine`.

shape =
    { $shape ->
        [heart] heart
        [star] star
        [circle] circle
       *[square] square
        [moon] moon
    }
# Also a picture's legend, where five share the board's width.
colour =
    { $colour ->
        [blue] blue
        [red] red
        [yellow] yellow
       *[green] green
        [purple] purple
    }
# Also a label in the reveal's picture.
cookie = { colour } { shape }

## On buttons
## Up to five shapes or colours share a row, so each has room for about six letters.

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
