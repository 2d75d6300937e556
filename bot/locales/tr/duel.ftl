### Machine-made translation from English, which no native speaker has checked yet.

command-duel = Bir bağlantıyla arkadaşlarına meydan oku
duel-title = Düellolar
duel-label = düello { $tag }
button-duel = ⚔️ Düello başlat
button-accept = Kabul et
button-rematch = 🔁 Rövanş
button-duel-table = Tüm puanlar
button-no-rematches = Rövanş istemiyorum
rules-duel = Tek başına beş tur oynarsın, rakibine de aynı kartlar çevrilir. Puanı yüksek olan, eşitlikte ise daha hızlı olan kazanır.
duel-choose =
    ⚔️ <b>Bir arkadaşını düelloya çağır!</b>
    Beş tur oyna, sonra bağlantıyı gönder: o da aynı turları oynasın. Hangi tahta?
duel-offer =
    ⚔️ <b>{ $name } sana meydan okuyor!</b>
    { $best } üzerinden { $score } puanı geçebilir misin?
duel-about = Beş kez gizlice bir kurabiye çevireceğim. Onu bul, orada önceden ne olduğunu söyle. Tek hakkın var; bu bağlantıya sahip olanlar adını ve puanını görür.
duel-rematch-offer =
    🔁 <b>{ $name } rövanş istiyor!</b>
    { $best } üzerinden { $score } puanı geçebilir misin?
duel-no-more = 🔕 Tamam. Bu kişi artık sana rövanş gönderemez.
duel-is-on = Süren bir düellon var. Önce onu bitir.
duel-why-not =
    { $why ->
       *[mistyped] Bu düellonun bağlantısı yanlış ya da eksik. Yeniden iste.
        [expired] Bu düellonun süresi doldu. Bir bağlantı 7 gün geçerlidir.
        [erased] Bu düello artık yok, çünkü başlatan kişi verilerini sildi.
        [own] Bu senin kendi düellon. Kabul etmek arkadaşlarına düşer!
        [played] Bu düelloyu zaten oynadın, herkesin tek hakkı var.
        [full] Bu düello doldu. Bir bağlantı { $people } kişi alır.
        [private] Bu rövanş başkası için.
        [stranger] Aranızda bir düello kaydı yok, bu yüzden rövanş gönderemem.
        [refused] Rakibin rövanş kabul etmiyor. Yine de bağlantı paylaşabilirsin.
        [asked] Bu kişiye zaten rövanş gönderdin. Yanıtı bekleniyor.
        [links] { $most } açık düello bağlantın var, sınır bu. Birinin süresi dolunca yeniden dene.
        [rematches] Yanıt bekleyen { $most } rövanşın var, sınır bu. Biri oynanınca ya da süresi dolunca yeniden dene.
    }
duel-study =
    👀 <b>Hangi kurabiye nerede, aklında tut.</b> Gizlice birini çevireceğim.
    <b>{ button-ready }</b> düğmesine bas, yoksa { $when } başlıyoruz.
duel-rival-round = ⚔️ { $name }: { $gain }, toplam <b>{ $score }</b>.
duel-waiting =
    ⏸ <b>Düellon seni bekliyor.</b>
    Sonraki tur { $round }/{ $rounds }, puanın <b>{ $score }</b>.
duel-unfinished = 🛑 Düello son turdan önce bitti, bu yüzden kimseye meydan okunmadı.
duel-not-used = 🛑 Düello ilk çevirmeden önce bitti, hakkın duruyor.
duel-ready =
    ⚔️ <b>{ $best } üzerinden { $score } aldın.</b> Kim geçebilir?
    En çok { $people } kişiye meydan okumak için <b>{ button-share }</b> düğmesine bas.
duel-open-until = Bağlantının kapanışı: { $when }
duel-share = ⚔️ Cookieflip’te { $best } üzerinden { $score } aldım. Beni geçebilir misin?
duel-sent =
    🔁 <b>{ $best } üzerinden { $score } aldın.</b>
    Şimdi { $name } oynayacak. Sonucu sana bildireceğim.
duel-result =
    { $result ->
        [won] 🏆 <b>Kazandın!</b> Sen { $own } puan aldın, { $name } ise { $theirs }.
        [lost] ⚔️ <b>{ $name } kazandı:</b> { $theirs }–{ $own }.
       *[drawn] 🤝 <b>Berabere!</b> Sen { $own } puan aldın, { $name } { $theirs } aldı.
    }
duel-by-time = Daha hızlı olan kazandı.
duel-untimed = Yazılı tahtada süre sayılmaz.
duel-cut-short = Düello yarım kaldı, o anki puanlar geçerli.
duel-tally = Galibiyet: sen <b>{ $wins }</b>, { $name } <b>{ $losses }</b>.
duel-place = Bu bağlantıdaki derecen: <b>{ $place }</b>/{ $count }.
duel-gathered =
    ⚔️ <b>Düellondaki derecen: { $place }/{ $count }.</b>
    Yeni sonuçlar burada görünür. Rövanş için bir isme dokun.
duel-table = ⚔️ <b>Düello</b> · meydan okuyan: { $name }
duel-line = { $label } { $name }: <b>{ $score }</b> · { $time }
duel-in-words = yazılı
duel-players = Oyuncu: { $count }
duel-record = ⚔️ <b>Düelloların</b> · { $wins } galibiyet, { $losses } yenilgi, { $draws } beraberlik
picture-duel = Düello
picture-duel-anybody = Var mısın?
picture-duel-points = Puan
picture-duel-time = Süre
picture-duel-won = Galibiyet
picture-duel-lost = Yenilgi
picture-duel-drawn = Beraberlik
duel-card =
    ⚔️ <b>{ $name } hepinize meydan okuyor!</b>
    Özel sohbetimde beş tur. { $best } üzerinden { $score } puanı kim geçer?
duel-card-waiting =
    ⚔️ <b>{ $name } düello istiyor!</b>
    { $name }, aşağıya dokun ve beş tur oyna. Sonra düello burada herkese açılır.
duel-card-gone = ⚔️ Bu düello daveti kaldırıldı.
achievement-duellist = Gardını al
achievement-duellist-how = biriyle bir düelloyu sonuna kadar oyna.
achievement-duel-win = Tam isabet
achievement-duel-win-how = bir düello kazan.
achievement-duel-crowd = Sıradaki
achievement-duel-crowd-how = düello bağlantını beş kişiye oynat.
