### Machine-made translation from English, which no native speaker has checked yet.
###
### Commands, their replies and the settings.

## The command menus

command-start = Allenati o aggiungimi a un gruppo
command-play = Inizia una partita live, di circa cinque minuti
command-longgame = Inizia una partita di più giorni
command-board = Mostra di nuovo la partita
command-pause = Metti in pausa la partita live
command-leave = Esci dalla tua partita
command-kick = Espelli qualcuno dalla partita
command-stop = Interrompi la partita
command-top = La classifica
command-me = Le tue statistiche e i tuoi trofei
command-games = Le tue partite e i turni in attesa
command-settings = Lingua e altre impostazioni
command-rules = Come si gioca
command-help = Cosa so fare
command-privacy = Cosa conservo su di te
command-forgetme = Cancella i tuoi dati

## Guides

welcome =
    🍪 <b>Ciao, ecco Cookieflip!</b>
    Una persona gira un biscotto di nascosto. Gli altri fanno a gara per trovarlo, poi votano quale c'era prima.

    Provalo qui, contro il computer o con la sfida di oggi. Oppure aggiungimi a un gruppo e invia lì /play, /party o /longgame.
button-practise = Allenati ora
button-add-to-group = Aggiungi a un gruppo
button-private = Apri la chat privata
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
not-understood = Non ho capito. /help elenca cosa so fare.
in-private = Questo funziona nella mia chat privata.
in-a-group = Questo funziona in un gruppo.
not-allowed = Questo bot è privato. Chi lo gestisce può ammettere questa chat con il suo id, { $chat }.
needs-photo-rights = 🖼 Qui non ho il permesso di inviare foto, e la griglia è una foto. Chiedi a un admin di darmelo, e la partita continuerà.

## Games

already-on = Qui c'è già una partita in corso.
already-on-join = Qui c'è già una partita in corso. C'è un posto libero: premi Partecipa tra un round e l'altro.
board-is-in-use = Qui sopra si sta giocando un round. Porterò giù la griglia con la soluzione.
admins-open = In questo gruppo solo gli admin aprono le partite. Chiedi a loro!
refusal-no-room = Ho i forni pieni! Riprova tra qualche minuto.
no-game = Qui non c'è una partita del genere. Iniziane una con /play.
nothing-to-leave = Qui non hai partite da cui uscire.
needs-own-name = Non posso sapere chi sei finché scrivi in forma anonima.
which-game =
    { $command ->
        [board] Quale partita ti mostro?
        [leave] Da quale partita vuoi uscire?
       *[stop] Quale partita vuoi interrompere?
    }
button-which-game =
    { $mode ->
        [live] Partita live
        [party] Festa
        [daily] Sfida del giorno
       *[long] Partita lunga
    }
player-left = 👋 { $name } ha lasciato la partita.
you-left = 👋 Hai lasciato la partita · <b>{ $group }</b>
may-not-stop = Solo un admin o la maggioranza del tavolo può interrompere una partita.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } vuole smettere. Serve lo /stop di un'altra persona al tavolo, o di un admin.
       *[other] 🛑 { $name } vuole smettere. Serve lo /stop di altre { $missing } persone al tavolo, o di un admin.
    }
will-pause = ⏸ { $name } chiede una pausa. Inizierà alla fine di questo round.
will-not-pause = ▶️ { $name } ha annullato la pausa.
kick-whom = 🚪 Chi devo espellere dalla partita? Serve un admin, o la maggioranza del resto del tavolo.
nobody-to-kick = Non c'è nessun altro da espellere.
may-not-kick = Solo un admin o chi è in partita può espellere qualcuno.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } chiede di espellere { $target }. Serve un'altra persona al tavolo, o un admin.
       *[other] 🚪 { $name } chiede di espellere { $target }. Servono altre { $missing } persone al tavolo, o un admin.
    }
button-agree-to-kick = Sono d'accordo
kicked =
    { $admin ->
        [1] 🚪 Chi amministra il gruppo ha espulso { $name }. La partita non conta nei suoi risultati.
       *[other] 🚪 Il resto del tavolo ha espulso { $name }. La partita non conta nei suoi risultati.
    }
games-heading = 🍪 <b>Le tue partite</b>
games-none = Al momento non hai partite. Invia /play o /longgame in un gruppo, oppure allenati qui.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = In attesa di iniziare.
games-your-turn = ▶️ <b>Tocca a te.</b> Scadenza: { $when }
games-away = 💤 Risulti assente. Aprila per tornare.
games-not-your-turn = Round { $round }.
games-more =
    { $count ->
        [one] …e un'altra.
       *[other] …e altre { $count }.
    }
all-set = ✅ Tutto a posto: ti scrivo qui quando tocca a te. Ora torna nel gruppo <b>{ $group }</b>.
nothing-to-do = Per ora qui non hai nulla da fare. La partita continua nel gruppo <b>{ $group }</b>.
not-your-game = Quella partita è finita, o non ne fai parte. /games elenca le tue.
stopwatch-running = ⏱ Il tuo cronometro è partito! La griglia cambiata è qui sopra.

## Settings

toast-saved = Salvato.
admins-only = Solo gli admin del gruppo possono cambiarne le impostazioni.
rank-unknown = Non ho potuto controllare chi è admin qui. Riprova.
group-settings =
    ⚙️ <b>Impostazioni del gruppo</b>
    <b>Tranquillo</b> triplica i tempi, per i bambini.
    <b>Tavolo grande</b> ha fino a otto posti.
    <b>Turni uguali</b> continua oltre il traguardo finché tutti hanno girato lo stesso numero di volte.
    <b>Chi trova fa punti</b>: +2, e +1 extra al tempo migliore, così contano anche le dita lente.

    La lingua e chi apre le partite cambiano subito. Il resto vale dal prossimo /play o /longgame.
button-pace-normal = Ritmo normale
button-pace-relaxed = Tranquillo
button-target =
    { $target ->
        [one] { $target } punto
       *[other] { $target } punti
    }
button-seats =
    { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }
button-big-table = Tavolo grande ({ $seats })
button-first-to-target = Fine al traguardo
button-equal-turns = Turni uguali
button-first-finder = Solo chi trova prima
button-every-finder = Chi trova fa punti
button-anyone-opens = Apre chiunque
button-admins-open = Solo gli admin
own-settings =
    ⚙️ <b>Le tue impostazioni</b>
    Fuso orario: <b>{ $zone }</b>
    Ore di silenzio: <b>{ $quiet }</b>

    Nelle ore di silenzio i miei messaggi arrivano senza suono, e i promemoria vengono anticipati.
quiet-none = nessuna
button-zone = Fuso orario
button-quiet = Ore di silenzio
button-no-quiet = Nessuna
button-language-auto = Come in Telegram
button-settings-back = ‹ Indietro
ask-region = 🌍 Dove ti trovi?
region =
    { $region ->
        [europe] Europa
        [americas] Americhe
        [asia] Asia
        [africa] Africa
       *[oceania] Australia e Pacifico
    }
ask-city = 🕰 Quale di queste ha la tua stessa ora? Per un altro fuso, invia il suo nome: <code>/settings America/Boise</code>
unknown-zone = Non conosco il fuso orario «{ $zone }». Prova un nome come Europe/Rome, o i pulsanti di /settings.
ask-quiet-from = 🌙 Quando iniziano le tue ore di silenzio?
ask-quiet-until = ☀️ E quando finiscono?

## Privacy

privacy =
    🔒 <b>Cosa conservo</b>
    • Se giochi o mi scrivi: id, nome e lingua di Telegram, e le tue impostazioni, come l'avviso per la prossima partita di un gruppo.
    • Le tue partite: ogni tessera girata, tempo per indicare e voto, con i punti, i livelli e i trofei che ne derivano.
    • Le tue sfide del giorno, che entrano in classifica in ogni gruppo in cui hai giocato o ne hai aperta una.
    • Di un gruppo: id, nome e impostazioni.
    • Ogni comando e tocco, finché non l'ho elaborato. Se non ci riesco, lo tengo per due giorni.

    Non conservo nulla delle conversazioni di un gruppo. Chi gestisce questo bot può leggerne il database.

    /forgetme cancella i tuoi dati.
forget-ask =
    ⚠️ <b>Cancellare i tuoi dati da Cookieflip?</b>
    Uscirai dalle tue partite e perderai livelli, trofei e impostazioni in tutti i gruppi. Nelle partite degli altri il tuo posto resterà senza nome. I messaggi già inviati restano nelle chat. Non si può annullare.
button-erase = Sì, cancella tutto
button-cancel = Annulla
not-your-menu = Questa domanda è per un'altra persona.
forget-done = 🧹 Fatto. Non so più chi sei.
forget-cancelled = Non ho cancellato nulla.
