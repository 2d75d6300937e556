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
moment = { $day }, { $time } ({ $place })
deadline = ⏳ Plazo: { $when }
game-label =
    { $mode ->
        [live] partida en vivo { $tag }
        [party] fiesta { $tag }
       *[long] partida larga { $tag }
    }
practice-title = Práctica
untitled-group = Grupo sin nombre

## Buttons

button-im-back = Ya volví
button-ready = Ya está
button-pass = Paso
button-back = Volver a { $group }
button-play-again = Otra partida

## A round

score = { $name }: <b>{ $score }</b>
placeholder-board = 🍪 Poniendo la mesa…
placeholder-reveal = 🍪 Fin de la ronda { $round }. Ahora, la solución…
it-was = 🎯 <b>Era { $tile }.</b>
vote =
    { $to ->
        [group] 🗳 <b>¿Qué había antes en { $tile }?</b> Elijan forma (+1) y color (+1).
       *[person] 🗳 <b>¿Qué había antes en { $tile }?</b> Elige forma (+1) y color (+1).
    }
vote-live = Voto secreto. Acaba { $when }.
reveal =
    { $shape ->
        [heart] 🍪 <b>Ronda { $round }: bajo { $tile } había un { cookie }.</b>
        [star] 🍪 <b>Ronda { $round }: bajo { $tile } había una { cookie }.</b>
        [circle] 🍪 <b>Ronda { $round }: bajo { $tile } había un { cookie }.</b>
        [moon] 🍪 <b>Ronda { $round }: bajo { $tile } había una { cookie }.</b>
       *[square] 🍪 <b>Ronda { $round }: bajo { $tile } había un { cookie }.</b>
    }
raced-took = { $tile } { $time } { $mark }
raced-first = { $tile } { $time } { $mark } mejor tiempo
raced-second =
    { $result ->
        [beaten] { $tile }, pero { $time } tarde
       *[spared] sin castigo: alguien señaló { $tile } { $time } antes
    }
raced-no-tile =
    { $result ->
        [passed] paso
        [silent] sin señalar
        [away] ausente
        [beaten] alguien se adelantó
        [late] respuesta tardía
       *[unrecorded] sin ficha
    }
missed-deadline = se pasó el plazo
half-shape = forma
half-colour = color
reveal-last = 🏁 ¡Esa fue la última ronda!

## Absences and pauses

out-of-date = Este mensaje ya no está al día y es demasiado viejo para que lo borre.
out-of-date-scores = Así iban los puntos:

## Long games

private-heading = <b>{ $group }</b> · { $game } · ronda { $round }
own-no-tile =
    { $result ->
        [passed] 🎯 Era { $tile }. Pasaste y no pierdes nada.
        [late] 🎯 Era { $tile }. Señalaste tarde y no pierdes nada.
       *[silent] 🎯 Era { $tile }. No señalaste y no pierdes nada.
    }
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
end-for-fun = 🎈 <b>Solo por diversión, la mejor marca: { $names }, { $score }.</b>
end =
    { $termination ->
        [too_few_players] 🏁 <b>Fin de la partida:</b> queda muy poca gente.
        [stopped] 🛑 <b>La partida se canceló.</b>
        [lobby_closed] 🍪 <b>Esta sala se cerró</b> sin partida.
       *[chat_unreachable] 🏁 <b>Fin de la partida:</b> no pude enviar aquí el tablero.
    }
verdict =
    { $basis ->
        [played_out] Esta partida cuenta.
        [cut_short] Cuenta tal como iba tras la ronda { $round }.
        [removal] Cuenta tal como iba tras la ronda { $round }, cuando hubo una expulsión.
        [walkover] Cuenta. Quien salió o se ausentó queda detrás.
        [too_early] No cuenta: terminó antes de acabar la ronda 2.
        [unplayed] No cuenta: nadie jugó.
        [level] No cuenta: nadie iba delante.
        [no_points] No cuenta: nadie ganó un punto.
        [agreed] No cuenta: quien iba delante quiso terminarla.
       *[called_off] No cuenta.
    }
for-fun = 🎈 El resultado ya está fijado. ¡Sigan por diversión!
place-that-counts = El puesto que cuenta para ti: { $place }.

## Toasts

toast-joined = ¡Ya estás dentro!
toast-back = ¡Qué bueno verte! Estás en la partida.
toast-paused = En pausa.
toast-will-pause = Haré la pausa cuando acabe esta ronda.
toast-resumed = ¡Seguimos!
toast-left = Dejaste la mesa.
toast-started = ¡Allá vamos!
toast-new-game = Hay mesa nueva y ya tienes asiento.
toast-done = Hecho.
toast-ready = ¡Ya está!
toast-ready-waiting = ¡Ya está! Esperando a { $names }.
toast-flipped = Volteaste { $tile }.
toast-passed = Pasas. No pierdes nada.
toast-pointed = { $tile } es tuya, en { $time }.
toast-pointed-at = Señalaste { $tile } en { $time }.
toast-beaten = { $name } se te adelantó en { $tile } por { $time }. No pierdes nada.
toast-try-again = Pasa, o señala otra si crees que no es esa.
toast-voted = Tu voto: { cookie }.
toast-voted-shape = Tu voto: { shape }, falta el color.
toast-voted-colour = Tu voto: { colour }, falta la forma.
toast-unknown-button = Ese botón ya no funciona.
toast-slow-down = ¡Más despacio! Prueba otra vez en un momento.
toast-failed = Algo me salió mal y ese toque no contó.
refusal-game-over = Esa partida ya terminó.
refusal-too-late = Ese botón es de antes: la partida ya avanzó. No pierdes nada.
refusal-already-started = La partida ya empezó.
refusal-no-rejoining = Saliste de esta partida, así que no puedes volver. ¡Nos vemos en la próxima!
refusal-removed = Te expulsaron de esta partida. ¡Nos vemos en la próxima!
refusal-not-started = La partida aún no ha empezado.
refusal-not-playing = No estás en esta partida. ¡Únete a la próxima!
refusal-already-pointed = Ya señalaste.
refusal-race-closed = La carrera terminó. No pierdes nada.
refusal-vote-closed = La votación ya cerró.
refusal-already-paused = La partida ya está en espera.
refusal-not-paused = La partida no está en pausa.
refusal-not-your-pause = Solo quien pidió la pausa puede terminarla antes.
refusal-not-yourself = No puedes expulsarte. Para irte, envía /leave.
refusal-already-gone = Esa persona ya no está en la partida.
refusal-joined-too-late = Te uniste tarde, así que eso lo decide el resto de la mesa o un admin.
refusal-needs-an-admin = Con tan poca gente, solo un admin puede expulsar a alguien.

## Pictures

picture-welcome = Halla el cambio. Recuerda la galleta.
picture-study =
    { $to ->
        [group] Estudien el tablero
       *[person] Estudia el tablero
    }
picture-race = ¿Qué ficha cambió?
picture-vote = ¿Qué había antes en { $tile }?
picture-eyes = ¡Ojos cerrados!
picture-eyes-text = Alguien voltea una galleta…
picture-covered = ¡Sin mirar!
picture-covered-text = Las galletas están tapadas
picture-paused = Pausa
picture-deserted = Falta gente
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
        [late] tarde
       *[unrecorded] ninguna
    }
picture-reveal = Ronda { $round }
picture-under = Bajo { $tile }
picture-winner =
    { $count ->
        [one] ¡Gana { $name }!
       *[other] ¡Empate en cabeza!
    }

## Games

refusal-no-room = ¡Tengo los hornos llenos! Prueba otra vez en unos minutos.
