reason-captures = { $pit } menembak { $stones } biji.
reason-chain-captures = { $pit } memberi giliran ekstra: **{ $pits }** menembak { $stones } biji.
reason-later-captures = { $pit } menyiapkan tembakan { $stones } biji.
reason-lets-capture = { $pit } membuat { $rival } bisa menembak { $stones } biji dengan **{ $pits }**.
reason-lets-capture-later = { $pit } membuat { $rival } bisa menembak { $stones } biji nanti.
reason-chain = { $pit } memberi giliran ekstra: **{ $pits }** menyimpan { $stones } biji.
reason-later-chain = { $pit } menyiapkan rantai giliran ekstra yang menyimpan { $stones } biji.
reason-gives-chain = { $pit } memberi { $rival } giliran ekstra: **{ $pits }** menyimpan { $stones } biji.
reason-gives-chain-later = { $pit } nanti memberi { $rival } rantai giliran ekstra yang menyimpan { $stones } biji.
reason-sweeps = { $pit } membuat baris lawan habis, lalu menyapu { $stones } biji.
reason-lets-sweep = { $pit } membuat { $rival } bisa menyapu { $stones } biji di akhir.
reason-gradual = { $pit } membawa skor ke { $own }–{ $other }, biji demi biji.
reason-line = Giliran demi giliran: { $line }

hint-try = Coba **{ $pit }**.
hint-only-move = **{ $pit }** satu-satunya langkahmu.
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

review-progress = Mengulas permainan… { $percent }%
review-title = Ulasan
review-best-moves = **{ $name }** · langkah terbaik: { $best } dari { $moves }.
review-best-moves-about = **{ $name }** · langkah terbaik: sekitar { $best } dari { $moves }.
review-worst = Yang terburuk rugi { $stones } biji.
review-no-mistakes = Tanpa kesalahan
review-turning-points = Titik balik
review-turning-point = **Langkah { $number }**, { $name }:
review-chart = Grafik menunjukkan siapa yang unggul setelah tiap langkah, jika dilanjutkan dengan langkah terbaik: atas untuk { $up }, bawah untuk { $down }.
review-all-proved = Semua angka sudah terbukti.
review-some-estimated = Sampai langkah { $number }, angkanya perkiraan dan batangnya hanya garis tepi. Sisanya terbukti.
judgement-best = { $pit } termasuk langkah terbaik.
judgement-looks-best = { $pit } tampaknya termasuk langkah terbaik.
judgement-cost = { $pit } rugi { $stones } biji.
judgement-estimated-cost = { $pit } diperkirakan rugi { $stones } biji.
judgement-win-to-draw = Harusnya menang, malah jadi seri.
judgement-win-to-loss = Harusnya menang, malah jadi kalah.
judgement-draw-to-loss = Harusnya seri, malah jadi kalah.
judgement-better = Yang terbaik { $pit }.
judgement-looks-better = Yang terbaik tampaknya { $pit }.
step-title = Langkah { $number } dari { $moves }
step-chose = { $name } memilih **{ $pit }**.
step-values = Tiap lubang menunjukkan keunggulan akhir { $name } jika memilihnya, dengan langkah terbaik. Ketuk untuk melihat.
step-values-brief = Tombol: keunggulan akhir.
step-estimates = ~ berarti perkiraan.
explore-title = Menjelajah dari langkah { $number }
explore-line = Jalurmu: { $line }
explore-end = **Permainan akan berakhir di sini.**
explore-deepest = Satu jalur paling banyak { $moves } kali sebar.

chart-opening = Grafik siapa yang unggul dengan langkah terbaik.
chart-level-at-start = Imbang sejak awal.
chart-level = Imbang sejak langkah { $number }.
chart-ahead-at-start = { $name } unggul sejak awal, hingga { $stones } biji.
chart-ahead = { $name } unggul sejak langkah { $number }, hingga { $stones } biji.
chart-more = Setelah itu, keunggulan berganti lagi.

replay-progress = Membuat rekaman…
replay-title = Rekaman
replay-players = { $blue } lawan { $red }
replay-description = Rekaman animasi permainan Mancala, biji demi biji. Langkah: { $moves }. { $blue } biru, di kiri, dan berakhir dengan { $blues } biji di lumbung bawah. { $red } merah, di kanan, dan berakhir dengan { $reds } biji di lumbung atas.
watch-description = Animasi langkah-langkah ini, biji demi biji.

puzzle-title = Teka-teki { $number }
puzzle-extra-title = Teka-teki ekstra, tingkat { $grade } dari { $highest }
puzzle-question = **Hanya satu lubang yang menang.** Langkah { $step } dari { $steps }.
puzzle-next-question = **Benar. Lagi-lagi hanya satu lubang yang menang.** Langkah { $step } dari { $steps }.
puzzle-wrong = **Langkah itu tidak menang.**
puzzle-then-draw = Dengan langkah terbaikmu pun, hasilnya seri.
puzzle-then-lose = Dengan langkah terbaikmu pun, kamu kalah selisih { $stones }.
puzzle-win-gone = Peluang menang hilang.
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
puzzle-boast = Teka-teki Mancala { $number } { $tries } · runtunan { $days } hari
puzzle-boast-past = Teka-teki Mancala { $number } { $tries }
puzzle-misses = dengan { $misses } kali salah lubang

button-move = Langkah { $number }
button-back = Kembali
button-summary = Ringkasan
button-more = Lainnya
button-another = Soal lain
button-to-move = Ke langkah { $number }
button-step-through = Telusuri
button-next-mistake = Kesalahan berikutnya
button-try-from-here = Coba dari sini
button-share = Bagikan di sini
button-try-again = Coba lagi
button-play-relaxed = Main level Santai

lesson-title = Pelajaran { $number } dari { $lessons }: { $title }
lesson-bearings-text = Sisimu ada di urutan kedua. Biji bergerak dari A ke F milikmu, masuk lumbungmu, lalu dari A ke F milik Merah.
lesson-right = **Benar.**
lesson-wrong = **Belum tepat.**
lesson-again = Sekarang dapatkan satu lagi.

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
