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
shape =
    { $shape ->
        [heart] serce
        [star] gwiazdka
        [circle] kółko
       *[square] kwadrat
    }
# Alone it agrees with "kolor", which is masculine like "kwadrat".
colour =
    { $colour ->
        [blue] niebieski
        [red] czerwony
        [yellow] żółty
       *[green] zielony
    }
    .feminine =
        { $colour ->
            [blue] niebieska
            [red] czerwona
            [yellow] żółta
           *[green] zielona
        }
    .neuter =
        { $colour ->
            [blue] niebieskie
            [red] czerwone
            [yellow] żółte
           *[green] zielone
        }
# Always in the nominative: sentences are built around that.
cookie =
    { $shape ->
        [heart] { colour.neuter } { shape }
        [star] { colour.feminine } { shape }
        [circle] { colour.neuter } { shape }
       *[square] { colour } { shape }
    }
computer-name =
    { $level ->
        [easy] Komputer (łatwy)
        [normal] Komputer (średni)
       *[hard] Komputer (trudny)
    }
player-number = Gracz { $number }
presence =
    { $presence ->
        [dropped] odpada
       *[left] rezygnuje
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
duration =
    { $hours ->
        [72] 3 dni
       *[other] { $hours } godz.
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Termin: { $when }.
time-allowed = ⏳ Czas na ruch: { duration }
game-label =
    { $mode ->
        [live] gra na żywo { $tag }
       *[long] długa gra { $tag }
    }
practice-title = Trening
untitled-group = (bez nazwy)

## Buttons

button-join = Dołącz
button-leave = Wyjdź
button-youngest = Mam najmniej lat
button-add-computer = Dodaj komputer
button-change-level = { $computer } ↻
button-remove-computer = Usuń
button-start = Start
button-ready = Gotowe
button-pass = Pas
button-take-turn = Zagraj teraz
button-open-turn = Otwórz czat prywatny
button-back = Wróć do grupy { $group }
button-play-again = Jeszcze raz
button-shape =
    { $shape ->
        [heart] ♡ Serce
        [star] ☆ Gwiazdka
        [circle] ○ Kółko
       *[square] □ Kwadrat
    }
button-colour =
    { $colour ->
        [blue] 🔵 Niebieski
        [red] 🔴 Czerwony
        [yellow] 🟡 Żółty
       *[green] 🟢 Zielony
    }

## Lobby

lobby-live =
    🍪 <b>Kto zagra w Cookieflip?</b>
    Jedna osoba po kryjomu odwraca ciastko. Reszta ściga się, kto pierwszy je znajdzie, a potem zgaduje, co jest pod spodem. Gramy do { $target } punktów, około pięciu minut.
lobby-long =
    🍪 <b>Kto zagra w długą grę Cookieflip?</b>
    Jedna osoba po kryjomu odwraca ciastko. Pozostali, każdy w wolnej chwili, wpadają na minutę do mojego czatu prywatnego i szukają go na czas. Na każdy ruch macie { $wait }, a gramy do { $target } punktów.
lobby-relaxed = 🐢 Spokojne tempo: trzy razy więcej czasu do namysłu.
lobby-equal-turns = ⚖️ Każdy odwraca tyle samo razy.
lobby-seats = <b>Zajęte miejsca: { $taken } z { $seats }</b>
flips-first = zaczyna
lobby-waiting = Naciśnij <b>Dołącz</b>, żeby usiąść do stołu. Otworzy się też mój czat prywatny: tam odwraca się kafelki.
lobby-ready = Jest jeszcze miejsce. Gdy będą już wszyscy, niech ktoś z graczy naciśnie <b>Start</b>.
lobby-full = Wszystkie miejsca są zajęte. Niech ktoś z graczy naciśnie <b>Start</b>.

## A round

scores-heading = <b>Punkty</b> (gramy do { $target })
last-lap = 🏁 <b>Próg { $target } punktów zdobyty.</b> Gramy, aż każdy odwróci tyle samo razy.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Nakrywam do stołu…
placeholder-reveal = 🍪 Koniec rundy { $round }. Zaraz wszystko się wyda…
study =
    👀 <b>Przyjrzyj się planszy.</b> Zapamiętaj, gdzie leży które ciastko: za chwilę { $name } po kryjomu odwróci jedno z nich.
    Już pamiętasz? Naciśnij <b>Gotowe</b>. Zaczynamy najpóźniej za { $seconds } s.
cover =
    🙈 <b>Runda { $round }: zamykamy oczy!</b>
    { $name } odwraca kafelek. Nie odchodź: zaraz pokażę zmienioną planszę.
cover-flipper = { $name }, wybierz go w moim czacie prywatnym. Masz { $seconds } s.
flip = 🤫 <b>Ty odwracasz!</b> Masz { $seconds } s, żeby nacisnąć kafelek. Wybierz taki, którego inni nie pamiętają.
flipped-by-you = ✅ Odwrócone. W tej rundzie już tylko patrzysz.
flipped-by-bot = ⌛ Czas minął, więc odwracam kafelek za ciebie. W tej rundzie już tylko patrzysz.
go-back =
    { $mode ->
        [live] Wróć do grupy <b>{ $group }</b> i zobacz, co będzie dalej.
       *[long] Gdy wszyscy zagrają, pokażę rozwiązanie w grupie <b>{ $group }</b>.
    }
race =
    ⚡ <b>Runda { $round }: który kafelek się zmienił?</b>
    Kto pierwszy! Masz { $seconds } s. Dobrze +2, źle −1, pas 0.
it-was = 🎯 <b>To był kafelek { $tile }.</b>
claim-right = ✅ { $name }: { $tile } w { $time }, { $points }
claim-wrong = ❌ { $name }: { $tile } w { $time }, { $points }
nobody-pointed = Nikt nie wskazał kafelka.
vote = 🗳 <b>Jakie ciastko było wcześniej na { $tile }?</b> Wybierz kształt i kolor: +1 za każde trafienie.
vote-live = Głosy są tajne. Masz { $seconds } s.
reveal = 🍪 <b>Runda { $round }: pod { $tile } kryje się { $cookie }.</b>
flipped = odwraca
declined = pas
was-beaten = ktoś był szybszy
dropped =
    { $count ->
        [one] 💤 { $names } odpada z gry po dwóch rundach z rzędu bez ruchu.
       *[other] 💤 { $names } odpadają z gry po dwóch rundach z rzędu bez ruchu.
    }
reveal-next = 👀 Przyjrzyj się planszy: za chwilę { $name } odwróci kafelek. Naciśnij <b>Gotowe</b> albo poczekaj { $seconds } s.
reveal-last = 🏁 To była ostatnia runda!

## Hints in a practice game's first round

hint-study = 💡 Nikt nie zapamięta wszystkich szesnastu. Naucz się jednego czy dwóch rzędów i poszukaj par.
hint-cover = 💡 Gdy zdejmę serwetkę, dokładnie jedno ciastko będzie inne.
hint-race = 💡 Nie masz pewności? Pas nic nie kosztuje.
hint-vote = 💡 Głosuj na ciastko, które zniknęło, a nie na to, które teraz widzisz. Zgadywanie nic nie kosztuje.
hint-reveal = 💡 Odwrócony kafelek zostaje tak, jak leży. Kto odwraca, nie zdobywa punktów, więc w swojej kolejce wybierz coś trudnego.

## Long games

long-heading = <b>Runda { $round }</b> · { $game }
long-awaiting-flip = Czekamy, aż { $name } odwróci kafelek w moim czacie prywatnym.
long-awaiting-visits = Kafelek odwrócony, { $name } już tylko patrzy. W moim czacie prywatnym czekam na ruch: { $names }.
long-all-played = Wszyscy już zagrali.
long-study = Planszę można oglądać, dopóki ktoś nie zacznie swojego ruchu.
long-covered = Plansza jest zakryta do końca rundy.
private-heading = <b>{ $group }</b> · { $game } · runda { $round }
reminder = ⏰ <b>Przypominam:</b> czas się kończy.
flip-long = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek, który chcesz odwrócić. To zajmie najwyżej minutę.
invite = 🍪 <b>Twoja kolej!</b> { $name } ma dla ciebie odwrócony kafelek. To zajmie minutę: obejrzyj starą planszę, znajdź zmianę na czas i zagłosuj.
look = 👀 <b>Tak wyglądała plansza przed odwróceniem.</b> Gdy ją zapamiętasz, naciśnij <b>Gotowe</b>. Masz { $seconds } s.
visit-cover = 🙈 <b>Zamknij oczy…</b> Stoper ruszy, gdy pojawi się zmieniona plansza.
visit-race =
    ⚡ <b>Który kafelek się zmienił?</b> Stoper ruszył, masz najwyżej { $seconds } s.
    Kafelek zdobywa najszybsza osoba. Trafienie +2, pudło −1, pas 0.
own-right = ✅ Trafione! { $tile } w { $time }. Dostaniesz +2, chyba że ktoś będzie szybszy.
own-wrong = ❌ Twój wybór: { $tile } w { $time }.
own-declined = Nie wskazujesz kafelka i nic nie tracisz.
vote-is-in = 🗳 Mam twój głos. Możesz go zmienić do końca rundy.
plan = 🤫 <b>W następnej rundzie ty odwracasz.</b> Wybierz kafelek już teraz, a nikt nie będzie musiał czekać.
call-out = { $name }, twoja kolej, ale nie mogę napisać do ciebie prywatnie. Przycisk otworzy nasz czat. Termin: { $when }.

## The end

end-won =
    🏆 <b>{ $names } { $count ->
        [one] wygrywa
       *[other] wygrywają wspólnie
    } z { $score ->
        [one] 1 punktem
       *[other] { $score } punktami
    }!</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Koniec gry:</b> zostało za mało graczy.
        [stopped] 🛑 <b>Gra została przerwana.</b>
        [lobby_closed] 🍪 <b>Zapisy zamknięte.</b> Tym razem nie zagramy.
       *[chat_unreachable] 🏁 <b>Koniec gry:</b> nie udało mi się wysłać tu planszy.
    }
rating = ranking { $rating }
provisional = <i>? oznacza ranking wstępny, z mniej niż pięciu gier.</i>
unrated =
    { $reason ->
        [computer] <i>Poza rankingiem: grał komputer.</i>
       *[same-line-up] <i>Poza rankingiem: ten skład ma już dziś trzy gry rankingowe.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 Tyle nowych odznak! Swoje zobaczysz w /me.

## Toasts

toast-joined = Grasz z nami!
toast-left = Odchodzisz od stołu.
toast-youngest = Ty zaczniesz.
toast-started = Zaczynamy!
toast-new-game = Nowy stół nakryty, a ty masz już miejsce.
toast-done = Zrobione.
toast-ready = Gotowe!
toast-ready-waiting = Gotowe! Jeszcze tylko: { $names }.
toast-flipped = Odwracasz { $tile }.
toast-planned = W następnej rundzie odwrócisz { $tile }.
toast-visit = Oto plansza przed odwróceniem.
toast-passed = Pasujesz. Nic nie tracisz.
toast-pointed = Masz { $tile }, w { $time }.
toast-beaten = { $name } ma { $tile }, o { $time } przed tobą. Nic nie tracisz.
toast-just-beaten = { $name } ma { $tile }, o ułamek sekundy przed tobą. Nic nie tracisz.
toast-voted = Twój głos: { $cookie }.
toast-voted-shape = Twój głos: { $shape }. Wybierz jeszcze kolor.
toast-voted-colour = Twój głos: kolor { $colour }. Wybierz jeszcze kształt.
toast-unknown-button = Ten przycisk już nie działa.
toast-slow-down = Nie tak szybko! Spróbuj za chwilę.
toast-failed = Coś mi nie wyszło i to naciśnięcie się nie liczy.
refusal-game-over = Ta gra już się skończyła.
refusal-too-late = Gra poszła już dalej. Nic nie tracisz.
refusal-already-started = Gra już się zaczęła.
refusal-already-seated = Masz już miejsce przy stole.
refusal-table-full = Wszystkie miejsca są zajęte.
refusal-not-seated = Najpierw naciśnij „Dołącz”.
refusal-not-playing = Nie bierzesz udziału w tej grze. Dołącz do następnej!
refusal-needs-players = Do gry trzeba dwojga. Poczekaj na kogoś albo dodaj komputer.
refusal-not-the-flipper = Teraz odwraca ktoś inny.
refusal-flipper-sits-out = W tej rundzie ty odwracasz, więc teraz tylko patrzysz.
refusal-already-flipped = Kafelek jest już wybrany.
refusal-already-pointed = Masz już wskazany kafelek.
refusal-race-closed = Wyścig już się skończył. Nic nie tracisz.
refusal-vote-closed = Głosowanie już się skończyło.
refusal-no-second-look = Znasz już zmienioną planszę.

## Pictures

picture-welcome = Znajdź zmianę. Zgadnij ciastko.
picture-study = Zapamiętaj planszę
picture-flip = Który kafelek odwracasz?
picture-plan = Wybierz kafelek na potem
picture-race = Który kafelek się zmienił?
picture-vote = Co było wcześniej na { $tile }?
picture-eyes = Zamykamy oczy!
picture-eyes-text = Ktoś odwraca ciastko…
picture-covered = Nie podglądaj!
picture-covered-text = Ciastka są pod serwetką
picture-reveal = Runda { $round }
picture-under = Pod { $tile }
picture-winner =
    { $count ->
        [one] { $name } wygrywa!
       *[other] Wspólna wygrana!
    }
picture-rounds =
    { $rounds ->
        [one] po jednej rundzie
       *[other] po { $rounds } rundach
    }
picture-rules = Jak wygląda runda
picture-step-study = Zapamiętaj
picture-step-study-text = Popatrz, gdzie leży które ciastko.
picture-step-flip = Zamknij oczy
picture-step-flip-text = Ktoś po kryjomu odwraca kafelek.
picture-step-point = Wskaż
picture-step-point-text = Znajdź zmianę przed innymi: +2, za pudło −1.
picture-step-vote = Zagłosuj
picture-step-vote-text = Co tam było wcześniej? Kształt +1, kolor +1.
