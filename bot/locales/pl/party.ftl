### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Zacznij imprezę: gra cała grupa naraz
button-my-score = Mój wynik
button-ranking = Cała tabela
button-find-me = Znajdź mnie

## Rundy

party-placeholder = 🎉 Impreza! Grają wszyscy, już teraz.
party-study =
    🎉 <b>Impreza! Zapamiętajcie planszę:</b> odwrócę ciastko { $when }.
    Potem wskażcie zmieniony kafelek. Bez zapisów!
party-cover =
    🙈 <b>Runda { $round } z { $rounds }: zamykamy oczy!</b>
    Odwracam jedno ciastko.
party-race =
    ⚡ <b>Runda { $round }: co się zmieniło?</b>
    Dobrze +2, najszybciej +3, źle −1. Koniec { $when }.
party-finders =
    { $count ->
        [0] Nikt nie trafił.
        [one] Trafiła jedna osoba.
        [few] Trafiły { $count } osoby.
       *[many] Trafiło { $count } osób.
    }
party-first = ⚡ Najszybciej: { $name }, w { $time }
party-tallies = Trafiony kafelek: { $found } z { $count }. Odgadnięte ciastko: { $named }.
party-nobody-yet = Nikt jeszcze nie gra. Kto zacznie?
party-climber = 📈 { $name } awansuje na { $place }. miejsce
party-next = 👀 Zapamiętajcie planszę: odwracam { $when }.
party-has-room = Każdy może dołączyć.

## Mój wynik

party-own-round = Runda { $round }: { $moves }. To daje { $gain }.
party-own-place = Twój wynik: { $score }. Twoje miejsce: { $place } z { $count }.
party-own-none = Nie masz jeszcze wyniku. Wskaż kafelek albo zagłosuj, a dołączysz!
party-own-new = Grasz! Twój wynik: { $score }. Miejsce poznasz, gdy skończy się runda.
party-own-gone = Nie bierzesz już udziału w tej imprezie. Twój wynik: { $score }.
party-own-removed = Usunięto cię z tej imprezy. Twój wynik: { $score }.
party-not-played = Nie było cię na tej imprezie.

## Koniec

party-many-win = 🏆 <b>Wspólna wygrana { $count } osób z wynikiem { $score }!</b>
party-nobody-came = 🏁 <b>Koniec imprezy:</b> przez dwie rundy nikt nie zagrał.
party-everyone-left = 🏁 <b>Koniec imprezy:</b> nikt już nie został.
party-no-winner = 🏁 <b>Koniec imprezy,</b> bez zwycięzcy.
party-ended-early = Skończyła się wcześniej, bo przez dwie rundy nikt nie zagrał.
party-for-fun = <i>Zaliczone miejsce pokaże „{ button-my-score }”.</i>
party-tie = <i>Remis rozstrzyga liczba trafień, a potem ich czas.</i>
party-too-small = <i>Wygrana liczy się w /top od { $fewest } graczy.</i>
party-ranking = 🎉 <b>Cała tabela</b> ({ $page } z { $pages })

## Polecenia

party-is-on = Trwa tu impreza i każdy może dołączyć: po prostu wskaż kafelek, gdy pojawią się przyciski.
refusal-party-full = Na tej imprezie jest już komplet: 500 osób. Do zobaczenia na następnej!
refusal-party-goes-on = Impreza nie ma pauzy. Za opuszczoną rundę nic nie tracisz.
refusal-not-the-opener = Imprezę może przerwać tylko administrator lub osoba, która ją zaczęła.

## Obrazki

picture-party-round = Runda { $round } z { $rounds }
picture-party-first = Najszybciej: { $time }
picture-party-nobody = Nikt nie trafił
picture-party-found = Trafiony kafelek
picture-party-named = Odgadnięte ciastko
picture-for-fun = Dla zabawy
picture-party-of =
    { $count ->
        [one] impreza dla jednej osoby
        [few] impreza dla { $count } osób
       *[many] impreza dla { $count } osób
    }

## Parties, in /top and /me

button-parties = Imprezy
top-parties = { $span } · imprezy
top-parties-empty = Nikogo tu jeszcze nie ma. W /party gra cała grupa naraz!
parties-rules = <i>Dostajesz punkt za każdą pokonaną osobę i jeszcze { $first } za wygraną. Wygrana liczy się od { $fewest } osób na imprezie.</i>
parties-best = <i>Liczy się { $games } twoich najlepszych imprez w miesiącu.</i>
parties-latest = Ostatnie imprezy
parties-finish = { $day }: miejsce <b>{ $place }</b> na { $count } · wynik { $score }
figure-parties = Imprezy
figure-month-points = Punkty w tym miesiącu
figure-score = Wynik
figure-players = Osoby
crowning-party = 👑 Korona imprez: <b>{ $names }</b>!
rules-party = Wszyscy grają naraz, a dołączasz, wskazując lub głosując. Kafelek może znaleźć każdy, a pierwsza osoba dostaje jeszcze +1. Po siedmiu rundach wygrywa najwyższy wynik.
help-party =
    🎉 <b>Trwa impreza.</b> Żeby dołączyć, wystarczy wskazać kafelek lub zagłosować. Nie da się jej wstrzymać.
    /board wysyła ją ponownie
    /rules ją objaśnia
    /leave pozwala z niej wyjść
    /stop ją kończy (tylko administrator lub osoba, która ją zaczęła)

## News, hints, awards and look-ups

button-party-details = Szczegóły
party-new-leader = 👑 { $name } obejmuje prowadzenie!
party-photo-finish = 📸 Fotofinisz! { $name } wyprzedza o włos.
party-fooled = 🙈 Ten ruch zmylił wszystkich!
party-hint-vote = 💡 Potem wybierz ciastko, które było tam wcześniej.
party-hint-study = 💡 Potem znów zapamiętaj planszę: odwrócony kafelek już tak zostaje.
party-award =
    { $award ->
        [quickest] ⚡ Twoje trafienie było najszybsze na imprezie: { $time }!
        [every-tile] 🎯 Masz trafiony kafelek w każdej rundzie!
        [cookies] 🍪 Co za pamięć! Ciastka odgadnięte w całości: { $count }.
        [tiles] 🎯 Bystre oko! Trafione kafelki: { $count }.
       *[every-round] 👏 Nie ominęła cię żadna runda!
    }
party-own-month = Twoje punkty za imprezy w tym miesiącu: { $points }.
party-not-your-link = Ten link nie jest twój albo tej imprezy już nie ma. Naciśnij „{ button-ranking }” pod imprezą w jej grupie.
party-line = { $place }. { $name }: { $score }
