### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Gracz
former-player = Dawny gracz
no-record = Nie ma tu jeszcze żadnej skończonej gry. Wyślij /play w grupie, żeby zagrać.

## /top

span =
    { $span ->
        [month] Ten miesiąc
        [all] Ogółem
       *[champions] Mistrzowie
    }
button-mode =
    { $mode ->
        [live] Na żywo
       *[long] Długie
    }
button-older = Starsze miesiące
top-board =
    { $mode ->
        [live] { $span } · gry na żywo
       *[long] { $span } · długie gry
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [one] 1 wygrana
        [few] { $wins } wygrane
       *[many] { $wins } wygranych
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] 1 osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
top-empty = Nikogo tu jeszcze nie ma. Ukończ grę i otwórz tabelę!
provisional-rating = <i>? oznacza ranking wstępny, z mniej niż pięciu gier rankingowych.</i>
top-order = <i>Osoby z pięcioma grami rankingowymi są wyżej.</i>
top-unrated = <i>– oznacza brak gier rankingowych. Gry z komputerem są poza rankingiem.</i>
top-only-practice = Trening nie ma tabeli, ale /me pokaże twoje wyniki. Wyślij /play w grupie, żeby trafić do jej tabeli.
top-not-a-member = Nie ma cię już w tej grupie, więc pokazuję tylko twoje wyniki.
top-unchecked = Nie udało się sprawdzić, czy nadal jesteś w tej grupie, więc pokazuję tylko twoje wyniki. Po tabelę wyślij /top w grupie.

## The month's points, and its champion

points-rules =
    <i>Dostajesz punkt za każdą pokonaną osobę i jeszcze { $first } za pierwsze miejsce. Wygrana z samymi komputerami daje { $alone }.
    Liczy się { $games } twoich najlepszych gier w miesiącu.
    Koronę zdobywa, kto ma najwięcej punktów, a przy remisie: kto ma mniej porażek.</i>
points-earned = 👑 Punkty miesiąca (liczy się { $games } twoich najlepszych gier): { $scorers }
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

## Parties, in /top and /me

button-parties = Imprezy
top-parties = { $span } · imprezy
top-parties-empty = Nikogo tu jeszcze nie ma. Wyślij /party, a zagra cała grupa naraz!
parties-rules = <i>Dostajesz punkt za każdą pokonaną osobę i jeszcze { $first } za wygraną. Wygrana liczy się od { $fewest } osób na imprezie.</i>
parties-best = <i>Liczy się { $games } twoich najlepszych imprez w miesiącu.</i>
parties-latest = Ostatnie imprezy
parties-finish = { $day }: miejsce <b>{ $place }</b> na { $count } · wynik { $score }
figure-parties = Imprezy
figure-month-points = Punkty w tym miesiącu
figure-best-score = Najlepszy wynik
figure-score = Wynik
figure-players = Osoby

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Gry
figure-wins = Wygrane
figure-rating = Ranking
figure-points = Punkty
figure-month = Miesiąc
figure-streak = Seria wygranych
figure-pointing = Trafione kafelki
figure-voting = Trafione głosy
figure-fastest = Najlepszy czas
streak = { $now } (rekord { $best })
mode-rating =
    { $mode ->
        [live] Ranking na żywo: { $rating }
       *[long] Ranking długich gier: { $rating }
    }
picture-plot = Historia rankingu
picture-no-plot = Jeszcze bez gier rankingowych
rivalries = <b>Pojedynki</b> (wyżej–remis–niżej)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Odznaki: { $earned } z { $total }
me-no-figure = <i>– oznacza, że nie ma jeszcze czego mierzyć.</i>
button-record = Gry i rankingi
button-achievements = Jak zdobyć odznaki

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = Pierwszy kęs
achievement-first-bite-how = dograj grę do końca.
achievement-first-win = Słodka wygrana
achievement-first-win-how = wygraj grę.
achievement-perfect-round = Runda na medal
achievement-perfect-round-how = traf kafelek, kształt i kolor w jednej rundzie.
achievement-lightning = Błyskawica
achievement-lightning-how = znajdź kafelek w mniej niż dwie sekundy.
achievement-sharp-eye = Sokole oko
achievement-sharp-eye-how = znajdź cztery kafelki w jednej grze.
achievement-flawless = Co do okruszka
achievement-flawless-how = wygraj, trafiając każdy głos i ani razu nie myląc kafelka.
achievement-comeback = Wielki powrót
achievement-comeback-how = odrób pięć punktów straty i wygraj.
achievement-photo-finish = O włos
achievement-photo-finish-how = wygraj jednym punktem.
achievement-hat-trick = Trzy z rzędu
achievement-hat-trick-how = wygraj trzy gry z rzędu.
achievement-full-table = Pełny stół
achievement-full-table-how = pokonaj co najmniej trzy osoby w jednej grze.
achievement-slow-bake = Długi wypiek
achievement-slow-bake-how = dograj do końca długą grę.
achievement-robot-tamer = Postrach robotów
achievement-robot-tamer-how = pokonaj trudny komputer.
