### Machine-made translation from English, which no native speaker has checked yet.
### A game night, which is a game that opens by itself each week.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## A group's settings

plan-no-night =
    🎉 Serata giochi: <b>disattivata</b>
    Posso aprire io una partita qui ogni settimana.
plan-night =
    { $mode ->
        [party] 🎉 Una festa ogni settimana: <b>{ $day }, { $time }</b>
       *[live] 🎉 Una partita live ogni settimana: <b>{ $day }, { $time }</b>
    }
button-night = 🎉 Serata giochi
ask-night-mode =
    🎉 <b>Cosa apro?</b>
    Una festa parte da sola e c'è posto per tutti. Una partita live apre una sala per un solo tavolo.
button-night-of =
    { $mode ->
        [party] Festa
       *[live] Partita live
    }
ask-weekday = 🗓 In che giorno?

## What is posted

night-is-near =
    { $mode ->
        [party] 🎉 <b>Serata giochi!</b> Una festa per tutti: basta un tocco quando compare la griglia.
       *[live] 🎉 <b>Serata giochi!</b> Una partita live: venite a prendere posto.
    }
night-called-off = La serata giochi che avevo annunciato è annullata.
night-did-not-open = Non ho potuto aprire questa serata giochi.
night-missed = All'ora prevista non c'ero, mi dispiace.
night-already-playing = Qui c'è già una partita in corso: godetevi quella!

## The offer after a good game

button-night-weekly = 🗓 Gioca a quest'ora ogni settimana
night-needs-an-admin = Solo un admin può fissare una serata giochi. Chiedi a un admin di toccare qui o di inviare /settings.
night-is-set = 🎉 Serata giochi ogni settimana! La prossima: { $when }. Un admin può cambiarla in /settings.
