help-tab-rules = Regeln
help-tab-variants = Varianten
help-tab-tips = Tipps
help-tab-commands = Befehle
help-tab-servers = Server
help-tab-privacy = Daten

rules-title = So geht’s
rules-aim = Du hast sechs Mulden, A bis F, und nach F ein Lager. Das vollere Lager gewinnt.
rules-sow = **Säen.** Wähle eine Mulde. Ihre Steine fallen einzeln reihum, auch in dein Lager, aber nicht ins gegnerische.
rules-extra-turn = **Extrazug.** Endest du in deinem Lager, darfst du noch mal.
rules-capture = **Fangen.** Endest du in einer eigenen leeren Mulde und gegenüber liegen Steine, kommen sie samt deinem Stein in dein Lager.
rules-sweep = **Abräumen.** Ist eine Reihe leer, endet die Partie. Wer noch Steine in seiner Reihe hat, legt sie in sein Lager.
rules-learn = Oder lerne beim Spielen: { $command }
rules-embeds = Kein Text unter dem Brett? Dein Discord blendet Einbettungen aus. Wähle das Textbrett in { $command }

oware-aim = Du hast sechs Mulden, A bis F, mit je 4 Samen. Wer 25 fängt, gewinnt.
oware-sow = **Säen.** Wähle eine Mulde. Ihre Samen fallen einzeln reihum, nie in ein Lager oder diese Mulde.
oware-capture = **Fangen.** Mach zuletzt 2 oder 3 in einer fremden Mulde. Du nimmst sie und die Zweier und Dreier direkt davor.
oware-grand-slam = **Grand Slam.** Ein Zug, der alle fremden Samen finge, fängt nichts.
oware-feed = **Versorgen.** Ist die andere Reihe leer, musst du hineinsäen. Geht das nicht, endet die Partie und du behältst deine.
oware-repetition = **Wiederholung.** Wiederholt sich eine Stellung, endet die Partie und beide behalten ihre Reihe.
oware-how = Ergänze game:oware bei { $play }, { $learn } und den meisten anderen Befehlen. Die Stufe Orakel heißt hier Meister.

variants-how = Wähle sie als Optionen von { $play } oder { $challenge }.
variants-empty-capture = **Leerfang.** Ein letzter Stein in einer eigenen leeren Mulde kommt in dein Lager, auch wenn gegenüber nichts liegt.
variants-either-side = **Beidseitig.** Auch eine leere Mulde der Gegenseite fängt.
variants-avalanche = **Lawine.** Kein Fangen. Landet der letzte Stein auf anderen, nimmst du alle auf und säst weiter.
variants-stones = **Steine.** Beginne mit 3, 5 oder 6 pro Mulde.
variants-random = **Zufallsstart.** Beide Seiten bekommen dieselbe ungleichmäßige Reihe.
variants-fair = **Fairer Start.** Ein paar Steine werden umgelegt, sodass der erste Zug kein Vorteil ist. Das geht mit 4 Steinen und den Regeln Standard oder Lawine.

tips-open = **Eröffne mit C.** Die vier Steine enden in deinem Lager.
tips-count = **Zähl den Weg ab.** Für einen Extrazug braucht F 1 Stein, E braucht 2 und so weiter bis A mit 6.
tips-chain = **Beginne Ketten am Lager,** damit ein Zug nicht den nächsten verdirbt. Fang zuletzt.
tips-empty = **Achte auf leere Mulden.** Liegen gegenüber viele Steine, droht ein Fang, für dich oder gegen dich.
tips-end = **Zähl, bevor deine Reihe leer ist.** Übrige Steine bekommt, wem die Reihe gehört.

commands-assisted = Mit „Tipp“ oder „Rückgängig“ spielst du mit Hilfe. Ein Sieg zählt dann, aber nicht für Serie, höchsten Sieg oder Leiter.
commands-bring-down = ⏬ unter einem Brett holt es ans Ende des Chats.

managers-title = Für die Serververwaltung
managers-gather = **Bring Leute zusammen.** Mit { $command } richtest du ein Panel zum Anheften, das Tagesrätsel, Saisons und wöchentliche Turniere ein.
managers-channel = **Beschränke mich auf einen Kanal.** Öffne in den Servereinstellungen „Integrationen“ und wähle diese App. Schalte unter „Kanäle“ die Option „Alle Kanäle“ aus und füge die gewünschten hinzu.
managers-permissions = **Lass mich pingen und aufräumen.** Mit „Kanal anzeigen“ und „Nachrichten senden“ kann ich dort jederzeit zu einem langsamen Duell rufen. Sonst nur 15 Minuten lang nach einem Tippen.
managers-private = **Spiel ungestört.** Alle können für Partien gegen den Computer oder ihre Statistik die Option „private“ setzen.

privacy-title = Was gespeichert wird
privacy-kept = Deine Discord-ID und dein Anzeigename, deine Partien und ihre Kanäle, deine Ergebnisse, Wertungen, Rätselversuche, Turnieranmeldungen und Einstellungen, dazu Genauigkeit, gespeicherte Fehler und geschaffte Lektionen. Deine Nachrichten kann ich nicht lesen.
privacy-seen = Alle können deine Statistik abrufen. Mitglieder eines Servers sehen deine Wertung dort und dass du sein Tagesrätsel gelöst hast.
privacy-choices = Exportiere oder lösche alles unter { $command }.
privacy-policy = Die ganze Datenschutzerklärung: { $address }

command-mancala = Spiele Mancala
command-menu = Öffne das Menü, und mach alles per Knopfdruck
command-play = Spiele gegen den Computer oder erklimme seine Leiter
command-challenge = Fordere ein Mitglied oder alle heraus
command-tournament = Eröffne ein Turnier, das von selbst läuft
command-resume = Setze eine offene Partie fort. Gegen den Computer ist sie nach { $days } Tagen Pause verloren
command-stats = Zeige ein Profil: Siege, Serien, Wertung und Titel
command-leaderboard = Zeige die Besten dieses Servers
command-history = Zeige und analysiere deine beendeten Partien
command-puzzle = Löse das Tagesrätsel und danach so viele du willst
command-analyse = Finde den besten Zug in jeder Stellung
command-learn = Lerne Regeln und Strategie in kurzen Lektionen
command-settings = Brettstil, Pings, Sprache und deine Daten
command-help = Regeln, Tipps und Befehle
command-server = Richte Mancala für diesen Server ein
command-daily = Poste das Tagesrätsel in einem Kanal, jetzt und dann täglich
command-new-season = Beende die Saison und starte die Ranglisten neu
command-seasons = Beende die Saison jeden Monat oder jedes Quartal automatisch und poste ihr Podest
command-remove = Entferne ein Mitglied aus den Ranglisten dieser Saison
command-language = Wähle die Sprache der Nachrichten, die alle sehen
command-timezone = Lege die Zeitzone für täglichen Post, wöchentliche Turniere und Saisons fest
command-show = Einstellungen des Servers ansehen und ändern, und fehlende Berechtigungen finden
command-panel = Poste hier ein Panel mit Spielknöpfen, zum Anheften

option-level = Wie gut der Computer spielt (Standard: wie zuletzt). Die Leiter passt sich dir an
option-game = Welches Spiel: Kalaha, das übliche Mancala, oder Oware (ohne Angabe: Kalaha)
option-first-or-me = Wer beginnt (Standard: du)
option-first-or-random = Wer beginnt (Standard: Zufall)
option-opponent = Wen du herausforderst (Standard: alle dürfen annehmen)
option-clock = Zeit pro Zug (Standard: 1 Tag)
option-rated = Ob die Partie für die Wertung dieses Servers zählt (Standard: ja)
option-stones = Steine pro Mulde (Standard: 4)
option-rules = Die Regelvariante (ohne Angabe: Standard)
option-position = Deine Mulden A-F und Lager, dann die Gegenseite, je in Särichtung. Oder Züge wie CFab
option-start = Gleichmäßig, dieselbe Zufallsreihe für beide oder ein fairer Start ohne Vorteil
option-private = Nur für dich sichtbar
option-member = Wessen Statistik (Standard: deine)
option-by = Wonach sortiert wird
option-season = Welche Saison (Standard: die aktuelle)
option-rounds = Wie viele Runden (Standard: je nach Teilnehmerzahl)
option-tournament-clock = Zeit pro Zug (Standard: 1 Minute)
option-starts-in = Minuten bis zum Start (Standard: 10, oder ein Tag bei Zugzeit in Tagen)
option-day = Der Wochentag, an dem es beginnt
option-start-hour = Die Stunde des Beginns, in der Zeitzone des Servers ({ $hour }, wenn du nur den Tag angibst)
option-weekly = Jede Woche um diese Zeit wiederholen (erfordert „Server verwalten“)
option-channel = Wo gepostet wird
option-hour = Die Stunde des täglichen Posts, in der Zeitzone des Servers
option-every = Wie oft eine Saison von selbst endet
option-podium-channel = Wo das Podest gepostet wird (ohne Angabe wie bisher, sonst hier)
option-removed = Wer entfernt wird
option-language = Die Sprache, oder „Automatisch“ für die der Person, die eine Partie startet
option-zone = Tippe eine große Stadt in deiner Nähe und wähle ihre Zone

choice-level =
    { $value ->
        [relaxed] Neuling
       *[classic] Amateur
        [sharp] Profi
        [perfect] Orakel
        [ladder] Leiter
    }
choice-game =
    { $game ->
       *[kalah] Kalaha
        [oware] Oware
    }
choice-first =
    { $value ->
       *[me] Ich
        [opponent] Gegner
        [random] Zufall
    }
choice-clock =
    { $value ->
        [minute] 1 Minute
        [minutes] 5 Minuten
       *[day] 1 Tag
        [days] 3 Tage
    }
choice-rules =
    { $value ->
       *[standard] Standard
        [empty-capture] Leerfang
        [either-side] Beidseitig
        [avalanche] Lawine
    }
choice-start =
    { $value ->
       *[even] Gleichmäßig
        [random] Zufall
        [fair] Fair
    }
choice-ranking =
    { $value ->
       *[rating] Wertung
        [wins] Siege
        [streak] Serie
        [puzzles] Rätsel
        [ladder] Leiter
    }
choice-every =
    { $value ->
       *[month] Monat
        [quarter] Quartal
        [off] Aus
    }
choice-automatic = Automatisch
choice-day =
    { $value ->
       *[monday] Montag
        [tuesday] Dienstag
        [wednesday] Mittwoch
        [thursday] Donnerstag
        [friday] Freitag
        [saturday] Samstag
        [sunday] Sonntag
    }
