### Machine-made translation from English, which no native speaker has checked yet.
button-words = Plateau en mots
words-are-off = 🔊 <b>Plateau en mots</b>, pour lecteur d’écran : désactivé.
words-are-on = 🔊 <b>Plateau en mots</b> : activé. Dès ta prochaine partie dans ce chat, chaque plateau arrive aussi en texte et tu as plus de temps. Ces résultats sont signalés et ne sont pas classés à la vitesse.
words-board = Le plateau, ligne par ligne :
words-under = Sous { $tile } : { cookie }.
words-napkins = Les autres tuiles sont couvertes.
words-played = 🔊 Joué avec le plateau en mots.
words-tile = { $tile } { cookie }
