### Machine-made translation from English, which no native speaker has checked yet.
### A party.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

command-party = Começar uma festa: o grupo todo joga de uma vez
button-my-score = Meus pontos
button-ranking = Ranking completo
button-find-me = Minha posição

## Rounds

party-placeholder = 🎉 Festa! Todo mundo joga, e começa agora.
party-study =
    🎉 <b>Festa! Estudem o tabuleiro:</b> viro um biscoito { $when }.
    Depois toquem na peça que mudou. É só jogar!
party-cover =
    🙈 <b>Rodada { $round } de { $rounds }: olhos fechados!</b>
    Estou virando um biscoito.
party-race =
    ⚡ <b>Rodada { $round }: qual peça mudou?</b>
    Acerto +2, 1º +3, erro −1. Fim { $when }.
party-finders =
    { $count ->
        [0] Ninguém achou.
        [one] Uma pessoa achou.
       *[other] { $count } pessoas acharam.
    }
party-first = ⚡ Melhor tempo: { $name }, { $time }
party-tallies = Acertos da peça: { $found } de { $count }. Do biscoito: { $named }.
party-nobody-yet = Ninguém está jogando ainda. Quem começa?
party-climber = 📈 { $name } sobe para { $place }º
party-next = 👀 Estudem o tabuleiro: viro outra peça { $when }.
party-has-room = Todo mundo pode jogar.

## My score

party-own-round = Rodada { $round }: { $moves }. Isso dá { $gain }.
party-own-place = Seus pontos: { $score }. Sua posição: { $place } de { $count }.
party-own-none = Você ainda não tem placar. Escolha uma peça ou vote para entrar!
party-own-new =
    Você entrou, com { $score ->
        [one] { $score } ponto
       *[other] { $score } pontos
    }. Sua posição sai quando uma rodada acabar.
party-own-gone = Você está fora desta festa. Seu placar foi { $score }.
party-own-removed = Removeram você desta festa. Seu placar foi { $score }.
party-not-played = Você não jogou nesta festa.

## The end

party-many-win =
    🏆 <b>{ $count } pessoas dividem a vitória com { $score ->
        [one] { $score } ponto
       *[other] { $score } pontos
    }!</b>
party-nobody-came = 🏁 <b>A festa acabou:</b> ninguém tocou em nada por duas rodadas.
party-everyone-left = 🏁 <b>A festa acabou:</b> não sobrou ninguém.
party-no-winner = 🏁 <b>A festa acabou</b> e ninguém venceu.
party-ended-early = Acabou mais cedo, porque ninguém tocou em nada por duas rodadas.
party-for-fun = <i>A posição que conta está em “{ button-my-score }”.</i>
party-tie = <i>No empate, vence quem achou mais peças e, depois, quem achou mais rápido.</i>
party-too-small = <i>Precisa de { $fewest } pessoas para valer como vitória no /top.</i>
party-ranking = 🎉 <b>Ranking completo</b> ({ $page } de { $pages })

## Commands

party-is-on = Tem uma festa rolando aqui, e todo mundo pode jogar: é só escolher uma peça quando os botões aparecerem.
refusal-party-full = Esta festa lotou: já entraram 500 pessoas. Até a próxima!
refusal-party-goes-on = Festa não tem pausa. Se pular uma rodada, você não perde nada.
refusal-not-the-opener = Só um admin ou quem abriu a festa pode interrompê-la.

## Pictures

picture-party-round = Rodada { $round } de { $rounds }
picture-party-first = Melhor tempo: { $time }
picture-party-nobody = Ninguém achou
picture-party-found = Acertos da peça
picture-party-named = Acertos do biscoito
picture-for-fun = Só por diversão
picture-party-of =
    { $count ->
        [one] festa de { $count } pessoa
       *[other] festa de { $count } pessoas
    }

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
figure-score = Placar
figure-players = Pessoas
crowning-party = 👑 A coroa das festas vai para <b>{ $names }</b>!
rules-party = Todos jogam ao mesmo tempo, e você entra apontando ou votando. Qualquer um pode achar a peça, e quem chega primeiro ganha +1 extra. Após sete rodadas, vence a maior pontuação.
help-party =
    🎉 <b>Há uma festa rolando.</b> Aponte ou vote sob o tabuleiro para entrar. Não dá para pausar.
    /board publica de novo
    /rules explica a festa
    /leave tira você dela
    /stop encerra (só um admin ou quem a abriu)

## News, hints, awards and look-ups

button-party-details = Detalhes
party-new-leader = 👑 { $name } assume a liderança!
party-photo-finish = 📸 Que disputa! { $name } chegou antes por um triz.
party-fooled = 🙈 Essa virada enganou todo mundo!
party-hint-vote = 💡 Depois, escolha o biscoito que estava ali antes da virada.
party-hint-study = 💡 Depois, estude o tabuleiro de novo: a peça virada fica como está.
party-award =
    { $award ->
        [quickest] ⚡ Seu acerto foi o mais rápido da festa: { $time }!
        [every-tile] 🎯 Você achou a peça em todas as rodadas!
        [cookies] 🍪 Que memória! Biscoitos que você acertou por inteiro: { $count }.
        [tiles] 🎯 Que olho! Peças que você achou: { $count }.
       *[every-round] 👏 Você jogou todas as rodadas!
    }
party-own-month = Seus pontos de festas neste mês: { $points }.
party-not-your-link = Esse link não é seu, ou a festa não existe mais. Toque em “{ button-ranking }” abaixo da festa, no grupo dela.
party-line = { $place }. { $name }: { $score }
