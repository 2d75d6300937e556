### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = La sfida di oggi, circa due minuti
daily-title = Sfida del giorno
daily-label = sfida del giorno { $tag }
button-daily = La sfida di oggi
daily-heading = 🧩 <b>Sfida del giorno { $number }</b> · { $day }
daily-days =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }

## The offer

daily-about = Per cinque volte giro un biscotto di nascosto. Trovalo e dimmi quale c'era prima. Bastano circa due minuti, e hai un solo tentativo.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Completala per iniziare una serie.
       *[other] 🔥 La tua serie: <b>{ daily-days }</b>. Completa la sfida per allungarla!
    }
daily-is-on = Hai una sfida in corso. Prima finisci quella.
daily-once = Hai già giocato questa sfida.
daily-used = 🧩 Hai interrotto la sfida { $number } prima della fine, e c'è un solo tentativo al giorno.
daily-set-aside = ⚠️ Ho avuto un problema, quindi la sfida { $number } è stata messa da parte. Scusa!

## Rounds

daily-study =
    👀 <b>Sfida { $number }: studia la griglia.</b> Ricorda dov'è ogni biscotto: ne girerò uno di nascosto. I round sono cinque, e hai un solo tentativo al giorno.
    Premi <b>Ci sono</b> quando vuoi, altrimenti si parte { $when }.
daily-waiting =
    ⏸ <b>La sfida { $number } ti aspetta.</b>
    Il prossimo è il round { $round } di { $rounds }, e sei a <b>{ $score }</b>. Premi <b>Rieccomi</b> per continuare.
daily-lapsed = 🧩 La sfida { $number } si è chiusa prima che la finissi, perché il suo giorno è passato. Quella di oggi è su /daily.
daily-stopped = 🛑 La sfida { $number } è stata interrotta e non conta. /daily dice quando arriva la prossima.
daily-not-used = 🛑 Interrotta prima che girassi una tessera, quindi hai ancora il tuo tentativo. Ricomincia con /daily.

## The result

daily-score = <b>{ $score } su { $best }</b>, in { $time }
daily-miss-time = <i>Sbagliare o passare conta come { $seconds } s.</i>
daily-streak = 🔥 Serie: <b>{ daily-days }</b>
daily-next = Prossima sfida: { $when }
daily-next-is-here = C'è già una nuova sfida che ti aspetta: /daily
daily-share = Cookieflip, sfida { $number }: { $score }/{ $best }
picture-daily = Sfida del giorno { $number }
figure-time = Tempo
figure-daily-streak = Serie
figure-place = Posto attuale
daily-place-figure = { $place } su { $count }

## A group's card

daily-card = Cinque round, due minuti, un tentativo a testa nella mia chat privata. Chi di voi arriva più vicino a { $best }?
daily-nobody-yet = La classifica comparirà qui. Giocate per entrarci!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more =
    { $count ->
        [one] …e un'altra persona.
       *[other] …e altre { $count } persone.
    }
daily-card-moved = 🧩 Ho ripubblicato la sfida del giorno più in basso.

## /top and /me

button-daily-board = Sfida
daily-week = Settimana
daily-board = { $span } · sfida del giorno
daily-board-empty = Ancora nessuna sfida. Invia /daily e inaugura la classifica!
daily-board-rules = <i>I punti di ogni giorno si sommano. A pari punti vince il tempo più breve.</i>
figure-days = Giorni
figure-average = Media
figure-best-streak = Serie record
figure-puzzles = Sfide
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>L'immagine mostra l'ultima sfida.</i>

## A group's settings

plan-no-card =
    🧩 Sfida del giorno: <b>disattivata</b>
    Posso pubblicarla qui ogni giorno, con la vostra classifica.
plan-card = 🧩 La sfida, ogni giorno: <b>{ $time }</b>
button-card = 🧩 Sfida del giorno

## A person's settings

button-nudge = 🔔 Avviso sfida
ask-nudge =
    🔔 <b>Quando ti ricordo la sfida del giorno?</b>
    Una volta al giorno, e solo se non l'hai ancora giocata.
    Fuso orario: { $zone }
plan-nudge = 🔔 Avviso sfida: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 La sfida di oggi ti aspetta. Bastano due minuti.
       *[other] 🔔 La sfida di oggi ti aspetta. La tua serie: 🔥 { $streak }
    }
crowning-daily = 👑 La corona delle sfide del giorno va a <b>{ $names }</b>!
rules-daily = Giochi cinque round in solitaria, da 0 punti. In caso di parità vince il tempo più breve.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Ricordamelo
daily-will-remind = 🔔 Te la ricorderò ogni giorno alle { $time } ({ $place }), se non hai ancora giocato. Da /settings puoi cambiare l'ora o disattivare l'avviso.
picture-fortnight = Ultime due settimane
daily-score-untimed = <b>{ $score } su { $best }</b>
daily-unranked = 🔊 <i>Con la griglia a parole c'è più tempo, quindi quei risultati sono a parte, senza posto né corona. Valgono per la serie.</i>
achievement-puzzle-perfect = Sfida perfetta
achievement-puzzle-perfect-how = fai 20 su 20 in una sfida del giorno.
achievement-puzzle-week = Settimana piena
achievement-puzzle-week-how = finisci la sfida del giorno per sette giorni di fila.
achievement-puzzle-regular = Fan delle sfide
achievement-puzzle-regular-how = finisci 30 sfide del giorno.
