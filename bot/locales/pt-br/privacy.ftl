### Machine-made translation from English, which no native speaker has checked yet.
### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = O que guardo sobre você
command-forgetme = Apagar seus dados

## Privacy

privacy =
    🔒 <b>O que eu guardo</b>
    • Se você joga ou fala comigo: seu id, nome e idioma do Telegram, e suas configurações, como o aviso da próxima partida de um grupo.
    • Suas partidas: cada virada, tempo para apontar e voto, e os pontos, níveis e conquistas que vêm daí.
    • Os grupos onde você me usou e se ainda está neles. Seus desafios diários e sua melhor subida entram no ranking de cada um.
    • Seus duelos e seu placar contra cada rival. Quem tem o link de um duelo pode ver seu nome e seus pontos.
    • De um grupo: id, nome e configurações.
    • Cada comando e toque, até eu processar. Se eu não conseguir, ele fica guardado por dois dias.

    Não guardo nada da conversa de um grupo. Quem mantém este bot pode ler o banco de dados dele.

    /forgetme apaga seus dados.
forget-ask =
    ⚠️ <b>Apagar seus dados do Cookieflip?</b>
    Você sai das suas partidas e perde seus níveis, conquistas e configurações em todos os grupos. Nas partidas das outras pessoas, seu lugar fica sem nome. As mensagens já enviadas continuam nos chats. Não dá para desfazer.
button-erase = Sim, apagar tudo
not-your-menu = Essa pergunta é para outra pessoa.
forget-done = 🧹 Feito. Não sei mais quem você é.
forget-cancelled = Nada foi apagado.

## Limits and trouble

forget-under-way = 🧹 Estou apagando seus dados. São muitas partidas para revisar, e esta mensagem vai avisar quando eu terminar.
forget-too-late = Você já confirmou, e estou apagando seus dados. Não dá para cancelar.
forget-nothing-stored = Não tenho dados seus: ou já foram apagados, ou nunca tive.
