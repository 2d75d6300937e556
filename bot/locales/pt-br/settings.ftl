### Machine-made translation from English, which no native speaker has checked yet.
### /settings, for a group and for a person.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-settings = Idioma e outras configurações

## Settings

toast-saved = Salvo.
admins-only = Só admins do grupo podem mudar as configurações.
group-settings =
    ⚙️ <b>Configurações do grupo</b>
    O tabuleiro é <b>Pequeno</b> (3×3), <b>Clássico</b> (4×4) ou <b>Grande</b> (5×5).
    <b>Tranquilo</b> triplica os tempos, para crianças.
    <b>Mesa grande</b> tem até oito lugares.
    <b>Turnos iguais</b> continua depois da meta até todo mundo virar o mesmo número de vezes.
    <b>Todo acerto pontua</b> +2, e o mais rápido +1 extra: dedos lentos também contam.

    O idioma e quem abre partidas mudam na hora. O resto vale a partir do próximo /play, /party ou /longgame.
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
button-first-finder = Só o 1º pontua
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
ask-region = 🌍 Onde você está?
region =
    { $region ->
        [europe] Europa
        [americas] Américas
        [asia] Ásia
        [africa] África
       *[oceania] Austrália e Pacífico
    }
ask-city = 🕰 Qual destas cidades tem o mesmo horário que o seu? Se nenhuma tiver, envie uma cidade grande perto de você: <code>/settings Manaus</code>
unknown-zone = Não conheço o fuso horário de “{ $zone }”. Tente uma cidade grande, um país ou os botões de /settings.
ask-quiet-from = 🌙 Quando começa seu horário de silêncio?
ask-quiet-until = ☀️ E quando termina?

## Choosing a language

ask-language =
    🌐 <b>Em que idioma eu falo?</b>
    Fora o inglês, todos são traduções automáticas.

## A group's settings

button-plans = 🗓 Noites de jogos
plans =
    🗓 <b>Noites de jogos</b>
    Fuso horário: <b>{ $zone }</b>
