### Machine-made translation from English, which no native speaker has checked yet.
### Live games, long games and practice, with their scoreboards.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Words

duration =
    { $hours ->
        [72] 3 días
       *[other] { $hours } h
    }

## Buttons

button-join = Unirme
button-leave = Salir
button-youngest = Tengo menos años
button-add-computer = Añadir máquina
button-remove-computer = Quitar
button-start = Empezar
button-more-seats = ➕ Más asientos
button-pause = ⏸ Pausa
button-resume = Seguir
button-tell-me = 🔔 Avísame
button-take-turn = Jugar mi turno
button-plan = Fijar voto y elegir ficha
button-open-turn = Abrir chat privado

## Lobby

lobby-live = 🍪 <b>¿Quién juega a Cookieflip?</b> ¡A { $target } puntos!
lobby-target = Puntos para ganar: { $target }.
lobby-long =
    { $hours ->
        [72] 🍪 <b>¿Quién juega una partida larga?</b> Hay 3 días por turno.
       *[other] 🍪 <b>¿Quién juega una partida larga?</b> Hay { $hours } horas por turno.
    }
lobby-relaxed = 🐢 Ritmo tranquilo: el triple de tiempo para pensar.
lobby-equal-turns = ⚖️ Todos voltean el mismo número de veces.
lobby-every-finder = 🤝 Todo acierto suma: +2, y +1 extra para el más rápido.
lobby-seats = <b>Asientos ocupados: { $taken } de { $seats }</b>
lobby-waiting = Toquen <b>Unirme</b> para jugar.
lobby-ready = ¿Ya estamos? Toquen <b>Empezar</b>.
lobby-full = ¡Mesa llena! Toquen <b>Empezar</b>.
lobby-rematch = 🔁 ¡Revancha! Llamando a { $names }.
lobby-closes = ⏳ La sala cierra: { $when }
lobby-alert = 🔔 Me pediste que te avisara: hay una sala abierta en <b>{ $group }</b> ({ game-label }).

## A round

last-lap = 🏁 Última vuelta, para igualar los turnos.
study = 👀 <b>Estudien el tablero</b> y toquen <b>Ya está</b>. Empezamos { $when }.
cover = 🙈 <b>Ronda { $round }: ¡ojos cerrados!</b>
cover-flipper = { $name } voltea en mi chat privado. Acaba { $when }.
cover-flip-here = { $name }, toca una ficha abajo. Solo tú verás cuál. Acaba { $when }.
flip = 🤫 <b>¡Volteas tú!</b> Toca una ficha. Acaba { $when }.
flipped-by-you = ✅ Ficha volteada. Esta ronda solo miras.
flipped-by-bot = ⌛ Se acabó el tiempo y volteé una ficha por ti. Esta ronda solo miras.
tap-if-here = Tras dos rondas sin tocar nada, dejo de esperarte.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Alguien se fue: volteé yo.
       *[timed_out] ⌛ Se acabó el tiempo: volteé yo.
    }
i-flipped-for-the-removed = 🚪 Expulsaron a quien volteaba: volteé yo.
go-back =
    { $mode ->
        [live] Vuelve a <b>{ $group }</b>.
       *[long] La solución saldrá en <b>{ $group }</b> cuando todos hayan jugado.
    }
race =
    ⚡ <b>Ronda { $round }: ¿qué ficha cambió?</b>
    Bien +2, mal −1. Acaba { $when }.
race-after-a-find = Tras un acierto, quedan { $seconds } s.
nobody-pointed = Nadie señaló.
flipper-did =
    { $how ->
        [chosen] ficha volteada
        [timed_out] se acabó el tiempo y volteé yo
        [flipper_gone] se fue y volteé yo
       *[unrecorded] turno de voltear
    }
just-joined = se unió
own-result = 🍪 <b>Tu ronda { $round }:</b> { $moves }. Eso da { $gain }, y llevas <b>{ $score }</b>.
own-flip =
    { $how ->
        [chosen] 🍪 <b>Tu ronda { $round }:</b> volteaste tú. Sigues con <b>{ $score }</b>.
        [timed_out] 🍪 <b>Tu ronda { $round }:</b> se acabó el tiempo y volteé por ti. Sigues con <b>{ $score }</b>.
        [flipper_gone] 🍪 <b>Tu ronda { $round }:</b> no estabas y volteé por ti. Sigues con <b>{ $score }</b>.
       *[unrecorded] 🍪 <b>Tu ronda { $round }:</b> te tocaba voltear y mirar. Sigues con <b>{ $score }</b>.
    }
reveal-next = 👀 Miren bien: { $name } voltea { $when }. Toquen <b>Ya está</b>.
reveal-deserted = 👀 Falta gente para otra ronda, así que la partida esperará.

## Absences and pauses

warned =
    { $count ->
        [1] ⚠️ { $names }, ¿sigues ahí? Toca <b>Ya volví</b>.
       *[other] ⚠️ { $names }, ¿siguen ahí? Toquen <b>Ya volví</b>.
    }
went-away =
    { $count ->
        [one] 💤 { $names } no está, pero puede volver.
       *[other] 💤 { $names } no están, pero pueden volver.
    }
you-are-warned = ⚠️ <b>¿Sigues ahí?</b> Te perdiste una ronda. Una más y la partida seguirá sin esperarte. Toca cualquier botón para seguir.
you-are-away = 💤 <b>Estás ausente.</b> Te perdiste dos rondas seguidas y la partida ya no te espera. Conservas tu asiento y tus puntos: toca <b>Ya volví</b> para seguir jugando.
paused =
    ⏸ <b>Pausa</b> pedida por { $name }.
    Continuamos { $when }, o antes si esa persona toca <b>{ button-resume }</b>.
deserted =
    💤 <b>Falta gente.</b> Sin noticias de: { $names }.
    { $count ->
        [1] Toca <b>Ya volví</b> y seguimos.
       *[other] Toquen <b>Ya volví</b> y seguimos.
    }
deserted-ends = Si no, la partida termina { $when }.
deserted-until = Si no, la partida termina: { $when }

## Practice, and the hints in its first round

hint-study = 💡 Una galleta cambiará en secreto.
hint-race = 💡 ¿Dudas? Pasar no resta.
hint-vote =
    { $to ->
        [group] 💡 Elijan la que desapareció. El voto es secreto.
       *[person] 💡 Elige la que desapareció. El voto es secreto.
    }
hint-reveal = 💡 La ficha volteada se queda así.
practice-study = 👀 <b>Estudia el tablero.</b> Sin prisa, y luego toca <b>Ya está</b>.
practice-flip = 🤫 <b>¡Te toca voltear!</b> Toca una ficha y la máquina intentará encontrarla.
practice-flipped = 🙈 <b>Ronda { $round }:</b> ya volteaste, así que ahora solo miras.
practice-watch-race = 👀 <b>Ronda { $round }:</b> la máquina busca la ficha que volteaste…
practice-watch-vote = 🗳 Ahora la máquina intenta adivinar qué había antes en { $tile }…
practice-next = 👀 Estudia otra vez el tablero: ahora le toca voltear a la máquina. Toca <b>Ya está</b> cuando lo tengas.
practice-your-flip-next = 👀 Ahora volteas tú. Toca <b>Ya está</b> cuando quieras.

## Long games

long-heading = <b>Ronda { $round }</b> · { $game }
long-awaiting-flip = Falta que { $name } voltee.
long-awaiting-visits = Aún sin jugar: { $names }.
has-flipped = { $name } ya volteó una ficha.
long-all-played = Ya jugaron todos.
long-study = 👀 Miren el tablero mientras se ve.
reminder = ⏰ <b>Recuerda:</b> se acaba el tiempo.
flip-long = 🤫 <b>¡Te toca voltear!</b> Toca la ficha que quieras.
invite = 🍪 <b>¡Tu turno!</b> Es un minuto: estudia el tablero anterior, encuentra el cambio contra reloj y vota.
look = 👀 <b>Así estaba el tablero antes del cambio.</b> Toca <b>Ya está</b> cuando te lo sepas, o seguimos { $when }.
look-used-up = Ya usaste tu tiempo con el tablero anterior, así que pasamos directo al nuevo.
visit-cover = 🙈 <b>Ojos cerrados…</b> Tu cronómetro arranca cuando aparezca el nuevo tablero.
visit-race =
    ⚡ <b>¿Qué ficha cambió?</b> ¡Corre!
    Bien +2, mal −1. Acaba { $when }.
own-right = ✅ ¡Era { $tile }! Tardaste { $time }. Sumas +2 si nadie tarda menos.
own-found = ✅ ¡Era { $tile }! Tardaste { $time }. Sumas +2, o +3 si nadie te gana.
own-wrong = ❌ Era { $tile }. Señalaste { $own } en { $time }.
vote-is-in = 🗳 Tu voto: <b>{ cookie }</b>. Puedes cambiarlo en esta ronda.
vote-is-in-briefly = 🗳 Tu voto: <b>{ cookie }</b>.
vote-has-shape = 🗳 Tu voto: <b>{ shape }, falta el color</b>.
vote-has-colour = 🗳 Tu voto: <b>{ colour }, falta la forma</b>.
reveal-to-come = La solución sale en el grupo.
result-next = Ahora voltea { $name }, y luego te aviso.
result-deserted = Falta gente para otra ronda, así que la partida está en espera.
plan-on-offer = 🤫 <b>Luego volteas tú.</b> Elegir ya ahorra tiempo.
plan = 🤫 <b>En la próxima volteas tú.</b> Toca ya tu ficha y nadie tendrá que esperarte.
call-out = { $name }, es tu turno, pero no puedo escribirte en privado. El botón abre el chat.
call-out-flip = { $name }, te toca voltear, pero no puedo escribirte en privado. Toca una ficha aquí abajo: solo tú verás cuál. Para jugar las demás rondas, abre mi chat privado.

## The end

end-lobby-lapsed = 🍪 <b>Esta sala se cerró:</b> nadie tocó Empezar a tiempo.
end-lobby-emptied = 🍪 <b>Esta sala se cerró:</b> no quedó nadie.
end-nobody-came-back = 🏁 <b>Fin de la partida:</b> nadie volvió y queda muy poca gente.
end-left-waiting = 🛑 <b>La partida se canceló</b> tras esperarte un día.
end-after-removal = 🛑 <b>La partida se canceló:</b> tras una expulsión, queda muy poca gente.
end-bot-removed = 🏁 <b>Fin de la partida:</b> me sacaron del chat.
end-could-not-post = 🏁 <b>Fin de la partida:</b> no pude escribir en el grupo. Quizá cerraron el tema o me silenciaron.
you-won =
    🏆 <b>¡Ganas con { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }!</b>
you-were-removed = 🚪 Te expulsaron de esta partida.
not-counted-for-you = Para ti no cuenta.
unrated =
    { $reason ->
        [computer] No cuenta para el nivel: jugó una máquina.
        [family] Una partida familiar no cuenta para el nivel.
        [late] No cuenta para el nivel: te uniste tarde.
        [words] No cuenta para el nivel: usaste el tablero en palabras.
        [alone] No cuenta para el nivel: no contó para ningún rival.
       *[same-line-up] No cuenta para el nivel: hoy ya contaron tres con la misma gente.
    }
achievements-many = 🏅 ¡Cuántos logros nuevos! Mira los tuyos con /me.

## Toasts

toast-joined-late = ¡Ya estás dentro! Juegas desde la próxima ronda, con 2 puntos.
toast-more-seats = Ahora hay ocho asientos. Toca Unirme para ocupar uno.
toast-too-many-alerts = Aquí ya hay demasiada gente esperando un aviso.
alert-set = 🔔 Te avisaré una vez, en privado, cuando se abra la próxima sala del grupo.
toast-youngest = Volteas tú primero.
toast-planned = Voltearás { $tile } en la próxima ronda.
toast-visit = Así estaba el tablero antes del cambio.
refusal-already-seated = Ya tienes asiento.
refusal-table-full = La mesa está llena. La próxima vez, en /party caben todos.
refusal-lobby-full = La mesa está llena. Toca Más asientos para ampliarla.
refusal-join-first = Aún no estás en esta partida. ¡Toca Unirme entre rondas!
refusal-from-next-round = Juegas desde la próxima ronda.
refusal-not-seated = Primero toca Unirme.
refusal-needs-players = Hacen falta dos. Espera a alguien o añade una máquina.
refusal-not-the-flipper = No te toca voltear.
refusal-flipper-sits-out = Volteaste tú, así que esta ronda solo miras.
refusal-already-flipped = La ficha ya está elegida.
refusal-flipped-for-you = Se acabó el tiempo y volteé una ficha por ti.
refusal-no-second-look = Ya viste el tablero con el cambio.
refusal-no-pausing = Esta partida no necesita pausa: te espera.
refusal-no-pauses-left = Esta partida ya tuvo sus dos pausas.
refusal-about-to-pause = Ya habrá una pausa cuando acabe esta ronda.

## Pictures

picture-flip = Elige qué ficha voltear
picture-plan = Elige tu próxima ficha
picture-watch = Turno de la máquina
picture-rounds =
    { $rounds ->
        [one] tras una ronda
       *[other] tras { $rounds } rondas
    }

## The command menus

command-play = Empezar una partida en vivo, de unos cinco minutos
command-longgame = Empezar una partida de varios días

## Guides

button-practise = Practicar ahora

## Games

already-on-join = Aquí ya hay una partida en marcha. Queda un asiento libre: toca Unirme entre rondas.

## /play in private

practice-choose =
    🍪 <b>Practica contra la máquina.</b> ¿Con qué dificultad?

    Para jugar con tu gente, añádeme a un grupo y envía allí /play.
practice-is-on = Tienes una práctica en marcha. Para elegir otra dificultad, cancélala antes con /stop.
button-level =
    { $level ->
        [easy] Fácil
        [normal] Normal
       *[hard] Difícil
    }

## Commands

party-after-the-lobby = Aquí hay una sala abierta. La fiesta podrá empezar cuando esa partida termine o se cancele.
party-instead-of-a-full-table = Aquí ya hay una partida en marcha, con la mesa llena. Cuando termine, en /party caben todos.
party-instead = 🎉 ¿Más gente? Prueben /party.

## /top

button-mode =
    { $mode ->
        [live] En vivo
       *[long] Largas
    }
provisional-rating = <i>? indica un nivel provisional, con menos de cinco partidas que cuenten.</i>
top-order = <i>Van primero quienes tienen cinco partidas que cuentan para el nivel.</i>
top-unrated = <i>– indica que aún no hay nivel. Las partidas con una máquina no cuentan para el nivel.</i>

## The month's points, and its champion

points-rules =
    <i>Sumas un punto por cada persona a la que superes, y { $first } más por el primer puesto. A solas contra máquinas, ganar vale { $alone }.
    Cuentan tus { $games } mejores partidas del mes.
    La corona es de quien tenga más puntos; en un empate, más primeros puestos y luego menos partidas.</i>

## /me

figure-rating = Nivel
figure-streak = Racha ganadora
figure-pointing = Fichas acertadas
figure-voting = Votos acertados
figure-fastest = Mejor tiempo
streak = { $now } (récord { $best })
mode-rating =
    { $mode ->
        [live] Nivel en vivo { $rating }
       *[long] Nivel en largas { $rating }
    }
picture-plot = Evolución del nivel
picture-no-plot = Aún sin nivel
rivalries = <b>Cara a cara</b> (delante–empate–detrás)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
me-no-figure = <i>– indica que aún no hay nada que medir.</i>
button-record = Partidas y niveles

rules-first-only = Cada ficha es de quien la toca primero.
rules-table =
    Quien voltea no suma puntos, y después voltea la siguiente persona. Cuando alguien llega a { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }, gana quien tenga más. Nadie baja de cero.
crowning =
    👑 ¡<b>{ $names }</b> { $count ->
        [one] se lleva
       *[other] comparten
    } la corona de las partidas { $mode ->
        [live] en vivo
       *[long] largas
    }!
rules-long = Cada cual busca a solas en mi chat privado, y va primero quien tarde menos.
button-family = 🧸 En familia
button-lobby-equal-turns = ⚖️ Mismos turnos
button-how = Cómo jugar
button-details = Detalles
button-my-result = 🏅 Mi resultado
lobby-family =
    { $mode ->
        [long] 🧸 <b>¡Partida familiar larga!</b> Sale con ventaja quien tenga menos años.
       *[live] 🧸 <b>¡Partida familiar!</b> Sale con ventaja quien tenga menos años.
    }
lobby-how = Alguien voltea una galleta en secreto. El resto corre a encontrarla y luego vota cuál había antes.
target-family = Gana quien tenga más puntos tras la ronda { $rounds }.
lobby-house-rules = 🏠 Reglas: { $rules }
house-rule =
    { $rule ->
        [small] tablero pequeño
        [large] tablero grande
        [relaxed] ritmo tranquilo
        [equal_turns] mismos turnos
       *[every_finder] todo acierto suma
    }
lobby-two = 💡 Para dos, añadan una máquina o elijan Mismos turnos.
toast-family = Tablero pequeño, sin prisa y puntos dobles para quien se quede atrás.
cover-wait = { $name } está volteando una ficha.
doubled = ✨ Puntos dobles: { $names }
highlight =
    { $feat ->
        [comeback] 🚀 <b>¡Qué remontada!</b> { $name } perdía por { $points }.
        [photo_finish] 📸 <b>¡Por un pelo!</b> { $name } gana a { $rival } por { $time }.
        [new_leader] 👑 <b>¡{ $name } toma la delantera!</b>
        [fooled_all] 🎭 <b>¡{ $name } despista a todos!</b>
        [all_found] 👏 <b>¡Todos la encontraron!</b>
        [perfect] ✨ <b>¡{ $name } acierta ficha, forma y color!</b>
        [found] ⚡ <b>¡{ $name } la encuentra!</b>
       *[not_found] 🙈 <b>Nadie la encontró.</b>
    }
picture-highlight =
    { $feat ->
        [comeback] Ronda { $round } · ¡Remontada!
        [photo_finish] Ronda { $round } · ¡Por un pelo!
        [new_leader] Ronda { $round } · ¡Cambio de líder!
        [fooled_all] Ronda { $round } · ¡Todos cayeron!
        [all_found] Ronda { $round } · ¡Todos la vieron!
        [perfect] Ronda { $round } · ¡Perfecto!
        [found] Ronda { $round } · ¡Encontrada!
       *[not_found] Ronda { $round }
    }
details-under = Bajo { $tile }: { cookie }
own-found-family = ✅ ¡Encontraste { $tile } en { $time }!
award =
    { $award ->
        [quickest] Mejor tiempo
        [trickiest] Mejor truco
        [memory] Mejor memoria
        [perfect] Ronda perfecta
        [finder] Ojo de lince
        [so_close] Por poquito
        [colours] Ojo para el color
        [shapes] Ojo para las formas
        [bold] Apuesta valiente
       *[company] Buena compañía
    }
award-line = ⭐ { $name }: <b>{ $award }</b>
award-why =
    { $award ->
        [quickest] ⭐ Tu acierto fue el más rápido.
        [trickiest] ⭐ Tus fichas fueron las que más despistaron.
        [memory] ⭐ Recordaste más formas y colores que nadie.
        [perfect] ⭐ Acertaste ficha, forma y color.
        [finder] ⭐ Encontraste una ficha volteada.
        [so_close] ⭐ Sabías la ficha, pero alguien se adelantó.
        [colours] ⭐ Acertaste un color.
        [shapes] ⭐ Acertaste una forma.
        [bold] ⭐ Te atreviste a señalar.
       *[company] ⭐ Gracias por sentarte a jugar.
    }
end-achievements = 🏅 Hay logros nuevos en <b>Mi resultado</b>.
own-rating = Tu nivel: { $rating } ({ $change }).
own-rating-is-new = Se afianza tras cinco partidas.
own-points = 👑 Puntos para el mes: { $points }.
own-achievements = 🏅 Nuevo: { $titles }
rules-family = Es una partida familiar. Quien tiene menos años empieza con 4 puntos, y el resto con 2. Suma todo el que encuentra la ficha. Quien empieza una ronda a 5 o más del primer puesto gana el doble en ella. Tras ocho rondas, cuando todos hayan volteado las mismas veces, gana quien tenga más puntos.
practice-rival = 🤖 Tu rival: { $name }.
vote-at-a-table = 🗳 <b>¿Qué había antes en { $tile }?</b> Elijan forma y color. Acaba { $when }.
button-vote-in-private = Votar en privado
flip-then-go-back = Luego vuelve a <b>{ $group }</b>. Esta ronda solo miras.
vote-in-a-visit = 🗳 <b>{ picture-vote }</b>
