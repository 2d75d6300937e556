### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Gra pamięciowa dla ciebie i znajomych.

    Przyjrzyj się ciastkom i zamknij oczy. Jedno zostanie po kryjomu odwrócone. Znajdź je jak najszybciej, a potem zagłosuj, co było tam wcześniej.

    Naciśnij Start: czeka zagadka dnia, pojedynek ze znajomymi i drabina. Albo dodaj mnie do grupy i grajcie razem.
about-short = Gra pamięciowa dla grup: znajdź odwrócone ciastko i przypomnij sobie, co było tam wcześniej. 🍪
