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

command-start = Allenati o aggiungimi a un gruppo
command-rules = Come si gioca
command-help = Cosa so fare

## Guides

greeting =
    🍪 <b>Ciao! Sono Cookieflip,</b> un gioco di memoria in cui si cerca il biscotto girato.

    /play@{ $bot } avvia una partita di cinque minuti per poche persone, /party@{ $bot } una per tutto il gruppo e /longgame@{ $bot } una di più giorni. /rules@{ $bot } spiega come si gioca. Non mi servono permessi da admin.
help-group =
    🍪 <b>Cookieflip</b>
    /play avvia una partita live, di circa cinque minuti
    /party avvia una festa, per tutto il gruppo insieme
    /longgame avvia una partita di più giorni
    /daily pubblica la sfida di oggi, con la vostra classifica
    /board mostra di nuovo la partita
    /pause ferma una partita live tra un round e l'altro
    /leave ti fa uscire, e /kick espelle qualcuno
    /stop la interrompe, se lo chiede un admin o la maggioranza del tavolo
    /top mostra la classifica, e /me le tue statistiche
    /settings ha lingua, ritmo e regole della casa, per gli admin
    /rules spiega il gioco
    /privacy dice cosa conservo

    Se mi sfugge un comando, aggiungi il mio nome: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> si gioca nei gruppi: aggiungimi a uno e invia lì /play, /party o /longgame. In questa chat giri le tessere, voti e giochi i turni delle partite lunghe.

    /daily è la sfida di oggi, e /play un allenamento
    /games elenca le tue partite e apre un turno in attesa
    /leave ti fa uscire da una partita
    /me mostra le tue statistiche, e /top le classifiche dei tuoi gruppi
    /settings ha lingua, fuso orario e ore di silenzio
    /rules spiega il gioco
    /privacy dice cosa conservo, e /forgetme lo cancella
rules =
    🍪 <b>Come si gioca</b>
    Le 16 tessere hanno un biscotto su ogni lato. Si parte con 2 punti a testa.

    <b>1. Gira.</b> La griglia viene coperta e una persona gira una tessera di nascosto.
    <b>2. Indica.</b> Gli altri fanno a gara a toccare la tessera cambiata. Giusto <b>+2</b>, errore <b>−1</b>, Passo 0. Ogni tessera va a chi la tocca prima.
    <b>3. Vota.</b> Poi votano in segreto il biscotto che c'era prima. Forma <b>+1</b>, colore <b>+1</b>.

    Chi gira non fa punti, poi tocca alla persona dopo. Quando qualcuno arriva a { $target ->
        [one] { $target } punto
       *[other] { $target } punti
    }, vince chi ne ha di più. Non si scende mai sotto zero.

    <i>Adattamento non ufficiale di un gioco da tavolo di Piotr Siłka, pubblicato da Egmont Polska.</i>
