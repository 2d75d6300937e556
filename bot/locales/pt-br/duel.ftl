### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Desafie amigos com um link
duel-title = Duelos
duel-label = duelo { $tag }
button-duel = ⚔️ Iniciar duelo
button-accept = Aceitar
button-rematch = 🔁 Revanche
button-duel-table = Ver resultados
button-no-rematches = Chega de revanches
rules-duel = Você joga cinco rodadas por conta própria, e a outra pessoa joga as mesmas. Vence o maior placar e, no empate, o menor tempo.
duel-choose =
    ⚔️ <b>Chame alguém para um duelo!</b>
    Jogue cinco rodadas e mande um link para a pessoa jogar as mesmas. Qual tabuleiro?
duel-offer =
    ⚔️ <b>{ $name } desafia você!</b>
    Consegue superar { $score } de { $best }?
duel-about = Em cada uma das cinco rodadas, eu viro um biscoito em segredo. Ache qual foi e diga qual estava ali antes. Você só tem uma tentativa, e outras pessoas com este link verão seu nome e seu placar.
duel-rematch-offer =
    🔁 <b>{ $name } quer revanche!</b>
    Consegue superar { $score } de { $best }?
duel-no-more = 🔕 Pronto. Essa pessoa não pode mais mandar revanches para você.
duel-is-on = Você já tem um duelo em andamento. Termine esse primeiro.
duel-why-not =
    { $why ->
       *[mistyped] O link desse duelo está errado ou incompleto. Peça de novo.
        [expired] Esse duelo expirou. Um link dura 7 dias.
        [erased] Esse duelo não existe mais, porque quem o criou apagou seus dados.
        [own] Esse duelo é seu. Quem aceita são os seus amigos!
        [played] Você já jogou esse duelo, e é só uma tentativa por pessoa.
        [full] Esse duelo está lotado. Um link aceita { $people } pessoas.
        [private] Essa revanche é para outra pessoa.
        [stranger] Não tenho registro de um duelo entre vocês, então não posso mandar revanche.
        [refused] Essa pessoa não aceita revanches. Você ainda pode compartilhar um link.
        [asked] Você já mandou uma revanche para essa pessoa. Falta ela responder.
        [links] Você tem { $most } links de duelo abertos, que é o limite. Tente de novo quando um expirar.
        [rematches] Você tem { $most } revanches sem resposta, que é o limite. Tente de novo quando uma for jogada ou expirar.
    }
duel-study =
    👀 <b>Decore onde está cada biscoito.</b> Vou virar um em segredo.
    Toque em <b>{ button-ready }</b>, ou começamos { $when }.
duel-rival-round = ⚔️ { $name }: { $gain }, somando <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Seu duelo está esperando você.</b>
    A próxima é a rodada { $round } de { $rounds }, e seu placar é <b>{ $score }</b>.
duel-unfinished = 🛑 O duelo acabou antes da última rodada, então ninguém foi desafiado.
duel-not-used = 🛑 O duelo acabou antes da primeira virada, então sua tentativa continua valendo.
duel-ready =
    ⚔️ <b>Você fez { $score } de { $best }.</b> Quem supera?
    Toque em <b>{ button-share }</b> para desafiar até { $people } pessoas.
duel-open-until = O link expira: { $when }
duel-share = ⚔️ Fiz { $score } de { $best } no Cookieflip. Você consegue me vencer?
duel-sent =
    🔁 <b>Você fez { $score } de { $best }.</b>
    Agora é com { $name }. Eu aviso o resultado.
duel-result =
    { $result ->
        [won] 🏆 <b>Você venceu!</b> Você fez { $own }, e { $name } fez { $theirs }.
        [lost] ⚔️ <b>{ $name } venceu</b> com { $theirs }. Você fez { $own }.
       *[drawn] 🤝 <b>Empate!</b> Você fez { $own }, e { $name } fez { $theirs }.
    }
duel-by-time = O menor tempo decide.
duel-untimed = Com tabuleiros em palavras, o tempo não conta.
duel-cut-short = O duelo ficou pela metade, então vale o placar de quando parou.
duel-tally = Vitórias: você <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
duel-place = Sua posição neste link: <b>{ $place }</b> de { $count }.
duel-gathered =
    ⚔️ <b>Sua posição no seu duelo: { $place } de { $count }.</b>
    Os novos resultados aparecem aqui. Toque em um nome para a revanche.
duel-table = ⚔️ <b>Duelo</b> · criado por { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = em texto
duel-players = Participantes: { $count }
duel-record = ⚔️ <b>Seus duelos</b> · vitórias: { $wins }, derrotas: { $losses }, empates: { $draws }
picture-duel = Duelo
picture-duel-anybody = Quem encara?
picture-duel-points = Pontos
picture-duel-time = Tempo
picture-duel-won = Vitórias
picture-duel-lost = Derrotas
picture-duel-drawn = Empates
duel-card =
    ⚔️ <b>{ $name } desafia todo mundo!</b>
    Cinco rodadas, no meu privado. Quem supera { $score } de { $best }?
duel-card-waiting =
    ⚔️ <b>{ $name } quer um duelo!</b>
    { $name }, toque abaixo e jogue cinco rodadas. Depois o duelo abre aqui para todo mundo.
duel-card-gone = ⚔️ Este duelo foi retirado.
achievement-duellist = Em guarda
achievement-duellist-how = jogue até o fim um duelo contra alguém.
achievement-duel-win = Touché
achievement-duel-win-how = vença um duelo.
achievement-duel-crowd = Podem vir
achievement-duel-crowd-how = faça cinco pessoas jogarem o link do seu duelo.
