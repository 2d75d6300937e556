### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Succès
picture-medals = Succès : { $earned } sur { $total }
achievement-guide = { $mark } <b>{ $achievement }</b> : { $how }
