### Machine-made translation from English, which no native speaker has checked yet.
### Finding, pausing, leaving and stopping a game, and removing a player.
### Captions are HTML. Buttons, toasts, refusals and picture labels are plain text.

## The command menus

command-board = Oyunu yeniden göster
command-pause = Canlı oyuna mola ver
command-leave = Oyundan ayrıl
command-kick = Bir oyuncuyu oyundan çıkar
command-stop = Oyunu bitir
command-games = Oyunların ve bekleyen hamlelerin

## Games

board-is-in-use = Yukarıda bir tur oynanıyor. Cevapla birlikte tahtayı aşağı getireceğim.
no-game = Burada öyle bir oyun yok. Başlatmak için /play yaz.
nothing-to-leave = Burada ayrılabileceğin bir oyun yok.
which-game =
    { $command ->
        [board] Hangi oyunu göstereyim?
        [leave] Hangi oyundan ayrılmak istiyorsun?
       *[stop] Hangi oyunu bitirmek istiyorsun?
    }
button-which-game =
    { $mode ->
        [live] Canlı oyun
        [party] Parti
       *[long] Uzun oyun
    }
not-your-question = Bu soru başkası için.
question-cancelled = Vazgeçildi.
player-left = 👋 { $name } oyundan ayrıldı.
you-left = 👋 <b>{ $group }</b> sohbetindeki oyundan ayrıldın.
may-not-stop = Oyunu yalnızca bir yönetici ya da oyuncuların çoğu bitirebilir.
stop-requested =
    { $missing ->
        [one] 🛑 { $name } oyunu bitirmek istiyor. Bir oyuncu daha ya da bir yönetici /stop yazmalı.
       *[other] 🛑 { $name } oyunu bitirmek istiyor. { $missing } oyuncu daha ya da bir yönetici /stop yazmalı.
    }
will-pause = ⏸ { $name } mola istiyor. Mola bu tur bitince başlayacak.
will-not-pause = ▶️ { $name } molayı iptal etti.
kick-whom = 🚪 Oyundan kimi çıkarayım? Bir yöneticinin ya da diğer oyuncuların çoğunun onayı gerekir.
kick-no-match = Oyunda başka kimsenin adında “{ $name }” geçmiyor.
nobody-to-kick = Çıkarılacak başka kimse yok.
may-not-kick = Birini yalnızca bir yönetici ya da oyundaki oyuncular çıkarabilir.
kick-requested =
    { $missing ->
        [one] 🚪 { $name }, { $target } oyundan çıkarılsın istiyor. Bir oyuncu daha ya da bir yönetici onaylamalı.
       *[other] 🚪 { $name }, { $target } oyundan çıkarılsın istiyor. { $missing } oyuncu daha ya da bir yönetici onaylamalı.
    }
button-agree-to-kick = Onaylıyorum
kicked =
    { $admin ->
        [1] 🚪 { $name } bir yöneticinin kararıyla oyundan çıkarıldı.
       *[other] 🚪 { $name } diğer oyuncuların kararıyla oyundan çıkarıldı.
    }
not-counted-for-them = Oyun onun için sayılmıyor.
games-heading = 🍪 <b>Oyunların</b>
games-none = Şu an hiçbir oyunda değilsin. Bir grupta /play veya /longgame yaz ya da burada antrenman yap.
games-in-lobby = Başlamayı bekliyor.
games-your-turn = ▶️ <b>Sıra sende!</b> Bitiş: { $when }
games-away = 💤 Uzaktasın. Dönmek için oyunu aç.
games-not-your-turn = { $round }. tur.
games-more = …ve { $count } oyun daha.
all-set = ✅ Her şey hazır! Sıran gelince buraya yazacağım.
nothing-to-do = Şu an burada yapman gereken bir şey yok. Oyun <b>{ $group }</b> sohbetinde sürüyor.
not-your-game = O oyun bitti ya da sen o oyunda değilsin. Oyunların için /games yaz.

## Commands

party-kick-by-name = Listede yok mu? /kick komutunu adının bir kısmıyla birlikte yaz.
all-set-go-back = ✅ Sıran gelince buraya yazacağım. Şimdi <b>{ $group }</b> sohbetine dön.
