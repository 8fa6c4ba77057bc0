notice-hidden-board = Di server ini pesanku hanya terlihat olehmu, jadi aku tidak bisa memposting papan atau mengirim ping. Permainan tetap berjalan, dan lawanmu bisa mempostingnya dengan { $command }.
notice-hidden-challenge = Di server ini pesanku hanya terlihat olehmu, jadi tidak ada yang bisa melihat duelnya. Minta admin menambahkanku atau mengizinkan Use External Apps, atau main lewat DM.
notice-unknown-button = Aku tidak kenal tombol itu. Buka lagi permainanmu dengan { $command }.
notice-unknown-command = Aku tidak kenal perintah atau opsi itu. Lihat { $command }.
notice-too-fast = Terlalu banyak ketukan sekaligus. Tunggu sebentar, lalu coba lagi.
notice-overloaded = Aku sedang sibuk sekali. Tidak ada yang berubah: coba sebentar lagi, ya.
notice-apology = Maaf, ada masalah di pihakku. Permainanmu aman: coba lagi, ya.

refusal-unknown-puzzle = Teka-teki itu sudah tidak ada. Lihat { $command }.
refusal-muted = Lawanmu membisukan ping giliran.
refusal-not-in-a-server = Tiap server punya papan peringkat dan turnamen sendiri, jadi pakai perintah itu di server.
refusal-unknown-tournament = Turnamen itu sudah tidak ada.
refusal-unknown-season = Musim itu tidak ada di sini. Sekarang musim { $season }.
refusal-unknown-zone = Aku tidak mengenal zona waktu itu. Ketik kota besar terdekat, lalu pilih saran seperti { $example }.
refusal-not-a-manager = Itu perlu izin Manage Server.
refusal-weekly = Turnamen mingguan perlu izin Manage Server. Turnamen sekali jalan boleh dibuka siapa saja.
refusal-tournaments-restricted = Di server ini, hanya pemilik izin Manage Server yang bisa membuka turnamen.
refusal-two-start-times = Tentukan waktu mulai dalam menit, atau dengan hari dan jam, jangan keduanya.
refusal-cannot-post = Aku tidak bisa melakukannya, dan tidak ada yang berubah.
refusal-no-daily-post = Belum ada postingan harian untuk dipindah. Pilih juga channel untuk memulainya.
refusal-empty-season = Papan peringkat musim ini masih kosong, jadi belum ada yang bisa ditutup.
refusal-season-over = Musim itu sudah ditutup.
refusal-not-on-leaderboards = Anggota itu tidak ada di papan peringkat musim ini.
refusal-unknown-game = Permainan itu sudah tidak ada. Mulai yang baru dengan { $command }.
refusal-nothing-to-resume = Kamu tidak punya permainan aktif. Mulai dengan { $command }.
refusal-nothing-to-review = Ulasan dan rekaman hanya untuk permainan yang sudah selesai dan ada langkahnya.
refusal-too-many-reviews = Ulasan lain masih dikerjakan. Coba semenit lagi, ya.
refusal-too-many-replays = Rekaman lain masih dibuat. Coba sebentar lagi, ya.
refusal-too-many-analyses = Posisi lain masih dianalisis. Coba beberapa detik lagi, ya.
refusal-finished-position =
    { $game ->
       *[kalah] Satu baris di posisi itu kosong, jadi permainannya sudah selesai.
        [oware] Permainan itu sudah selesai: ada lumbung berisi 25 biji, atau tak ada lubang yang boleh kamu sebar.
    }
refusal-seeds = Oware memakai { $all } biji, termasuk isi kedua lumbung. Posisi itu berisi { $seeds }.
refusal-position-in-play = Itu terlalu mirip dengan permainan yang sedang kamu mainkan. Tanyakan lagi setelah selesai.
refusal-too-many-games = Kamu sudah mencapai batas { $games } permainan dan tantangan aktif. Selesaikan atau menyerah di salah satunya dulu: daftarnya ada di { $command }.
refusal-opponent-too-many-games = Lawanmu sudah punya terlalu banyak permainan aktif.
refusal-challenged-self = Kamu tidak bisa menantang diri sendiri. Coba lawan komputer dengan { $command }.
refusal-challenged-bot = Bot lain tidak main Mancala. Tantang seorang anggota, atau aku.
refusal-nobody-else-here = Orang lain tidak bisa melihat obrolan ini. Pakai channel yang bisa dibuka kalian berdua.

refusal-not-your-game = Ini permainan orang lain. Mulai permainanmu sendiri dengan { $command }.
refusal-not-your-turn = Belum giliranmu.
refusal-not-your-button = Tombol itu untuk lawanmu.
refusal-not-now = Itu tidak bisa dilakukan di tahap permainan ini.
refusal-empty-pit = Lubang { $pit } kosong.
refusal-starves = Baris lawan kosong dan harus diisi, tetapi biji dari { $pit } tidak sampai ke sana.
refusal-game-over = Permainan sudah selesai.
refusal-nothing-to-undo = Tidak ada langkahmu yang bisa diurungkan.
refusal-only-against-computer = Petunjuk dan Urungkan hanya untuk permainan melawan komputer.
refusal-rematch-asked = Kamu sudah mengajak. Permainan dimulai saat lawanmu juga mengetuk Main lagi.
refusal-opponent-gone = Lawanmu sudah tidak bermain di sini.
refusal-your-own-turn = Sekarang giliranmu. Tombol itu untuk pemain yang menunggu.
refusal-nudged-recently = Kamu bisa mencolek lagi { $time }.
refusal-time-left = Lawanmu masih punya waktu. Kamu bisa klaim menang { $time }.
refusal-last-minute = Lawanmu sedang di menit terakhirnya, jadi papan tetap di tempatnya. Waktunya habis { $time }.
refusal-too-many-reposts = Kamu sudah memindahkan papan sebanyak batas satu giliran. Papan tetap di tempatnya sampai lawanmu melangkah.
refusal-nothing-to-take-back = Kamu hanya bisa meralat sebaran terakhirmu, sebelum ada yang jalan lagi.
refusal-takeback-used = Kamu sudah pernah minta ralat di posisi ini.
refusal-split-offered = Kamu baru saja mengajak berbagi. Langkah sampai bisa mengajak lagi: { $moves }.
refusal-no-fair-start = Awal adil perlu 4 biji dan aturan standar atau Longsor, karena baru posisi awal itu yang sudah dihitung.
refusal-only-for-kalah = Oware hanya punya satu aturan dan selalu dimulai dengan 4 biji per lubang. Jangan pakai opsi stones, rules, dan start, yang khusus untuk Kalah.
