### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Así es una ronda
picture-step-study = Estudia
picture-step-study-text = Recuerda dónde está cada galleta.
picture-step-flip = Ojos cerrados
picture-step-flip-text = Alguien voltea una ficha en secreto.
picture-step-point = Señala
picture-step-point-text = Corre a la ficha cambiada: +2, o −1 si fallas.
picture-step-vote = Vota
picture-step-vote-text = ¿Qué había antes? Forma +1, color +1.

## The command menus

command-start = Practica o añádeme a un grupo
command-rules = Cómo se juega
command-help = Qué sé hacer

## Guides

greeting =
    🍪 <b>¡Hola! Soy Cookieflip,</b> un juego de memoria: hay que encontrar la galleta volteada.

    /play@{ $bot } empieza una partida de cinco minutos para unas pocas personas; /party@{ $bot }, una para todo el grupo, y /longgame@{ $bot }, una de varios días. /rules@{ $bot } explica cómo se juega. No necesito permisos de admin.
help-group =
    🍪 <b>Cookieflip</b>
    /play empieza una partida en vivo, de unos cinco minutos
    /party empieza una fiesta, para todo el grupo a la vez
    /longgame empieza una partida de varios días
    /daily publica el reto de hoy y su clasificación
    /board vuelve a mostrar la partida
    /pause pausa una partida en vivo entre rondas
    /leave te saca de ella, y /kick expulsa a alguien
    /stop la cancela, si lo pide un admin o la mayoría de la mesa
    /top muestra la clasificación, y /me, tus estadísticas
    /settings tiene idioma, ritmo y reglas de la casa, para admins
    /rules explica el juego
    /privacy cuenta qué guardo

    Si se me escapa un comando, añádele mi nombre: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> se juega en grupos: añádeme a uno y envía allí /play, /party o /longgame. En este chat volteas, votas y juegas tus turnos de partidas largas.

    /daily es el reto de hoy, y /play, una práctica
    /games muestra tus partidas y abre un turno pendiente
    /leave te saca de una partida
    /me muestra tus estadísticas, y /top, la clasificación de tus grupos
    /settings tiene tu idioma, zona horaria y horas de silencio
    /rules explica el juego
    /privacy cuenta qué guardo, y /forgetme lo borra
rules =
    🍪 <b>Cómo se juega</b>
    Hay 16 fichas, con una galleta en cada cara. Todos empiezan con 2 puntos.

    <b>1. Voltear.</b> Se tapa el tablero y alguien voltea una ficha en secreto.
    <b>2. Señalar.</b> El resto corre a tocar la ficha que cambió. Bien <b>+2</b>, mal <b>−1</b>, Paso 0. Cada ficha es de quien la toca primero.
    <b>3. Votar.</b> Luego votan en secreto qué galleta había antes. Forma <b>+1</b>, color <b>+1</b>.

    Quien voltea no suma puntos, y después voltea la siguiente persona. Cuando alguien llega a { $target ->
        [one] { $target } punto
       *[other] { $target } puntos
    }, gana quien tenga más. Nadie baja de cero.

    <i>Adaptación no oficial de un juego de mesa de Piotr Siłka, publicado por Egmont Polska.</i>
