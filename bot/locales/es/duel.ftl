### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Desafía a tus amigos con un enlace
duel-title = Duelos
duel-label = duelo { $tag }
button-duel = ⚔️ Iniciar un duelo
button-accept = Aceptar
button-rematch = 🔁 Revancha
button-duel-table = Ver resultados
button-no-rematches = No más revanchas
rules-duel = Juegas cinco rondas a solas, y tu rival juega las mismas. Gana quien tenga más puntos y, si hay empate, el menor tiempo.
duel-choose =
    ⚔️ <b>¡Desafía a alguien a un duelo!</b>
    Juega cinco rondas y envía un enlace para que juegue las mismas. ¿Qué tablero quieres?
duel-offer =
    ⚔️ <b>¡{ $name } te desafía!</b>
    ¿Puedes superar { $score } de { $best }?
duel-about = En cada una de las cinco rondas volteo una galleta en secreto. Encuéntrala y dime cuál había antes. Tienes un solo intento, y otras personas con este enlace verán tu nombre y tus puntos.
duel-rematch-offer =
    🔁 <b>¡{ $name } quiere la revancha!</b>
    ¿Puedes superar { $score } de { $best }?
duel-no-more = 🔕 Listo. Esta persona ya no puede enviarte revanchas.
duel-is-on = Ya tienes un duelo en marcha. Termínalo primero.
duel-why-not =
    { $why ->
       *[mistyped] El enlace de ese duelo está mal escrito o incompleto. Pídelo de nuevo.
        [expired] Ese duelo caducó. Un enlace dura 7 días.
        [erased] Ese duelo ya no existe, porque quien lo creó borró sus datos.
        [own] Ese duelo es tuyo. ¡Son tus amigos quienes deben aceptarlo!
        [played] Ya jugaste ese duelo, y hay un solo intento por persona.
        [full] Ese duelo está lleno. Un enlace admite { $people } personas.
        [private] Esa revancha es para otra persona.
        [stranger] No tengo registro de un duelo con esa persona, así que no puedo enviar la revancha.
        [refused] Tu rival no acepta revanchas. Aún puedes compartir un enlace.
        [asked] Ya le enviaste una revancha a esta persona. Falta su respuesta.
        [links] Tienes { $most } enlaces de duelo abiertos, que es el límite. Inténtalo cuando caduque alguno.
        [rematches] Tienes { $most } revanchas sin respuesta, que es el límite. Inténtalo cuando alguna se juegue o caduque.
    }
duel-study =
    👀 <b>Recuerda dónde está cada galleta.</b> Voy a voltear una en secreto.
    Toca <b>{ button-ready }</b>, o empezamos { $when }.
duel-rival-round = ⚔️ { $name }: { $gain }, y lleva <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Tu duelo te espera.</b>
    Ahora viene la ronda { $round } de { $rounds }, y llevas <b>{ $score }</b>.
duel-unfinished = 🛑 El duelo terminó antes de la última ronda, así que no se desafía a nadie.
duel-not-used = 🛑 El duelo terminó antes del primer cambio, así que conservas tu intento.
duel-ready =
    ⚔️ <b>Lograste { $score } de { $best }.</b> ¿Quién lo supera?
    Toca <b>{ button-share }</b> para desafiar hasta a { $people } personas.
duel-open-until = El enlace caduca: { $when }
duel-share = ⚔️ Logré { $score } de { $best } en Cookieflip. ¿Puedes ganarme?
duel-sent =
    🔁 <b>Lograste { $score } de { $best }.</b>
    Ahora le toca a { $name }. Te avisaré del resultado.
duel-result =
    { $result ->
        [won] 🏆 <b>¡Ganaste!</b> Lograste { $own }, y { $name } logró { $theirs }.
        [lost] ⚔️ <b>Gana { $name }</b> con { $theirs }. Tú lograste { $own }.
       *[drawn] 🤝 <b>¡Empate!</b> Lograste { $own }, y { $name } logró { $theirs }.
    }
duel-by-time = Decide el menor tiempo.
duel-untimed = Con el tablero en palabras, el tiempo no cuenta.
duel-cut-short = El duelo quedó sin terminar, así que cuentan los puntos que había.
duel-tally = Victorias: tú <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
duel-place = Tu puesto en este enlace: <b>{ $place }</b> de { $count }.
duel-gathered =
    ⚔️ <b>Tu puesto en tu duelo: { $place } de { $count }.</b>
    Los nuevos resultados salen aquí. Toca un nombre para la revancha.
duel-table = ⚔️ <b>Duelo</b> · desafío de { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = en texto
duel-players = Participantes: { $count }
duel-record = ⚔️ <b>Tus duelos</b> · ganados: { $wins }, perdidos: { $losses }, empatados: { $draws }
picture-duel = Duelo
picture-duel-anybody = ¿Quién se atreve?
picture-duel-points = Puntos
picture-duel-time = Tiempo
picture-duel-won = Ganados
picture-duel-lost = Perdidos
picture-duel-drawn = Empates
duel-card =
    ⚔️ <b>¡{ $name } desafía a todo el grupo!</b>
    Cinco rondas, en mi chat privado. ¿Quién supera { $score } de { $best }?
duel-card-waiting =
    ⚔️ <b>¡{ $name } quiere un duelo!</b>
    { $name }, toca abajo y juega cinco rondas. Luego el desafío se abre aquí para todos.
duel-card-gone = ⚔️ Este desafío se retiró.
achievement-duellist = En guardia
achievement-duellist-how = juega hasta el final un duelo contra alguien.
achievement-duel-win = Touché
achievement-duel-win-how = gana un duelo.
achievement-duel-crowd = Contra todos
achievement-duel-crowd-how = logra que cinco personas jueguen el enlace de tu duelo.
