### Machine-made translation from English, which no native speaker has checked yet.
###
### Commands, their replies and the settings.

## The command menus

command-start = Treine ou me adicione a um grupo
command-play = Começar uma partida ao vivo, de uns cinco minutos
command-longgame = Começar uma partida de vários dias
command-board = Mostrar a partida de novo
command-pause = Pausar a partida ao vivo
command-leave = Sair da sua partida
command-kick = Remover alguém da partida
command-stop = Interromper a partida
command-top = O ranking
command-me = Suas estatísticas e conquistas
command-games = Suas partidas e jogadas pendentes
command-settings = Idioma e outras configurações
command-rules = Como jogar
command-help = O que eu sei fazer
command-privacy = O que guardo sobre você
command-forgetme = Apagar seus dados

## Guides

welcome =
    🍪 <b>Boas-vindas ao Cookieflip!</b>
    Alguém vira um biscoito em segredo. O resto corre para achar qual foi e depois vota no que estava ali antes.

    Experimente aqui, contra o robô ou no desafio de hoje. Ou me adicione a um grupo e envie /play, /party ou /longgame por lá.
button-practise = Treinar agora
button-add-to-group = Adicionar a um grupo
button-private = Abrir chat privado
greeting =
    🍪 <b>Oi! Eu sou Cookieflip,</b> um jogo de memória em que vocês procuram o biscoito virado.

    /play@{ $bot } começa uma partida de cinco minutos para poucas pessoas; /party@{ $bot }, uma para o grupo todo; e /longgame@{ $bot }, uma de vários dias. /rules@{ $bot } mostra como funciona. Não preciso ser admin.
help-group =
    🍪 <b>Cookieflip</b>
    /play começa uma partida ao vivo, de uns cinco minutos
    /party começa uma festa, para o grupo todo de uma vez
    /longgame começa uma partida de vários dias
    /daily posta o desafio de hoje, com o ranking de vocês
    /board mostra a partida de novo
    /pause pausa uma partida ao vivo entre as rodadas
    /leave tira você dela, e /kick remove alguém
    /stop interrompe a partida, a pedido de um admin ou da maioria da mesa
    /top mostra o ranking, e /me, suas estatísticas
    /settings tem idioma, ritmo e regras da casa, para admins
    /rules explica o jogo
    /privacy diz o que eu guardo

    Se eu deixar passar um comando, junte meu nome a ele: /play@{ $bot }
help-private =
    🍪 <b>Cookieflip</b> se joga em grupo: me adicione a um e envie /play, /party ou /longgame por lá. Neste chat você vira peças, vota e joga sua vez nas partidas longas.

    /daily é o desafio de hoje, e /play, um treino
    /games lista suas partidas e abre uma jogada pendente
    /leave tira você de uma partida
    /me mostra suas estatísticas, e /top, o ranking dos seus grupos
    /settings tem seu idioma, fuso horário e horário de silêncio
    /rules explica o jogo
    /privacy diz o que eu guardo, e /forgetme apaga tudo
rules =
    🍪 <b>Como jogar</b>
    São 16 peças, com um biscoito de cada lado. Todo mundo começa com 2 pontos.

    <b>1. Virar.</b> O tabuleiro é coberto, e alguém vira uma peça em segredo.
    <b>2. Apontar.</b> O resto corre para tocar na peça que mudou. Acerto <b>+2</b>, erro <b>−1</b>, Passo 0. Cada peça fica com quem tocar primeiro.
    <b>3. Votar.</b> Depois votam em segredo no biscoito que estava ali antes. Forma <b>+1</b>, cor <b>+1</b>.

    Quem vira não pontua, e depois é a vez da próxima pessoa. Quando alguém chega a { $target ->
        [one] { $target } ponto
       *[other] { $target } pontos
    }, vence quem tiver mais. Ninguém fica abaixo de zero.

    <i>Adaptação não oficial de um jogo de tabuleiro de Piotr Siłka, publicado pela Egmont Polska.</i>
not-understood = Não entendi. /help mostra o que eu sei fazer.
in-private = Isso funciona no meu chat privado.
in-a-group = Isso funciona em um grupo.
not-allowed = Este bot é privado. Quem o hospeda pode liberar este chat pelo id, { $chat }.
needs-photo-rights = 🖼 Não tenho permissão para enviar fotos aqui, e o tabuleiro é uma. Peça a um admin para liberar, e a partida continua.

## Games

already-on = Já tem uma partida rolando aqui.
already-on-join = Já tem uma partida rolando aqui. Ainda há lugar: toque em Entrar entre as rodadas.
board-is-in-use = Tem uma rodada rolando aqui em cima. Trago o tabuleiro para baixo junto com a revelação.
admins-open = Neste grupo, só admins abrem partidas. É só pedir!
refusal-no-room = Meus fornos estão cheios! Tente de novo em alguns minutos.
no-game = Não tem nenhuma partida assim aqui. Comece uma com /play.
nothing-to-leave = Você não está em nenhuma partida aqui.
needs-own-name = Não dá para saber quem é você enquanto escreve de forma anônima.
which-game =
    { $command ->
        [board] Qual partida eu mostro?
        [leave] De qual partida você quer sair?
       *[stop] Qual partida você quer interromper?
    }
button-which-game =
    { $mode ->
        [live] Partida ao vivo
        [party] Festa
        [daily] Desafio diário
       *[long] Partida longa
    }
player-left = 👋 { $name } saiu da partida.
you-left = 👋 Você saiu da partida em <b>{ $group }</b>.
may-not-stop = Só um admin ou a maioria da mesa pode interromper uma partida.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } quer parar. Falta o /stop de mais uma pessoa da mesa, ou de um admin.
       *[other] 🛑 { $name } quer parar. Falta o /stop de mais { $missing } pessoas da mesa, ou de um admin.
    }
will-pause = ⏸ { $name } pediu uma pausa. Ela começa quando esta rodada acabar.
will-not-pause = ▶️ { $name } cancelou a pausa.
kick-whom = 🚪 Quem eu removo da partida? Precisa de um admin ou da maioria do resto da mesa.
nobody-to-kick = Não há mais ninguém para remover.
may-not-kick = Só um admin ou quem está na partida pode remover alguém.
kick-requested =
    { $missing ->
        [one] 🚪 { $name } pediu para remover { $target }. Falta mais uma pessoa da mesa, ou um admin.
       *[other] 🚪 { $name } pediu para remover { $target }. Faltam mais { $missing } pessoas da mesa, ou um admin.
    }
button-agree-to-kick = Concordo
kicked =
    { $admin ->
        [1] 🚪 A administração do grupo removeu { $name }. A partida não conta para essa pessoa.
       *[other] 🚪 O resto da mesa removeu { $name }. A partida não conta para essa pessoa.
    }
games-heading = 🍪 <b>Suas partidas</b>
games-none = Você não está em nenhuma partida agora. Envie /play ou /longgame em um grupo, ou treine aqui.
games-line = <b>{ $group }</b> · { $game }
games-in-lobby = Esperando começar.
games-your-turn = ▶️ <b>Sua vez,</b> até { $when }
games-away = 💤 Você está ausente. Abra a partida para voltar.
games-not-your-turn = Rodada { $round }.
games-more = …e mais { $count }.
all-set = ✅ Tudo certo: escrevo aqui quando for sua vez. Agora volte para <b>{ $group }</b>.
nothing-to-do = Por enquanto não há nada para você fazer aqui. A partida continua em <b>{ $group }</b>.
not-your-game = Essa partida acabou, ou você não está nela. /games lista as suas.
stopwatch-running = ⏱ Seu cronômetro está correndo! O tabuleiro alterado está aqui em cima.

## Settings

toast-saved = Salvo.
admins-only = Só admins do grupo podem mudar as configurações.
rank-unknown = Não consegui verificar quem é admin aqui. Tente de novo.
group-settings =
    ⚙️ <b>Configurações do grupo</b>
    <b>Tranquilo</b> triplica os tempos, para crianças.
    <b>Mesa grande</b> tem até oito lugares.
    <b>Turnos iguais</b> continua depois da meta até todo mundo virar o mesmo número de vezes.
    <b>Todo acerto pontua</b> +2, e o mais rápido +1 extra: dedos lentos também contam.

    O idioma e quem abre partidas mudam na hora. O resto vale a partir do próximo /play ou /longgame.
button-pace-normal = Ritmo normal
button-pace-relaxed = Tranquilo
button-target =
    { $target ->
        [one] { $target } ponto
       *[other] { $target } pontos
    }
button-seats =
    { $seats ->
        [one] { $seats } lugar
       *[other] { $seats } lugares
    }
button-big-table = Mesa grande ({ $seats })
button-first-to-target = Acabar na meta
button-equal-turns = Turnos iguais
button-first-finder = Só o 1º acerto pontua
button-every-finder = Todo acerto pontua
button-anyone-opens = Todos abrem
button-admins-open = Só admins abrem
own-settings =
    ⚙️ <b>Suas configurações</b>
    Fuso horário: <b>{ $zone }</b>
    Horário de silêncio: <b>{ $quiet }</b>

    No horário de silêncio minhas mensagens chegam sem som, e os lembretes vêm antes de ele começar.
quiet-none = nenhum
button-zone = Fuso horário
button-quiet = Horário de silêncio
button-no-quiet = Nenhum
button-language-auto = Igual ao Telegram
button-settings-back = ‹ Voltar
ask-region = 🌍 Onde você está?
region =
    { $region ->
        [europe] Europa
        [americas] Américas
        [asia] Ásia
        [africa] África
       *[oceania] Austrália e Pacífico
    }
ask-city = 🕰 Qual destas tem o seu horário? Para outro fuso, envie o nome dele: <code>/settings America/Manaus</code>
unknown-zone = Não conheço o fuso horário “{ $zone }”. Tente um nome como America/Sao_Paulo, ou os botões de /settings.
ask-quiet-from = 🌙 Quando começa seu horário de silêncio?
ask-quiet-until = ☀️ E quando termina?

## Privacy

privacy =
    🔒 <b>O que eu guardo</b>
    • Se você joga ou fala comigo: seu id, nome e idioma do Telegram, e suas configurações, como o aviso da próxima partida de um grupo.
    • Suas partidas: cada virada, tempo para apontar e voto, e os pontos, níveis e conquistas que vêm daí.
    • Seus desafios diários, que entram no ranking de cada grupo onde você jogou ou abriu um.
    • De um grupo: id, nome e configurações.
    • Cada comando e toque, até eu processar. Se eu não conseguir, ele fica guardado por dois dias.

    Não guardo nada da conversa de um grupo. Quem hospeda este bot pode ler o banco de dados dele.

    /forgetme apaga seus dados.
forget-ask =
    ⚠️ <b>Apagar seus dados do Cookieflip?</b>
    Você sai das suas partidas e perde seus níveis, conquistas e configurações em todos os grupos. Nas partidas das outras pessoas, seu lugar fica sem nome. As mensagens já enviadas continuam nos chats. Não dá para desfazer.
button-erase = Sim, apagar tudo
button-cancel = Cancelar
not-your-menu = Essa pergunta é para outra pessoa.
forget-done = 🧹 Feito. Não sei mais quem você é.
forget-cancelled = Nada foi apagado.
