### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Jak wygląda runda
picture-step-study = Zapamiętaj
picture-step-study-text = Popatrz, gdzie leży które ciastko.
picture-step-flip = Zamknij oczy
picture-step-flip-text = Ktoś po kryjomu odwraca kafelek.
picture-step-point = Wskaż
picture-step-point-text = Znajdź zmianę przed innymi: +2, za pudło −1.
picture-step-vote = Zagłosuj
picture-step-vote-text = Co tam było wcześniej? Kształt +1, kolor +1.

## The command menus

command-start = Wybierz grę
command-rules = Jak grać
command-help = Co potrafię

## Guides

greeting =
    🍪 <b>Cześć! Jestem Cookieflip,</b> gra pamięciowa, w której szuka się jednego odwróconego ciastka.
    Wybierzcie grę. Nie potrzebuję uprawnień administratora.
help-group = Jeśli nie odpowiadam, dopiszcie do polecenia moją nazwę: /play@{ $bot }
help-private = 🍪 Zagraj tutaj w pojedynkę albo dodaj mnie do grupy.
rules-heading = 🍪 <b>Jak grać</b>
rules-credit = <i>Nieoficjalna adaptacja gry planszowej Piotra Siłki, wydanej przez Egmont Polska.</i>
picture-step-bot-flips = Po kryjomu odwracam kafelek.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Gra dla 2–8 osób
        [party] 🎉 Impreza dla wszystkich
        [daily] 🧩 Zagadka dnia
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = Każdy kafelek ma ciastko po obu stronach.
