### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Tabela wyników
command-me = Twoje wyniki i odznaki

## A group's settings

button-announce-champion = Ogłaszaj mistrza miesiąca

## General

no-record = Nie ma tu jeszcze żadnej skończonej gry. Wyślij /play w grupie, żeby zagrać.

## /top

button-older = Starsze miesiące
champion-line = { $label }: 👑 { $name } · { win-count }
top-only-practice = Trening nie ma tabeli, ale /me pokaże twoje wyniki. Wyślij /play w grupie, żeby trafić do jej tabeli.
top-not-a-member = Nie ma cię już w tej grupie, więc pokazuję tylko twoje wyniki.
top-unchecked = Nie udało się sprawdzić, czy nadal jesteś w tej grupie, więc pokazuję tylko twoje wyniki. Po tabelę wyślij /top w grupie.

## The month's points, and its champion

champions-about = Najwięcej punktów w każdym miesiącu
champions-by-rating = Najwięcej punktów w miesiącu. O pierwszych koronach decydował ranking.
champions-empty = Pierwszą koronę wręczę, gdy skończy się miesiąc, w którym ktoś zdobędzie punkty.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Korona miesiąca
        [few] Wspólna korona miesiąca
       *[many] Wspólna korona miesiąca
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] zdobywa
        [few] zdobywają
       *[many] zdobywają
    } koronę { $mode ->
        [live] gier na żywo
       *[long] długich gier
    }!
crowning-and-more = { $names } i jeszcze { $more }
crowning-points =
    { $points ->
        [one] 1 punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    } · { win-count }
crowning-next = Zaczął się nowy miesiąc i wyścig o nową koronę: /play

## /me

figure-month = Miesiąc
