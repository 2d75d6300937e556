button-achievements = Come ottenere i trofei
picture-medals = Trofei: { $earned } su { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
