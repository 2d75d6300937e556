### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Un gioco di memoria per te e la tua compagnia.

    Studia i biscotti, poi chiudi gli occhi. Uno viene girato di nascosto. Corri a trovarlo, poi vota quale c'era prima.

    Premi Avvia per la sfida di oggi, un duello o una scala da salire. Oppure aggiungimi a un gruppo per giocare insieme.
about-short = Un gioco di memoria per gruppi: trova il biscotto girato e ricorda quale c'era prima. 🍪
