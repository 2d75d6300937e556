### Machine-made translation from English, which no native speaker has checked yet.
###
### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ Algo me salió mal en la partida { $tag }, así que la dejé apartada. No es culpa de nadie y el reloj está parado. Si quien me aloja la arregla, la traeré de vuelta. Mientras tanto, puedes empezar otra.
trouble-resumed = ✅ Vuelve la partida { $tag }, y recupera el tiempo perdido.
trouble-aside-toast = Algo me salió mal, así que esta partida queda apartada hasta que la arregle quien me aloja. Puedes empezar otra.
trouble-taken-down = Esta partida se borró.
trouble-stale-opening = Yo no estaba cuando llegó /{ $command }. Envíalo otra vez si aún quieres jugar.

share-of-person =
    { $pool ->
        [lobby] Estás en { $most ->
            [one] { $most } sala abierta
           *[other] { $most } salas abiertas
        }, el límite por persona. Primero empieza la partida en una o sal de ella.
        [long] Te uniste a { $most ->
            [one] { $most } partida larga
           *[other] { $most } partidas largas
        } aún en marcha, el límite por persona. Prueba otra vez cuando termine una.
       *[live] Te uniste a { $most ->
            [one] { $most } partida
           *[other] { $most } partidas
        } en vivo aún en marcha, el límite por persona. Prueba otra vez cuando termine una.
    }
share-of-chat =
    { $pool ->
        [lobby] Este grupo tiene { $most ->
            [one] { $most } sala abierta
           *[other] { $most } salas abiertas
        }, el límite por grupo. Primero empieza la partida en una o ciérrala con /stop.
        [long] Este grupo tiene { $most ->
            [one] { $most } partida larga
           *[other] { $most } partidas largas
        } en marcha, el límite por grupo. Prueba otra vez cuando termine una.
       *[live] Este grupo tiene { $most ->
            [one] { $most } partida
           *[other] { $most } partidas
        } en vivo en marcha, el límite por grupo. Prueba otra vez cuando termine una.
    }
share-of-everyone =
    Ahora mismo hay { $most ->
        [one] { $most } persona
       *[other] { $most } personas
    } jugando a solas y no doy para más. Prueba otra vez en un minuto.

forget-under-way = 🧹 Estoy borrando tus datos. Hay muchas partidas que revisar; este mensaje te dirá cuándo terminé.
forget-too-late = Ya lo confirmaste y estoy borrando tus datos. No se puede cancelar.
forget-nothing-stored = No tengo datos tuyos: o ya se borraron, o nunca los tuve.
