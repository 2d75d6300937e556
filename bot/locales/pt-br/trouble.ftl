### Machine-made translation from English, which no native speaker has checked yet.
###
### Limits, outages, broken games and long work.

trouble-set-aside = ⚠️ Algo deu errado do meu lado na partida { $tag }, então ela está suspensa. Não é culpa de ninguém, e o relógio está parado. Se quem me hospeda consertar, eu a trago de volta. Enquanto isso, vocês podem começar outra.
trouble-resumed = ✅ A partida { $tag } voltou, e o tempo perdido também.
trouble-aside-toast = Algo deu errado do meu lado, então esta partida está suspensa até quem me hospeda consertar. Você pode começar outra.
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
share-of-everyone =
    Tem { $most ->
        [one] { $most } pessoa
       *[other] { $most } pessoas
    } jogando solo agora, e não dou conta de mais. Tente de novo em um minuto.

forget-under-way = 🧹 Estou apagando seus dados. São muitas partidas para revisar, e esta mensagem vai avisar quando eu terminar.
forget-too-late = Você já confirmou, e estou apagando seus dados. Não dá para cancelar.
forget-nothing-stored = Não tenho dados seus: ou já foram apagados, ou nunca tive.
