### Machine-made translation from English, which no native speaker has checked yet.
button-achievements = 🏅 Erfolge
picture-medals = Erfolge: { $earned } von { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
