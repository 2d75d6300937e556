### Machine-made translation from English, which no native speaker has checked yet.
### /privacy and /forgetme.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-privacy = Qué guardo sobre ti
command-forgetme = Borrar tus datos

## Privacy

privacy =
    🔒 <b>Qué guardo</b>
    • Si juegas o me escribes: tu id, nombre e idioma de Telegram, y tus ajustes, como el aviso de la próxima partida de un grupo.
    • Tus partidas: cada ficha volteada, tiempo al señalar y voto, y los puntos, niveles y logros que salen de ahí.
    • Los grupos donde me has usado y si sigues en ellos. Tus retos diarios y tu mejor subida entran en la clasificación de cada uno.
    • Tus duelos y tu marcador con cada rival. Quien tenga el enlace de un duelo puede ver tu nombre y tus puntos.
    • De un grupo: su id, nombre y ajustes.
    • Cada comando y toque, hasta que lo proceso. Si no logro procesarlo, lo guardo dos días.

    No guardo nada de la conversación de un grupo. Quien gestiona este bot puede leer su base de datos.

    /forgetme borra tus datos.
forget-ask =
    ⚠️ <b>¿Borrar tus datos de Cookieflip?</b>
    Saldrás de tus partidas y perderás tus niveles, logros y ajustes en todos los grupos. En las partidas de otras personas quedará un asiento sin nombre en tu lugar. Los mensajes ya enviados seguirán en los chats. No se puede deshacer.
button-erase = Sí, borrar mis datos
not-your-menu = Esa pregunta es para otra persona.
forget-done = 🧹 Hecho. Ya no sé quién eres.
forget-cancelled = No se borró nada.

## Limits and trouble

forget-under-way = 🧹 Estoy borrando tus datos. Hay muchas partidas que revisar; este mensaje te avisará cuando termine.
forget-too-late = Ya lo confirmaste y estoy borrando tus datos. No se puede cancelar.
forget-nothing-stored = No tengo datos tuyos: o ya se borraron, o nunca los tuve.
