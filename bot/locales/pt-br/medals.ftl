button-achievements = Como ganhar conquistas
picture-medals = Conquistas: { $earned } de { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
