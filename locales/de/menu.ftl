menu-title = Mancala · Hallo, { $name }
menu-to-move = Partien, in denen **du dran** bist: { $games }
menu-to-answer = **Herausforderungen** an dich: { $challenges }
menu-waiting = Partien, die auf den Gegner warten: { $games }
menu-puzzle =
    { $is_solved ->
       *[no] Das Tagesrätsel wartet.
        [yes] Du hast das Tagesrätsel gelöst.
    }
menu-streak = Serie: **{ $days }**
menu-mistakes = Fehler, die du heute wiederholen kannst: { $due }.
menu-looking = { $name } sucht eine Partie
menu-live = { $blue } spielt gegen { $red }
menu-subscribed =
    { $is_muted ->
       *[no] Ich pinge dich bei offenen Herausforderungen und Turnieren in diesem Kanal.
        [yes] Ich kann dich hier erst pingen, wenn du Herausforderungs-Pings in den Optionen einschaltest.
    }
menu-about-notify = **Ping mich** meldet dir, wenn hier jemand spielen will oder ein Turnier naht.
menu-about-play =
    { $is_private ->
       *[no] **Spielen** startet { $summary } gegen den Computer.
        [yes] **Spielen** startet { $summary } privat gegen den Computer.
    }
menu-about-challenge = Für Freunde tippe auf **Duell**.
menu-analyse = { $command } findet in jeder Stellung den besten Zug.

button-menu = Menü
button-continue = Weiter
button-play-level = Spielen: { $level }
button-new-game = Neues Spiel
button-challenge = Duell
button-puzzle = Rätsel
button-learn = Lernen
button-my-mistakes = Fehler
button-profile = Profil
button-history = Verlauf
button-leaderboard = Rangliste
button-tournament = Turnier
button-notify = Ping mich
button-stop-pings = Pings aus
button-settings = Optionen
button-help = Hilfe
button-server = Server
button-more-options = Optionen
button-anyone = Alle herausfordern

picker-title-game = Neue Partie gegen den Computer
picker-title-challenge = Jemanden herausfordern
picker-title-tournament = Neues Turnier
picker-game = Spiel: { $name }
picker-kalah = Kalaha (Fangen)
picker-about-kalah = Das übliche Mancala: Hol dir Extrazüge, und fang aus einer leeren Mulde.
picker-about-avalanche = Wer auf Steinen landet, nimmt sie auf und sät weiter. Kein Fangen.
picker-about-oware = Das Spiel Westafrikas: Mach 2 oder 3 in gegnerischen Mulden, um zu fangen.
picker-about-empty-capture = Kalaha, bei dem deine leere Mulde immer fängt.
picker-about-either-side = Kalaha, bei dem leere Mulden auf beiden Seiten fangen.
picker-level = Computer: { $level }
picker-about-level =
    { $level ->
       *[relaxed] Nachsichtig, und zeigt Extrazüge und Fänge an
        [classic] Ein ebenbürtiger Gegner für Geübte
        [sharp] Rechnet weit voraus
        [perfect] Die stärkste Stufe
        [ladder] Wird stärker, wenn du gewinnst, und schwächer, wenn du verlierst
    }
picker-private =
    { $is_private ->
       *[no] Öffentlich: alle können zusehen
        [yes] Privat: nur du siehst sie
    }
picker-first =
    { $first ->
       *[me] Du beginnst.
        [opponent] Dein Gegner beginnt.
        [random] Das Los bestimmt, wer beginnt.
    }
picker-stones = { $stones } Steine pro Mulde
picker-even-start = Gleichmäßiger Start
picker-clock =
    { $clock ->
        [minute] Eine Minute pro Zug
        [minutes] 5 Minuten pro Zug
       *[day] Ein Tag pro Zug
        [days] 3 Tage pro Zug
    }
picker-rated =
    { $is_rated ->
       *[yes] Gewertet
        [no] Nicht gewertet
    }
picker-to-anyone = **Alle hier** können annehmen, außer du wählst einen Gegner.
picker-to-member = Du forderst **{ $name }** heraus.
picker-choose-opponent = Wähle einen Gegner
picker-opponent = Gegner: { $name }
picker-tournament = **Starten** postet die Anmeldung in diesem Kanal. Spielbeginn: { $time }
picker-weekly = In den folgenden Wochen öffnet die Anmeldung einen Tag vorher.
picker-in-minutes = Wann: in { $minutes } Minuten
picker-in-hours = Wann: in { $hours } Stunden
picker-day =
    { $is_weekly ->
       *[no] Wann: einmal, am { $day }
        [yes] Wann: jeden { $day }
    }
picker-hour = Um { $hour }
picker-rounds = { $rounds } Runden
picker-rounds-to-suit = Runden je nach Teilnehmerzahl
weekday =
    { $day ->
       *[monday] Montag
        [tuesday] Dienstag
        [wednesday] Mittwoch
        [thursday] Donnerstag
        [friday] Freitag
        [saturday] Samstag
        [sunday] Sonntag
    }
