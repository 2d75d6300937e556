### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Un gioco di memoria per te e la tua compagnia.

    Studia i biscotti, poi chiudi gli occhi. Una persona ne gira uno di nascosto. Gli altri fanno a gara per trovarlo, poi votano quale c'era prima.

    Aggiungimi a un gruppo e invia /play per una partita veloce, o /longgame per una di più giorni. Oppure premi Avvia per allenarti qui.
about-short = Un gioco di memoria per gruppi: trova il biscotto girato e ricorda quale c'era prima. 🍪
