### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Empezar una fiesta: juega todo el grupo a la vez
button-my-score = Mis puntos
button-ranking = Clasificación
button-find-me = Mi puesto

## Rounds

party-placeholder = 🎉 ¡Fiesta! Juega todo el mundo, desde ya.
party-study =
    🎉 <b>¡Fiesta! Estudien el tablero:</b> volteo una galleta { $when }.
    Luego toquen la ficha que cambió. ¡No hace falta unirse!
party-cover =
    🙈 <b>Ronda { $round } de { $rounds }: ¡ojos cerrados!</b>
    Estoy volteando una galleta.
party-race =
    ⚡ <b>Ronda { $round }: ¿qué ficha cambió?</b>
    Bien +2, 1.º +3, mal −1. Acaba { $when }.
party-finders =
    { $count ->
        [0] Nadie acertó.
        [one] Acertó una persona.
       *[other] Acertaron { $count } personas.
    }
party-first = ⚡ Mejor tiempo: { $name }, { $time }
party-tallies = Aciertos de ficha: { $found } de { $count }. De galleta: { $named }.
party-nobody-yet = Aún no juega nadie. ¡Anímense!
party-climber = 📈 { $name } sube al n.º { $place }
party-next = 👀 Miren el tablero: volteo otra { $when }.
party-has-room = Cualquiera puede jugar.

## My score

party-own-round = Ronda { $round }: { $moves }. Eso da { $gain }.
party-own-place = Tus puntos: { $score }. Tu puesto: { $place } de { $count }.
party-own-none = Aún no tienes puntos. ¡Elige una ficha o vota, y ya estás dentro!
party-own-new =
    Ya estás dentro, con { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }. Tendrás puesto cuando acabe una ronda.
party-own-gone = Ya no estás en esta fiesta. Tus puntos: { $score }.
party-own-removed = Te expulsaron de esta fiesta. Tus puntos: { $score }.
party-not-played = No jugaste en esta fiesta.

## The end

party-many-win =
    🏆 <b>¡{ $count } personas comparten la victoria con { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }!</b>
party-nobody-came = 🏁 <b>Se acabó la fiesta:</b> nadie tocó nada en dos rondas.
party-everyone-left = 🏁 <b>Se acabó la fiesta:</b> no queda nadie.
party-no-winner = 🏁 <b>Se acabó la fiesta</b> y nadie ganó.
party-ended-early = Terminó antes porque nadie tocó nada en dos rondas.
party-for-fun = <i>El puesto que cuenta está en «{ button-my-score }».</i>
party-tie = <i>En un empate gana quien encontró más fichas y, luego, quien tardó menos.</i>
party-too-small = <i>Hacen falta { $fewest } personas para que cuente como victoria en /top.</i>
party-ranking = 🎉 <b>Clasificación</b> ({ $page } de { $pages })

## Commands

party-is-on = Aquí hay una fiesta y cualquiera puede jugar: elige una ficha cuando salgan los botones.
refusal-party-full = Esta fiesta está llena: ya entraron 500 personas. ¡Nos vemos en la próxima!
refusal-party-goes-on = Una fiesta no tiene pausas. Si te saltas una ronda, no pierdes nada.
refusal-not-the-opener = Solo un admin o quien abrió la fiesta puede cancelarla.

## Pictures

picture-party-round = Ronda { $round } de { $rounds }
picture-party-first = Mejor tiempo: { $time }
picture-party-nobody = Nadie la encontró
picture-party-found = Aciertos de ficha
picture-party-named = Aciertos de galleta
picture-for-fun = Por diversión
picture-party-of =
    { $count ->
        [one] fiesta de una persona
       *[other] fiesta de { $count } personas
    }

## Parties, in /top and /me

button-parties = Fiestas
top-parties = { $span } · fiestas
top-parties-empty = Aún no hay nadie en esta clasificación. ¡Envía /party y juega todo el grupo a la vez!
parties-rules = <i>Sumas un punto por cada persona a la que superes, y { $first } más por ganar. Para que haya victoria, deben jugar al menos { $fewest }.</i>
parties-best = <i>Cuentan tus { $games } mejores fiestas del mes.</i>
parties-latest = Últimas fiestas
parties-finish = { $day }: puesto <b>{ $place }</b> de { $count } · marca { $score }
figure-parties = Fiestas
figure-month-points = Puntos del mes
figure-score = Marca
figure-players = Personas
crowning-party = 👑 ¡La corona de las fiestas es para <b>{ $names }</b>!
rules-party = Todos juegan a la vez, y entras al señalar o votar. Cualquiera puede encontrar la ficha, y quien llega primero suma +1 extra. Tras siete rondas gana la puntuación más alta.
help-party =
    🎉 <b>Hay una fiesta en marcha.</b> Señala o vota bajo el tablero para unirte. No se puede pausar.
    /board la publica de nuevo
    /rules la explica
    /leave te saca de ella
    /stop la cancela (solo un admin o quien la abrió)

## News, hints, awards and look-ups

button-party-details = Detalles
party-new-leader = 👑 ¡{ $name } se pone en cabeza!
party-photo-finish = 📸 ¡Por un pelo! { $name } llegó antes.
party-fooled = 🙈 ¡Ese cambio engañó a todo el mundo!
party-hint-vote = 💡 Después, elige la galleta que había antes del cambio.
party-hint-study = 💡 Después, estudia otra vez el tablero: la ficha volteada se queda así.
party-award =
    { $award ->
        [quickest] ⚡ Tu acierto fue el más rápido de la fiesta: ¡{ $time }!
        [every-tile] 🎯 ¡Encontraste la ficha en todas las rondas!
        [cookies] 🍪 ¡Qué memoria! Galletas que acertaste enteras: { $count }.
        [tiles] 🎯 ¡Qué buen ojo! Fichas que encontraste: { $count }.
       *[every-round] 👏 ¡Jugaste todas las rondas!
    }
party-own-month = Tus puntos de fiestas este mes: { $points }.
party-not-your-link = Ese enlace no es tuyo, o la fiesta ya no existe. Toca «{ button-ranking }» bajo la fiesta, en su grupo.
party-line = { $place }. { $name }: { $score }
