### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Mostra di nuovo la partita
command-pause = Metti in pausa la partita live
command-leave = Esci dalla tua partita
command-kick = Espelli qualcuno dalla partita
command-stop = Interrompi la partita
command-games = Le tue partite e i turni in attesa

## Games

board-is-in-use = Qui sopra si sta giocando un round. Quando finisce, rimetto qui la griglia.
no-game = Qui non c'è una partita del genere. Iniziane una con /play.
nothing-to-leave = Qui non hai partite da cui uscire.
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
       *[long] Partita lunga
    }
not-your-question = Questa domanda è per un'altra persona.
question-cancelled = Annullato.
player-left = 👋 { $name } ha lasciato la partita.
you-left = 👋 Hai lasciato la partita nel gruppo <b>{ $group }</b>.
may-not-stop = Solo un admin o la maggioranza del tavolo può interrompere una partita.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } vuole smettere. Serve lo /stop di un'altra persona al tavolo, o di un admin.
       *[other] 🛑 { $name } vuole smettere. Serve lo /stop di altre { $missing } persone al tavolo, o di un admin.
    }
will-pause = ⏸ { $name } chiede una pausa. Inizierà alla fine di questo round.
will-not-pause = ▶️ { $name } ha annullato la pausa.
kick-whom = 🚪 Chi devo espellere dalla partita? Serve un admin, o la maggioranza del resto del tavolo.
kick-no-match = Nessun altro in partita ha «{ $name }» nel nome.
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
        [1] 🚪 Chi amministra il gruppo ha espulso { $name }.
       *[other] 🚪 Il resto del tavolo ha espulso { $name }.
    }
not-counted-for-them = La partita non conta nei suoi risultati.
games-heading = 🍪 <b>Le tue partite</b>
games-none = Al momento non hai partite. Invia /play o /longgame in un gruppo, oppure allenati qui.
games-in-lobby = In attesa di iniziare.
games-your-turn = ▶️ <b>Tocca a te.</b> Scadenza: { $when }
games-away = 💤 Risulti assente. Aprila per tornare.
games-not-your-turn = Round { $round }.
games-more =
    { $count ->
        [one] …e un'altra.
       *[other] …e altre { $count }.
    }
all-set = ✅ Tutto a posto! Ti scrivo qui quando tocca a te.
nothing-to-do = Per ora qui non hai nulla da fare. La partita continua nel gruppo <b>{ $group }</b>.
not-your-game = Quella partita è finita, o non ne fai parte. /games elenca le tue.

## Commands

party-kick-by-name = Non è in elenco? Invia /kick con una parte del suo nome.
all-set-go-back = ✅ Ti scrivo qui quando tocca a te. Ora torna nel gruppo <b>{ $group }</b>.
