stats-played = Partien **{ $count }**
stats-wins = Siege **{ $count }**
stats-losses = Niederlagen **{ $count }**
stats-draws = Remis **{ $count }**
stats-current-streak = Aktuelle Serie **{ $count }**
stats-longest-streak = Längste Serie **{ $count }**
stats-best-margin = Höchster Sieg **{ $count }**
stats-rating = Wertung hier **{ $rating }**
stats-rating-provisional = Wertung hier **{ $rating }** (vorläufig)
stats-hardest-beaten = Höchste besiegte Stufe **{ $level }**
stats-ladder = Leiter **{ $rung }** von { $rungs } · Rekord **{ $highest }**
stats-tournaments = Turniersiege **{ $count }**
stats-seasons = Saisonsiege hier **{ $count }**
stats-puzzle-streak = Rätselserie **{ $days }**
stats-puzzle-grade = Rätselstufe **{ $grade }** von { $highest }
stats-rating-chart = Wertung, Partie für Partie
stats-rung-chart = Sprosse, Partie für Partie
stats-accuracy-chart = Genauigkeit, je analysierte Partie
stats-accuracy = Mittlere Genauigkeit **{ $accuracy }** · Analysierte Partien **{ $games }**
stats-commonest = Häufigster Fehler: **{ $cause }**
cause-name =
    { $cause ->
       *[allowed-capture] einen Fang zulassen
        [missed-capture] einen Fang übersehen
        [missed-chain] eine Kette übersehen
        [allowed-chain] eine Kette zulassen
        [feeding] eine Reihe füttern, der die Züge ausgehen
        [missed-extra-turn] einen Extrazug übersehen
        [allowed-set-up] in eine Falle laufen
        [missed-set-up] keinen Fang vorbereiten
        [allowed-sweep] das Abräumen zulassen
        [missed-sweep] das Abräumen verpassen
        [spent-reserve] die Reserve aufgeben
    }
button-lesson = Lektion: { $title }
stats-held-perfect = Remis gegen Orakel bei fairem Start **{ $count }**
stats-form = Form { $results } (neueste zuletzt)
stats-all-rules = Mit Lawine und allen anderen Regeln
stats-by-opponent = Nach Gegner
stats-members = Mitglieder
stats-tally = **{ $opponent }** · { $wins } gewonnen, { $losses } verloren, { $draws } remis
stats-head-to-head = Direkter Vergleich
stats-duels = { $one } gewann **{ $ones }**, { $other } gewann **{ $others }**, { $draws } remis

leaders-rating = Höchste Wertungen
leaders-wins = Meiste Siege
leaders-streak = Längste Serien
leaders-puzzles = Meiste Rätsel
leaders-ladder = Höchste Sprossen
leaders-season = Saison { $season }
leaders-unlisted = { $name } steht nicht in dieser Rangliste.
leaders-was-empty = Niemand stand in dieser Rangliste.
leaders-no-solvers = Hier hat noch niemand ein Tagesrätsel gelöst. Probier { $command }.
leaders-no-games = Hier hat noch niemand eine gewertete Partie. Starte eine mit { $command }.
leaders-no-climbers = Hier hat noch niemand die Leiter gespielt. Wähle sie als Stufe einer neuen Partie.
leaders-about-ladder = Alle, die hier eine öffentliche Leiter-Partie beendet haben. Sprossen überdauern die Saison.
leaders-about-puzzles = Tagesrätsel, die auf diesem Server am jeweiligen Tag gelöst wurden.
leaders-about-rated =
    { $game ->
       *[kalah] Duelle mit Standardregeln und 4 Steinen werden gewertet.
        [oware] Hier werden Duelle mit game:oware gewertet, getrennt von Kalaha.
    }
leaders-about-games = Nur gewertete Partien auf diesem Server.
leaders-about-provisional = Ein ? steht für eine vorläufige Wertung, die hinter den anderen steht.
button-by-rating = Wertung
button-by-wins = Siege
button-by-streak = Serie
button-by-puzzles = Rätsel
button-by-ladder = Leiter
button-champions = Sieger
champions-title = Bisherige Sieger
champions-none = Hier ist noch keine Saison und kein Turnier zu Ende gegangen.
champions-tournaments = Turniere
champions-pick = Rangliste einer Saison öffnen

history-title = Deine Partien
history-empty = Hier gibt es keine beendeten Partien. Starte eine mit { $command }.
history-score =
    { $outcome ->
       *[win] **Sieg** { $own } zu { $other }
        [loss] **Niederlage** { $own } zu { $other }
        [draw] **Remis** { $own } zu { $other }
    }
history-won-by-forfeit = **Sieg** durch Aufgabe oder Zeit
history-lost-by-forfeit = **Niederlage** durch Aufgabe oder Zeit
history-assisted = mit Hilfe
history-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
history-pick = Partie analysieren

settings-title = Einstellungen
settings-board-emoji = Brett: **Emoji**
settings-board-text = Brett: **Text**
settings-about-board = Text eignet sich für Screenreader. Im Duell gilt er, sobald eine Seite ihn nutzt. Offene Partien wechseln beim nächsten Zug.
settings-challenges-on = Herausforderungs-Pings: **an**
settings-challenges-muted = Herausforderungs-Pings: **aus**
settings-turns-on = Zug-Pings: **an**
settings-turns-muted = Zug-Pings: **aus**
settings-about-turns = Wenn du gerade nicht beim Duell bist: dein Zug, knappe Zeit, das Ende oder eine Anfrage. Auch für „Erinnern“.
settings-language = Sprache: **{ $language }**
language-automatic = Automatisch
settings-about-language = Für alles, was nur du siehst, und für Partien, die du startest, wenn der Server keine Sprache festlegt. „Automatisch“ folgt Discord.
settings-pick-language = Wähle eine Sprache
button-text-board = Textbrett nutzen
button-emoji-board = Emoji-Brett nutzen
button-mute-challenges = Duell-Pings aus
button-unmute-challenges = Duell-Pings an
button-mute-turns = Zug-Pings aus
button-unmute-turns = Zug-Pings an
button-export = Daten exportieren
button-reset = Statistik leeren
button-delete = Daten löschen
reset-question = Deine Statistik zurücksetzen?
reset-effect = Gesamtzahlen, Serien, höchster Sieg, Genauigkeit und Leiter beginnen von vorn. Deine Wertungen und dein Verlauf bleiben.
reset-done = Deine Statistik beginnt von vorn.
delete-question = Alle deine Daten löschen?
delete-effect = Deine offenen Partien werden aufgegeben. Statistik, Wertungen, Verlauf, Rätsel, Turnieranmeldungen und Einstellungen werden gelöscht. Deine Gegner behalten ihre Ergebnisse, ohne deinen Namen.
delete-done = Deine Daten wurden gelöscht.
cannot-be-undone = Das lässt sich nicht rückgängig machen.
export-here = Hier ist alles, was über dich gespeichert ist.
export-description = Deine Mancala-Daten
export-too-large = Deine Daten sind zu groß für eine Discord-Datei. Frag bitte den Betreiber des Bots danach.
