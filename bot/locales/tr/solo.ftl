### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = Tek başına
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } sn
solo-cover =
    🙈 <b>Tur { $round }/{ $rounds }: gözler kapalı!</b>
    Yeni tahta görününce kronometren başlayacak.
solo-race =
    ⚡ <b>{ $round }. tur: hangi kart değişti?</b>
    Doğru +2, yanlış −1. Süren { $seconds } sn.
solo-found = ✅ { $tile } kartını { $time } içinde buldun.
solo-wrong = ❌ Değişen kart: { $tile }. Seçimin: { $own }.
solo-vote-ends = Süre { $when } doluyor.
solo-round =
    Yanıtların: { $moves }
    Bu tur: { $gain }. Puanın: <b>{ $score }</b>.
solo-next-round = 👀 Tahtanın yeni hâlini incele. <b>Hazırım</b> düğmesine bas, yoksa { $when } yine çevireceğim.
solo-last-round = 🏁 Bu son turdu! Sonucun için <b>Hazırım</b> düğmesine bas.
button-share = Paylaş
refusal-round-goes-on = Tur ortasında mola olmaz. Oyun tur arasında bekleyebilir.
picture-tile = Kart
picture-shape = Şekil
picture-colour = Renk
