help-tab-rules = Aturan
help-tab-variants = Varian
help-tab-tips = Tips
help-tab-commands = Perintah
help-tab-servers = Server
help-tab-privacy = Privasi

rules-title = Cara bermain
rules-aim = Kamu punya enam lubang, A sampai F, dan satu lumbung setelah F. Lumbung yang isinya terbanyak menang.
rules-sow = **Sebar.** Pilih lubang. Bijinya jatuh satu per satu mengitari papan, masuk ke lumbungmu, tetapi tidak ke lumbung lawan.
rules-extra-turn = **Giliran ekstra.** Jika berhenti di lumbungmu, kamu jalan lagi.
rules-capture = **Tembak.** Jika berhenti di lubang kosongmu yang seberangnya berisi, biji itu dan bijimu masuk ke lumbungmu.
rules-sweep = **Sapu.** Saat satu baris kosong, permainan selesai dan isi baris lainnya masuk ke lumbung pemiliknya.
rules-learn = Atau belajar sambil main: { $command }
rules-embeds = Tak ada teks di bawah papan? Discord-mu menyembunyikan embed. Pilih papan teks di { $command }

oware-aim = Kamu punya enam lubang, A sampai F, masing-masing berisi 4 biji. Tembak 25 untuk menang.
oware-sow = **Sebar.** Pilih lubang. Bijinya jatuh satu per satu, tak pernah ke lumbung atau ke lubang itu.
oware-capture = **Tembak.** Akhiri dengan membuat 2 atau 3 di lubang lawan. Ambil isinya, juga 2 dan 3 tepat sebelumnya.
oware-grand-slam = **Grand slam.** Langkah yang akan mengambil semua biji lawan tidak mengambil apa pun.
oware-feed = **Isi.** Jika baris lawan kosong, kamu harus mengisinya. Jika tak bisa, permainan selesai dan barismu jadi milikmu.
oware-repetition = **Pengulangan.** Jika posisi berulang, permainan selesai dan masing-masing mendapat barisnya.
oware-how = Tambahkan game:oware pada { $play }, { $learn }, dan hampir semua perintah lain. Level Sempurna di sini disebut Master.

variants-how = Pilih lewat opsi { $play } atau { $challenge }.
variants-empty-capture = **Tembak kosong.** Biji terakhir di lubang kosongmu masuk ke lumbungmu, meski seberangnya kosong.
variants-either-side = **Dua sisi.** Lubang kosong di sisi lawan juga bisa menembak.
variants-avalanche = **Longsor.** Tanpa tembakan. Jika biji terakhir jatuh di lubang berisi, semuanya diambil dan disebar lagi.
variants-stones = **Biji.** Mulai dengan 3, 5, atau 6 per lubang.
variants-random = **Awal acak.** Isi lubang tidak rata, tetapi sama untuk kedua pemain.
variants-fair = **Awal adil.** Beberapa biji dipindah, agar yang jalan duluan tidak diuntungkan. Perlu 4 biji dan aturan standar atau Longsor.

tips-open = **Buka dengan C.** Biji keempatnya pas jatuh di lumbungmu.
tips-count = **Hitung jaraknya.** Untuk giliran ekstra, F perlu 1 biji, E perlu 2, dan seterusnya sampai A yang perlu 6.
tips-chain = **Mulai rantai dari dekat lumbung,** agar satu sebaran tidak merusak yang berikutnya. Tembak paling akhir.
tips-empty = **Awasi lubang kosong.** Jika di seberangnya ada tumpukan, itu ancaman, bagimu atau bagi lawan.
tips-end = **Hitung sebelum bijimu habis.** Sisa biji di satu baris disapu pemiliknya.

commands-assisted = Petunjuk dan Urungkan menandai permainan sebagai dibantu. Kemenangan tetap dihitung, tetapi tidak untuk runtunan, selisih terbaik, atau Tangga.
commands-bring-down = ⏬ di bawah papan memindahkannya ke akhir obrolan.

managers-title = Untuk pengelola server
managers-gather = **Ramaikan server.** { $command } mengatur panel untuk disematkan, teka-teki harian, musim, dan turnamen mingguan.
managers-channel = **Batasi aku di satu channel.** Di Server Settings, buka Integrations dan pilih aplikasi ini. Di Channels, matikan All Channels dan tambahkan channel yang kamu mau.
managers-permissions = **Izinkan aku mengirim ping dan beres-beres.** Dengan View Channel dan Send Messages di sana, aku bisa memanggil pemain ke duel lambat kapan saja. Tanpa itu, hanya 15 menit setelah ketukan.
managers-private = **Main diam-diam.** Siapa pun bisa memakai opsi private saat melawan komputer atau melihat statistiknya.

privacy-title = Data yang disimpan
privacy-kept = ID dan nama tampilan Discord-mu, permainanmu beserta channel-nya, hasil, rating, percobaan teka-teki, pendaftaran turnamen, dan pengaturanmu, serta akurasi, kesalahan tersimpan, dan pelajaran yang selesai. Aku tidak bisa membaca pesanmu.
privacy-seen = Siapa pun bisa melihat statistikmu. Anggota server bisa melihat ratingmu di sana, dan tahu kamu sudah memecahkan teka-teki hariannya.
privacy-choices = Ekspor atau hapus semuanya di { $command }.
privacy-policy = Kebijakan lengkap: { $address }

command-mancala = Main Mancala
command-menu = Buka menu, lalu lakukan semuanya lewat tombol
command-play = Lawan komputer, atau naiki Tangga
command-challenge = Tantang seorang anggota, atau siapa saja
command-tournament = Buka turnamen yang berjalan otomatis
command-resume = Lanjutkan permainan aktif. Melawan komputer, kamu kalah jika meninggalkannya { $days } hari
command-stats = Lihat profil: kemenangan, runtunan, rating, dan gelar
command-leaderboard = Lihat pemain terbaik server ini
command-history = Lihat dan ulas permainanmu yang sudah selesai
command-puzzle = Pecahkan teka-teki hari ini, lalu lanjut sepuasnya
command-analyse = Cari giliran terbaik di posisi mana pun
command-learn = Pelajari aturan dan strategi lewat pelajaran singkat
command-settings = Gaya papan, ping, bahasa, dan datamu
command-help = Aturan, tips, dan perintah
command-server = Atur Mancala untuk server ini
command-daily = Posting teka-teki hari ini di channel sekarang, lalu setiap hari
command-new-season = Tutup musim dan mulai papan peringkat dari awal
command-seasons = Tutup musim otomatis tiap bulan atau kuartal, dan posting podiumnya
command-remove = Keluarkan anggota dari papan peringkat musim ini
command-language = Pilih bahasa untuk pesan yang dilihat semua orang
command-timezone = Atur zona waktu untuk postingan harian, turnamen mingguan, dan musim
command-show = Lihat dan ubah pengaturan server, serta izin yang belum kupunya
command-panel = Posting panel berisi tombol main di sini, untuk disematkan

option-level = Kehebatan komputer (bawaan: seperti terakhir kali). Tangga menyesuaikan kemampuanmu
option-game = Permainan: Kalah, yaitu Mancala biasa, atau Oware (bawaan: Kalah)
option-first-or-me = Siapa yang jalan duluan (bawaan: kamu)
option-first-or-random = Siapa yang jalan duluan (bawaan: acak)
option-opponent = Siapa yang ditantang (bawaan: siapa saja boleh menerima)
option-clock = Waktu tiap langkah (bawaan: 1 hari)
option-rated = Apakah memengaruhi rating server ini (bawaan: ya)
option-stones = Jumlah biji tiap lubang (bawaan: 4)
option-rules = Aturan yang dipakai (bawaan: standar)
option-position = Lubang A-F dan lumbungmu, lalu milik lawan, sesuai arah sebar. Atau langkah, seperti CFab
option-start = Isi lubang rata, baris acak yang sama untuk keduanya, atau awal adil yang tidak memihak
option-private = Tampilkan hanya untukmu
option-member = Statistik siapa (bawaan: milikmu)
option-by = Dasar peringkat
option-season = Musim yang mana (bawaan: musim ini)
option-rounds = Jumlah ronde (bawaan: sesuai jumlah peserta)
option-tournament-clock = Waktu tiap langkah (bawaan: 1 menit)
option-starts-in = Berapa menit lagi dimulai (bawaan: 10, atau sehari jika waktu langkah dalam hari)
option-day = Hari dimulainya turnamen
option-start-hour = Jam mulai, menurut zona waktu server ({ $hour } jika hanya hari yang diisi)
option-weekly = Adakan lagi tiap minggu pada waktu yang sama (perlu Manage Server)
option-channel = Tempat memposting
option-hour = Jam postingan harian, dalam zona waktu server ini
option-every = Seberapa sering musim ditutup otomatis
option-podium-channel = Tempat memposting podium (jika kosong, seperti sebelumnya atau di sini)
option-removed = Siapa yang dikeluarkan
option-language = Bahasanya, atau otomatis untuk mengikuti orang yang memulai permainan
option-zone = Ketik kota besar terdekat, lalu pilih zonanya

choice-level =
    { $value ->
        [relaxed] santai
       *[classic] klasik
        [sharp] jago
        [perfect] sempurna
        [ladder] tangga
    }
choice-game =
    { $game ->
       *[kalah] Kalah
        [oware] Oware
    }
choice-first =
    { $value ->
       *[me] aku
        [opponent] lawan
        [random] acak
    }
choice-clock =
    { $value ->
        [minute] 1 menit
        [minutes] 5 menit
       *[day] 1 hari
        [days] 3 hari
    }
choice-rules =
    { $value ->
       *[standard] standar
        [empty-capture] tembak kosong
        [either-side] dua sisi
        [avalanche] longsor
    }
choice-start =
    { $value ->
       *[even] rata
        [random] acak
        [fair] adil
    }
choice-ranking =
    { $value ->
       *[rating] rating
        [wins] kemenangan
        [streak] runtunan
        [puzzles] teka-teki
        [ladder] Tangga
    }
choice-every =
    { $value ->
       *[month] Bulan
        [quarter] Kuartal
        [off] Mati
    }
choice-automatic = otomatis
choice-day =
    { $value ->
       *[monday] Senin
        [tuesday] Selasa
        [wednesday] Rabu
        [thursday] Kamis
        [friday] Jumat
        [saturday] Sabtu
        [sunday] Minggu
    }
