### Machine-made translation from English, which no native speaker has checked yet.
### Replies, scoreboards, schedules and limits that several features share.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Guides

welcome =
    🍪 <b>Boas-vindas ao Cookieflip!</b>
    Ache o biscoito virado! Escolha um jogo aqui ou me adicione a um grupo.
button-add-to-group = Adicionar a um grupo
button-private = Abrir chat privado
button-cancel = Cancelar
not-understood = Não entendi. /help mostra o que eu sei fazer.
in-private = Isso funciona no meu chat privado.
in-a-group = Isso funciona em um grupo.
not-allowed = Este bot é privado. Quem cuida dele pode liberar este chat pelo id, { $chat }.
needs-photo-rights = 🖼 Não tenho permissão para enviar fotos aqui, e o tabuleiro é uma. Peçam a um admin para liberar, e a partida continua.

## Games

already-on = Já tem uma partida rolando aqui.
admins-open = Neste grupo, só admins abrem partidas. É só pedir!
needs-own-name = Não dá para saber quem é você enquanto escreve de forma anônima.
games-line = <b>{ $group }</b> · { $game }
stopwatch-running = ⏱ Seu cronômetro está correndo! O tabuleiro alterado está aqui em cima.

## Settings

rank-unknown = Não consegui verificar quem é admin aqui. Tente de novo.
button-settings-back = ‹ Voltar

## A group's settings

plan-next = Próxima vez: { $when }
button-turn-off = Desativar
ask-hour =
    🕗 <b>A que horas?</b>
    Fuso horário: { $zone }

## What is posted

button-no-more =
    { $kind ->
        [night] Desativar noites de jogos
        [nudge] Parar os lembretes
       *[champion] Não anunciar mais coroas
    }
toast-turned-off = Desativado. Dá para reativar em /settings.
plan-given-up =
    { $kind ->
        [night] 💤 Ninguém jogou nas últimas três noites de jogos, então eu as desativei.
        [card] 💤 Faz uma semana que ninguém daqui joga o desafio, então parei de postar. Ele continua em /daily.
       *[nudge] 💤 Meus últimos sete lembretes ficaram sem resposta, então parei de enviar. O desafio continua em /daily.
    }
button-turn-on = Reativar
topic-is-shut = 📌 O tópico onde eu postava foi fechado ou apagado, então vou postar aqui.

## General

a-player = Alguém
former-player = Alguém que saiu

## /top

span =
    { $span ->
        [last_week] Sem. passada
        [last_month] Mês passado
        [month] Este mês
        [all] Geral
       *[champions] Coroas
    }
top-board =
    { $mode ->
        [live] { $span } · partidas ao vivo
       *[long] { $span } · partidas longas
    }
top-heading =
    🏆 <b>{ $group }</b>
    { $board }
win-count =
    { $wins ->
        [0] { $wins } vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }
top-line = { $label } { $name }: <b>{ $figure }</b> · { win-count }
top-players =
    { $count ->
        [one] { $count } pessoa
       *[other] { $count } pessoas
    }
top-empty = Ainda não tem ninguém neste ranking. Termine uma partida para estreá-lo!

## Parties, in /top and /me

figure-best-score = Melhor placar

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Partidas
figure-wins = Vitórias
figure-points = Pontos

## Limits and trouble

trouble-set-aside = ⚠️ Tive um problema na partida { $tag }, então ela está suspensa. Não é culpa de ninguém, e o relógio está parado. Se quem cuida de mim consertar, eu a trago de volta. Enquanto isso, dá para começar outra.
trouble-resumed = ✅ A partida { $tag } voltou. Ninguém perdeu tempo.
trouble-aside-toast = Tive um problema, então esta partida fica suspensa até o conserto. Você pode começar outra.
trouble-taken-down = Esta partida foi apagada.
trouble-stale-opening = Eu estava fora quando enviaram /{ $command }. Envie de novo se ainda quiser jogar.

share-of-person =
    { $pool ->
        [lobby] Você está em { $most ->
            [one] { $most } sala aberta
           *[other] { $most } salas abertas
        }, o limite por pessoa. Antes, comece a partida em uma ou saia dela.
        [long] Você entrou em { $most ->
            [one] { $most } partida longa
           *[other] { $most } partidas longas
        } ainda em andamento, o limite por pessoa. Tente de novo quando uma acabar.
       *[live] Você entrou em { $most ->
            [one] { $most } partida
           *[other] { $most } partidas
        } ao vivo ainda em andamento, o limite por pessoa. Tente de novo quando uma acabar.
    }
share-of-chat =
    { $pool ->
        [lobby] Este grupo tem { $most ->
            [one] { $most } sala aberta
           *[other] { $most } salas abertas
        }, o limite por grupo. Antes, comece a partida em uma ou feche-a com /stop.
        [long] Este grupo tem { $most ->
            [one] { $most } partida longa
           *[other] { $most } partidas longas
        } em andamento, o limite por grupo. Tente de novo quando uma acabar.
       *[live] Este grupo tem { $most ->
            [one] { $most } partida
           *[other] { $most } partidas
        } ao vivo em andamento, o limite por grupo. Tente de novo quando uma acabar.
    }
rules-start = Todo mundo começa com 2 pontos.
answered-in-private = 👀 Durante a partida respondo no privado, para não esconder o tabuleiro.
toast-between-rounds = Respondo entre as rodadas.
no-answer-waiting = Não há resposta esperando por você. Pode enviar /rules ou /help aqui.
button-in-full = Detalhes
turn-in-line = Tem gente demais jogando solo. Sua vez chega em cerca de { $minutes } min. Toque de novo nessa hora.
share-of-another = { $name } chegou ao limite por pessoa de partidas assim ({ $most }). Comece quando uma acabar, ou sem essa pessoa.
