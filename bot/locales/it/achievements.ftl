### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Trofei: { $earned } su { $total }
achievement-new = 🏅 Nuovo trofeo: <b>{ $achievement }</b>
achievement-first-bite = Primo morso
achievement-first-bite-how = finisci una partita.
achievement-first-win = Dolce vittoria
achievement-first-win-how = vinci una partita.
achievement-perfect-round = Round perfetto
achievement-perfect-round-how = azzecca tessera, forma e colore in un round.
achievement-lightning = Fulmine
achievement-lightning-how = trova la tessera in meno di due secondi.
achievement-sharp-eye = Occhio di lince
achievement-sharp-eye-how = trova quattro tessere in una partita.
achievement-flawless = Senza briciole
achievement-flawless-how = vinci con tutti i voti giusti e nessuna tessera sbagliata.
achievement-comeback = Rimonta
achievement-comeback-how = vinci dopo uno svantaggio di cinque punti.
achievement-photo-finish = Al fotofinish
achievement-photo-finish-how = vinci per un punto.
achievement-hat-trick = Tripletta
achievement-hat-trick-how = vinci tre partite di fila.
achievement-full-table = Tavolo pieno
achievement-full-table-how = batti almeno tre persone in una partita.
achievement-slow-bake = Cottura lenta
achievement-slow-bake-how = finisci una partita lunga.
achievement-robot-tamer = Terrore dei robot
achievement-robot-tamer-how = batti il computer difficile.
