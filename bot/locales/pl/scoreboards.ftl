### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Tabela wyników
command-me = Twoje wyniki i odznaki

## A group's settings

button-announce-champion = Ogłaszaj mistrzów miesiąca

## General

no-record = Nie ma tu jeszcze żadnej skończonej gry. Wyślij /play w grupie, żeby zagrać.

## /top

button-older = Starsze miesiące
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Nie ma cię już w tej grupie, więc pokazuję tylko twoje wyniki.
top-unchecked = Nie udało się sprawdzić, czy nadal jesteś w tej grupie, więc pokazuję tylko twoje wyniki. Po tabelę wyślij /top w grupie.

## The month's points, and its champion

champions-about = Najwięcej punktów w każdym miesiącu
champions-by-rating = Najwięcej punktów w miesiącu. O pierwszych koronach decydował ranking.
champions-empty = Nie ma jeszcze mistrza. Koronę dostanie osoba, która na koniec miesiąca ma najwięcej punktów.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Korona miesiąca
        [few] Korony miesiąca
       *[many] Korony miesiąca
    }
crowning-more = jeszcze { $more }
crowning-points =
    { $points ->
        [one] 1 punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    } · { win-count }
crowning-next = Zaczął się nowy miesiąc i koronę może zdobyć każdy: /play

## /me

figure-month = Miesiąc
button-strike = Skreśl
strike-whom = Kogo skreślić z tabel tej grupy i pozbawić koron? Wyniki pozostałych się nie zmienią, a skreślenie można cofnąć.
struck = 🚫 Decyzją administratora <b>{ $name }</b> znika z tabel i listy mistrzów tej grupy.
struck-back = ✅ Decyzją administratora <b>{ $name }</b> wraca do tabel tej grupy.
button-put-back = ↩ Przywróć: { $name }
strike-cancelled = Tabele zostają bez zmian.
strike-admins-only = Tylko administrator może skreślić z tabel kogoś, kto oszukuje.
strike-nobody = W tej tabeli nikogo nie ma.
strike-too-many = Osiągnięto limit skreślonych ({ $most }). Najpierw kogoś przywróć.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Tabele są dla grup, ale /me pokaże twoje wyniki. Zagraj w grupie, żeby trafić do jej tabeli.
no-record-here = Nie masz jeszcze wyników w tej grupie. Dokończ tu jedną grę, a się pojawią: /play
