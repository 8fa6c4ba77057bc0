menu-title = Mancala · Halo, { $name }
menu-to-move = **Giliranmu** di { $games } permainan.
menu-to-answer = **{ $challenges } tantangan** menunggu jawabanmu.
menu-waiting = { $games } permainan menunggu lawanmu.
menu-puzzle =
    { $is_solved ->
       *[no] Teka-teki hari ini menunggumu.
        [yes] Teka-teki hari ini sudah kamu pecahkan.
    }
menu-streak = Runtunan: **{ $days }**
menu-mistakes = { $due } kesalahanmu siap dicoba lagi.
menu-looking = { $name } mencari lawan
menu-live = { $blue } sedang melawan { $red }
menu-subscribed =
    { $is_muted ->
       *[no] Aku akan mengabarimu soal tantangan terbuka dan turnamen di channel ini.
        [yes] Aku tidak bisa mengabarimu selama tantangan dibisukan di setelan.
    }
menu-about-notify = **Kabari aku** mengabarimu saat ada yang ingin main di sini atau turnamen segera mulai.
menu-about-play =
    { $is_private ->
       *[no] **Main** memulai { $summary } lawan komputer.
        [yes] **Main** memulai { $summary } lawan komputer, secara pribadi.
    }
menu-about-challenge = Untuk teman, ketuk **Duel**.
menu-analyse = { $command } mencari langkah terbaik di posisi apa pun.

button-menu = Menu
button-continue = Lanjut
button-play-level = Main: { $level }
button-new-game = Main baru
button-challenge = Duel
button-puzzle = Teka-teki
button-learn = Belajar
button-my-mistakes = Kesalahan
button-profile = Profil
button-history = Riwayat
button-leaderboard = Peringkat
button-tournament = Turnamen
button-notify = Kabari aku
button-stop-pings = Setop info
button-settings = Setelan
button-help = Bantuan
button-server = Server
button-more-options = Opsi lain
button-anyone = Tantang siapa saja

picker-title-game = Main lawan komputer
picker-title-challenge = Tantang seseorang
picker-title-tournament = Turnamen baru
picker-game = Permainan: { $name }
picker-kalah = Kalah (Tembak)
picker-about-kalah = Mancala biasa: raih giliran ekstra, dan tembak dari lubang kosong.
picker-about-avalanche = Berhenti di lubang berisi, ambil bijinya dan terus menyebar. Tanpa tembak.
picker-about-oware = Permainan Afrika Barat: buat 2 atau 3 di lubang lawan untuk menembak.
picker-about-empty-capture = Kalah yang lubang kosongmu selalu menembak.
picker-about-either-side = Kalah yang lubang kosong di kedua sisinya bisa menembak.
picker-level = Komputer: { $level }
picker-about-level =
    { $level ->
       *[relaxed] Ramah, dan menunjukkan giliran ekstra dan tembakan
        [classic] Lawan seimbang bagi pemain rutin
        [sharp] Menghitung jauh ke depan
        [perfect] Level terkuat
        [ladder] Makin kuat saat kamu menang, makin lemah saat kalah
    }
picker-private =
    { $is_private ->
       *[no] Publik: semua bisa menonton
        [yes] Pribadi: hanya kamu
    }
picker-first =
    { $first ->
       *[me] Kamu jalan duluan.
        [opponent] Lawanmu jalan duluan.
        [random] Giliran pertama diundi.
    }
picker-stones = { $stones } biji tiap lubang
picker-even-start = Awal merata
picker-clock =
    { $clock ->
        [minute] Semenit per langkah
        [minutes] 5 menit per langkah
       *[day] Sehari per langkah
        [days] 3 hari per langkah
    }
picker-rated =
    { $is_rated ->
       *[yes] Memengaruhi rating
        [no] Tanpa rating
    }
picker-to-anyone = **Siapa saja** boleh menerima, kecuali kamu memilih lawan.
picker-to-member = Tantanganmu untuk **{ $name }**.
picker-choose-opponent = Pilih lawan
picker-opponent = Lawan: { $name }
picker-tournament = **Mulai** memposting pendaftaran di channel ini. Permainan dimulai: { $time }
picker-weekly = Minggu-minggu berikutnya, pendaftaran dibuka sehari sebelumnya.
picker-in-minutes = Kapan: { $minutes } menit lagi
picker-in-hours = Kapan: { $hours } jam lagi
picker-day =
    { $is_weekly ->
       *[no] Kapan: sekali, hari { $day }
        [yes] Kapan: tiap hari { $day }
    }
picker-hour = Pukul { $hour }
picker-rounds = { $rounds } ronde
picker-rounds-to-suit = Ronde sesuai jumlah peserta
weekday =
    { $day ->
       *[monday] Senin
        [tuesday] Selasa
        [wednesday] Rabu
        [thursday] Kamis
        [friday] Jumat
        [saturday] Sabtu
        [sunday] Minggu
    }
