### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Sube la escalera, con tres vidas
ladder-title = Escalera
ladder-label = escalera { $tag }
button-ladder = 🪜 Subir la escalera
button-climb = 🪜 Subir
button-climb-again = 🪜 Subir otra vez
ladder-about =
    🪜 <b>La escalera</b>
    { $to ->
        [group] Encuentren la galleta volteada para subir un peldaño. El tablero crece y el tiempo para estudiarlo se acorta. Cada fallo cuesta una de las tres vidas.
       *[person] Encuentra la galleta volteada para subir un peldaño. El tablero crece y el tiempo para estudiarlo se acorta. Cada fallo cuesta una de las tres vidas.
    }
ladder-in-a-group = Cada cual sube en mi chat privado, y /top muestra quién de aquí ha llegado más alto.
rules-ladder = En la escalera no hay puntos. Encuentra la ficha para subir un peldaño; si no, pierdes una de tus tres vidas y lo repites. Acierta forma y color tres veces seguidas para recuperar una vida.
ladder-status = 🪜 <b>Peldaño { $level }</b> { $hearts }
ladder-study = 👀 Memoriza las galletas. Toca <b>Ya está</b> o voltearé una { $when }.
ladder-cover = 🙈 ¡Ojos cerrados! Estoy volteando una galleta.
ladder-race =
    ⚡ <b>¿Qué ficha cambió?</b>
    Fallar cuesta una vida. Tienes { $seconds } s.
ladder-found = ✅ ¡Sí, era { $tile }!
ladder-missed = 💔 Era { $tile }.
ladder-vote = 🗳 <b>¿Qué galleta había antes en { $tile }?</b> Elige forma y color.
ladder-passed = ✅ <b>¡Peldaño { $level } superado!</b>
ladder-failed = 💔 <b>El fallo en el peldaño { $level } te cuesta una vida.</b>
ladder-named =
    { $count ->
        [0] 🍪 Acierta forma y color tres veces seguidas para recuperar una vida perdida.
       *[other] 🍪 Acertaste la galleta: { $count } de 3 seguidas.
    }
ladder-life-back = ❤️ ¡Tres aciertos seguidos: recuperas una vida!
ladder-look = Tendrás { $seconds } s para estudiar el tablero.
ladder-next = Toca <b>Ya está</b> cuando quieras.
ladder-paused = ⏸ La escalera te espera. Toca <b>Ya volví</b> para ver un tablero nuevo.
picture-level = Peldaño { $level }
ladder-reached = 🪜 <b>¡Llegaste al peldaño { $level }!</b>
ladder-new-best = 🏆 Es tu nuevo récord.
ladder-best = 🏆 Tu récord es el peldaño { $level }.
ladder-lapsed = ⌛ Tu subida terminó tras un día sin jugar.
ladder-unplayed = 🛑 Esta subida terminó antes de jugar su primera ronda, así que no cuenta.
ladder-share = 🪜 Llegué al peldaño { $level } en la escalera de Cookieflip. ¿Subes más alto?
picture-new-best = ¡Nuevo récord!
figure-level = Peldaño
figure-best-level = Récord
figure-climbs = Subidas
ladder-board = Escalera · récords
ladder-line = { $label } { $name }: peldaño <b>{ $level }</b>
ladder-board-empty = Aquí nadie ha subido aún. ¡Envía /ladder y estrena la lista!
achievement-head-for-heights = Sin vértigo
achievement-head-for-heights-how = llega al peldaño 10 de la escalera.
achievement-top-shelf = Estante alto
achievement-top-shelf-how = llega al peldaño 15 de la escalera.
achievement-second-helping = Segunda ración
achievement-second-helping-how = recupera una vida en la escalera.
