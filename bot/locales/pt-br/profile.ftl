### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Um jogo de memória para você e sua turma.

    Estude os biscoitos e feche os olhos. Alguém vira um deles em segredo. O resto corre para achar qual foi e depois vota no que estava ali antes.

    Me adicione a um grupo e envie /play para uma partida rápida, ou /longgame para uma de vários dias. Ou inicie a conversa para treinar aqui.
about-short = Um jogo de memória para grupos: ache o biscoito virado e lembre qual estava ali antes. 🍪
