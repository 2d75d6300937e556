### Machine-made translation from English, which no native speaker has checked yet.
### The daily puzzle. Its card is a post in a group, and a nudge is a private reminder.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-daily = O desafio de hoje, de uns dois minutos
daily-title = Desafio diário
daily-label = desafio diário { $tag }
button-daily = Desafio de hoje
daily-heading = 🧩 <b>Desafio diário { $number }</b> · { $day }
daily-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }

## The offer

daily-about = Em cada uma das cinco rodadas, eu viro um biscoito em segredo. Ache qual foi e diga qual estava ali antes. Leva uns dois minutos, e você só tem uma tentativa.
daily-streak-at-stake =
    { $count ->
        [0] 🔥 Vá até o fim para começar uma sequência.
       *[other] 🔥 Sua sequência: <b>{ daily-days }</b>. Vá até o fim para mantê-la!
    }
daily-is-on = Você tem um desafio em andamento. Termine esse primeiro.
daily-once = Você já jogou este desafio.
daily-used = 🧩 Você interrompeu o desafio { $number } antes do fim, e é só uma tentativa por dia.
daily-set-aside = ⚠️ Tive um problema, então o desafio { $number } foi suspenso. Desculpe!

## Rounds

daily-study =
    👀 <b>Desafio { $number }: estude o tabuleiro.</b> Decore onde está cada biscoito: vou virar um em segredo. São cinco rodadas, e só uma tentativa por dia.
    Toque em <b>Tudo certo</b> quando decorar, ou começamos { $when }.
daily-waiting =
    ⏸ <b>O desafio { $number } está esperando você.</b>
    A próxima é a rodada { $round } de { $rounds }, e seu placar é <b>{ $score }</b>. Toque em <b>Voltei</b> para continuar.
daily-lapsed = 🧩 O desafio { $number } fechou antes de você terminar, porque o dia dele acabou. O de hoje está em /daily.
daily-stopped = 🛑 O desafio { $number } foi interrompido e não conta. /daily diz quando sai o próximo.
daily-not-used = 🛑 Parou antes da primeira virada, então sua tentativa continua valendo. Recomece com /daily.

## The result

daily-score = <b>{ $score } de { $best }</b>, em { $time }
daily-miss-time = <i>Errar ou passar conta como { $seconds } s.</i>
daily-streak = 🔥 Sequência: <b>{ daily-days }</b>
daily-next = Próximo desafio: { $when }
daily-next-is-here = Já tem desafio novo esperando: /daily
daily-share = Cookieflip, desafio { $number }: { $score }/{ $best }
picture-daily = Desafio diário { $number }
figure-time = Tempo
figure-daily-streak = Sequência
figure-place = Posição atual
daily-place-figure = { $place } de { $count }

## A group's card

daily-card = Cinco rodadas, dois minutos e uma tentativa por pessoa, no meu chat privado. Quem daqui chega mais perto de { $best }?
daily-nobody-yet = O ranking vai aparecer aqui. Joguem para entrar nele!
daily-line = { $label } { $name }: <b>{ $score }</b> · { $time }
daily-more = …e mais { $count }.
daily-card-moved = 🧩 Postei o desafio diário de novo, mais abaixo.

## /top and /me

button-daily-board = Desafio
daily-week = Esta semana
daily-board = { $span } · desafio diário
daily-board-empty = Nenhum desafio ainda. Envie /daily e estreie o ranking!
daily-board-rules = <i>Os pontos de cada dia se somam. No empate, vence o menor tempo.</i>
figure-days = Dias
figure-average = Média
figure-best-streak = Maior sequência
figure-puzzles = Desafios
daily-average = { NUMBER($score, minimumFractionDigits: 1, maximumFractionDigits: 1) }
daily-latest = <i>A imagem mostra o último desafio.</i>

## A group's settings

plan-no-card =
    🧩 Desafio diário: <b>desativado</b>
    Posso postá-lo aqui todo dia, com o ranking de vocês.
plan-card = 🧩 O desafio, todo dia: <b>{ $time }</b>
button-card = 🧩 Desafio diário

## A person's settings

button-nudge = 🔔 Lembrete diário
ask-nudge =
    🔔 <b>Quando eu lembro você do desafio diário?</b>
    Uma vez por dia, e só se você ainda não tiver jogado.
    Fuso horário: { $zone }
plan-nudge = 🔔 Lembrete diário: <b>{ $time }</b>

## What is posted

nudge =
    { $streak ->
        [0] 🔔 O desafio de hoje está esperando você. Leva dois minutos.
       *[other] 🔔 O desafio de hoje está esperando você. Sua sequência: 🔥 { $streak }
    }
crowning-daily = 👑 A coroa dos desafios diários vai para <b>{ $names }</b>!
rules-daily = Você joga cinco rodadas por conta própria, a partir de 0 pontos. No empate, vence o menor tempo.

## The nudge's offer, boards in words, and achievements

button-remind = 🔔 Lembrar todo dia
daily-will-remind = 🔔 Vou lembrar você todo dia às { $time } ({ $place }), se ainda não tiver jogado. Dá para mudar o horário ou desativar em /settings.
picture-fortnight = Últimas duas semanas
daily-score-untimed = <b>{ $score } de { $best }</b>
daily-unranked = 🔊 <i>Com o tabuleiro em palavras há mais tempo, então esses resultados ficam à parte, sem posição nem coroa. Eles contam para a sequência.</i>
achievement-puzzle-perfect = Desafio perfeito
achievement-puzzle-perfect-how = faça 20 de 20 em um desafio diário.
achievement-puzzle-week = Semana cheia
achievement-puzzle-week-how = termine o desafio diário por sete dias seguidos.
achievement-puzzle-regular = Fã de desafios
achievement-puzzle-regular-how = termine 30 desafios diários.
