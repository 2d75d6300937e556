### Machine-made translation from English, which no native speaker has checked yet.
###
### Achievements, and how to earn them.
achievements-count = 🏅 Pencapaian: { $earned } dari { $total }
achievement-new = 🏅 Pencapaian baru: <b>{ $achievement }</b>
achievement-first-bite = Gigitan pertama
achievement-first-bite-how = selesaikan satu permainan.
achievement-first-win = Menang manis
achievement-first-win-how = menangkan satu permainan.
achievement-perfect-round = Ronde sempurna
achievement-perfect-round-how = jawab kartu, bentuk, dan warna dengan benar dalam satu ronde.
achievement-lightning = Kilat
achievement-lightning-how = temukan kartunya dalam waktu kurang dari dua detik.
achievement-sharp-eye = Mata elang
achievement-sharp-eye-how = temukan empat kartu dalam satu permainan.
achievement-flawless = Tanpa remah
achievement-flawless-how = menang dengan semua tebakan benar dan tanpa salah kartu.
achievement-comeback = Bangkit
achievement-comeback-how = menang setelah tertinggal lima poin.
achievement-photo-finish = Menang tipis
achievement-photo-finish-how = menang dengan selisih satu poin.
achievement-hat-trick = Hattrick
achievement-hat-trick-how = menang tiga kali beruntun.
achievement-full-table = Meja penuh
achievement-full-table-how = kalahkan minimal tiga orang dalam satu permainan.
achievement-slow-bake = Api kecil
achievement-slow-bake-how = selesaikan satu gim panjang.
achievement-robot-tamer = Pawang robot
achievement-robot-tamer-how = kalahkan komputer level sulit.
