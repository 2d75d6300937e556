button-achievements = So holst du Erfolge
picture-medals = Erfolge: { $earned } von { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
