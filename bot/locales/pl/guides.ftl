### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Jak wygląda runda
picture-step-study = Zapamiętaj
picture-step-study-text = Popatrz, gdzie leży które ciastko.
picture-step-flip = Zamknij oczy
picture-step-flip-text = Ktoś po kryjomu odwraca kafelek.
picture-step-point = Wskaż
picture-step-point-text = Znajdź zmianę przed innymi: +2, za pudło −1.
picture-step-vote = Zagłosuj
picture-step-vote-text = Co tam było wcześniej? Kształt +1, kolor +1.

## The command menus

command-start = Potrenuj albo dodaj mnie do grupy
command-rules = Jak grać
command-help = Co potrafię

## Guides

greeting =
    🍪 <b>Cześć! Jestem Cookieflip,</b> gra pamięciowa, w której szuka się jednego odwróconego ciastka.

    /play@{ $bot } zaczyna pięciominutową grę dla kilku osób, /party@{ $bot } imprezę dla całej grupy, a /longgame@{ $bot } grę na kilka dni. /rules@{ $bot } pokazuje zasady. Nie potrzebuję uprawnień administratora.
help-group =
    🍪 <b>Cookieflip</b>
    /play zaczyna grę na żywo, około pięciu minut
    /party zaczyna imprezę dla całej grupy naraz
    /longgame zaczyna grę na kilka dni
    /daily wysyła zagadkę dnia i wasz ranking
    /board pokazuje grę jeszcze raz
    /pause wstrzymuje grę na żywo między rundami
    /leave to wyjście z gry, a /kick usuwa gracza
    /stop ją przerywa, na prośbę administratora lub większości graczy
    /top pokazuje tabelę wyników, a /me twoje wyniki
    /settings to język, tempo i zasady domowe, dla administratorów
    /rules wyjaśnia, jak grać
    /privacy mówi, co zapisuję

    Jeśli nie odpowiadam, dopisz do polecenia moją nazwę: /play@{ $bot }
help-private =
    🍪 W <b>Cookieflip</b> gra się w grupach: dodaj mnie do którejś i wyślij tam /play, /party lub /longgame. W tym czacie odwracasz kafelki, głosujesz i robisz ruchy w długich grach.

    /daily to zagadka dnia, a /play trening
    /games pokazuje twoje gry i otwiera czekający ruch
    /leave to wyjście z gry
    /me pokazuje twoje wyniki, a /top tabele twoich grup
    /settings to twój język, strefa czasowa i godziny ciszy
    /rules wyjaśnia, jak grać
    /privacy mówi, co zapisuję, a /forgetme to usuwa
rules =
    🍪 <b>Jak grać</b>
    Każdy z 16 kafelków ma ciastko po obu stronach. Wszyscy zaczynają z 2 punktami.

    <b>1. Odwróć.</b> Plansza jest zakryta, a jedna osoba po kryjomu odwraca kafelek.
    <b>2. Wskaż.</b> Reszta ściga się, kto naciśnie zmieniony kafelek. Trafienie <b>+2</b>, pudło <b>−1</b>, pas 0. Kafelek zajmuje tylko najszybsza osoba.
    <b>3. Zagłosuj.</b> Każdy w tajemnicy zgaduje, jakie ciastko było tam wcześniej. Kształt <b>+1</b>, kolor <b>+1</b>.

    Kto odwraca, nie zdobywa punktów. Potem odwraca następna osoba. Gdy ktoś dojdzie do { $target } punktów, wygrywa najwyższy wynik. Nie można spaść poniżej zera.

    <i>Nieoficjalna adaptacja gry planszowej Piotra Siłki, wydanej przez Egmont Polska.</i>
