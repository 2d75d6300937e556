### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Un round in breve
picture-step-study = Studia
picture-step-study-text = Ricorda dov'è ogni biscotto.
picture-step-flip = Occhi chiusi
picture-step-flip-text = Qualcuno gira una tessera di nascosto.
picture-step-point = Indica
picture-step-point-text = Corri alla tessera cambiata: +2, o −1 se sbagli.
picture-step-vote = Vota
picture-step-vote-text = Cosa c'era prima? Forma +1, colore +1.

## The command menus

command-start = Scegli un gioco
command-rules = Come si gioca
command-help = Cosa so fare

## Guides

greeting =
    🍪 <b>Ciao! Sono Cookieflip,</b> un gioco di memoria in cui si cerca il biscotto girato.
    Scegliete un gioco. Non mi servono permessi da admin.
help-group = Se mi sfugge un comando, aggiungi il mio nome: /play@{ $bot }
help-private = 🍪 Gioca qui per conto tuo, o aggiungimi a un gruppo.
rules-heading = 🍪 <b>Come si gioca</b>
rules-credit = <i>Adattamento non ufficiale di un gioco da tavolo di Piotr Siłka, pubblicato da Egmont Polska.</i>
picture-step-bot-flips = Giro una tessera di nascosto.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Partita da 2 a 8
        [party] 🎉 Festa per tutti
        [daily] 🧩 Sfida di oggi
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = Ogni tessera ha un biscotto su entrambi i lati.
