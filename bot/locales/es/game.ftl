### Machine-made translation from English, which no native speaker has checked yet.
###
### A game's screens and toasts.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.
###
### For Spain and Latin America alike: "tú", never "vosotros"; "tocar", not "pulsar"; and the
### computer is "la máquina". No adjective or participle agrees with a player or with the bot.
###
### Glossary
###   tile: ficha
###   cookie: galleta
###   board: tablero
###   flip: voltear
###   flipper: quien voltea
###   point at: señalar
###   race: carrera
###   vote: voto, votar
###   round: ronda
###   reveal: solución
###   lobby: sala
###   seat: asiento
###   live game: partida en vivo
###   long game: partida larga
###   practice: práctica
###   away: ausente
###   pass: pasar
###   points: puntos
###   leaderboard: clasificación
###   rating: nivel
###   party: fiesta
###   daily puzzle: reto diario
###   streak: racha
###   game night: noche de juegos
###   champion: número uno

## Words

brand = Cookieflip
language-name = Español
shape =
    { $shape ->
        [heart] corazón
        [star] estrella
        [circle] círculo
       *[square] cuadrado
    }
colour =
    { $colour ->
        [blue] azul
        [red] rojo
        [yellow] amarillo
       *[green] verde
    }
    .feminine =
        { $colour ->
            [blue] azul
            [red] roja
            [yellow] amarilla
           *[green] verde
        }
cookie =
    { $shape ->
        [heart] { shape } { colour }
        [star] { shape } { colour.feminine }
        [circle] { shape } { colour }
       *[square] { shape } { colour }
    }
computer-name =
    { $level ->
        [easy] Máquina (fácil)
        [normal] Máquina (normal)
       *[hard] Máquina (difícil)
    }
player-number = Persona { $number }
presence =
    { $presence ->
        [away] ausente
        [removed] expulsión
        [dropped] fuera
       *[left] se fue
    }
seconds = { NUMBER($seconds, minimumFractionDigits: 2, maximumFractionDigits: 2) } s
split-second = un instante
in-seconds = en { $seconds } s
in-minutes = en { $minutes } min
duration =
    { $hours ->
        [72] 3 días
       *[other] { $hours } h
    }
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Plazo: { $when }
game-label =
    { $mode ->
        [live] partida en vivo { $tag }
        [party] fiesta { $tag }
        [daily] reto diario { $tag }
       *[long] partida larga { $tag }
    }
practice-title = Práctica
untitled-group = tu grupo

## Buttons

button-join = Unirme
button-leave = Salir
button-youngest = Tengo menos años
button-add-computer = Añadir máquina
button-change-level = { $computer } ↻
button-remove-computer = Quitar
button-start = Empezar
button-more-seats = ➕ Más asientos
button-im-back = Ya volví
button-pause = ⏸ Pausa
button-resume = Seguir
button-tell-me = 🔔 Avísame
button-tell-me-next = 🔔 Avísame la próxima
button-ready = Ya está
button-pass = Paso
button-take-turn = Jugar mi turno
button-open-turn = Abrir chat privado
button-back = Volver a { $group }
button-play-again = Otra partida
button-shape =
    { $shape ->
        [heart] ♡ Corazón
        [star] ☆ Estrella
        [circle] ○ Círculo
       *[square] □ Cuadrado
    }
button-colour =
    { $colour ->
        [blue] 🔵 Azul
        [red] 🔴 Rojo
        [yellow] 🟡 Amarillo
       *[green] 🟢 Verde
    }

## Lobby

lobby-live =
    🍪 <b>¿Quién juega a Cookieflip?</b>
    Alguien voltea una galleta en secreto. El resto corre a encontrarla y luego vota cuál había antes. Son unos cinco minutos, a { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }.
lobby-long =
    🍪 <b>¿Quién juega una partida larga de Cookieflip?</b>
    Alguien voltea una galleta en secreto. El resto pasa un minuto por mi chat privado, cuando pueda, y la busca contra reloj. Hay { $wait } por turno y se juega a { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }.
lobby-relaxed = 🐢 Ritmo tranquilo: el triple de tiempo para pensar.
lobby-equal-turns = ⚖️ Todos voltean el mismo número de veces.
lobby-every-finder = 🤝 Todo acierto suma: +2, y +1 extra para el más rápido.
lobby-seats = <b>Asientos ocupados: { $taken } de { $seats }</b>
flips-first = empieza
lobby-waiting = Toca <b>Unirme</b> para sentarte. También se abre mi chat privado, que es donde volteas.
lobby-ready = Aún hay asientos. Cuando no falte nadie, cualquiera de la mesa toca <b>Empezar</b>.
lobby-full = La mesa está llena. Cualquiera de la mesa puede tocar <b>Empezar</b>.
lobby-could-grow = La mesa está llena. Cualquiera de la mesa puede tocar <b>Empezar</b>, o <b>➕ Más asientos</b> para que quepan ocho.
lobby-rematch = 🔁 ¡Revancha! Llamando a { $names }.
lobby-closes = ⏳ La sala cierra: { $when }
lobby-alert = 🔔 Me pediste que te avisara: hay una sala abierta en <b>{ $group }</b> ({ $game }).

## A round

scores-heading = <b>Puntos</b> (jugamos a { $target })
last-lap = 🏁 <b>Ya se llegó a { $target }.</b> Seguimos hasta que todos hayan volteado las mismas veces.
score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Poniendo la mesa…
placeholder-reveal = 🍪 Fin de la ronda { $round }. Ahora, la solución…
study =
    👀 <b>Estudia el tablero.</b> Recuerda dónde está cada galleta: { $name } va a voltear una en secreto.
    Toca <b>Ya está</b> cuando lo tengas, o empezamos { $when }.
cover =
    🙈 <b>Ronda { $round }: ¡ojos cerrados!</b>
    { $name } está volteando una ficha. No te vayas: ya viene el tablero cambiado.
cover-flipper = { $name }, elígela en mi chat privado. El tiempo acaba { $when }.
cover-flip-here = { $name }, no puedo escribirte en privado, así que toca una ficha aquí abajo. Solo tú verás cuál. El tiempo acaba { $when }.
flip = 🤫 <b>¡Te toca voltear!</b> Toca una ficha, mejor una que nadie recuerde. El tiempo acaba { $when }.
flipped-by-you = ✅ Ficha volteada. Esta ronda solo miras.
flipped-by-bot = ⌛ Se acabó el tiempo y volteé una ficha por ti. Esta ronda solo miras.
tap-if-here = Tras dos rondas sin tocar nada, dejo de esperarte.
i-flipped =
    { $why ->
        [flipper_gone] 👋 Alguien se fue: volteé yo.
       *[timed_out] ⌛ Se acabó el tiempo: volteé yo.
    }
go-back =
    { $mode ->
        [live] Vuelve a <b>{ $group }</b> para ver qué pasa.
       *[long] La solución saldrá en <b>{ $group }</b> cuando todos hayan jugado.
    }
race =
    ⚡ <b>Ronda { $round }: ¿qué ficha cambió?</b>
    Bien +2, mal −1. Acaba { $when }.
it-was = 🎯 <b>Era { $tile }.</b>
claim = { $mark } { $name }: { $tile } en { $time }, { $points }
nobody-pointed = Nadie señaló.
vote = 🗳 <b>¿Qué galleta había antes en { $tile }?</b> Elige forma y color: +1 por acierto.
vote-live = Voto secreto. Acaba { $when }.
# No article, as it could not agree with a cookie that arrives as text.
reveal = 🍪 <b>Ronda { $round }. Bajo { $tile } había: { $cookie }.</b>
flipper-did =
    { $how ->
        [chosen] ficha volteada
        [timed_out] se acabó el tiempo y volteé yo
        [flipper_gone] se fue y volteé yo
       *[unrecorded] turno de voltear
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } mejor tiempo
raced-second =
    { $result ->
        [beaten] tarde a { $tile } por { $time }
       *[spared] sin castigo: alguien señaló { $tile } { $time } antes
    }
raced-no-tile =
    { $result ->
        [passed] paso
        [silent] sin señalar
        [away] ausente
        [beaten] alguien se adelantó
       *[unrecorded] sin ficha
    }
half-shape = forma
half-colour = color
just-joined = se unió
own-result = 🍪 <b>Tu ronda { $round }:</b> { $did }. Eso da { $gain }, y llevas <b>{ $score }</b>.
dropped =
    { $count ->
        [one] 💤 { $names } se perdió dos rondas seguidas y queda fuera de la partida.
       *[other] 💤 { $names } se perdieron dos rondas seguidas y quedan fuera de la partida.
    }
reveal-next = 👀 Estudia otra vez el tablero: ahora voltea { $name }. Toca <b>Ya está</b>, o seguimos { $when }.
reveal-deserted = 👀 Falta gente para otra ronda, así que la partida esperará.
reveal-last = 🏁 ¡Esa fue la última ronda!

## Absences and pauses

warned = ⚠️ Sin jugar en la ronda { $round }: { $names }. Una más y dejo de esperar.
went-away =
    { $count ->
        [one] 💤 { $names } está ausente, pero conserva asiento y puntos. Basta un toque para volver.
       *[other] 💤 { $names } están ausentes, pero conservan asiento y puntos. Basta un toque para volver.
    }
you-are-warned = ⚠️ <b>¿Sigues ahí?</b> Te perdiste una ronda. Una más y la partida seguirá sin esperarte. Basta con tocar cualquier botón.
you-are-away = 💤 <b>Estás ausente.</b> Te perdiste dos rondas seguidas y la partida ya no te espera. Conservas tu asiento y tus puntos: toca <b>Ya volví</b> para seguir jugando.
paused =
    ⏸ <b>Pausa</b> pedida por { $name }.
    Cualquiera de la mesa toca <b>Seguir</b>, o continuamos { $when }. Antes podrás ver de nuevo el tablero.
deserted =
    💤 <b>Falta gente.</b> Sin noticias de: { $names }.
    Toca <b>Ya volví</b> y seguimos.
deserted-ends = Si no, la partida termina { $when }.
deserted-until = Si no, la partida termina: { $when }
out-of-date = Este mensaje ya no está al día y es demasiado viejo para que lo borre. Así iban los puntos:

## Practice, and the hints in its first round

hint-study = 💡 Nadie recuerda las dieciséis. Apréndete una o dos filas y busca parejas.
hint-cover = 💡 Cuando quite el mantel, habrá cambiado una sola galleta.
hint-race = 💡 ¿Dudas? Paso no resta.
hint-vote = 💡 Vota por la que desapareció.
hint-reveal = 💡 La ficha volteada se queda así. Quien voltea no suma puntos, así que en tu turno elige una difícil.
practice-study = 👀 <b>Estudia el tablero.</b> Recuerda dónde está cada galleta: la máquina va a voltear una en secreto. Tómate tu tiempo y toca <b>Ya está</b>.
practice-flip = 🤫 <b>¡Te toca voltear!</b> Toca una ficha y la máquina intentará encontrarla.
practice-flipped = 🙈 <b>Ronda { $round }:</b> ya volteaste, así que ahora solo miras.
practice-watch-race = 👀 <b>Ronda { $round }:</b> la máquina busca la ficha que volteaste…
practice-vote = Tómate tu tiempo.
practice-watch-vote = 🗳 Ahora la máquina intenta adivinar qué había antes en { $tile }…
practice-next = 👀 Estudia otra vez el tablero: ahora le toca voltear a la máquina. Toca <b>Ya está</b> cuando lo tengas.
practice-your-flip-next = 👀 Ahora volteas tú. Toca <b>Ya está</b> cuando quieras.

## Long games

long-heading = <b>Ronda { $round }</b> · { $game }
long-awaiting-flip = Esperando a que { $name } voltee una ficha en mi chat privado.
long-awaiting-visits = Aún sin jugar su turno en mi chat privado: { $names }.
has-flipped = { $name } ya volteó una ficha.
long-all-played = Ya jugaron todos.
long-study = Puedes estudiar este tablero hasta que alguien empiece su turno.
long-covered = El tablero queda tapado hasta la solución.
private-heading = <b>{ $group }</b> · { $game } · ronda { $round }
reminder = ⏰ <b>Recuerda:</b> se acaba el tiempo.
flip-long = 🤫 <b>¡Te toca voltear!</b> Toca la ficha que quieras.
invite = 🍪 <b>¡Tu turno!</b> Es un minuto: estudia el tablero anterior, encuentra el cambio contra reloj y vota.
look = 👀 <b>Así estaba el tablero antes del cambio.</b> Toca <b>Ya está</b> cuando te lo sepas, o seguimos { $when }.
look-used-up = Ya usaste tu tiempo con el tablero anterior, así que pasamos directo al cambiado.
visit-cover = 🙈 <b>Ojos cerrados…</b> Tu cronómetro arranca cuando aparezca el tablero cambiado.
visit-race =
    ⚡ <b>¿Qué ficha cambió?</b> ¡Corre!
    Bien +2, mal −1. Acaba { $when }.
own-right = ✅ Encontraste { $tile } en { $time }. Vale +2, salvo que alguien tarde menos.
own-found = ✅ Encontraste { $tile } en { $time }. Vale +2, y +1 extra si nadie tarda menos.
own-wrong = ❌ Era { $tile }. Señalaste { $own } en { $time }.
own-no-tile =
    { $result ->
        [passed] 🎯 Era { $tile }. Pasaste y no pierdes nada.
       *[silent] 🎯 Era { $tile }. No señalaste y no pierdes nada.
    }
vote-is-in = 🗳 Ya tengo tu voto: <b>{ $vote }</b>. Puedes cambiarlo hasta que acabe la ronda.
vote-half-in = 🗳 Tu voto por ahora: <b>{ $vote }</b>.
reveal-to-come = Tu resultado aparecerá aquí.
result-next = Ahora voltea { $name }, y luego te aviso.
result-deserted = Falta gente para otra ronda, así que la partida está en espera.
plan = 🤫 <b>En la próxima volteas tú.</b> Toca ya tu ficha y nadie tendrá que esperarte.
call-out = { $name }, es tu turno, pero no puedo escribirte en privado. El botón abre el chat.
call-out-flip = { $name }, te toca voltear, pero no puedo escribirte en privado. Toca una ficha aquí abajo: solo tú verás cuál. Para jugar las demás rondas, abre mi chat privado.
group-is-shut = ⚠️ No puedo escribir en <b>{ $group }</b>, así que tu partida larga está detenida. Pide a un admin que me deje enviar mensajes y fotos, o que reabra el tema. Si no, la partida termina: { $when }

## The end

end-won =
    🏆 <b>¡{ $names } { $count ->
        [one] gana
       *[other] comparten la victoria
    } con { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }!</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Fin de la partida:</b> queda muy poca gente.
        [stopped] 🛑 <b>La partida se canceló.</b>
        [lobby_closed] 🍪 <b>Esta sala se cerró</b> sin partida.
       *[chat_unreachable] 🏁 <b>Fin de la partida:</b> no pude enviar aquí el tablero.
    }
end-lobby-lapsed = 🍪 <b>Esta sala se cerró:</b> nadie tocó Empezar a tiempo.
end-lobby-emptied = 🍪 <b>Esta sala se cerró:</b> no quedó nadie.
end-nobody-came-back = 🏁 <b>Fin de la partida:</b> nadie volvió y queda muy poca gente.
end-left-waiting = 🛑 <b>La partida se canceló</b> tras esperarte un día. No cuenta.
end-after-removal = 🛑 <b>La partida se canceló:</b> tras una expulsión, queda muy poca gente. No cuenta.
end-bot-removed = 🏁 <b>Fin de la partida:</b> me sacaron del chat.
end-could-not-post = 🏁 <b>Fin de la partida:</b> no pude escribir en el grupo. Quizá cerraron el tema o me silenciaron. No cuenta.
you-won =
    🏆 <b>¡Ganas con { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }!</b>
you-were-removed = 🚪 Te expulsaron de esta partida. Para ti no cuenta.
joined-late = se unió tarde: su nivel no cambia
rating = nivel { $rating }
unrated =
    { $reason ->
        [computer] <i>No cuenta para el nivel: jugó una máquina.</i>
       *[same-line-up] <i>No cuenta para el nivel: esta mesa ya jugó hoy las tres partidas que cuentan.</i>
    }
achievement-earned = 🏅 <b>{ $achievement }</b>: { $names }
achievements-many = 🏅 ¡Cuántos logros nuevos! Mira los tuyos con /me.

## Toasts

toast-joined = ¡Ya estás dentro!
toast-joined-late = ¡Ya estás dentro! Juegas desde la próxima ronda, con 2 puntos.
toast-more-seats = Ahora hay ocho asientos. Toca Unirme para ocupar uno.
toast-back = ¡Qué bueno verte! Estás en la partida.
toast-paused = En pausa.
toast-will-pause = Haré la pausa cuando acabe esta ronda.
toast-resumed = ¡Seguimos!
toast-too-many-alerts = Aquí ya hay demasiada gente esperando un aviso.
alert-set = 🔔 Te avisaré una vez, en privado, cuando se abra la próxima sala del grupo.
toast-left = Dejaste la mesa.
toast-youngest = Empiezas volteando tú.
toast-started = ¡Allá vamos!
toast-new-game = Hay mesa nueva y ya tienes asiento.
toast-done = Hecho.
toast-ready = ¡Ya está!
toast-ready-waiting = ¡Ya está! Esperando a { $names }.
toast-flipped = Volteaste { $tile }.
toast-planned = Voltearás { $tile } en la próxima ronda.
toast-visit = Así estaba el tablero antes del cambio.
toast-passed = Pasas. No pierdes nada.
toast-pointed = { $tile } es tuya, en { $time }.
toast-pointed-at = Señalaste { $tile } en { $time }.
toast-beaten = { $name } se te adelantó en { $tile } por { $time }. No pierdes nada.
toast-voted = Tu voto: { $vote }.
voted-shape = { $shape }, falta el color
voted-colour = { $colour }, falta la forma
toast-unknown-button = Ese botón ya no funciona.
toast-slow-down = ¡Más despacio! Prueba otra vez en un momento.
toast-failed = Algo me salió mal y ese toque no contó.
refusal-game-over = Esa partida ya terminó.
refusal-too-late = La partida ya avanzó desde ese botón. No pierdes nada.
refusal-already-started = La partida ya empezó.
refusal-already-seated = Ya tienes asiento.
refusal-table-full = La mesa está llena. La próxima vez, en /party caben todos.
refusal-lobby-full = La mesa está llena. Toca Más asientos para ampliarla.
refusal-no-rejoining = Saliste de esta partida o te expulsaron, así que no puedes volver. ¡Nos vemos en la próxima!
refusal-join-first = Aún no estás en esta partida. ¡Toca Unirme entre rondas!
refusal-from-next-round = Juegas desde la próxima ronda.
refusal-not-started = La partida aún no ha empezado.
refusal-not-seated = Primero toca Unirme.
refusal-not-playing = No estás en esta partida. ¡Únete a la próxima!
refusal-needs-players = Hacen falta dos. Espera a alguien o añade una máquina.
refusal-not-the-flipper = No te toca voltear.
refusal-flipper-sits-out = Volteaste tú, así que esta ronda solo miras.
refusal-already-flipped = La ficha ya está elegida.
refusal-flipped-for-you = Se acabó el tiempo y volteé una ficha por ti.
refusal-already-pointed = Ya señalaste.
refusal-race-closed = La carrera terminó. No pierdes nada.
refusal-vote-closed = La votación ya cerró.
refusal-no-second-look = Ya viste el tablero cambiado.
refusal-no-pausing = Esta partida no necesita pausa: te espera.
refusal-no-pauses-left = Esta partida ya tuvo sus dos pausas.
refusal-already-paused = La partida ya está en espera.
refusal-about-to-pause = Ya habrá una pausa cuando acabe esta ronda.
refusal-not-paused = La partida no está en pausa.
refusal-not-yourself = No puedes expulsarte. Para irte, envía /leave.
refusal-already-gone = Esa persona ya no está en la partida.
refusal-joined-too-late = Te uniste tarde, así que eso lo decide el resto de la mesa o un admin.
refusal-needs-an-admin = Con tan poca gente, solo un admin puede expulsar a alguien.

## Pictures

picture-welcome = Halla el cambio. Recuerda la galleta.
picture-study = Estudia el tablero
picture-flip = Elige qué ficha voltear
picture-plan = Elige tu próxima ficha
picture-race = ¿Qué ficha cambió?
picture-vote = ¿Qué había antes en { $tile }?
picture-eyes = ¡Ojos cerrados!
picture-eyes-text = Alguien voltea una galleta…
picture-covered = ¡Sin mirar!
picture-covered-text = Las galletas están tapadas
picture-paused = Pausa
picture-deserted = Falta gente
picture-watch = Turno de la máquina
picture-flipper-did =
    { $how ->
        [chosen] volteó
        [timed_out] sin tiempo: volteé yo
        [flipper_gone] se fue: volteé yo
       *[unrecorded] descansó
    }
picture-no-tile =
    { $result ->
        [beaten] tarde
        [spared] a salvo
        [passed] pasó
        [silent] no señaló
        [away] ausente
       *[unrecorded] ninguna
    }
picture-reveal = Ronda { $round }
picture-under = Bajo { $tile }
picture-winner =
    { $count ->
        [one] ¡Gana { $name }!
       *[other] ¡Empate en cabeza!
    }
picture-rounds =
    { $rounds ->
        [one] tras una ronda
       *[other] tras { $rounds } rondas
    }
picture-rules = Así es una ronda
picture-step-study = Estudia
picture-step-study-text = Recuerda dónde está cada galleta.
picture-step-flip = Ojos cerrados
picture-step-flip-text = Alguien voltea una ficha en secreto.
picture-step-point = Señala
picture-step-point-text = Corre a la ficha cambiada: +2, o −1 si fallas.
picture-step-vote = Vota
picture-step-vote-text = ¿Qué había antes? Forma +1, color +1.
