### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Wyzwij znajomych na pojedynek
duel-title = Pojedynki
duel-label = pojedynek { $tag }
button-duel = ⚔️ Pojedynek
button-accept = Przyjmij
button-rematch = 🔁 Rewanż
button-duel-table = Wszystkie wyniki
button-no-rematches = Koniec z rewanżami
rules-duel = Grasz pięć rund w pojedynkę, a druga strona dostaje te same zmiany. Wygrywa wyższy wynik, a przy remisie krótszy czas.
duel-choose =
    ⚔️ <b>Wyzwij kogoś na pojedynek!</b>
    Zagraj pięć rund, a potem wyślij link z tymi samymi zmianami. Która plansza?
duel-offer =
    ⚔️ <b>{ $name } rzuca ci wyzwanie!</b>
    Pobijesz wynik { $score } na { $best }?
duel-about = Pięć razy po kryjomu odwracam ciastko. Znajdź je i zgadnij, co było tam wcześniej. Masz jedno podejście, a inni z tym linkiem zobaczą twoje imię i wynik.
duel-rematch-offer =
    🔁 <b>{ $name } chce rewanżu!</b>
    Pobijesz wynik { $score } na { $best }?
duel-no-more = 🔕 Gotowe. Ta osoba nie wyśle ci już rewanżu.
duel-is-on = Masz już rozpoczęty pojedynek. Najpierw go dokończ.
duel-why-not =
    { $why ->
       *[mistyped] Link do tego pojedynku jest błędny albo ucięty. Poproś o niego jeszcze raz.
        [expired] Ten pojedynek wygasł. Link działa 7 dni.
        [erased] Tego pojedynku już nie ma, bo osoba wyzywająca usunęła swoje dane.
        [own] To twój własny pojedynek. Przyjąć go mogą twoi znajomi!
        [played] Ten pojedynek masz już za sobą, a podejście jest tylko jedno.
        [full] W tym pojedynku nie ma już miejsc. Jeden link mieści { $people } osób.
        [private] Ten rewanż jest dla kogoś innego.
        [stranger] Nie mam zapisu waszego pojedynku, więc nie mogę wysłać rewanżu.
        [refused] Ta osoba nie przyjmuje rewanżów. Nadal możesz udostępnić link.
        [asked] Ta osoba ma już od ciebie rewanż. Czekamy na odpowiedź.
        [links] Masz { $most } otwartych linków do pojedynków, a to limit. Spróbuj, gdy któryś wygaśnie.
        [rematches] Masz { $most } rewanżów bez odpowiedzi, a to limit. Spróbuj, gdy któryś zostanie rozegrany albo wygaśnie.
    }
duel-study =
    👀 <b>Zapamiętaj, gdzie leży które ciastko.</b> Po kryjomu odwrócę jedno z nich.
    Naciśnij <b>{ button-ready }</b>. Zaczynamy najpóźniej { $when }.
duel-rival-round = ⚔️ { $name }: { $gain }, razem <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Twój pojedynek czeka na ciebie.</b>
    Przed tobą runda { $round } z { $rounds }, twój wynik: <b>{ $score }</b>.
duel-unfinished = 🛑 Pojedynek skończył się przed ostatnią rundą, więc nikt nie dostanie wyzwania.
duel-not-used = 🛑 Pojedynek skończył się przed pierwszym odwróceniem, więc podejście nie przepadło.
duel-ready =
    ⚔️ <b>Twój wynik: { $score } na { $best }.</b> Kto go pobije?
    Naciśnij <b>{ button-share }</b>, aby wyzwać do { $people } osób.
duel-open-until = Link wygasa: { $when }
duel-share = ⚔️ Mam { $score } na { $best } w Cookieflip. Pokonasz mnie?
duel-sent =
    🔁 <b>Twój wynik: { $score } na { $best }.</b>
    Teraz gra { $name }. Dam ci znać, jak poszło.
duel-result =
    { $result ->
        [won] 🏆 <b>Wygrywasz!</b> Ty masz { $own }, a { $name } ma { $theirs }.
        [lost] ⚔️ <b>Wygrywa { $name }</b>, { $theirs } do { $own }.
       *[drawn] 🤝 <b>Remis!</b> Ty masz { $own }, a { $name } ma { $theirs }.
    }
duel-by-time = Rozstrzyga krótszy czas.
duel-untimed = Przy planszach opisanych słowami czas się nie liczy.
duel-cut-short = Pojedynku nie dokończono, więc liczy się dotychczasowy wynik.
duel-tally = Wygrane: ty <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
duel-place = Twoje miejsce w tym wyzwaniu: <b>{ $place }</b> z { $count }.
duel-gathered =
    ⚔️ <b>Twoje miejsce w tym pojedynku: { $place } z { $count }.</b>
    Nowe wyniki pojawią się tutaj. Naciśnij imię, aby zagrać rewanż.
duel-table = ⚔️ <b>Pojedynek</b> · wyzywa { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = słowami
duel-players = Liczba graczy: { $count }
duel-record = ⚔️ <b>Twoje pojedynki</b> · wygrane: { $wins }, przegrane: { $losses }, remisy: { $draws }
picture-duel = Pojedynek
picture-duel-anybody = Kto się odważy?
picture-duel-points = Punkty
picture-duel-time = Czas
picture-duel-won = Wygrane
picture-duel-lost = Przegrane
picture-duel-drawn = Remisy
duel-card =
    ⚔️ <b>{ $name } wyzywa was wszystkich!</b>
    Pięć rund na czacie ze mną. Kto pobije wynik { $score } na { $best }?
duel-card-waiting =
    ⚔️ <b>{ $name } chce pojedynku!</b>
    { $name }, naciśnij poniżej i zagraj pięć rund. Potem wyzwanie otworzy się tu dla wszystkich.
duel-card-gone = ⚔️ To wyzwanie zostało wycofane.
achievement-duellist = En garde
achievement-duellist-how = rozegraj z kimś pojedynek do końca.
achievement-duel-win = Touché
achievement-duel-win-how = wygraj pojedynek.
achievement-duel-crowd = Kto następny
achievement-duel-crowd-how = zbierz pięć osób, które zagrają z twojego linku do pojedynku.
