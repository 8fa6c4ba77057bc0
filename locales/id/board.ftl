### Glossary
###   pit      lubang
###   store    lumbung
###   stone    biji
###   sow      sebar (menyebar)
###   capture  tembak (menembak, tembakan)
###   sweep    sapu (menyapu, sapuan)
###
### Checked against:
###   https://ja.scribd.com/doc/24668974/CARA-BERMAIN-DAKON (lubang, biji, sebar, nembak)
###   http://nugrohocahyo.blogspot.com/2012/04/congklak.html (lubang, lumbung, biji)
### Both give the rules of congklak (dakon). No page was found with a term for sweep: "sapu" is
### the everyday word.

language-name = Bahasa Indonesia
game-name =
    { $game ->
       *[kalah] Kalah
        [oware] Oware
    }

name-you = Kamu
name-blue = Biru
name-red = Merah
name-someone = Seseorang
level-relaxed = Santai
level-classic = Klasik
level-sharp = Jago
level-perfect = Sempurna
level-master = Master
level-ladder = Tangga
level-rung = Tangga { $rung }
names-and-more = { $names } dan { $more } lainnya
rows-more = dan { $more } lainnya
sentences = { $first } { $second }

variation-empty-capture =
    { $detail ->
        [brief] Tembak kosong
       *[full] Tembak kosong: lubang kosongmu selalu menembak
    }
variation-either-side =
    { $detail ->
        [brief] Dua sisi
       *[full] Dua sisi: lubang kosong mana pun bisa menembak
    }
variation-avalanche =
    { $detail ->
        [brief] Longsor
       *[full] Longsor: jatuh di lubang berisi, lanjut sebar, tanpa tembakan
    }
variation-oware =
    { $detail ->
       *[full] Oware: buat 2 atau 3 di lubang lawan untuk menembak; 25 biji menang
        [brief] Oware
    }
variation-stones = { $stones } biji
variation-random = Awal acak
variation-fair =
    { $detail ->
        [brief] Awal adil
       *[full] Awal adil: biji dipindah agar tak ada yang diuntungkan
    }
variation-round = Turnamen ronde { $round }
variation-practice =
    { $detail ->
        [brief] Latihan
       *[full] Latihan, tidak masuk statistik
    }
variation-unranked =
    { $detail ->
        [brief] Posisi tetap
       *[full] Hanya permainan standar dengan 4 biji yang mengubah posisimu di Tangga
    }
variation-assisted = Dibantu

challenge-member =
    { $game ->
       *[kalah] **{ $challenger }** menantang { $invited } main Mancala!
        [oware] **{ $challenger }** menantang { $invited } main Oware!
    }
challenge-anyone =
    { $game ->
       *[kalah] **{ $challenger }** menantang siapa saja main Mancala!
        [oware] **{ $challenger }** menantang siapa saja main Oware!
    }
challenge-first = { $name } jalan duluan.
challenge-taker-first = Yang menerima jalan duluan.
clock-allowance =
    { $clock ->
        [minute] Waktu tiap langkah 1 menit.
        [minutes] Waktu tiap langkah 5 menit.
       *[day] Waktu tiap langkah 1 hari.
        [days] Waktu tiap langkah 3 hari.
    }
challenge-rated = Permainan ini memengaruhi rating.
challenge-unrated = Permainan ini tidak memengaruhi rating.
challenge-lapses = Tantangan berakhir { $time }.
challenge-declined = { $invited } menolak tantangan dari { $challenger }.
challenge-withdrawn = { $challenger } menarik tantangannya.
challenge-lapsed = Tantangan dari { $challenger } sudah kedaluwarsa.
game-called-off = Permainan turnamen antara { $blue } dan { $red } dibatalkan.
game-unshown = Permainan ini dibatalkan karena tidak bisa diposting.
button-accept = Terima
button-decline = Tolak
button-withdraw = Tarik
button-play-meanwhile = Lawan komputer dulu

cue-thinking = berpikir
cue-to-move = giliran jalan
cue-your-move = giliranmu
text-store = Lumbung { $stones }.
text-pits = Lubang: { $pits }.
text-facing =
    { $game ->
       *[kalah] A berseberangan dengan F, B dengan E, C dengan D. Lumbung ada setelah F.
        [oware] Biji bergerak dari A ke F, lalu dari A ke F di sisi lain. Lumbung hanya berisi hasil tembakan.
    }
board-pairing = Ronde { $round }: { $blue } lawan { $red }
board-resign = **{ $name }, yakin mau menyerah?**
board-takeback = **{ $name } ingin meralat langkah tadi.**
board-takeback-answer = Izinkan, atau jalan saja.
board-certain = { $name } sudah menyimpan lebih dari separuh biji dan akan menang. Lanjutkan, atau akhiri dengan "Akhiri".
board-newcomer =
    { $game ->
       *[kalah] Baru kenal Mancala? Coba { $command }, cuma tiga menit.
        [oware] Baru kenal Oware? Coba { $command } game:oware, cuma tiga menit.
    }
foretell-extra-turn = giliran ekstra
foretell-capture = tembak
board-due = Waktu jalan habis { $time }
board-was-due = Waktu jalan sudah habis { $time }
board-nearly-due = Waktu hampir habis.
board-due-or-lost = Waktu jalan habis { $time }. Telat berarti kalah.
board-due-nudge = Waktu jalan habis { $time }. Setelah itu, Colek memunculkan Klaim.
board-superseded = Permainan ini pindah ke pesan yang lebih baru.
caption-standard = Aturan standar
caption-goal = Oware: raih **{ $seeds }** biji agar menang.
caption-newcomer =
    { $game ->
       *[kalah] Masih baru? { $command }
        [oware] Baru? { $command } game:oware
    }
caption-bearings = Kamu Biru, menyebar turun di kiri.
caption-bearings-blue = Biru menyebar turun di kiri.
caption-bearings-red = Merah menyebar naik di kanan.
caption-nudge-to-claim = Telat? Colek, lalu Klaim.
caption-certain = { $name } pasti menang: Akhiri?
caption-thinking = { $name } sedang berpikir…
caption-your-move = **Giliranmu**
caption-to-move = **Giliran { $name }**
brief-turn =
    { $then ->
       *[nothing] { $name } menyebar **{ $pits }**.
        [again] { $name } menyebar **{ $pits }**, jalan lagi.
        [avalanche] { $name } menyebar **{ $pits }**: longsor.
        [lap] { $name } menyebar **{ $pits }** memutar.
    }
brief-capture = { $name } menyebar **{ $pits }**, **tembak { $stones }**.

turn-plain =
    { $went_again ->
       *[no] { $name } menyebar **{ $last }**.
        [yes] { $name } menyebar **{ $earlier }** dan jalan lagi, lalu **{ $last }**.
    }
turn-extra =
    { $went_again ->
       *[no] { $name } menyebar **{ $last }** dan dapat giliran ekstra.
        [yes] { $name } menyebar **{ $earlier }** dan jalan lagi, lalu **{ $last }** dan dapat giliran ekstra.
    }
turn-capture =
    { $went_again ->
       *[no] { $name } menyebar **{ $last }**, berhenti di { $pit } yang kosong, dan **menembak { $stones } biji**.
        [yes] { $name } menyebar **{ $earlier }** dan jalan lagi, lalu **{ $last }**, berhenti di { $pit } yang kosong, dan **menembak { $stones } biji**.
    }
turn-capture-across =
    { $went_again ->
       *[no] { $name } menyebar **{ $last }**, berhenti di { $pit } lawan yang kosong, dan **menembak { $stones } biji**.
        [yes] { $name } menyebar **{ $earlier }** dan jalan lagi, lalu **{ $last }**, berhenti di { $pit } lawan yang kosong, dan **menembak { $stones } biji**.
    }
turn-capture-run = { $name } menyebar **{ $last }** dan **menembak { $seeds }** biji dari { $pits } di sisi lawan.
turn-lap = Bijinya mengitari seluruh papan.
turn-sweep = Satu baris habis. { $name } menyapu { $stones } biji terakhir.
end-decided = Hasilnya sudah pasti, jadi masing-masing mendapat barisnya: { $blue } { $blues }, { $red } { $reds }.
note-grand-slam = **{ $pit }** itu grand slam: semua akan habis, jadi tak ada yang diambil.
note-skipped = Putaran melewati **{ $pit }**.
note-feed-brief = Baris yang kosong harus diisi.
note-feed = Baris lawan kosong dan harus diisi. Bijinya tak cukup untuk sampai: { $pits }.
note-repeats-brief =
    { $outcome ->
       *[win] { $pit } mengulang: menang { $own }–{ $other }
        [draw] { $pit } mengulang: seri { $own }–{ $other }
        [loss] { $pit } mengulang: kalah { $own }–{ $other }
    }
note-repeats =
    { $outcome ->
       *[win] { $pit } akan mengulang posisi dan mengakhiri permainan: kamu menang { $own }–{ $other }.
        [draw] { $pit } akan mengulang posisi dan mengakhiri permainan: kamu seri { $own }–{ $other }.
        [loss] { $pit } akan mengulang posisi dan mengakhiri permainan: kamu kalah { $own }–{ $other }.
    }
end-majority = { $seeds } biji langsung menang.
end-cannot-feed = Baris kosong tak bisa diisi, jadi { $name } mendapat { $seeds } biji terakhir.
end-repetition = Posisi berulang, jadi masing-masing mendapat barisnya: { $blue } { $blues }, { $red } { $reds }.
end-split = Keduanya sepakat berbagi, jadi masing-masing mendapat barisnya: { $blue } { $blues }, { $red } { $reds }.
end-move-limit = Batas langkah tercapai, jadi masing-masing mendapat barisnya: { $blue } { $blues }, { $red } { $reds }.
caption-split = { $name } ajak bagi: { $score }
board-split = { $name } mengajak berhenti di sini, masing-masing mendapat barisnya: { $blue } { $blues }, { $red } { $reds }. Ketuk Bagi untuk setuju, atau jalan saja.
board-split-declined = { $name } memilih lanjut.

result-won-by-score = **{ $name } menang { $own }–{ $other }.**
result-draw = **Seri, sama-sama { $each }.**
result-won = **{ $name } menang.**
result-resigned = { $name } menyerah.
result-out-of-time = { $name } kehabisan waktu.
result-abandoned = { $name } meninggalkan permainan selama { $days } hari.
result-point-only = Poin untuk { $name }, tetapi permainan ini tidak masuk statistik.
result-uncounted = Permainan berakhir sebelum kedua pemain sempat jalan, jadi tidak dihitung.
result-rating = { $name } · rating **{ $rating }** ({ $change })
result-head-to-head = Rekor pertemuan: { $score }
result-series = Rangkaian ini: { $score }
result-not-rated = Rating tetap: hanya { $games } permainan pertama per hari dengan lawan yang sama yang dihitung.
ladder-up = Naik ke **{ $rung }**.
ladder-down = Turun ke **{ $rung }**.
ladder-stay = Kamu tetap di **{ $rung }**.
rematch-asked = { $name } mengajak main lagi.
rematch-begun = Permainan baru sudah dimulai. Buka dengan { $command }.

call-turn = { $name }, giliranmu.
call-reminder = { $name }, waktumu hampir habis.
call-claim = { $name }, waktu lawanmu habis. Kamu bisa mengklaim kemenangan.
call-takeback = { $name }, bolehkah lawan meralat langkahnya?
call-end = { $name }, permainanmu sudah selesai.
call-rematch = { $name }, main lagi, yuk?
call-subscribers = Kalian minta dikabari: { $names }

button-hint = Petunjuk
button-undo = Mundur
button-resign = Menyerah
button-finish = Akhiri
button-auto = Auto
button-split = Bagi
button-nudge = Colek
button-takeback = Ralat
button-allow = Izinkan
button-claim-win = Klaim
button-rematch = Main lagi
button-review = Ulasan
button-replay = Rekaman
button-standings = Klasemen
button-watch = Lihat

button-confirm = Konfirmasi
button-play-on = Lanjut main
button-cancel = Batal
button-previous = Sebelumnya
button-next = Berikutnya
button-show-board = Tampilkan papan
button-bring-down = Turunkan papan
button-next-level = Level berikutnya: { $level }
button-easier = Lebih mudah
button-resign-here = Menyerah dari sini

resume-count = Kamu punya { $games } permainan aktif.
resume-pick = Pilih permainan
resume-rest = Sisanya ada di menu.
resume-abandoned = Permainan melawan komputer dianggap kalah jika kamu meninggalkannya { $days } hari.
resume-open-challenge = Tantangan terbukamu
resume-challenge-to = Tantanganmu untuk { $name }
resume-challenge-from = Tantangan dari { $name }
resume-practice = Latihan melawan { $name }
resume-against = Melawan { $name }
resume-your-move = Giliranmu · { $own }–{ $other }
resume-their-move = Giliran lawan · { $own }–{ $other }
resume-unaccepted = Belum diterima
resume-unanswered = Menunggu jawabanmu
resume-lapses = berakhir { $time }
resume-due = tenggat { $time }
left-nothing = waktu habis
left-seconds = sisa kurang dari semenit
left-minutes = sisa { $minutes } menit
left-hours = sisa { $hours } jam
left-days = sisa { $days } hari
resume-elsewhere = Permainan itu tetap di channel asalnya: { $link }
resume-buried = Jika papannya hilang atau tenggelam, pakai { $command } di sana.
resume-channel-gone = Channel permainan itu sudah tidak ada. Pakai { $command } di channel lain di server yang sama.
resume-confirm-resign = Menyerah di permainan itu? Jika tidak, tutup pesan ini.

terminal-keys = 1-6/A-F sebar · H petunjuk · U urungkan · N main baru · ? aturan · Q keluar
terminal-keys-over = R ulasan · N main baru · ? aturan · Q keluar
terminal-keys-page = Tombol dalam kurung memilih · Q kembali
terminal-key-finish = X mengakhiri permainan di sini.
terminal-key-auto = O menjalankan langkah paksamu secara otomatis.
terminal-key-split = S mengajak berhenti di sini, masing-masing mendapat barisnya.
terminal-any-key = Tekan tombol apa saja untuk kembali bermain.
terminal-resumed = Ini permainanmu yang belum selesai.
terminal-confirm = Main baru berarti menyerah. **Y** untuk menyerah, tombol lain untuk lanjut.
terminal-saved =
    { $game ->
       *[kalah] Permainanmu tersimpan. Lanjutkan dengan `mancala play`.
        [oware] Permainanmu tersimpan. Lanjutkan dengan `mancala play --game oware`.
    }
