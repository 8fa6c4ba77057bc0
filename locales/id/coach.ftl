
pits-owned =
    { $is_reader ->
        [yes] **{ $pits }** milikmu
       *[no] **{ $pits }** milik { $name }
    }
pits-then = { $first }, lalu { $second }
pits-chain = rantai dari { $pit }
reason-allowed-capture = Setelah { $pits }, { $rival } bisa menembak { $stones } dengan { $reply }.
reason-missed-capture = Menyebar { $pits } menembak { $stones }.
reason-missed-chain = Menyebar { $pits } memasukkan { $stones } ke lumbung dalam satu giliran.
reason-allowed-chain = Setelah { $pits }, { $rival } bisa menyimpan { $stones } dalam satu giliran dengan { $reply }.
reason-feeding = Menyebar { $pits } menambah { $stones } biji ke baris { $rival } yang hampir kehabisan langkah.
reason-extra-turn = Menyebar { $pits } berakhir di lumbung dan memberi giliran ekstra.
reason-extra-turns = Menyebar { $pits } memberi { $turns } giliran ekstra berturut-turut.
reason-allowed-set-up = Setelah { $pits }, { $rival } bisa menyiapkan tembakan { $stones } biji: { $line }.
reason-missed-set-up = Menyebar { $pits } menyiapkan tembakan { $stones } biji: { $line }.
reason-allowed-sweep = Setelah { $pits }, permainan segera selesai dan { $rival } menyapu { $stones }.
reason-missed-sweep = Menyebar { $pits } segera mengakhiri permainan dan menyapu { $stones }.
reason-spent-reserve = Menyebar { $pits } memberikan { $stones } biji ke baris { $rival }.
reason-deep = Sisanya panjang untuk dihitung. Ketuk **Caranya** untuk mengikutinya.
reason-row = Baris itu berubah dari { $before } jadi { $after }.
sowing-count =
    { $is_changed ->
        [yes] kini { $count }
       *[no] { $count }
    }
sowing-lap = { $count }, satu putaran
sowing-extra-turn = { $from } berakhir di lumbung: jalan lagi
sowing-plain = { $from } berakhir di { $pit }
sowing-avalanche = { $from }, sambil mengambil { $through },
sowing-pickup = { $count } di { $pit }
sowing-capture =
    { $was_empty ->
        [yes] { $from } berakhir di { $pit } yang kosong, di seberang { $facing }: menembak { $stones }
       *[no] { $from } berakhir di { $pit } yang kini kosong, di seberang { $facing }: menembak { $stones }
    }
sowing-capture-run = { $from } menjadikan { $totals }: menembak { $stones }
sowing-total = { $pit } berisi { $count }
instead-safe = Sebaliknya, setelah { $pits }, { $pit } berisi { $count }, dan { $rival } tak bisa menembak.
instead-emptied = Sebaliknya, menyebar { $pits } mengosongkan { $pit }, dan { $rival } tak bisa menembak.
instead-rival-captures = Sebaliknya, setelah { $pits }, tembakan terbaik { $rival } hanya { $amount }, dengan { $reply }.
instead-rival-captures-none = Sebaliknya, setelah { $pits }, { $rival } tak bisa menembak.
instead-captures-none = Sebaliknya, menyebar { $pits } tidak menembak.
instead-ends-turn = Sebaliknya, menyebar { $pits } langsung mengakhiri giliran.
instead-extra-turns = Sebaliknya, { $pits } hanya memberi { $amount } giliran ekstra.
instead-row = Sebaliknya, setelah { $pits }, baris { $rival } berisi { $theirs }, dan baris sendiri tetap berisi { $own }.
instead-rival-gets =
    { $is_none ->
        [yes] Sebaliknya, setelah { $pits }, { $rival } tak mendapat apa pun dengan cara itu.
       *[no] Sebaliknya, setelah { $pits }, { $rival } hanya mendapat { $amount } dengan cara itu.
    }
instead-gets =
    { $is_none ->
        [yes] Sebaliknya, menyebar { $pits } tidak mendapatkannya.
       *[no] Sebaliknya, menyebar { $pits } hanya mendapat { $amount }.
    }

hint-try = Coba { $pit }.
hint-only-move = Satu-satunya langkahmu { $pit }.
hint-proved =
    { $outcome ->
       *[win] Terbukti: dengan langkah terbaik kedua pihak, kamu menang selisih { $stones }.
        [draw] Terbukti: dengan langkah terbaik kedua pihak, hasilnya seri.
        [loss] Terbukti: dengan langkah terbaik kedua pihak, kamu kalah selisih { $stones }.
    }
hint-estimated = Ini perkiraan: posisinya terlalu rumit untuk dihitung tepat waktu.
hint-proved-brief =
    { $outcome ->
       *[win] Terbaik: menang { $stones }
        [draw] Terbaik: seri
        [loss] Terbaik: kalah { $stones }
    }
hint-estimated-brief = Perkiraan
hint-assisted = Menang dengan bantuan tidak dihitung untuk runtunan, selisih terbaik, atau Tangga.
hint-result =
    { $outcome ->
       *[win] Terbukti: dengan langkah terbaik, kamu menang.
        [draw] Terbukti: dengan langkah terbaik kedua pihak, hasilnya seri.
        [loss] Terbukti: dengan langkah terbaikmu pun, kamu kalah.
    }
hint-chance = Perkiraan: jika kedua pihak bermain kuat, peluangmu sekitar { $percent }%.
hint-result-brief =
    { $outcome ->
       *[win] Terbaik: menang
        [draw] Terbaik: seri
        [loss] Terbaik: kalah
    }
hint-chance-brief = Peluang sekitar { $percent }%
judgement-harmless = Menyebar { $pit } hampir tidak mengubah peluang.
judgement-chances =
    { $is_proved ->
        [yes] Dengan permainan kuat, { $pit } menurunkan peluang menang { $name } dari { $before }% ke { $after }%.
       *[no] Dengan permainan kuat, { $pit } menurunkan peluang menang { $name } dari sekitar { $before }% ke { $after }%.
    }
review-chart-chances = Grafik menunjukkan peluang: atas { $up }, bawah { $down }.
chart-favoured = { $name } unggul sejak langkah { $number }, dengan peluang hingga { $percent }%.
step-chances = Tiap lubang menunjukkan peluang { $name } jika memilihnya. Tanpa ~, 100%, 50%, dan 0% berarti terbukti menang, seri, dan kalah. Ketuk untuk melihat.
step-chances-brief = Tiap lubang: peluang setelahnya.

review-progress = Mengulas permainan… { $percent }%
review-hidden = Sebagian permainan ini terlalu mirip dengan yang sedang kamu mainkan, jadi ringkasannya disembunyikan dulu. Sisanya tetap bisa ditelusuri.
review-starting = Mengulas permainan…
review-waiting = Ulasan sebelum milikmu: { $ahead }. Hasilnya akan muncul di sini.
review-title = Akurasi, dari 100
review-accuracy = **{ $name }**: akurasi **{ $accuracy }**
praise-capture = Bagus, { $name }: langkah { $number } menembak { $stones }.
praise-chain = Bagus, { $name }: giliran sejak langkah { $number } menyimpan { $stones }.
praise-run = Bagus, { $name }: { $moves } pilihan baik berturut-turut sejak langkah { $number }.
praise-move = Bagus, { $name }: langkah { $number } pilihan yang baik.
review-questions = Ada { $count } kesalahan yang layak dilihat.
review-no-mistakes = Tidak ada kesalahan yang cukup besar untuk dilatih.
review-chart = Grafik menunjukkan keunggulan: atas { $up }, bawah { $down }.
review-all-proved = Semua angka sudah terbukti.
review-some-estimated = Langkah terbukti: { $proved } dari { $moves }. Sisanya perkiraan.
review-all-estimated = Semua angka adalah perkiraan.
judgement-best =
    { $is_proved ->
        [yes] Menyebar { $pit } termasuk langkah terbaik.
       *[no] Menyebar { $pit } tampaknya langkah terbaik.
    }
judgement-cost =
    { $is_proved ->
        [yes] Menyebar { $pit } mengurangi selisih akhir { $stones }: dengan permainan terbaik, { $name } berakhir { $after }, bukan { $before }.
       *[no] Menyebar { $pit } mengurangi selisih akhir sekitar { $stones }: { $name } diperkirakan berakhir { $after }, bukan { $before }.
    }
judgement-margin =
    { $outcome ->
       *[win] unggul { $stones }
        [draw] seri
        [loss] tertinggal { $stones }
    }
judgement-better =
    { $is_proved ->
        [yes] Yang terbaik { $pit }.
       *[no] Yang terbaik tampaknya { $pit }.
    }
step-title = Langkah { $number } dari { $moves }
step-hidden = Disembunyikan dulu: terlalu mirip dengan permainanmu yang berjalan.
step-values = Tiap lubang menunjukkan keunggulan akhir { $name } jika memilihnya, dengan langkah terbaik. Ketuk untuk melihat.
step-values-brief = Tiap lubang: keunggulan akhir.
step-estimates = ~ berarti perkiraan.
question-title = Soal { $number } dari { $count }
question-ask = Langkah { $number } adalah { $pit }. **Cari lubang yang lebih baik.**
question-right = **Benar:** { $pit } lebih baik daripada { $played }.
question-wrong = **Ada lubang yang lebih baik.**
saved-title = Kesalahanku · sisa { $due } hari ini
saved-none = Belum ada kesalahan tersimpan. Ketuk **Ulasan** di permainanmu yang sudah selesai, dan kesalahannya muncul di sini sebagai teka-teki.
saved-done = Cukup untuk hari ini. Yang berikutnya kembali { $time }.
saved-about = Tersimpan: { $saved } dari maksimal { $most }. Tiap kali terjawab, soal kembali lebih lama, dan esok harinya jika salah.
explore-title = Menjelajah dari langkah { $number }
explore-study-title = Menjelajahi posisimu
explore-line = Jalurmu: { $line }
explore-end = **Permainan akan berakhir di sini.**
explore-deepest = Satu jalur paling banyak { $moves } kali sebar.
show-me-start = Jalur ini berlanjut dengan langkah terbaik. Langkah: { $count }.
show-me-title = Langkah { $number } dari { $count }

analysis-you = Kamu Biru
analysis-searching = Mencari…
analysis-turn = Terbaik: **{ $pits }**.
analysis-turn-estimated = **{ $pits }** tampaknya terbaik.
analysis-turn-so-far = Terbaik sejauh ini: **{ $pits }**.
analysis-captures = Menembak { $stones }.
analysis-banks = Menyimpan { $stones }.
notation-counts = Satu posisi berisi 14 angka, atau 12 jika kedua lumbung kosong. Yang ini berisi { $count }.
notation-rows = Tiap baris punya enam lubang, tetapi tanda setelah angka ke-{ $count } memotongnya.
notation-count = “{ $typed }” bukan angka dari 0 sampai { $most }, juga bukan deretan lubang A sampai F.
notation-blank = Ada angka yang hilang di antara dua koma. Tulis 0 untuk lubang kosong.
notation-total = Jumlahnya { $stones }, padahal papan memuat paling banyak { $most }.
notation-how = Ketik enam lubangmu sesuai arah sebar, lalu lumbungmu, lalu hal yang sama untuk lawan:
line-illegal = Langkah { $number }, { $letter }, tidak sah ({ $rules }).
line-wrong-player = Langkah { $number }, { $letter }, bukan pada gilirannya ({ $rules }).
line-how = Huruf besar adalah langkah pemain pertama, huruf kecil pemain kedua. Jika permainan atau aturannya lain, pilihlah.
line-other-rules = Teks itu punya aturan sendiri ({ $rules }) yang berbeda dari opsinya. Hapus opsinya.
line-too-long = Itu lebih dari { $most } karakter.
line-over = Permainan selesai setelah langkah ini. Untuk menganalisis posisi sebelumnya, hapus beberapa huruf terakhir.
analysis-misread = Bukan papan yang kamu maksud? Coba cara baca lain.
moves-about = Huruf besar adalah langkah { $name }. Untuk mempelajari posisi, salin barisnya sampai posisi itu ke { $command }.

chart-opening = Grafik siapa yang unggul dengan langkah terbaik.
chart-level-at-start = Imbang sejak awal.
chart-level = Imbang sejak langkah { $number }.
chart-ahead-at-start = { $name } unggul sejak awal, hingga { $stones } biji.
chart-ahead = { $name } unggul sejak langkah { $number }, hingga { $stones } biji.
chart-more = Setelah itu, keunggulan berganti lagi.

replay-progress = Membuat rekaman…
replay-title = Rekaman
replay-players = { $blue } lawan { $red }
replay-description =
    { $game ->
       *[kalah] Rekaman animasi permainan Mancala, biji demi biji. Langkah: { $moves }. { $blue } biru, di kiri, dan berakhir dengan { $blues } biji di lumbung bawah. { $red } merah, di kanan, dan berakhir dengan { $reds } biji di lumbung atas.
        [oware] Rekaman animasi permainan Oware, biji demi biji. Langkah: { $moves }. { $blue } biru, di kiri, dan berakhir dengan { $blues } biji di lumbung bawah. { $red } merah, di kanan, dan berakhir dengan { $reds } biji di lumbung atas.
    }
watch-description = Animasi langkah-langkah ini, biji demi biji.

puzzle-title = Teka-teki { $number }
puzzle-extra-title = Teka-teki ekstra, tingkat { $grade } dari { $highest }
puzzle-question = **Hanya satu lubang yang menang.** Langkah { $step } dari { $steps }.
puzzle-next-question = **Benar. Lagi-lagi hanya satu lubang yang menang.** Langkah { $step } dari { $steps }.
puzzle-timed-question = **Menang dalam { $steps } langkah.** Hanya satu lubang yang bisa. Langkah { $step } dari { $steps }.
puzzle-next-timed-question = **Benar. Lagi-lagi hanya satu lubang yang menang tepat waktu.** Langkah { $step } dari { $steps }.
puzzle-too-slow = **Itu tidak menang dalam { $steps } langkah.** Lubang lain bisa, apa pun langkah Merah.
puzzle-wrong = **Langkah itu tidak menang.**
puzzle-then-draw = Dengan langkah terbaikmu pun, hasilnya seri.
puzzle-then-lose = Dengan langkah terbaikmu pun, kamu kalah selisih { $stones }.
puzzle-more-to-win = Lubang lain lebih menghasilkan.
puzzle-solved = **Terpecahkan.**
puzzle-won = Kamu menang { $own }–{ $other }.
puzzle-ends = Dengan langkah terbaik dari sini, kamu menang { $own }–{ $other }.
puzzle-ends-your-sweep = Dengan langkah terbaik dari sini, kamu menyapu { $stones } biji dan menang { $own }–{ $other }.
puzzle-ends-reds-sweep = Dengan langkah terbaik dari sini, Merah menyapu { $stones } biji, dan kamu menang { $own }–{ $other }.
puzzle-next-harder = Berikutnya lebih sulit.
puzzle-next-easier = Berikutnya lebih mudah.
puzzle-next-same = Berikutnya sama sulitnya.
puzzle-next-daily = Teka-teki harian berikutnya hadir { $time }.
puzzle-past = Teka-teki ini dari hari sebelumnya dan tidak dihitung untuk runtunan.
puzzle-boast =
    { $game ->
       *[kalah] Teka-teki Mancala { $number } { $tries } · runtunan { $days } hari
        [oware] Teka-teki Oware { $number } { $tries } · runtunan { $days } hari
    }
puzzle-boast-past =
    { $game ->
       *[kalah] Teka-teki Mancala { $number } { $tries }
        [oware] Teka-teki Oware { $number } { $tries }
    }
puzzle-misses = dengan { $misses } kali salah lubang

button-back = Kembali
button-summary = Ikhtisar
button-another = Soal lain
button-to-move = Ke langkah { $number }
button-to-start = Ke awal
button-show-me = Caranya
button-end = Akhir
button-step-through = Telusuri
button-moves = Langkah
button-reversed = Merah dibalik
button-stores-last = Lumbung akhir
button-find-better = Cari langkah lebih baik
button-answer = Lihat jawaban
button-next-mistake = Kesalahan berikutnya
button-try-from-here = Coba dari sini
button-share = Bagikan di sini
button-try-again = Coba lagi
button-lessons = Pelajaran

lesson-title = Pelajaran { $number } dari { $lessons }: { $title }
course-name =
    { $course ->
       *[kalah-rules] Aturan
        [kalah-strategy] Strategi
        [avalanche] Longsor
        [oware-rules] Oware
        [oware-strategy] Strategi Oware
    }
lessons-finished = Pelajaran selesai: { $finished } dari { $lessons }
lessons-pick = Buka pelajaran
lesson-bearings-text =
    { $game ->
       *[kalah] Sisimu ada di urutan kedua. Biji bergerak dari A ke F milikmu, masuk lumbungmu, lalu dari A ke F milik Merah.
        [oware] Sisimu ada di urutan kedua. Biji bergerak dari A ke F milikmu, lalu dari A ke F milik Merah.
    }
lesson-right = **Benar.**
lesson-wrong = **Belum tepat.**
lesson-again = Bagus. Sekarang cari lubang berikutnya.

lesson-sowing-title = menyebar
lesson-sowing-rule = Pilih lubang. Bijinya jatuh satu per satu ke lubang-lubang berikutnya, juga ke lumbungmu saat lewat.
lesson-sowing-task = Masukkan satu biji ke lumbungmu.
lesson-sowing-right = Biji di lumbungmu tetap jadi milikmu, dan lumbung yang isinya terbanyak menang. Sisanya tadi lanjut ke lubang Merah.
lesson-sowing-wrong = Bijinya habis sebelum sampai lumbungmu. Hitung maju satu lubang untuk tiap biji.

lesson-extra-turn-title = giliran ekstra
lesson-extra-turn-rule = Jika biji terakhirmu jatuh di lumbungmu, kamu jalan lagi.
lesson-extra-turn-task = Dapatkan giliran ekstra.
lesson-extra-turn-right = Untuk itu, F perlu 1 biji, E perlu 2, D perlu 3, dan seterusnya.
lesson-extra-turn-wrong = Biji terakhir harus pas jatuh di lumbungmu. F perlu 1, E perlu 2, dan seterusnya.

lesson-chaining-title = rantai giliran
lesson-chaining-rule = Giliran ekstra bisa sambung-menyambung, asal urutannya tepat.
lesson-chaining-task = Dapatkan tiga giliran ekstra berturut-turut.
lesson-chaining-right = Mulai dari yang terdekat dengan lumbung, agar satu sebaran tidak merusak yang berikutnya.
lesson-chaining-wrong = Rantainya putus. Dari lubang yang bijinya berhenti di lumbungmu, pilih yang terdekat dengan lumbung.

lesson-capture-title = menembak
lesson-capture-rule = Jika biji terakhirmu jatuh di lubang kosongmu, kamu menembak: biji di seberangnya jadi milikmu.
lesson-capture-task = Tembak 8 biji Merah.
lesson-capture-right = Kedelapan biji Merah dan 1 bijimu masuk ke lumbungmu.
lesson-capture-wrong = Lubang D milikmu kosong, di seberang 8 biji itu. Cari lubang yang biji terakhirnya jatuh di D.

lesson-guarding-title = bertahan
lesson-guarding-rule = Merah juga bisa menembak. Biji di B milik Merah akan jatuh di C yang kosong, di seberang D milikmu.
lesson-guarding-task = Selamatkan 7 bijimu.
lesson-guarding-right = Pindahkan tumpukan yang terancam, atau isi lubang kosong itu. Langkahmu tadi melakukan keduanya.
lesson-guarding-wrong = Merah masih bisa menyebar B dan menembak tumpukanmu. Pindahkan bijimu.

lesson-sweep-title = menyapu
lesson-sweep-rule = Saat satu baris kosong, permainan selesai dan baris lainnya disapu pemiliknya. Biji Merah tinggal satu.
lesson-sweep-task = Biarkan Merah kehabisan biji.
lesson-sweep-right = Kamu menang 27–21, dan sudah tahu semua aturannya.
lesson-sweep-wrong = Merah jadi punya biji lagi untuk dimainkan. Tahan bijimu di sisimu sendiri.

lesson-opening-title = pembukaan
lesson-opening-rule = Giliran ekstra adalah langkah gratis, dan sudah ada satu di papan awal.
lesson-opening-task = Mainkan langkah pertama terbaik.
lesson-opening-right = Buka dengan C milikmu. Lanjutkan dengan F milikmu, yang menyisakan lubang kosong untuk menembak.
lesson-opening-wrong = Cari lubang yang empat bijinya berakhir tepat di lumbungmu.
lesson-counting-title = menghitung
lesson-counting-rule = Giliran ekstra itu gratis: satu biji tersimpan dan kamu masih boleh jalan. Jadi hitung biji tiap lubang ke arah lumbung. Satu biji di F milikmu selalu sampai.
lesson-counting-task = Dapatkan dua giliran ekstra.
lesson-counting-right = Sebaran pertama menaruh satu biji di F milikmu yang kosong, dan itulah giliran ekstra kedua.
lesson-counting-wrong = Hitung dari lumbung: F milikmu perlu 1 biji, E 2, D 3, dan C 4.
lesson-order-title = urutan
lesson-order-rule = Rangkai giliran ekstra, mulai dari yang terdekat ke lumbung. Ambil sebelum menembak, karena tembakan mengakhiri giliran.
lesson-order-task = Ambil tiga giliran ekstra, lalu tembak.
lesson-order-right = Tembakannya tetap ada, dan kamu menyimpan tiga biji lagi.
lesson-order-wrong = Sebar lubang terdekat yang berakhir di lumbung. Tembak hanya jika sudah tidak ada.
lesson-set-up-title = menyiapkan tembakan
lesson-set-up-rule = Tembakan butuh lubang kosong di seberang tumpukan, dan lubang lain yang mencapainya. Keduanya bisa disiapkan.
lesson-set-up-task = Tembak 7 biji Merah di giliran ini.
lesson-set-up-right = Giliran ekstra mengosongkan D milikmu, jadi Merah tak sempat memindahkan tumpukannya.
lesson-set-up-wrong = D milikmu berseberangan dengan 7 biji itu. Kosongkan tanpa mengakhiri giliran, lalu jatuh di sana.
lesson-danger-title = waspada dulu
lesson-danger-rule = Sebelum jalan, lihat apa yang bisa ditembak lawan sesudahnya. Tumpukan besar pun tidak aman. Pindahkan, isi lubang kosong di seberangnya, atau pastikan tak ada lubang yang sampai ke sana.
lesson-danger-task = Kamu bisa menembak 3. Adakah yang lebih mendesak?
lesson-danger-right = Merah hampir menembak 9 bijimu. Menyelamatkannya jauh lebih berharga daripada 3.
lesson-danger-wrong = D milik Merah bisa jatuh di E miliknya yang kosong, di seberang 9 bijimu.
lesson-reserve-title = menyimpan cadangan
lesson-reserve-rule = Biji di sisimu menjadi milikmu saat permainan selesai. Jadi tahan tumpukanmu dan mainkan langkah kecil sampai lawan habis atau terpaksa melepas tumpukannya.
lesson-reserve-task = Tahan semua bijimu di sisimu.
lesson-reserve-right = Langkah kecilmu masih cukup. Saat Merah kehabisan biji, cadanganmu jadi milikmu.
lesson-reserve-wrong = Kamu menyimpan satu biji, tetapi memberi Merah beberapa.
lesson-starving-title = jangan mengisi
lesson-starving-rule = Saat baris lawan habis, kamu menyapu seluruh barismu. Jadi jangan isi, kecuali ingin permainan berlanjut.
lesson-starving-task = Biji Merah tinggal satu. Biarkan begitu.
lesson-starving-right = Merah habis dalam dua langkah, dan 15 bijimu tetap milikmu.
lesson-starving-wrong = Itu mengisi baris Merah dan menambah langkahnya. Ada satu lubang yang tetap di barismu.
lesson-ending-title = akhir permainan
lesson-ending-rule = Hitung akhirnya, dengan tiap baris ditambahkan ke lumbung pemiliknya. Kadang lebih baik habis duluan, kadang tidak.
lesson-ending-task = Habiskan barismu, dengan 25 di lumbung.
lesson-ending-right = Merah menyapu 4, tetapi kamu sudah menghitung: 25 mengalahkan 23.
lesson-ending-wrong = Kini satu biji akan jatuh ke baris Merah, dan hasilnya seri. Ketiganya harus masuk lumbungmu.

lesson-relay-title = terus menyebar
lesson-relay-rule = Di Longsor tidak ada tembakan. Jika biji terakhirmu jatuh di lubang berisi, semuanya diambil dan disebar lagi.
lesson-relay-task = Berakhirlah di lumbungmu untuk giliran ekstra.
lesson-relay-right = Biji terakhirmu membuat 3 di D milikmu, dan ketiganya pas sampai lumbung.
lesson-relay-wrong = Itu berakhir di lubang kosong. D milikmu kurang satu biji untuk sampai lumbung, jadi jatuhlah di sana.
lesson-round-trip-title = keliling papan
lesson-round-trip-rule = Longsor bisa melewati baris lawan dan kembali. Hitung sampai akhir: setiap berakhir di lumbungmu, giliranmu berlanjut.
lesson-round-trip-task = Dapatkan tiga giliran ekstra. Yang pertama keliling papan.
lesson-round-trip-right = Kamu menyimpan empat dalam satu giliran. Dengan lebih banyak biji, satu rantai bisa memenangkan permainan.
lesson-round-trip-wrong = Itu berakhir di lubang kosong. Ikuti tiap genggaman, dan hitung biji terakhir ke genggaman berikutnya.
lesson-spoiling-title = merusak rantai
lesson-spoiling-rule = Sebelum giliranmu berakhir, lihat lubang lawan mana yang akan berakhir di lumbungnya. Ubah isinya, dan rantainya hilang.
lesson-spoiling-task = Kamu tak punya giliran ekstra. Jangan sisakan untuk Merah.
lesson-spoiling-right = Longsormu mengosongkan E milik Merah, dan membawa sebagian bijinya ke sisimu.
lesson-spoiling-wrong = Merah masih punya giliran ekstra. Cari longsor yang sampai ke E miliknya.

lesson-seeds-title = menyebar
lesson-seeds-rule = Pilih lubang. Bijinya jatuh satu per satu ke lubang berikutnya, tetapi tak pernah ke lumbung.
lesson-seeds-task = Sebar biji sampai ke baris Merah.
lesson-seeds-right = Setelah F milikmu ada A milik Merah. Lumbung hanya berisi hasil tembakan.
lesson-seeds-wrong = Bijinya tetap di barismu. Hitung maju satu lubang untuk tiap biji.

lesson-twos-title = menembak
lesson-twos-rule = Jika biji terakhirmu membuat 2 atau 3 di lubang lawan, kamu menembaknya.
lesson-twos-task = Tembak beberapa biji.
lesson-twos-right = Biji terakhirmu membuat 3 di B milik Merah, dan semuanya masuk lumbungmu.
lesson-twos-wrong = B milik Merah berisi 2. Cari lubang yang biji terakhirnya jatuh di sana.

lesson-run-title = beruntun
lesson-run-rule = Tembakan juga mengambil lubang Merah tepat sebelumnya yang kini berisi 2 atau 3.
lesson-run-task = Tembak 7 biji sekaligus.
lesson-run-right = Kamu mengambil 2, 3, dan 2. Jumlah lain memutus runtunan.
lesson-run-wrong = A, B, dan C milik Merah bisa diambil semua. Berhentilah di yang terakhir.

lesson-lap-title = putaran
lesson-lap-rule = 12 biji atau lebih mengitari seluruh papan dan melewati lubang asalnya.
lesson-lap-task = Putari papan, lalu tembak.
lesson-lap-right = Putaran pertama mengisi lubang Merah, dan yang kedua membuat 2 dan 3.
lesson-lap-wrong = Satu putaran memakai 11 biji. Hitung sisanya mulai dari lubangmu.

lesson-feeding-title = mengisi
lesson-feeding-rule = Jika tak ada lubangmu yang sampai ke baris kosong Merah, permainan selesai dan barismu jadi milikmu.
lesson-feeding-task = Beri Merah sesedikit mungkin.
lesson-feeding-right = Satu biji cukup. Yang menyimpan lebih banyak biji punya lebih banyak langkah.
lesson-feeding-wrong = Itu memberi Merah tiga. Lubang lain hanya memberi satu.

lesson-slam-title = grand slam
lesson-slam-rule = Langkah yang akan mengambil semua biji Merah disebut grand slam, dan tidak mengambil apa pun.
lesson-slam-task = Tembak, dan capai 25.
lesson-slam-right = Tinggal satu aturan: jika posisi berulang, permainan selesai dan masing-masing mendapat barisnya.
lesson-slam-wrong = Ambil sebagian saja, dan sisakan biji untuk Merah.

lesson-weak-pits-title = lubang lemah
lesson-weak-pits-rule = Lubangmu yang berisi 1 atau 2 biji bisa ditembak. Hitung mana yang akan dicapai lawan setelah langkahmu. Kosongkan, isi jadi 3, atau jauhkan dari jangkauan.
lesson-weak-pits-task = Jangan sisakan tembakan untuk Merah.
lesson-weak-pits-right = Satu langkah menangkal dua ancaman: B milikmu kosong dan D milikmu jadi 3.
lesson-weak-pits-wrong = Merah masih bisa menembak. B dan D milikmu terancam, dan satu lubang menyelamatkan keduanya.
lesson-double-threat-title = dua ancaman
lesson-double-threat-rule = Siapkan tembakan dengan menambah biji ke lubang sampai mencapai isi 1 atau 2. Dua ancaman sekaligus sulit ditangkal.
lesson-double-threat-task = Ancam dua lubang Merah sekaligus.
lesson-double-threat-right = C milikmu kini mencapai A milik Merah, dan E milikmu mencapai D miliknya. Merah tak bisa mencegah semuanya.
lesson-double-threat-wrong = A dan D milik Merah berisi 2. C dan E milikmu masing-masing kurang satu biji.
lesson-big-pit-title = lubang besar
lesson-big-pit-rule = Lubang yang berkeliling menjatuhkan dua biji di beberapa lubang, jadi yang kosong pun bisa ditembak. Biarkan membesar agar hasilnya banyak.
lesson-big-pit-task = F milikmu sudah bisa menembak. Besarkan dulu.
lesson-big-pit-right = F milikmu kini mencapai satu lubang lebih jauh, dan biji Merah terlalu sedikit untuk bertahan.
lesson-big-pit-wrong = Ada lubang yang menambah satu biji ke F milikmu tanpa memberi Merah apa pun.
lesson-spare-moves-title = langkah cadangan
lesson-spare-moves-rule = Biji di sisimu adalah langkah cadangan. Yang kehabisan terpaksa melangkah buruk, jadi beri lawan sesedikit mungkin.
lesson-spare-moves-task = Jangan beri Merah apa pun.
lesson-spare-moves-right = Merah segera harus menyebar biji terakhirnya ke sisimu. Hanya lubang ini yang menang.
lesson-spare-moves-wrong = Itu memberi Merah langkah cadangan. Ada satu lubang yang tetap di barismu.
