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
        [away] nie ma przy stole
        [removed] poza grą
        [dropped] odpada
       *[left] rezygnuje
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = ułamek sekundy
in-seconds = za { $seconds } s
in-minutes = za { $minutes } min
duration =
    { $hours ->
        [72] 3 dni
       *[other] { $hours } godz.
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Termin: { $when }
game-label =
    { $mode ->
        [live] gra na żywo { $tag }
        [party] impreza { $tag }
        [daily] zagadka dnia { $tag }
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
button-more-seats = ➕ Więcej miejsc
button-im-back = Już jestem
button-pause = ⏸ Pauza
button-resume = Wznów
button-tell-me = 🔔 Daj znać
button-tell-me-next = 🔔 Daj znać o nowej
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
lobby-every-finder = 🤝 Punktuje każdy, kto trafi: po +2, a najszybsza osoba jeszcze +1.
lobby-seats = <b>Zajęte miejsca: { $taken } z { $seats }</b>
flips-first = zaczyna
lobby-waiting = Naciśnij <b>Dołącz</b>, żeby usiąść do stołu. Otworzy się też mój czat prywatny: tam odwraca się kafelki.
lobby-ready = Jest jeszcze miejsce. Gdy będą już wszyscy, niech ktoś z graczy naciśnie <b>Start</b>.
lobby-full = Wszystkie miejsca są zajęte. Niech ktoś z graczy naciśnie <b>Start</b>.
lobby-could-grow = Komplet. Niech ktoś z graczy naciśnie <b>Start</b>, a <b>➕ Więcej miejsc</b> zrobi miejsce dla ośmiu osób.
lobby-rematch = 🔁 Rewanż! Zapraszam: { $names }.
lobby-closes = ⏳ Koniec zapisów: { $when }
lobby-alert = 🔔 Daję znać: w grupie <b>{ $group }</b> trwają zapisy ({ $game }).

## A round

scores-heading = <b>Punkty</b> (gramy do { $target })
last-lap = 🏁 <b>Próg { $target } punktów zdobyty.</b> Gramy, aż każdy odwróci tyle samo razy.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Nakrywam do stołu…
placeholder-reveal = 🍪 Koniec rundy { $round }. Zaraz wszystko się wyda…
study =
    👀 <b>Przyjrzyj się planszy.</b> Zapamiętaj, gdzie leży które ciastko: za chwilę { $name } po kryjomu odwróci jedno z nich.
    Już pamiętasz? Naciśnij <b>Gotowe</b>. Zaczynamy najpóźniej { $when }.
cover =
    🙈 <b>Runda { $round }: zamykamy oczy!</b>
    { $name } odwraca kafelek. Nie odchodź: zaraz pokażę zmienioną planszę.
cover-flipper = { $name }, wybierz go w moim czacie prywatnym. Czas minie { $when }.
cover-flip-here = { $name }, nie mogę napisać do ciebie prywatnie, więc naciśnij kafelek poniżej. Tylko ty zobaczysz, który. Czas minie { $when }.
flip = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek. Wybierz taki, którego inni nie pamiętają. Czas minie { $when }.
flipped-by-you = ✅ Odwrócone. W tej rundzie już tylko patrzysz.
flipped-by-bot = ⌛ Czas minął, więc odwracam kafelek za ciebie. W tej rundzie już tylko patrzysz.
tap-if-here = Po dwóch rundach bez ruchu przestaję na ciebie czekać.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Gracz wychodzi, odwracam ja.
       *[timed_out] ⌛ Czas minął, odwracam ja.
    }
go-back =
    { $mode ->
        [live] Wróć do grupy <b>{ $group }</b> i zobacz, co będzie dalej.
       *[long] Gdy wszyscy zagrają, pokażę rozwiązanie w grupie <b>{ $group }</b>.
    }
race =
    ⚡ <b>Runda { $round }: co się zmieniło?</b>
    +2 albo −1. Koniec { $when }.
it-was = 🎯 <b>To był kafelek { $tile }.</b>
claim = { $mark } { $name }: { $tile } w { $time }, { $points }
nobody-pointed = Nikt nie wskazał kafelka.
vote = 🗳 <b>Jakie ciastko było wcześniej na { $tile }?</b> Wybierz kształt i kolor: po +1.
vote-live = Głosy są tajne. Koniec { $when }.
reveal = 🍪 <b>Runda { $round }: pod { $tile } kryje się { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] odwraca
        [timed_out] czas minął, więc odwracam ja
        [flipper_gone] wychodzi, więc odwracam ja
       *[unrecorded] kolej na odwracanie
    }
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
       *[unrecorded] bez kafelka
    }
half-shape = kształt
half-colour = kolor
just-joined = dołącza
own-result = 🍪 <b>Twoja runda { $round }:</b> { $did }. To daje { $gain }, a razem masz <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 { $names } odpada z gry po dwóch rundach z rzędu bez ruchu.
       *[other] 💤 { $names } odpadają z gry po dwóch rundach z rzędu bez ruchu.
    }
reveal-next = 👀 Przyjrzyj się planszy: za chwilę { $name } odwróci kafelek. Naciśnij <b>Gotowe</b>. Gramy dalej najpóźniej { $when }.
reveal-deserted = 👀 Za mało osób na kolejną rundę, więc gra poczeka.
reveal-last = 🏁 To była ostatnia runda!

## Absences and pauses

warned = ⚠️ Runda { $round } bez ruchu: { $names }. Po jeszcze jednej przestanę czekać.
went-away =
    { $count ->
        [one] 💤 { $names } odchodzi od stołu, ale zachowuje miejsce i punkty. Żeby wrócić, naciśnij cokolwiek.
       *[other] 💤 { $names } odchodzą od stołu, ale zachowują miejsca i punkty. Żeby wrócić, naciśnijcie cokolwiek.
    }
you-are-warned = ⚠️ <b>Jesteś tam?</b> Ominęła cię runda. Po jeszcze jednej gra przestanie na ciebie czekać. Wystarczy nacisnąć cokolwiek.
you-are-away = 💤 <b>Nie ma cię przy stole.</b> Ominęły cię dwie rundy z rzędu, więc gra już na ciebie nie czeka. Miejsce i punkty zostają: naciśnij <b>Już jestem</b>, żeby grać dalej.
paused =
    ⏸ <b>Pauza.</b> Prosi o nią { $name }.
    Niech ktoś z graczy naciśnie <b>Wznów</b>. Gramy dalej najpóźniej { $when }, a najpierw znów pokażę planszę.
deserted =
    💤 <b>Czekamy na graczy.</b> Brakuje: { $names }.
    Naciśnij <b>Już jestem</b>, a zagramy dalej.
deserted-ends = Inaczej gra skończy się { $when }.
deserted-until = Inaczej gra się skończy: { $when }
out-of-date = Ta wiadomość jest nieaktualna, ale za stara, żeby ją usunąć. Punkty w chwili zakrycia:

## Practice, and the hints in its first round

hint-study = 💡 Nikt nie zapamięta wszystkich szesnastu. Naucz się jednego czy dwóch rzędów i poszukaj par.
hint-cover = 💡 Gdy zdejmę serwetkę, dokładnie jedno ciastko będzie inne.
hint-race = 💡 Nie wiesz? Pas nic nie kosztuje.
hint-vote = 💡 Głosuj na to, które zniknęło.
hint-reveal = 💡 Odwrócony kafelek zostaje tak, jak leży. Kto odwraca, nie zdobywa punktów, więc w swojej kolejce wybierz coś trudnego.
practice-study = 👀 <b>Przyjrzyj się planszy.</b> Zapamiętaj, gdzie leży które ciastko: komputer po kryjomu odwróci jedno z nich. Bez pośpiechu, a potem naciśnij <b>Gotowe</b>.
practice-flip = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek, a komputer spróbuje go znaleźć.
practice-flipped = 🙈 <b>Runda { $round }:</b> kafelek odwrócony, więc teraz już tylko patrzysz.
practice-watch-race = 👀 <b>Runda { $round }:</b> komputer szuka twojego kafelka…
practice-vote = Bez pośpiechu.
practice-watch-vote = 🗳 Teraz zgaduje, co było wcześniej na { $tile }…
practice-next = 👀 Przyjrzyj się planszy: za chwilę odwraca komputer. Potem naciśnij <b>Gotowe</b>.
practice-your-flip-next = 👀 Teraz ty odwracasz. Naciśnij <b>Gotowe</b>.

## Long games

long-heading = <b>Runda { $round }</b> · { $game }
long-awaiting-flip = Czekamy, aż { $name } odwróci kafelek w moim czacie prywatnym.
long-awaiting-visits = W moim czacie prywatnym czekam na ruch: { $names }.
has-flipped = Kafelek odwrócony, { $name } już tylko patrzy.
long-all-played = Wszyscy już zagrali.
long-study = Planszę można oglądać, dopóki ktoś nie zacznie swojego ruchu.
long-covered = Plansza jest zakryta do końca rundy.
private-heading = <b>{ $group }</b> · { $game } · runda { $round }
reminder = ⏰ <b>Przypominam:</b> czas się kończy.
flip-long = 🤫 <b>Ty odwracasz!</b> Naciśnij kafelek, który chcesz odwrócić.
invite = 🍪 <b>Twoja kolej!</b> To zajmie minutę: obejrzyj starą planszę, znajdź zmianę na czas i zagłosuj.
look = 👀 <b>Tak wyglądała plansza przed odwróceniem.</b> Gdy ją zapamiętasz, naciśnij <b>Gotowe</b>. Czas minie { $when }.
look-used-up = Twój czas na starą planszę już minął, więc od razu pokażę zmienioną.
visit-cover = 🙈 <b>Zamknij oczy…</b> Stoper ruszy, gdy pojawi się zmieniona plansza.
visit-race =
    ⚡ <b>Co się zmieniło?</b> Stoper ruszył!
    +2 albo −1. Koniec { $when }.
own-right = ✅ Trafione! { $tile } w { $time }. Dostaniesz +2, chyba że ktoś będzie szybszy.
own-found = ✅ Trafione! { $tile } w { $time }. Dostaniesz +2, a za najlepszy czas jeszcze +1.
own-wrong = ❌ To był kafelek { $tile }. Twój wybór: { $own } w { $time }.
own-no-tile =
    { $result ->
        [passed] 🎯 To był kafelek { $tile }. Pasujesz i nic nie tracisz.
       *[silent] 🎯 To był kafelek { $tile }. Nie wskazujesz go i nic nie tracisz.
    }
vote-is-in = 🗳 Mam twój głos: <b>{ $vote }</b>. Możesz go zmienić do końca rundy.
vote-half-in = 🗳 Twój głos na razie: <b>{ $vote }</b>.
reveal-to-come = Twój wynik pokażę tutaj.
result-next = Teraz odwraca { $name }, a potem dam ci znać.
result-deserted = Za mało osób na kolejną rundę, więc gra czeka.
plan = 🤫 <b>W następnej rundzie ty odwracasz.</b> Wybierz kafelek już teraz, a nikt nie będzie musiał czekać.
call-out = { $name }, twoja kolej, ale nie mogę napisać do ciebie prywatnie. Przycisk otworzy nasz czat.
call-out-flip = { $name }, ty odwracasz, ale nie mogę napisać do ciebie prywatnie. Naciśnij kafelek poniżej: tylko ty zobaczysz, który. Żeby grać w pozostałych rundach, otwórz mój czat prywatny.
group-is-shut = ⚠️ Nie mogę pisać w grupie <b>{ $group }</b>, więc wasza długa gra stoi. Poproś administratora, żeby pozwolił mi wysyłać wiadomości i zdjęcia albo otworzył temat. Inaczej gra się skończy: { $when }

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
end =
    { $termination ->
        [too_few_players] 🏁 <b>Koniec gry:</b> zostało za mało graczy.
        [stopped] 🛑 <b>Gra została przerwana.</b>
        [lobby_closed] 🍪 <b>Zapisy zamknięte.</b> Tym razem nie zagramy.
       *[chat_unreachable] 🏁 <b>Koniec gry:</b> nie udało mi się wysłać tu planszy.
    }
end-lobby-lapsed = 🍪 <b>Zapisy zamknięte:</b> nikt nie nacisnął w porę przycisku Start.
end-lobby-emptied = 🍪 <b>Zapisy zamknięte:</b> wszyscy wyszli.
end-nobody-came-back = 🏁 <b>Koniec gry:</b> zostało za mało graczy, bo nikt nie wrócił.
end-left-waiting = 🛑 <b>Gra została przerwana</b> po dniu czekania na ciebie. Nie liczy się.
end-after-removal = 🛑 <b>Gra została przerwana:</b> po usunięciu gracza zostało za mało osób. Nie liczy się.
end-bot-removed = 🏁 <b>Koniec gry:</b> usunięto mnie z czatu.
end-could-not-post = 🏁 <b>Koniec gry:</b> nie udało mi się pisać w grupie. Może temat jest zamknięty albo mnie wyciszono. Gra się nie liczy.
you-won = 🏆 <b>Wygrywasz z wynikiem { $score }!</b>
you-were-removed = 🚪 Usunięto cię z tej gry. Nie liczy się do twoich wyników.
joined-late = od środka gry, poza rankingiem
rating = ranking { $rating }
unrated =
    { $reason ->
        [computer] <i>Poza rankingiem: grał komputer.</i>
       *[same-line-up] <i>Poza rankingiem: ten skład ma już dziś trzy gry rankingowe.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 Tyle nowych odznak! Swoje zobaczysz w /me.

## Toasts

toast-joined = Grasz z nami!
toast-joined-late = Grasz z nami! Zaczynasz od następnej rundy, z 2 punktami.
toast-more-seats = Teraz jest osiem miejsc. Naciśnij „Dołącz”, żeby usiąść.
toast-back = Dobrze cię widzieć! Jesteś w grze.
toast-paused = Pauza.
toast-will-pause = Zrobię pauzę po tej rundzie.
toast-resumed = Gramy dalej!
toast-too-many-alerts = Zbyt wiele osób czeka tu już na powiadomienie.
alert-set = 🔔 Dam ci raz znać, prywatnie, gdy w grupie ruszą następne zapisy.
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
toast-pointed-at = Wskazujesz { $tile }, w { $time }.
toast-beaten = { $name } ma { $tile }, o { $time } przed tobą. Nic nie tracisz.
toast-voted = Twój głos: { $vote }.
voted-shape = { $shape }, jeszcze bez koloru
voted-colour = kolor { $colour }, jeszcze bez kształtu
toast-unknown-button = Ten przycisk już nie działa.
toast-slow-down = Nie tak szybko! Spróbuj za chwilę.
toast-failed = Coś mi nie wyszło i to naciśnięcie się nie liczy.
refusal-game-over = Ta gra już się skończyła.
refusal-too-late = Gra poszła już dalej. Nic nie tracisz.
refusal-already-started = Gra już się zaczęła.
refusal-already-seated = Masz już miejsce przy stole.
refusal-table-full = Wszystkie miejsca są zajęte. Następnym razem /party pomieści wszystkich.
refusal-lobby-full = Wszystkie miejsca są zajęte. Naciśnij „Więcej miejsc”.
refusal-no-rejoining = Po wyjściu lub usunięciu nie można wrócić do tej gry. Do zobaczenia w następnej!
refusal-join-first = Jeszcze nie grasz. Naciśnij „Dołącz” między rundami!
refusal-from-next-round = Grasz od następnej rundy.
refusal-not-started = Gra jeszcze się nie zaczęła.
refusal-not-seated = Najpierw naciśnij „Dołącz”.
refusal-not-playing = Nie bierzesz udziału w tej grze. Dołącz do następnej!
refusal-needs-players = Do gry trzeba dwojga. Poczekaj na kogoś albo dodaj komputer.
refusal-not-the-flipper = Teraz odwraca ktoś inny.
refusal-flipper-sits-out = W tej rundzie ty odwracasz, więc teraz tylko patrzysz.
refusal-already-flipped = Kafelek jest już wybrany.
refusal-flipped-for-you = Czas minął, więc odwracam kafelek za ciebie.
refusal-already-pointed = Masz już wskazany kafelek.
refusal-race-closed = Wyścig już się skończył. Nic nie tracisz.
refusal-vote-closed = Głosowanie już się skończyło.
refusal-no-second-look = Znasz już zmienioną planszę.
refusal-no-pausing = Ta gra nie potrzebuje pauzy: czeka na ciebie.
refusal-no-pauses-left = Ta gra miała już swoje dwie pauzy.
refusal-already-paused = Gra już czeka.
refusal-about-to-pause = Pauza i tak zacznie się po tej rundzie.
refusal-not-paused = Gra nie jest wstrzymana.
refusal-not-yourself = Nie możesz usunąć siebie. Żeby wyjść, wyślij /leave.
refusal-already-gone = Tej osoby nie ma już w grze.
refusal-joined-too-late = Grasz od środka gry, więc decydują o tym pozostali gracze albo administrator.
refusal-needs-an-admin = Przy tak małym stole usunąć kogoś może tylko administrator.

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
picture-paused = Pauza
picture-deserted = Czekamy na graczy
picture-watch = Kolej komputera
picture-flipper-did =
    { $how ->
        [chosen] odwraca
        [timed_out] czas minął: ja odwracam
        [flipper_gone] wychodzi: ja odwracam
       *[unrecorded] pauzuje
    }
picture-no-tile =
    { $result ->
        [beaten] za późno
        [spared] bez straty
        [passed] pas
        [silent] brak ruchu
        [away] nie ma
       *[unrecorded] bez kafelka
    }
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
        [few] po { $rounds } rundach
       *[many] po { $rounds } rundach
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
