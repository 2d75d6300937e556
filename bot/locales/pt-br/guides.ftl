### Machine-made translation from English, which no native speaker has checked yet.
### The greeting, /help and /rules.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## Pictures

picture-rules = Como é uma rodada
picture-step-study = Estude
picture-step-study-text = Decore onde está cada biscoito.
picture-step-flip = Olhos fechados
picture-step-flip-text = Alguém vira uma peça em segredo.
picture-step-point = Aponte
picture-step-point-text = Corra para a peça que mudou: +2, ou −1 se errar.
picture-step-vote = Vote
picture-step-vote-text = O que havia ali antes? Forma +1, cor +1.

## The command menus

command-start = Treine ou me adicione a um grupo
command-rules = Como jogar
command-help = O que eu sei fazer

## Guides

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
