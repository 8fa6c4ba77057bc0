obstacle-channel-gone = Channel itu sudah tidak ada.
obstacle-cannot-view = Aku tidak punya izin **View Channel** di channel itu, atau bukan anggota server ini.
obstacle-cannot-send = Aku tidak punya izin **Send Messages** di channel itu.
obstacle-cannot-send-in-thread = Aku tidak punya izin **Send Messages in Threads** di channel itu.
obstacle-refused = Discord menolak postingannya, misalnya karena thread dikunci atau karena AutoMod.
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
permission-read-history = Read Message History
threads-lacking = Permainan turnamen digelar di channel ini, bukan di thread, karena aku tidak punya izin **{ $permissions }**.
embeds-lacking = Papan di sini kecil karena aku tidak punya izin **Embed Links**.

tournament-title =
    { $game ->
       *[kalah] Turnamen Mancala
        [oware] Turnamen Oware
    }
tournament-title-weekly =
    { $game ->
       *[kalah] Turnamen Mancala mingguan
        [oware] Turnamen Oware mingguan
    }
tournament-opens = Turnamen mingguan berikutnya dibuka { $time }.
tournament-starts = Dimulai { $time }.
tournament-round-over = **Ronde { $round } dari { $rounds }** selesai.
tournament-round = **Ronde { $round } dari { $rounds }** · { $games } permainan berlangsung
tournament-finished = Sudah selesai.
tournament-too-few = Perlu { $fewest } pemain, dan kali ini pesertanya kurang. Terima kasih untuk yang sudah datang!
tournament-cancelled = Turnamen dibatalkan.
tournament-stopped = Turnamen dihentikan.
tournament-paused = Turnamen **dijeda**, dan waktunya dihentikan.
tournament-rounds = Ada { $rounds } ronde, tanpa sistem gugur.
tournament-rounds-to-suit = Ada { $rounds } ronde, atau lebih jika peserta bertambah, tanpa sistem gugur.
tournament-fewer-rounds = Jika tidak ada yang ikut lagi, turnamen selesai setelah ronde { $rounds }, saat semua sudah saling bertemu.
tournament-minutes = Satu ronde sekitar { $each } menit, jadi totalnya { $total } menit.
tournament-days = Satu ronde sekitar { $each } hari, jadi totalnya { $total } hari.
tournament-nobody = Belum ada yang ikut.
tournament-entrants = **{ $count } peserta:** { $names }
tournament-about = Untuk { $fewest } sampai { $most } pemain. Kamu dapat ping di tiap permainan, dan kalah jika waktumu habis.
tournament-scoring = Menang bernilai 1 poin, seri ½. Jika poin sama, yang unggul adalah yang mengalahkan lawan berpoin lebih banyak.
tournament-organiser = Diselenggarakan oleh { $name }
tournament-thread = Permainannya ada di { $thread }.
tournament-late-entry = Kamu masih bisa ikut, dengan modal setengah poin.
tournament-next = Yang berikutnya dimulai { $time }.
pairing-playing = melawan
pairing-bye = { $name } dapat bye, bernilai 1 poin
podium-title = Turnamen selesai
podium-nobody = Tidak ada juara. Untuk meraih medali, pemain harus pernah menang dan pernah melangkah.
podium-size = Pemain: { $players }. Ronde: { $rounds }.
podium-early = Tidak ada pasangan lagi untuk ronde berikutnya.
standings-title = Klasemen
standings-left = keluar
standings-no-show = tidak hadir
standings-no-move = tanpa langkah
standings-removed = dikeluarkan
standings-no-medal = mengeluarkan saingan, tanpa medali
standings-about = Menang atau bye bernilai 1, seri ½. Dalam kurung adalah tie-break: poin lawan yang dikalahkan, ditambah separuh poin lawan yang ditahan seri.
button-join = Ikut
button-leave = Keluar
button-start = Mulai
button-remove = Keluarkan
button-my-game = Permainanku
button-pairings = Laga

tournament-taken = Channel ini sudah punya turnamen.
tournament-taken-weekly = Channel ini sudah punya turnamen mingguan.
tournament-joined = Kamu terdaftar, dan akan dapat ping saat permainan pertamamu dimulai.
tournament-joined-late = Kamu terdaftar, dan akan dapat ping untuk permainanmu berikutnya.
tournament-left = Kamu sudah keluar dari turnamen.
tournament-left-late = Kamu tidak akan dipasangkan lagi, kecuali ikut kembali. Jika permainanmu sudah dimulai, selesaikan atau menyerah.
tournament-starting = Ronde pertama segera dimulai.
cancel-question = Batalkan turnamen?
cancel-weekly-question = Batalkan turnamen minggu ini saja, atau seluruh rangkaiannya?
cancel-effect-entries = Semua pendaftaran akan hangus.
cancel-effect-running = Tidak akan ada juara. Permainan yang sudah dimulai tetap diselesaikan.
button-this-week = Minggu ini
button-whole-series = Seluruhnya
tournament-was-cancelled = Turnamen dibatalkan.
tournament-week-cancelled = Turnamen minggu ini dibatalkan.
tournament-was-cancelled-weekly = Turnamen dibatalkan, untuk minggu ini dan seterusnya.
own-game = Kamu melawan { $name }: { $link }
own-game-unposted = Kamu melawan { $name }. Papannya segera muncul.
own-game-bye = Ronde ini kamu dapat bye (tanpa lawan), bernilai satu poin.
own-game-waiting = Saat ini kamu tidak punya permainan. Kamu akan dapat ping jika ronde baru dimulai.
own-game-withdrawn = Kamu sedang tidak dipasangkan. Ikut lagi untuk main di ronde berikutnya.
removal-whom = Siapa yang ingin kamu keluarkan dari turnamen?
removal-pick = Pilih pemain
removal-question = Keluarkan { $name } dari turnamen?
removal-effect = Ia tidak bisa ikut lagi atau meraih medali. Permainannya yang sudah dimulai tetap diselesaikan.
removal-of-rival = Jika kamu ikut bermain, mengeluarkan orang yang setara atau di atasmu membuatmu tidak mendapat medali.
removal-done = Ia sudah dikeluarkan dari turnamen.
refusal-tournament-over = Turnamen itu sudah selesai.
refusal-tournament-full = Turnamen sudah penuh, dengan { $most } pemain.
refusal-too-late-to-join = Separuh dari semua ronde sudah dimulai, jadi sudah terlambat untuk ikut.
refusal-not-entered = Kamu bukan peserta turnamen ini.
refusal-removed = Kamu dikeluarkan dari turnamen ini dan tidak bisa ikut lagi.
refusal-nobody-to-remove = Tidak ada yang bisa dikeluarkan.
refusal-not-organiser = Hanya penyelenggara atau pemilik izin Manage Server yang bisa melakukannya.
refusal-only-for-managers = Jika turnamen sudah dimulai atau bersifat mingguan, hanya pemilik izin Manage Server yang bisa melakukannya.
refusal-already-started = Turnamen sudah dimulai.
refusal-too-few-to-start = Perlu { $fewest } pemain untuk mulai.
refusal-round-in-play = Pemain lain masih bermain dari posisi awal ini. Ulasan dibuka setelah ronde selesai.
refusal-rematch-while-running = Main lagi baru bisa setelah turnamen selesai.

daily-question = Giliran Biru. Hanya satu lubang yang menang.
daily-title = Teka-teki Mancala { $number }
daily-solved = Sudah dipecahkan di sini: **{ $count }**
daily-solvers = Yang memecahkannya di sini kemarin: { $names }.
daily-no-streak = Pecahkan di sini untuk memulai runtunan server ini.
daily-streak = Runtunan server ini: **{ $days } hari**
button-solve = Pecahkan
button-other-puzzle = Teka-teki { $game }
daily-off = Tidak akan ada postingan harian.
daily-set = Teka-teki hari ini ada di { $channel }, dan yang baru hadir tiap hari pukul { $hour }.
daily-set-slowly = Discord sedang lambat. Teka-teki hari ini menyusul di { $channel }, dan yang baru hadir tiap hari pukul { $hour }.

season-close-question = Tutup musim { $season }?
season-close-effect = Podiumnya diposting di sini, lalu rating dan papan peringkat server ini dimulai dari awal. Musim itu tetap bisa dilihat, dan statistik pribadi tidak berubah.
season-remove-question = Keluarkan { $name } dari papan peringkat musim { $season }?
season-remove-effect = Dia tetap bisa bermain, dan tercantum lagi mulai musim berikutnya.
confirmation-dismiss = Jika tidak jadi, tutup pesan ini.
season-closed = Musim { $season } ditutup, dan musim { $next } sudah dimulai.
season-removed = Dia sudah dikeluarkan dari papan peringkat musim ini.
season-restored = Dia kembali ke peringkat musim ini.
season-trial-post = Podium setiap musim akan diposting di sini.
season-podium = Musim { $season } selesai
season-no-medals = Tidak ada yang meraih medali.
season-next = Musim { $next } dimulai sekarang. Lihat musim mana pun dengan { $command }.
season-ends = Musim ini berakhir { $time }.

server-title = Server ini
server-season = Musim **{ $season }**
server-seasons =
    { $length ->
       *[month] Musim ditutup **tiap bulan**, dengan podiumnya di { $channel }.
        [quarter] Musim ditutup **tiap kuartal**, dengan podiumnya di { $channel }.
    }
server-seasons-off = Musim hanya ditutup jika pengelola menutupnya.
server-podium-waits = Podium belum bisa diposting di sana.
server-zone = Zona waktu: **{ $zone }**. Ubah dengan { $command }
server-zone-set = Postingan harian, turnamen mingguan, dan musim kini mengikuti **{ $zone }**, yang sekarang pukul { $time }.
server-language-set = Pesan yang dilihat semua orang akan memakai bahasa ini: **{ $language }**.
server-language-automatic = Pesan yang dilihat semua orang akan memakai bahasa orang yang memulainya. Postingan terjadwal mengikuti bahasa Komunitas server ini, jika ada.
server-daily-off = Postingan harian: **nonaktif**
server-about-daily = Pilih channel di bawah untuk langsung memposting teka-teki hari ini, lalu pilih jam hariannya.
server-daily-stopped = Postingan harian di { $channel }: **terhenti**.
server-daily-mend = Perbaiki dulu, lalu atur lagi.
server-daily-paused = Postingan harian di { $channel }: **dijeda**.
server-daily-retry = Akan dicoba lagi { $time }, dan dihentikan setelah dua minggu.
server-daily = Postingan harian di { $channel } pukul **{ $hour }**
server-daily-next = Yang berikutnya hadir { $time }.
server-here = Di channel ini
server-cannot-post = Aku tidak bisa memposting atau menjalankan turnamen.
server-all-well = Aku punya semua izin yang diperlukan.
server-pick-daily-channel =
    { $is_on ->
       *[no] Posting teka-teki harian di…
        [yes] Pindahkan postingan harian ke…
    }
server-daily-hour = Posting pukul { $hour }
button-stop-daily = Setop postingan
button-panel = Posting panel
server-about-panel = **Posting panel** menaruh tombol main di channel ini, untuk disematkan.
button-seasons = Musim
server-seasons-title = Musim dan peringkat
server-about-seasons = Saat musim ditutup, podiumnya diposting, lalu rating dan peringkat dimulai dari awal.
server-season-length =
    { $every ->
       *[off] Tutup musim secara manual
        [month] Satu musim tiap bulan
        [quarter] Satu musim tiap kuartal
    }
server-pick-podium-channel = Posting podium di…
server-pick-removal = Keluarkan anggota dari peringkat
server-pick-restore = Batalkan pengeluaran
server-removed = Dikeluarkan dari peringkat: { $names }
button-close-season = Tutup musim ini
server-organisers =
    { $is_restricted ->
       *[no] Semua boleh membuka turnamen
        [yes] Turnamen hanya oleh pengelola
    }
server-pick-cancel = Batalkan turnamen
server-about-tournaments = Turnamen baru diadakan di channel ini, dan bisa diulang tiap minggu pada hari dan jam pilihanmu.

panel-title = Main Mancala
panel-about = Sebar biji mengelilingi papan dan kumpulkan yang terbanyak. **Main** memulai permainan lawan komputer.
button-play = Main
