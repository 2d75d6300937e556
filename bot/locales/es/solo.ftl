### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = A solas
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
solo-cover =
    🙈 <b>Ronda { $round } de { $rounds }: ¡ojos cerrados!</b>
    Tu cronómetro arranca cuando aparezca el nuevo tablero.
solo-race =
    ⚡ <b>Ronda { $round }: ¿qué ficha cambió?</b>
    Bien +2, mal −1. Tienes { $seconds } s.
solo-found = ✅ Encontraste { $tile } en { $time }.
solo-wrong = ❌ Era { $tile }. Señalaste { $own }.
solo-vote-ends = Acaba { $when }.
solo-round =
    Tus respuestas: { $moves }
    Esta ronda: { $gain }. Tus puntos: <b>{ $score }</b>.
solo-next-round = 👀 Estudia cómo quedó el tablero. Toca <b>Ya está</b>, o volteo otra { $when }.
solo-last-round = 🏁 ¡Esa fue la última ronda! Toca <b>Ya está</b> para ver tu resultado.
button-share = Compartir
refusal-round-goes-on = Una ronda no se puede pausar. La partida puede esperarte entre rondas.
picture-tile = Ficha
picture-shape = Forma
picture-colour = Color
