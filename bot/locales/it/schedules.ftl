### Machine-made translation from English, which no native speaker has checked yet.
###
### What happens at a set time. A game night is a game that opens by itself each week.
### The card is the daily puzzle's post in a group. A nudge is a private reminder of the puzzle.

## A group's settings

button-plans = 🗓 Serate giochi
plans =
    🗓 <b>Serate giochi</b>
    Fuso orario: <b>{ $zone }</b>
plan-no-night =
    🎉 Serata giochi: <b>disattivata</b>
    Posso aprire io una partita qui ogni settimana.
plan-night =
    { $mode ->
        [party] 🎉 Una festa ogni settimana: <b>{ $day }, { $time }</b>
       *[live] 🎉 Una partita live ogni settimana: <b>{ $day }, { $time }</b>
    }
plan-no-card =
    🧩 Sfida del giorno: <b>disattivata</b>
    Posso pubblicarla qui ogni giorno, con la vostra classifica.
plan-card = 🧩 La sfida, ogni giorno: <b>{ $time }</b>
plan-next = Prossima: { $when }
button-night = 🎉 Serata giochi
button-card = 🧩 Sfida del giorno
button-turn-off = Disattiva
button-announce-champion = Annuncia il n. 1 del mese
ask-night-mode =
    🎉 <b>Cosa apro?</b>
    Una festa parte da sola e c'è posto per tutti. Una partita live apre una sala per un solo tavolo.
button-night-of =
    { $mode ->
        [party] Festa
       *[live] Partita live
    }
ask-weekday = 🗓 In che giorno?
ask-hour =
    🕗 <b>A che ora?</b>
    Fuso orario: { $zone }

## A person's settings

button-nudge = 🔔 Avviso sfida
ask-nudge =
    🔔 <b>Quando ti ricordo la sfida del giorno?</b>
    Una volta al giorno, e solo se non l'hai ancora giocata.
    Fuso orario: { $zone }
plan-nudge = 🔔 Avviso sfida: <b>{ $time }</b>

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Serata giochi!</b> Qui inizia una festa { $when }. Può giocare chiunque: basta un tocco quando compare la griglia.
       *[live] 🎉 <b>Serata giochi!</b> Qui si apre una sala { $when }. Vieni a prendere posto.
    }
night-called-off = La serata giochi che avevo annunciato è annullata.
night-did-not-open = Non ho potuto aprire questa serata giochi. { $why }
night-missed = All'ora prevista non c'ero, mi dispiace.
night-already-playing = Qui c'è già una partita in corso: godetevi quella!
nudge =
    { $streak ->
        [0] 🔔 La sfida di oggi ti aspetta. Bastano due minuti.
       *[other] 🔔 La sfida di oggi ti aspetta. La tua serie: 🔥 { $streak }
    }
button-no-more =
    { $kind ->
        [night] Disattiva le serate giochi
        [nudge] Basta avvisi
       *[champion] Non annunciare il n. 1
    }
toast-turned-off = Disattivato. Si riattiva da /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Nessuno ha giocato alle ultime tre serate giochi, quindi le ho disattivate.
        [card] 💤 Qui nessuno gioca la sfida da una settimana, quindi non la pubblico più. La trovate sempre con /daily.
       *[nudge] 💤 I miei ultimi sette avvisi sono rimasti senza risposta, quindi non ne mando più. Trovi sempre la sfida con /daily.
    }
button-turn-on = Riattiva
