### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Conquistas: { $earned } de { $total }
achievement-new = 🏅 Nova conquista: <b>{ $achievement }</b>
achievement-first-bite = Primeira mordida
achievement-first-bite-how = termine uma partida.
achievement-first-win = Doce vitória
achievement-first-win-how = vença uma partida.
achievement-perfect-round = Rodada perfeita
achievement-perfect-round-how = acerte peça, forma e cor em uma rodada.
achievement-lightning = Relâmpago
achievement-lightning-how = ache a peça em menos de dois segundos.
achievement-sharp-eye = Olho de águia
achievement-sharp-eye-how = ache quatro peças em uma partida.
achievement-flawless = Nem uma migalha
achievement-flawless-how = vença acertando todos os votos e sem apontar errado.
achievement-comeback = Volta por cima
achievement-comeback-how = vença depois de ficar cinco pontos atrás.
achievement-photo-finish = Por um triz
achievement-photo-finish-how = vença por um ponto.
achievement-hat-trick = Trinca
achievement-hat-trick-how = vença três partidas seguidas.
achievement-full-table = Mesa cheia
achievement-full-table-how = supere pelo menos três pessoas em uma partida.
achievement-slow-bake = Fogo baixo
achievement-slow-bake-how = termine uma partida longa.
achievement-robot-tamer = Terror dos robôs
achievement-robot-tamer-how = vença o robô difícil.
