### Machine-made translation from English, which no native speaker has checked yet.
###
### Leaderboards, records and achievements.

a-player = Alguém
former-player = Alguém que saiu
no-record = Ainda não há partida terminada para mostrar. Envie /play em um grupo para começar uma.

## /top

span =
    { $span ->
        [month] Este mês
        [all] Geral
       *[champions] Coroas
    }
button-mode =
    { $mode ->
        [live] Ao vivo
       *[long] Longas
    }
button-older = Meses anteriores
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
champion-line = { $label }: 👑 { $name } · { win-count }
top-players =
    { $count ->
        [one] { $count } pessoa
       *[other] { $count } pessoas
    }
top-empty = Ainda não tem ninguém neste ranking. Termine uma partida para estreá-lo!
provisional-rating = <i>? marca um nível provisório, com menos de cinco partidas valendo.</i>
top-order = <i>Quem tem cinco partidas valendo nível aparece primeiro.</i>
top-unrated = <i>– quer dizer que ainda não há nível. Partidas com robô não valem para o nível.</i>
top-only-practice = O treino não tem ranking, mas /me mostra suas estatísticas. Envie /play em um grupo para entrar no ranking de lá.
top-not-a-member = Você não está mais neste grupo, então mostro só as suas estatísticas.
top-unchecked = Não consegui verificar se você ainda está neste grupo, então mostro só as suas estatísticas. Envie /top por lá para ver o ranking.

## The month's points, and its champion

points-rules =
    <i>Você ganha um ponto por pessoa que superar, e mais { $first } pelo primeiro lugar. Jogando só contra robôs, a vitória vale { $alone }.
    Contam suas { $games } melhores partidas do mês.
    Leva a coroa quem tiver mais pontos; no empate, quem tiver menos derrotas.</i>
points-earned = 👑 Pontos para o mês (contam suas { $games } melhores partidas): { $scorers }
champions-about = Quem fez mais pontos em cada mês
champions-by-rating = Quem fez mais pontos em cada mês. As primeiras coroas foram por nível.
champions-empty = A primeira coroa sai no fim de um mês em que alguém pontuar.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Número um do mês
       *[other] Números um do mês
    }
crowning =
    👑 <b>{ $names }</b> { $count ->
        [one] leva
       *[other] dividem
    } a coroa das partidas { $mode ->
        [live] ao vivo
       *[long] longas
    }!
crowning-and-more = { $names } e mais { $more }
crowning-points =
    { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    } · { win-count }
crowning-next = Começou um mês novo, e a coroa pode ser sua: /play

## Parties, in /top and /me

button-parties = Festas
top-parties = { $span } · festas
top-parties-empty = Ainda não tem ninguém neste ranking. Envie /party, e o grupo todo joga de uma vez!
parties-rules = <i>Você ganha um ponto por pessoa que superar, e mais { $first } se vencer. Só vale vitória em festa com pelo menos { $fewest } pessoas.</i>
parties-best = <i>Contam suas { $games } melhores festas do mês.</i>
parties-latest = Últimas festas
parties-finish = { $day }: <b>{ $place }º</b> lugar de { $count } · placar { $score }
figure-parties = Festas
figure-month-points = Pontos no mês
figure-best-score = Melhor placar
figure-score = Placar
figure-players = Pessoas

## /me

me-heading = 🍪 <b>{ $name }</b> · { $group }
figure = { $label }: <b>{ $value }</b>
figure-games = Partidas
figure-wins = Vitórias
figure-rating = Nível
figure-points = Pontos
figure-month = Mês
figure-streak = Vitórias seguidas
figure-pointing = Ao apontar
figure-voting = Ao votar
figure-fastest = Melhor tempo
streak = { $now } (máx. { $best })
mode-rating =
    { $mode ->
        [live] Nível ao vivo { $rating }
       *[long] Nível nas longas { $rating }
    }
picture-plot = Evolução do nível
picture-no-plot = Ainda sem nível
rivalries = <b>Confronto direto</b> (à frente–empate–atrás)
rivalry = { $name }: { $wins }–{ $draws }–{ $losses }
achievements-count = 🏅 Conquistas: { $earned } de { $total }
me-no-figure = <i>– quer dizer que ainda não há o que medir.</i>
button-record = Partidas e níveis
button-achievements = Como ganhar conquistas

## Achievements

achievement-guide = 🏅 <b>{ $achievement }</b>: { $how }
achievement-first-bite = Primeira mordida
achievement-first-bite-how = termine uma partida.
achievement-first-win = Doce vitória
achievement-first-win-how = vença uma partida.
achievement-perfect-round = Rodada perfeita
achievement-perfect-round-how = acerte peça, forma e cor em uma rodada.
achievement-lightning = Relâmpago
achievement-lightning-how = ache a peça em menos de dois segundos.
achievement-sharp-eye = Olho de águia
achievement-sharp-eye-how = ache quatro peças em uma partida.
achievement-flawless = Nem uma migalha
achievement-flawless-how = vença acertando todos os votos e sem apontar errado.
achievement-comeback = Volta por cima
achievement-comeback-how = vença depois de ficar cinco pontos atrás.
achievement-photo-finish = Por um triz
achievement-photo-finish-how = vença por um ponto.
achievement-hat-trick = Trinca
achievement-hat-trick-how = vença três partidas seguidas.
achievement-full-table = Mesa cheia
achievement-full-table-how = supere pelo menos três pessoas em uma partida.
achievement-slow-bake = Fogo baixo
achievement-slow-bake-how = termine uma partida longa.
achievement-robot-tamer = Terror dos robôs
achievement-robot-tamer-how = vença o robô difícil.
