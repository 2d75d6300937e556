### Machine-made translation from English, which no native speaker has checked yet.


solo-alone = Main sendiri
solo-seconds = { NUMBER($seconds, minimumFractionDigits: 1, maximumFractionDigits: 1) } dtk
solo-cover =
    🙈 <b>Ronde { $round } dari { $rounds }: tutup mata!</b>
    Waktumu dihitung begitu papan barunya muncul.
solo-race =
    ⚡ <b>Ronde { $round }: mana yang berubah?</b>
    Benar +2, salah −1. Waktumu { $seconds } dtk.
solo-found = ✅ Kamu menemukan { $tile } dalam { $time }.
solo-wrong = ❌ Jawabannya { $tile }. Kamu menunjuk { $own }.
solo-vote-ends = Usai { $when }.
solo-round =
    Jawabanmu: { $moves }
    Ronde ini: { $gain }. Skormu: <b>{ $score }</b>.
solo-next-round = 👀 Amati papan yang sekarang. Tekan <b>Siap</b>, atau kubalik lagi { $when }.
solo-last-round = 🏁 Itu tadi ronde terakhir! Tekan <b>Siap</b> untuk melihat hasilmu.
button-share = Bagikan
refusal-round-goes-on = Ronde tidak bisa dijeda. Permainan bisa menunggu di sela ronde.
picture-tile = Kartu
picture-shape = Bentuk
picture-colour = Warna
