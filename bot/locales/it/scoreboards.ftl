### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = La classifica
command-me = Le tue statistiche e i tuoi trofei

## A group's settings

button-announce-champion = Annuncia i n. 1 del mese

## General

no-record = Non ci sono ancora partite finite da mostrare. Invia /play in un gruppo per iniziarne una.

## /top

button-older = Mesi precedenti
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Non fai più parte di questo gruppo, quindi ti mostro solo le tue statistiche.
top-unchecked = Non ho potuto controllare se sei ancora in questo gruppo, quindi ti mostro solo le tue statistiche. Invia lì /top per la classifica.

## The month's points, and its champion

champions-about = Chi ha fatto più punti ogni mese
champions-by-rating = Chi ha fatto più punti ogni mese. Le prime corone andavano in base al livello.
champions-empty = Ancora nessuna corona. Va a chi ha più punti alla fine del mese.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Numero uno del mese
       *[other] Numeri uno del mese
    }
crowning-more =
    { $more ->
        [one] un'altra persona
       *[other] altre { $more } persone
    }
crowning-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    } · { win-count }
crowning-next = È iniziato un nuovo mese, e la corona è di nuovo in palio: /play

## /me

figure-month = Mese
button-strike = Depenna
strike-whom = Chi tolgo dalle classifiche di questo gruppo? Perderà anche le sue corone. I risultati degli altri non cambiano, e puoi annullare.
struck = 🚫 Un admin ha tolto <b>{ $name }</b> dalle classifiche e dall'albo d'oro di questo gruppo.
struck-back = ✅ Un admin ha rimesso <b>{ $name }</b> nelle classifiche di questo gruppo.
button-put-back = ↩ Rimetti { $name }
strike-cancelled = Le classifiche restano come sono.
strike-admins-only = Solo un admin può togliere dalle classifiche chi bara.
strike-nobody = Non c'è nessuno in questa classifica.
strike-too-many = Raggiunto il limite di { $most } persone depennate. Prima rimetti qualcuno.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Le classifiche sono dei gruppi, ma /me mostra le tue statistiche. Gioca in un gruppo per entrare nella sua.
no-record-here = Non hai ancora statistiche in questo gruppo. Finisci qui una partita per iniziarle: /play
