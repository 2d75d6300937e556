button-achievements = Cómo conseguir logros
picture-medals = Logros: { $earned } de { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
