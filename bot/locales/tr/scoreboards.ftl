### Machine-made translation from English, which no native speaker has checked yet.
### /top, /me and the month's champion.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-top = Sıralama
command-me = İstatistiklerin ve başarımların

## A group's settings

button-announce-champion = Ayın şampiyonlarını duyur

## General

no-record = Henüz gösterilecek bitmiş bir oyun yok. Başlatmak için bir grupta /play yaz.

## /top

button-older = Önceki aylar
champion-line = { $label }: 👑 { $name } · { win-count }
top-not-a-member = Artık bu grupta değilsin, o yüzden yalnızca kendi istatistiklerini gösteriyorum.
top-unchecked = Hâlâ bu grupta olup olmadığını kontrol edemedim, o yüzden yalnızca kendi istatistiklerini gösteriyorum. Sıralama için orada /top yaz.

## The month's points, and its champion

champions-about = Her ayın en çok puan toplayanı
champions-by-rating = Her ayın en çok puan toplayanı. İlk taçlar reytinge göre verildi.
champions-empty = Henüz şampiyon yok. Ay bitince tacı en çok puanı olan alır.
crowning-heading = 🏆 <b>{ $month }</b> · { $group }
crowning-title =
    { $count ->
        [one] Ayın şampiyonu
       *[other] Ayın şampiyonları
    }
crowning-more = { $more } kişi daha
crowning-points = { $points } puan · { win-count }
crowning-next = Yeni ay başladı, taç sahibini bekliyor: /play

## /me

figure-month = Ay
button-strike = Çıkar
strike-whom = Kim bu grubun sıralamalarından çıkarılsın ve taçlarını kaybetsin? Diğerlerinin sonuçları değişmez, istersen geri ekleyebilirsin.
struck = 🚫 Bir yönetici, <b>{ $name }</b> adlı oyuncuyu bu grubun sıralamalarından ve şampiyonlar listesinden çıkardı.
struck-back = ✅ Bir yönetici, <b>{ $name }</b> adlı oyuncuyu bu grubun sıralamalarına geri ekledi.
button-put-back = ↩ Geri ekle: { $name }
strike-cancelled = Sıralamalar olduğu gibi kalıyor.
strike-admins-only = Hile yapanı sıralamadan yalnızca bir yönetici çıkarabilir.
strike-nobody = Bu sıralamada kimse yok.
strike-too-many = Çıkarılan kişi sınırına ({ $most }) ulaşıldı. Önce birini geri ekle.
champion-line-points = { $label }: 👑 { $name } · <b>{ $points }</b>
top-only-alone = Sıralamalar gruplar içindir ama /me istatistiklerini gösterir. Bir grubun sıralamasına girmek için orada oyna.
no-record-here = Bu grupta henüz istatistiğin yok. Başlatmak için burada bir oyun bitir: /play
