### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Klasemen
command-me = Statistik dan pencapaianmu

## A group's settings

button-announce-champion = Umumkan para juara bulanan

## General

no-record = Belum ada permainan yang selesai. Kirim /play di grup untuk memulainya.

## /top

button-older = Bulan sebelumnya
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Kamu sudah tidak di grup ini, jadi ini statistikmu saja.
top-unchecked = Aku tak bisa memastikan kamu masih di grup ini, jadi ini statistikmu saja. Kirim /top di sana untuk melihat klasemennya.

## The month's points, and its champion

champions-about = Poin terbanyak tiap bulan
champions-by-rating = Poin terbanyak tiap bulan. Mahkota-mahkota awal ditentukan oleh rating.
champions-empty = Belum ada juara. Peraih poin terbanyak dinobatkan di akhir bulan.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [1] Juara bulanan
       *[other] Para juara bulanan
    }
crowning-more = { $more } lainnya
crowning-points = { $points } poin · { win-count }
crowning-next = Bulan baru dimulai, dan mahkotanya bisa direbut siapa saja: /play

## /me

figure-month = Bulan
button-strike = Coret
strike-whom = Siapa yang mau dicoret dari klasemen grup ini dan dicabut mahkotanya? Hasil pemain lain tidak berubah, dan kamu bisa mengembalikannya.
struck = 🚫 Admin mencoret <b>{ $name }</b> dari klasemen dan daftar juara grup ini.
struck-back = ✅ Admin mengembalikan <b>{ $name }</b> ke klasemen grup ini.
button-put-back = ↩ Kembalikan { $name }
strike-cancelled = Klasemen tetap seperti semula.
strike-admins-only = Hanya admin yang bisa mencoret pemain curang dari klasemen.
strike-nobody = Belum ada siapa pun di klasemen ini.
strike-too-many = Batas { $most } orang yang dicoret sudah tercapai. Kembalikan seseorang dulu.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Klasemen hanya untuk grup, tapi /me menampilkan statistikmu. Mainlah di grup untuk masuk klasemennya.
no-record-here = Kamu belum punya statistik di grup ini. Selesaikan satu permainan di sini dulu: /play
