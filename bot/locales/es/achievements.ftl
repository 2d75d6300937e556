### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Logros: { $earned } de { $total }
achievement-new = 🏅 Nuevo logro: <b>{ $achievement }</b>
achievement-first-bite = Primer bocado
achievement-first-bite-how = termina una partida.
achievement-first-win = Dulce victoria
achievement-first-win-how = gana una partida.
achievement-perfect-round = Ronda perfecta
achievement-perfect-round-how = acierta ficha, forma y color en una ronda.
achievement-lightning = Relámpago
achievement-lightning-how = encuentra la ficha en menos de dos segundos.
achievement-sharp-eye = Ojo de lince
achievement-sharp-eye-how = encuentra cuatro fichas en una partida.
achievement-flawless = Ni una miga
achievement-flawless-how = gana sin fallar ningún voto ni señalar mal.
achievement-comeback = Remontada
achievement-comeback-how = gana tras ir cinco puntos por detrás.
achievement-photo-finish = Por un pelo
achievement-photo-finish-how = gana por un punto.
achievement-hat-trick = Triplete
achievement-hat-trick-how = gana tres partidas seguidas.
achievement-full-table = Mesa llena
achievement-full-table-how = supera al menos a tres personas en una partida.
achievement-slow-bake = A fuego lento
achievement-slow-bake-how = termina una partida larga.
achievement-robot-tamer = Domarrobots
achievement-robot-tamer-how = gana a la máquina difícil.
