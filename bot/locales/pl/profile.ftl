### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Gra pamięciowa dla ciebie i znajomych.

    Przyjrzyj się ciastkom i zamknij oczy. Jedna osoba po kryjomu odwraca ciastko. Reszta ściga się, kto pierwszy je znajdzie, a potem zgaduje, co jest pod spodem.

    Dodaj mnie do grupy i wyślij /play, żeby zagrać od razu, albo /longgame, żeby grać przez kilka dni. Możesz też nacisnąć Start i potrenować tutaj.
about-short = Gra pamięciowa dla grup: znajdź odwrócone ciastko i przypomnij sobie, co jest pod spodem. 🍪
