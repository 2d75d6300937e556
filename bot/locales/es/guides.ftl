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
picture-step-point-text = Corre a la que cambió: +2, o −1 si fallas.
picture-step-vote = Vota
picture-step-vote-text = ¿Qué había antes? Forma +1, color +1.

## The command menus

command-start = Elige un juego
command-rules = Cómo se juega
command-help = Qué sé hacer

## Guides

greeting =
    🍪 <b>¡Hola! Soy Cookieflip,</b> un juego de memoria: hay que encontrar la galleta volteada.
    ¿A qué jugamos? No necesito permisos de admin.
help-group = Si se me escapa un comando, añádele mi nombre: /play@{ $bot }
help-private = 🍪 Juega aquí por tu cuenta o añádeme a un grupo.
rules-heading = 🍪 <b>Cómo jugar</b>
rules-credit = <i>Adaptación no oficial de un juego de mesa de Piotr Siłka, publicado por Egmont Polska.</i>
picture-step-bot-flips = Volteo una ficha en secreto.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Partida de 2 a 8
        [party] 🎉 Fiesta para todo el grupo
        [daily] 🧩 Reto de hoy
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = Cada ficha tiene una galleta en cada cara.
