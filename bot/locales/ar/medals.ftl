button-achievements = كيف تُنال الإنجازات
picture-medals = الإنجازات: { $earned } من { $total }
achievement-guide = { $mark } <b>{ $achievement }</b>: { $how }
