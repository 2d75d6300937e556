### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Język i inne ustawienia

## Settings

toast-saved = Zapisane.
admins-only = Ustawienia grupy mogą zmieniać tylko jej administratorzy.
group-settings =
    ⚙️ <b>Ustawienia grupy</b>
    Plansza jest <b>Mała</b> (3×3), <b>Klasyczna</b> (4×4) lub <b>Duża</b> (5×5).
    <b>Spokojnie</b>: trzy razy więcej czasu, dla dzieci.
    <b>Duży stół</b>: do ośmiu graczy.
    <b>Po równo</b>: po zdobyciu progu punktów gramy, aż każdy odwróci tyle samo razy.
    <b>Punktuje każdy</b>, kto trafi: po +2, a najszybsza osoba jeszcze +1.

    Język i to, kto zaczyna gry, zmieniają się od razu, a reszta od następnego /play, /party lub /longgame.
button-pace-normal = Zwykłe tempo
button-pace-relaxed = Spokojnie
button-target =
    { $target ->
        [one] 1 punkt
        [few] { $target } punkty
       *[many] { $target } punktów
    }
button-seats =
    { $seats ->
        [one] 1 miejsce
        [few] { $seats } miejsca
       *[many] { $seats } miejsc
    }
button-big-table = Duży stół ({ $seats })
button-first-to-target = Do progu punktów
button-equal-turns = Po równo
button-first-finder = Punktuje pierwszy
button-every-finder = Punktuje każdy
button-anyone-opens = Zaczyna każdy
button-admins-open = Tylko administratorzy
own-settings =
    ⚙️ <b>Twoje ustawienia</b>
    Strefa czasowa: <b>{ $zone }</b>
    Godziny ciszy: <b>{ $quiet }</b>

    W godzinach ciszy moje wiadomości przychodzą bez dźwięku, a przypomnienie wysyłam wcześniej.
quiet-none = brak
button-zone = Strefa czasowa
button-quiet = Godziny ciszy
button-no-quiet = Bez ciszy
button-language-auto = Jak w Telegramie
ask-region = 🌍 Gdzie jesteś?
region =
    { $region ->
        [europe] Europa
        [americas] Ameryki
        [asia] Azja
        [africa] Afryka
       *[oceania] Australia i Oceania
    }
ask-city = 🕰 W którym z tych miast jest ta sama godzina co u ciebie? Jeśli w żadnym, wyślij nazwę dużego miasta w pobliżu: <code>/settings Kraków</code>
unknown-zone = Nie znam strefy czasowej dla „{ $zone }”. Podaj duże miasto lub kraj albo użyj przycisków w /settings.
ask-quiet-from = 🌙 O której zaczynają się twoje godziny ciszy?
ask-quiet-until = ☀️ A o której się kończą?

## Choosing a language

ask-language =
    🌐 <b>W jakim języku mam mówić?</b>
    Wszystkie poza angielskim to tłumaczenia maszynowe.

## A group's settings

button-plans = 🗓 Wieczory gier
plans =
    🗓 <b>Wieczory gier</b>
    Strefa czasowa: <b>{ $zone }</b>
