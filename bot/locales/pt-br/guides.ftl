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

command-start = Escolha um jogo
command-rules = Como jogar
command-help = O que eu sei fazer

## Guides

greeting =
    🍪 <b>Oi! Eu sou o Cookieflip,</b> um jogo de memória em que vocês procuram o biscoito virado.
    Escolham um jogo. Não preciso ser admin.
help-group = Se eu deixar passar um comando, junte meu nome a ele: /play@{ $bot }
help-private = 🍪 Jogue aqui por conta própria ou me adicione a um grupo.
rules-heading = 🍪 <b>Como jogar</b>
rules-credit = <i>Adaptação não oficial de um jogo de tabuleiro de Piotr Siłka, publicado pela Egmont Polska.</i>
picture-step-bot-flips = Eu viro uma peça em segredo.
rules-step = <b>{ $number }. { $title }:</b> { $text }
button-command =
    { $command ->
        [play] 🍪 Partida de 2 a 8
        [party] 🎉 Festa para todo mundo
        [daily] 🧩 Desafio de hoje
       *[other] { $command }
    }
help-line = { $command } – { $does }
rules-tiles = Cada peça tem um biscoito de cada lado.
