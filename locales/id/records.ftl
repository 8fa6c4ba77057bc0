stats-played = Main **{ $count }**
stats-wins = Menang **{ $count }**
stats-losses = Kalah **{ $count }**
stats-draws = Seri **{ $count }**
stats-current-streak = Runtunan saat ini **{ $count }**
stats-longest-streak = Runtunan terpanjang **{ $count }**
stats-best-margin = Selisih terbaik **{ $count }**
stats-rating = Rating di sini **{ $rating }**
stats-rating-provisional = Rating di sini **{ $rating }** (sementara)
stats-hardest-beaten = Level tersulit yang dikalahkan **{ $level }**
stats-ladder = Tangga **{ $rung }** dari { $rungs } · Tertinggi **{ $highest }**
stats-tournaments = Juara turnamen **{ $count }**
stats-seasons = Juara musim di sini **{ $count }**
stats-puzzle-streak = Runtunan teka-teki **{ $days }**
stats-puzzle-grade = Tingkat teka-teki **{ $grade }** dari { $highest }
stats-rating-chart = Rating tiap permainan
stats-rung-chart = Posisi tangga tiap permainan
stats-accuracy-chart = Akurasi tiap permainan yang diulas
stats-accuracy = Rata-rata akurasi **{ $accuracy }** · Permainan diulas **{ $games }**
stats-commonest = Kesalahan tersering: **{ $cause }**
cause-name =
    { $cause ->
       *[allowed-capture] membiarkan tembakan
        [missed-capture] melewatkan tembakan
        [missed-chain] melewatkan rantai
        [allowed-chain] membiarkan rantai
        [feeding] mengisi baris yang hampir kehabisan langkah
        [missed-extra-turn] melewatkan giliran ekstra
        [allowed-set-up] masuk perangkap
        [missed-set-up] tidak menyiapkan tembakan
        [allowed-sweep] membiarkan sapuan
        [missed-sweep] melewatkan sapuan
        [spent-reserve] melepas cadangan
    }
button-lesson = Pelajaran: { $title }
stats-held-perfect = Seri melawan Sempurna dari awal adil **{ $count }**
stats-form = Performa { $results } (terbaru di akhir)
stats-all-rules = Termasuk Longsor dan aturan lain
stats-by-opponent = Per lawan
stats-members = Anggota
stats-tally = **{ $opponent }** · { $wins } menang, { $losses } kalah, { $draws } seri
stats-head-to-head = Rekor pertemuan
stats-duels = { $one } menang **{ $ones }**, { $other } menang **{ $others }**, seri { $draws }

leaders-rating = Rating tertinggi
leaders-wins = Kemenangan terbanyak
leaders-streak = Runtunan terpanjang
leaders-puzzles = Teka-teki terbanyak
leaders-ladder = Anak tangga tertinggi
leaders-season = musim { $season }
leaders-unlisted = { $name } tidak ada di papan peringkat ini.
leaders-was-empty = Tidak ada siapa pun di papan peringkat ini.
leaders-no-solvers = Belum ada yang memecahkan teka-teki harian di sini. Coba { $command }.
leaders-no-games = Belum ada permainan dengan rating di sini. Mulai dengan { $command }.
leaders-no-climbers = Belum ada yang bermain Tangga di sini. Pilih sebagai level permainan baru.
leaders-about-ladder = Semua yang menyelesaikan permainan Tangga publik di sini. Posisi tetap saat musim berganti.
leaders-about-puzzles = Teka-teki harian yang dipecahkan di server ini, tepat pada harinya.
leaders-about-rated =
    { $game ->
       *[kalah] Duel dengan aturan standar dan 4 biji memengaruhi rating.
        [oware] Duel dengan game:oware punya rating sendiri di sini, terpisah dari Kalah.
    }
leaders-about-games = Hanya permainan dengan rating di server ini.
leaders-about-provisional = Tanda ? berarti rating sementara, yang diurutkan di bawah yang lain.
button-by-rating = Rating
button-by-wins = Menang
button-by-streak = Runtunan
button-by-puzzles = Teka-teki
button-by-ladder = Tangga
button-champions = Juara
champions-title = Para juara
champions-none = Belum ada musim atau turnamen yang selesai di sini.
champions-tournaments = Turnamen
champions-pick = Buka peringkat suatu musim

history-title = Permainanmu
history-empty = Belum ada permainan yang selesai di sini. Mulai dengan { $command }.
history-score =
    { $outcome ->
       *[win] **Menang** { $own }–{ $other }
        [loss] **Kalah** { $own }–{ $other }
        [draw] **Seri** { $own }–{ $other }
    }
history-won-by-forfeit = **Menang** WO
history-lost-by-forfeit = **Kalah** WO
history-assisted = dibantu
history-moves = { $moves } langkah
history-pick = Ulas permainan

settings-title = Pengaturan
settings-board-emoji = Papan: **emoji**
settings-board-text = Papan: **teks**
settings-about-board = Teks cocok untuk pembaca layar. Duel memakainya jika salah satu pemain memilihnya. Permainan aktif berubah pada langkah berikutnya.
settings-challenges-on = Ping tantangan: **aktif**
settings-challenges-muted = Ping tantangan: **dibisukan**
settings-turns-on = Ping giliran: **aktif**
settings-turns-muted = Ping giliran: **dibisukan**
settings-about-turns = Saat kamu tidak memantau duel: giliranmu, pengingat, akhir duel, atau tawaran. Juga colekan.
settings-language = Bahasa: **{ $language }**
language-automatic = Otomatis
settings-about-language = Untuk pesan yang hanya kamu lihat, dan permainan yang kamu mulai jika server belum memilih bahasa. Otomatis mengikuti Discord.
settings-pick-language = Pilih bahasa
button-text-board = Pakai papan teks
button-emoji-board = Pakai papan emoji
button-mute-challenges = Bisukan duel
button-unmute-challenges = Aktifkan duel
button-mute-turns = Bisukan giliran
button-unmute-turns = Aktifkan giliran
button-export = Ekspor dataku
button-reset = Reset statistikku
button-delete = Hapus dataku
reset-question = Reset statistikmu?
reset-effect = Total, runtunan, selisih terbaik, akurasi, dan Tangga dimulai dari awal. Rating dan riwayatmu tetap ada.
reset-done = Statistikmu dimulai dari awal.
delete-question = Hapus semua datamu?
delete-effect = Kamu dianggap menyerah di semua permainan aktif. Statistik, rating, riwayat, teka-teki, pendaftaran turnamen, dan pengaturanmu dihapus. Hasil lawanmu tetap ada, tanpa namamu.
delete-done = Datamu sudah dihapus.
cannot-be-undone = Ini tidak bisa diurungkan.
export-here = Ini semua data yang disimpan tentangmu.
export-description = Data Mancala milikmu
export-too-large = Datamu terlalu besar untuk file Discord. Silakan minta ke pengelola bot.
