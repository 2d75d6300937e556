### Machine-made translation from English, which no native speaker has checked yet.
command-ladder = Üç canla merdivene tırman
ladder-title = Merdiven
ladder-label = merdiven { $tag }
button-ladder = 🪜 Merdivene tırman
button-climb = 🪜 Tırman
button-climb-again = 🪜 Yine tırman
ladder-about =
    🪜 <b>Merdiven</b>
    { $to ->
        [group] Çevrilen kurabiyeyi bulun, bir seviye çıkın. Tahta büyür, inceleme süresi kısalır. Her ıska üç candan birine mal olur.
       *[person] Çevrilen kurabiyeyi bul, bir seviye çık. Tahta büyür, inceleme süresi kısalır. Her ıska üç candan birine mal olur.
    }
ladder-in-a-group = Herkes benimle özel sohbette tırmanır; /top burada en yükseğe kimin çıktığını gösterir.
rules-ladder = Merdivende puan yok. Kartı bulursan bir seviye çıkarsın; bulamazsan üç canından birini kaybeder ve o seviyeyi yeniden denersin. Kurabiyeyi üst üste üç kez tam bilirsen bir can geri alırsın.
ladder-status = 🪜 <b>Seviye { $level }</b> { $hearts }
ladder-study = 👀 Kurabiyeleri aklında tut. <b>Hazırım</b> düğmesine bas, yoksa { $when } birini çeviririm.
ladder-cover = 🙈 Gözler kapalı! Bir kurabiye çeviriyorum.
ladder-race =
    ⚡ <b>Hangi kart değişti?</b>
    Iskalarsan bir can gider. Süren { $seconds } sn.
ladder-found = ✅ Evet, değişen kart { $tile }!
ladder-missed = 💔 Değişen kart: { $tile }.
ladder-vote = 🗳 <b>{ $tile } önceden neydi?</b> Şekil ve renk seç.
ladder-passed = ✅ <b>{ $level }. seviyeyi geçtin!</b>
ladder-failed = 💔 <b>{ $level }. seviyede ıskaladın, bir can gitti.</b>
ladder-named =
    { $count ->
        [0] 🍪 Kaybettiğin bir canı geri almak için kurabiyeyi üst üste üç kez tam bil.
       *[other] 🍪 Kurabiyeyi bildin: üst üste { $count }/3.
    }
ladder-life-back = ❤️ Üst üste üç kez bildin, bir can kazandın!
ladder-look = İncelemek için süren { $seconds } sn olacak.
ladder-next = İstediğin zaman <b>Hazırım</b> düğmesine bas.
ladder-paused = ⏸ Merdiven seni bekliyor. Yeni bir tahta için <b>Döndüm</b> düğmesine bas.
picture-level = Seviye { $level }
ladder-reached = 🪜 <b>{ $level }. seviyeye ulaştın!</b>
ladder-new-best = 🏆 Bu senin yeni rekorun.
ladder-best = 🏆 Rekorun { $level }. seviye.
ladder-lapsed = ⌛ Bir gün boyunca hamle olmadığı için tırmanışın bitti.
ladder-unplayed = 🛑 Bu tırmanış ilk turu oynanmadan bitti, o yüzden sayılmıyor.
ladder-share = 🪜 Cookieflip merdiveninde { $level }. seviyeye ulaştım. Daha yükseğe çıkabilir misin?
picture-new-best = Yeni rekor!
figure-level = Seviye
figure-best-level = Rekor
figure-climbs = Tırmanış
ladder-board = Merdiven · rekorlar
ladder-line = { $label } { $name }: seviye <b>{ $level }</b>
ladder-board-empty = Burada henüz tırmanan yok. /ladder yaz, ilk sen ol!
achievement-head-for-heights = Dağ keçisi
achievement-head-for-heights-how = merdivende 10. seviyeye ulaş.
achievement-top-shelf = En üst raf
achievement-top-shelf-how = merdivende 15. seviyeye ulaş.
achievement-second-helping = İkinci tabak
achievement-second-helping-how = merdivende bir canı geri al.
