### Machine-made translation from English, which no native speaker has checked yet.
###
### The bot's profile. Plain text: up to 512 characters in the long one, and 120 in the short.

about-long =
    🍪 Um jogo de memória para você e sua turma.

    Estude os biscoitos e feche os olhos. Um deles é virado em segredo. Corra para achar qual foi e depois vote no que estava ali antes.

    Inicie a conversa para jogar o desafio de hoje, duelar com alguém ou subir a escada. Ou me adicione a um grupo para jogar com a turma.
about-short = Um jogo de memória para grupos: ache o biscoito virado e lembre qual estava ali antes. 🍪
