### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Pokaż grę jeszcze raz
command-pause = Zrób pauzę w grze na żywo
command-leave = Wyjdź z gry
command-kick = Usuń gracza z gry
command-stop = Przerwij grę
command-games = Twoje gry i czekające ruchy

## Games

board-is-in-use = Wyżej trwa runda. Przeniosę planszę na dół razem z rozwiązaniem.
no-game = Nie ma tu teraz takiej gry. Zacznij nową: /play.
nothing-to-leave = Nie ma tu gry, z której możesz wyjść.
which-game =
    { $command ->
        [board] Którą grę pokazać?
        [leave] Z której gry chcesz wyjść?
       *[stop] Którą grę chcesz przerwać?
    }
button-which-game =
    { $mode ->
        [live] Gra na żywo
        [party] Impreza
       *[long] Długa gra
    }
not-your-question = To pytanie jest do kogoś innego.
question-cancelled = Anulowano.
player-left = 👋 { $name } wychodzi z gry.
you-left = 👋 Wychodzisz z gry w grupie <b>{ $group }</b>.
may-not-stop = Grę może przerwać tylko administrator albo większość graczy.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } chce przerwać grę. Musi wysłać /stop jeszcze jedna osoba albo administrator.
        [few] 🛑 { $name } chce przerwać grę. Muszą wysłać /stop jeszcze { $missing } osoby albo administrator.
       *[many] 🛑 { $name } chce przerwać grę. Musi wysłać /stop jeszcze { $missing } osób albo administrator.
    }
will-pause = ⏸ { $name } prosi o pauzę. Zacznie się po tej rundzie.
will-not-pause = ▶️ { $name } odwołuje pauzę.
kick-whom = 🚪 Kogo usunąć z gry? Decyduje administrator albo większość pozostałych graczy.
kick-no-match = Nikt inny w grze nie ma w imieniu „{ $name }”.
nobody-to-kick = Nie ma tu nikogo innego do usunięcia.
may-not-kick = Usunąć kogoś może tylko administrator albo gracze z tej gry.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } chce usunąć z gry: { $target }. Musi się zgodzić jeszcze jedna osoba albo administrator.
        [few] 🚪 { $name } chce usunąć z gry: { $target }. Muszą się zgodzić jeszcze { $missing } osoby albo administrator.
       *[many] 🚪 { $name } chce usunąć z gry: { $target }. Musi się zgodzić jeszcze { $missing } osób albo administrator.
    }
button-agree-to-kick = Zgadzam się
kicked =
    { $admin ->
        [1] 🚪 Administrator usuwa z gry: { $name }.
       *[other] 🚪 Pozostali gracze usuwają z gry: { $name }.
    }
not-counted-for-them = Gra nie liczy się do wyników tej osoby.
games-heading = 🍪 <b>Twoje gry</b>
games-none = Teraz w nic nie grasz. Wyślij /play lub /longgame w grupie albo potrenuj tutaj.
games-in-lobby = Czekamy na start.
games-your-turn = ▶️ <b>Twoja kolej!</b> Termin: { $when }
games-away = 💤 Nie ma cię przy stole. Otwórz grę, żeby wrócić.
games-not-your-turn = Runda { $round }.
games-more = …i jeszcze { $count }.
all-set = ✅ Wszystko gotowe! Napiszę tutaj, gdy przyjdzie twoja kolej.
nothing-to-do = Na razie nie masz tu nic do zrobienia. Gra toczy się w grupie <b>{ $group }</b>.
not-your-game = Ta gra już się skończyła albo w niej nie grasz. Swoje gry znajdziesz w /games.

## Polecenia

party-kick-by-name = Nie ma tej osoby na liście? Wyślij /kick z częścią jej imienia.
all-set-go-back = ✅ Napiszę tutaj, gdy przyjdzie twoja kolej. Teraz wróć do grupy <b>{ $group }</b>.
