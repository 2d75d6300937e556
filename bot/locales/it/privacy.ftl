### Machine-made translation from English, which no native speaker has checked yet.
### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = Cosa conservo su di te
command-forgetme = Cancella i tuoi dati

## Privacy

privacy =
    🔒 <b>Cosa conservo</b>
    • Se giochi o mi scrivi: id, nome e lingua di Telegram, e le tue impostazioni, come l'avviso per la prossima partita di un gruppo.
    • Le tue partite: ogni tessera girata, tempo per indicare e voto, con i punti, i livelli e i trofei che ne derivano.
    • I gruppi in cui mi hai usato, e se ne fai ancora parte. Le tue sfide del giorno e la tua scalata migliore entrano in classifica in ognuno.
    • I tuoi duelli, e il bilancio con ogni rivale. Chi ha il link di un duello può vedere il tuo nome e i tuoi punti.
    • Di un gruppo: id, nome e impostazioni.
    • Ogni comando e tocco, finché non l'ho elaborato. Se non ci riesco, lo tengo per due giorni.

    Non conservo nulla delle conversazioni di un gruppo. Chi gestisce questo bot può leggerne il database.

    /forgetme cancella i tuoi dati.
forget-ask =
    ⚠️ <b>Cancellare i tuoi dati da Cookieflip?</b>
    Uscirai dalle tue partite e perderai livelli, trofei e impostazioni in tutti i gruppi. Nelle partite degli altri il tuo posto resterà senza nome. I messaggi già inviati restano nelle chat. Non si può annullare.
button-erase = Sì, cancella tutto
not-your-menu = Questa domanda è per un'altra persona.
forget-done = 🧹 Fatto. Non so più chi sei.
forget-cancelled = Non ho cancellato nulla.

## Limits and trouble

forget-under-way = 🧹 Sto cancellando i tuoi dati. Le partite da scorrere sono tante: questo messaggio ti dirà quando ho finito.
forget-too-late = Hai già confermato e sto cancellando i tuoi dati. Non si può annullare.
forget-nothing-stored = Non ho dati su di te: o sono già stati cancellati, o non li ho mai avuti.
