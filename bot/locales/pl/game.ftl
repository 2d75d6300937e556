### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### Polish past tenses show gender, which we don't know, so players act in the present tense.
### Names and group titles can't be declined: they stand as the subject, after a colon, or
### after a noun that takes the case for them ("w grupie …").

## Words

brand = Cookieflip
language-name = Polski
computer-name =
    { $level ->
        [easy] Komputer (łatwy)
        [normal] Komputer (średni)
       *[hard] Komputer (trudny)
    }
player-number = Gracz { $number }
presence =
    { $presence ->
        [away] nie ma przy stole
        [removed] poza grą
        [dropped] odpada
       *[left] rezygnuje
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = ułamek sekundy
in-seconds = za { $seconds } s
in-minutes = za { $minutes } min
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Do: { $when }
game-label =
    { $mode ->
        [live] gra na żywo { $tag }
        [party] impreza { $tag }
       *[long] długa gra { $tag }
    }
practice-title = Trening
untitled-group = (bez nazwy)

## Buttons

button-im-back = Już jestem
button-ready = Gotowe
button-pass = Pas
button-back = Wróć do grupy { $group }
button-play-again = Jeszcze raz

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Nakrywam do stołu…
placeholder-reveal = 🍪 Koniec rundy { $round }. Zaraz wszystko się wyda…
it-was = 🎯 <b>To był kafelek { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>Co było wcześniej na { $tile }?</b> Wybierzcie kształt i kolor: po +1.
       *[person] 🗳 <b>Co było wcześniej na { $tile }?</b> Wybierz kształt i kolor: po +1.
    }
vote-live = Głosy są tajne. Koniec { $when }.
reveal = 🍪 <b>Runda { $round }: pod { $tile } kryje się { cookie }.</b>
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } najszybciej
raced-second =
    { $result ->
        [beaten] { $tile } za późno o { $time }
       *[spared] bez straty: ktoś zajął { $tile } o { $time } wcześniej
    }
raced-no-tile =
    { $result ->
        [passed] pas
        [silent] bez odpowiedzi
        [away] nie ma przy stole
        [beaten] ktoś był szybszy
        [late] wskazanie po czasie
       *[unrecorded] bez kafelka
    }
missed-deadline = minął termin
half-shape = kształt
half-colour = kolor
reveal-last = 🏁 To była ostatnia runda!

## Absences and pauses

out-of-date = Ta wiadomość jest nieaktualna, ale za stara, żeby ją usunąć.
out-of-date-scores = Wyniki w tamtej chwili:

## Long games

private-heading = <b>{ $group }</b> · { $game } · runda { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 To { $tile }. Pas, bez straty.
        [late] 🎯 To { $tile }. Po czasie, bez straty.
       *[silent] 🎯 To { $tile }. Bez ruchu, bez straty.
    }
group-is-shut = ⚠️ Nie mogę pisać w grupie <b>{ $group }</b>, więc wasza długa gra stoi. Poproś administratora, żeby pozwolił mi wysyłać wiadomości i zdjęcia albo otworzył wątek. Inaczej gra się skończy: { $when }

## The end

end-won =
    🏆 <b>{ $names } { $count ->
        [one] wygrywa
       *[other] wygrywają wspólnie
    } z { $score ->
        [one] 1 punktem
        [few] { $score } punktami
       *[many] { $score } punktami
    }!</b>
end-for-fun = 🎈 <b>Tylko dla zabawy, najlepszy wynik: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Koniec gry:</b> zostało za mało graczy.
        [stopped] 🛑 <b>Gra została przerwana.</b>
        [lobby_closed] 🍪 <b>Zapisy zamknięte.</b> Tym razem nie zagramy.
       *[chat_unreachable] 🏁 <b>Koniec gry:</b> nie udało mi się wysłać tu planszy.
    }
verdict =
    { $basis ->
        [played_out] Ta gra się liczy.
        [cut_short] Liczy się stan po rundzie { $round }.
        [removal] Liczy się stan po rundzie { $round }, gdy usunięto gracza.
        [walkover] Gra się liczy. Kto wyszedł lub nie wrócił, jest niżej.
        [too_early] Gra się nie liczy: skończyła się przed końcem rundy 2.
        [unplayed] Gra się nie liczy: nikt nie grał.
        [level] Gra się nie liczy: nikt nie prowadził.
        [no_points] Gra się nie liczy: nikt nie zdobył punktu.
        [agreed] Gra się nie liczy: zakończono ją decyzją lidera.
       *[called_off] Gra się nie liczy.
    }
for-fun = 🎈 Wynik jest już ustalony. Grajcie dalej dla zabawy!
place-that-counts = Twoje zaliczone miejsce: { $place }.

## Toasts

toast-joined = Grasz z nami!
toast-back = Dobrze cię widzieć! Jesteś w grze.
toast-paused = Pauza.
toast-will-pause = Zrobię pauzę po tej rundzie.
toast-resumed = Gramy dalej!
toast-left = Odchodzisz od stołu.
toast-started = Zaczynamy!
toast-new-game = Nowy stół nakryty, a ty masz już miejsce.
toast-done = Zrobione.
toast-ready = Gotowe!
toast-ready-waiting = Gotowe! Jeszcze tylko: { $names }.
toast-flipped = Odwracasz { $tile }.
toast-passed = Pasujesz. Nic nie tracisz.
toast-pointed = Masz { $tile }, w { $time }.
toast-pointed-at = Wskazujesz { $tile }, w { $time }.
toast-beaten = { $name } ma { $tile }, o { $time } przed tobą. Nic nie tracisz.
toast-try-again = Spasuj albo wskaż inny, jeśli wątpisz.
toast-voted = Twój głos: { cookie }.
toast-voted-shape = Twój głos: { shape }, jeszcze bez koloru.
toast-voted-colour = Twój głos: kolor { colour }, jeszcze bez kształtu.
toast-unknown-button = Ten przycisk już nie działa.
toast-slow-down = Nie tak szybko! Spróbuj za chwilę.
toast-failed = Coś mi nie wyszło i to naciśnięcie się nie liczy.
refusal-game-over = Ta gra już się skończyła.
refusal-too-late = Gra poszła już dalej. Nic nie tracisz.
refusal-already-started = Gra już się zaczęła.
refusal-no-rejoining = Po wyjściu nie można wrócić do tej gry. Do zobaczenia w następnej!
refusal-removed = Usunięto cię z tej gry. Do zobaczenia w następnej!
refusal-not-started = Gra jeszcze się nie zaczęła.
refusal-not-playing = Nie bierzesz udziału w tej grze. Dołącz do następnej!
refusal-already-pointed = Masz już wskazany kafelek.
refusal-race-closed = Wyścig już się skończył. Nic nie tracisz.
refusal-vote-closed = Głosowanie już się skończyło.
refusal-already-paused = Gra już czeka.
refusal-not-paused = Gra nie jest wstrzymana.
refusal-not-your-pause = Pauzę może skrócić tylko osoba, która o nią prosiła.
refusal-not-yourself = Nie możesz usunąć siebie. Żeby wyjść, wyślij /leave.
refusal-already-gone = Tej osoby nie ma już w grze.
refusal-joined-too-late = Nie grasz od początku, więc decydują o tym pozostali gracze albo administrator.
refusal-needs-an-admin = Przy tak małym stole usunąć kogoś może tylko administrator.

## Pictures

picture-welcome = Znajdź zmianę. Zgadnij ciastko.
picture-study =
    { $to ->
        [group] Zapamiętajcie planszę
       *[person] Zapamiętaj planszę
    }
picture-race = Który kafelek się zmienił?
picture-vote = Co było wcześniej na { $tile }?
picture-eyes = Zamykamy oczy!
picture-eyes-text = Ktoś odwraca ciastko…
picture-covered = Bez podglądania!
picture-covered-text = Ciastka są pod serwetką
picture-paused = Pauza
picture-deserted = Czekamy na graczy
picture-flipper-did =
    { $how ->
        [chosen] odwraca
        [timed_out] czas minął: ja odwracam
        [flipper_gone] wychodzi: ja odwracam
       *[unrecorded] tylko patrzy
    }
picture-no-tile =
    { $result ->
        [beaten] za późno
        [spared] bez straty
        [passed] pas
        [silent] brak ruchu
        [away] nie ma
        [late] po czasie
       *[unrecorded] bez kafelka
    }
picture-reveal = Runda { $round }
picture-under = Pod { $tile }
picture-winner =
    { $count ->
        [one] { $name } wygrywa!
       *[other] Wspólna wygrana!
    }

## Games

refusal-no-room = Mam pełne piekarniki! Spróbuj znowu za kilka minut.
