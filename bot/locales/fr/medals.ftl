button-achievements = Comment gagner des succès
picture-medals = Succès : { $earned } sur { $total }
achievement-guide = { $mark } <b>{ $achievement }</b> : { $how }
