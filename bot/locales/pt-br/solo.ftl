### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = Solo
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } s
solo-cover =
    🙈 <b>Rodada { $round } de { $rounds }: olhos fechados!</b>
    Seu cronômetro dispara quando o tabuleiro alterado aparecer.
solo-race =
    ⚡ <b>Rodada { $round }: qual peça mudou?</b>
    Acerto +2, erro −1. Você tem { $seconds } s.
solo-found = ✅ Você achou { $tile } em { $time }.
solo-wrong = ❌ Era { $tile }. Você apontou { $own }.
solo-vote-ends = Acaba { $when }.
solo-round =
    Suas respostas: { $moves }
    Nesta rodada: { $gain }. Seu placar: <b>{ $score }</b>.
solo-next-round = 👀 Estude como ficou o tabuleiro. Toque em <b>Tudo certo</b>, ou viro outro biscoito { $when }.
solo-last-round = 🏁 Essa foi a última rodada! Toque em <b>Tudo certo</b> para ver seu resultado.
button-share = Compartilhar
refusal-round-goes-on = Não dá para pausar uma rodada. A partida pode esperar entre as rodadas.
picture-tile = Peça
picture-shape = Forma
picture-colour = Cor
