### Machine-made translation from English, which no native speaker has checked yet.
###
### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ Ho avuto un problema nella partita { $tag }, quindi l'ho messa da parte. Non è colpa di nessuno e il tempo è fermo. Se chi mi gestisce la ripara, la farò ripartire. Intanto potete iniziarne un'altra.
trouble-resumed = ✅ La partita { $tag } è tornata, e con lei il tempo perso.
trouble-aside-toast = Ho avuto un problema: questa partita resta da parte finché chi mi gestisce non la ripara. Puoi iniziarne un'altra.
trouble-taken-down = Questa partita è stata cancellata.
trouble-stale-opening = Non c'ero quando è arrivato /{ $command }. Invialo di nuovo se vuoi ancora giocare.

share-of-person =
    { $pool ->
        [lobby] Sei in { $most ->
            [one] { $most } sala aperta
           *[other] { $most } sale aperte
        }, il limite per persona. Prima avviane o lasciane una.
        [long] Hai preso posto in { $most ->
            [one] { $most } partita lunga
           *[other] { $most } partite lunghe
        } ancora in corso, il limite per persona. Riprova quando ne finisce una.
       *[live] Hai preso posto in { $most ->
            [one] { $most } partita
           *[other] { $most } partite
        } live ancora in corso, il limite per persona. Riprova quando ne finisce una.
    }
share-of-chat =
    { $pool ->
        [lobby] Questo gruppo ha { $most ->
            [one] { $most } sala aperta
           *[other] { $most } sale aperte
        }, il limite per gruppo. Prima avviane una, o chiudila con /stop.
        [long] Questo gruppo ha { $most ->
            [one] { $most } partita lunga
           *[other] { $most } partite lunghe
        } in corso, il limite per gruppo. Riprova quando ne finisce una.
       *[live] Questo gruppo ha { $most ->
            [one] { $most } partita
           *[other] { $most } partite
        } live in corso, il limite per gruppo. Riprova quando ne finisce una.
    }
share-of-everyone =
    In questo momento { $most ->
        [one] { $most } persona gioca
       *[other] { $most } persone giocano
    } in solitaria, e di più non ne reggo. Riprova tra un minuto.

forget-under-way = 🧹 Sto cancellando i tuoi dati. Le partite da scorrere sono tante: questo messaggio ti dirà quando ho finito.
forget-too-late = Hai già confermato e sto cancellando i tuoi dati. Non si può annullare.
forget-nothing-stored = Non ho dati su di te: o sono già stati cancellati, o non li ho mai avuti.
