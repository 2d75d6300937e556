button-achievements = Как получить достижения
picture-medals = Достижения: { $earned } из { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
