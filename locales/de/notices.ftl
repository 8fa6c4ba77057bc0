notice-hidden-board = Auf diesem Server siehst nur du meine Nachrichten, daher konnte ich weder das Brett posten noch jemanden pingen. Die Partie läuft weiter, und dein Gegner kann das Brett mit { $command } posten.
notice-hidden-challenge = Auf diesem Server siehst nur du meine Nachrichten, also würde niemand ein Duell sehen. Bitte einen Admin, mich hinzuzufügen oder „Externe Apps verwenden“ zu erlauben, oder spiel per Direktnachricht.
notice-unknown-button = Diesen Button kenne ich nicht. { $command } holt deine Partien zurück.
notice-unknown-command = Diesen Befehl oder diese Option kenne ich nicht. Siehe { $command }.
notice-too-fast = Das war zu schnell getippt. Warte kurz und versuch es noch mal.
notice-overloaded = Ich habe gerade viel zu tun. Nichts wurde geändert: Versuch es bitte gleich noch mal.
notice-apology = Sorry, bei mir ist etwas schiefgelaufen. Deine Partien sind sicher: Versuch es bitte noch mal.

refusal-unknown-puzzle = Dieses Rätsel gibt es nicht mehr. Siehe { $command }.
refusal-muted = Dein Gegner hat Zug-Pings ausgeschaltet.
refusal-not-in-a-server = Jeder Server hat eigene Ranglisten und Turniere. Das geht also nur auf einem Server.
refusal-unknown-tournament = Dieses Turnier gibt es nicht mehr.
refusal-unknown-season = Diese Saison gibt es hier nicht. Aktuell läuft Saison { $season }.
refusal-unknown-zone = Eine Zeitzone mit diesem Namen kenne ich nicht. Tippe eine große Stadt in deiner Nähe und wähle einen Vorschlag wie { $example }.
refusal-not-a-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
refusal-weekly = Für ein wöchentliches Turnier brauchst du die Berechtigung „Server verwalten“. Ein einzelnes können alle eröffnen.
refusal-tournaments-restricted = Auf diesem Server braucht man „Server verwalten“, um ein Turnier zu eröffnen.
refusal-two-start-times = Gib den Beginn entweder in Minuten oder mit Tag und Stunde an, aber nicht beides.
refusal-cannot-post = Das kann ich nicht, und nichts wurde geändert.
refusal-no-daily-post = Es gibt keinen täglichen Post, den ich verschieben könnte. Gib auch einen Kanal an, um ihn einzurichten.
refusal-empty-season = Noch steht niemand in den Ranglisten dieser Saison, also gibt es nichts zu beenden.
refusal-season-over = Diese Saison ist schon beendet.
refusal-not-on-leaderboards = Dieses Mitglied steht nicht in den Ranglisten dieser Saison.
refusal-unknown-game = Diese Partie gibt es nicht mehr. Starte eine mit { $command }.
refusal-nothing-to-resume = Du hast keine offene Partie. Starte eine mit { $command }.
refusal-nothing-to-review = Analyse und Replay gibt es nur für beendete Partien mit Zügen.
refusal-too-many-reviews = Andere Analysen laufen noch. Versuch es bitte in einer Minute noch mal.
refusal-too-many-replays = Andere Replays werden noch gezeichnet. Versuch es bitte gleich noch mal.
refusal-too-many-analyses = Andere Stellungen werden noch berechnet. Versuch es bitte in ein paar Sekunden noch mal.
refusal-finished-position =
    { $game ->
       *[kalah] In dieser Stellung ist eine Reihe leer, also ist die Partie zu Ende.
        [oware] Diese Partie ist vorbei: Ein Lager hat 25 Samen, oder du darfst keine Mulde säen.
    }
refusal-seeds = Oware hat { $all } Samen, beide Lager mitgezählt. Diese Stellung hat { $seeds }.
refusal-position-in-play = Das ist zu nah an einer Partie, die du gerade spielst. Frag danach noch mal.
refusal-too-many-games = Du hast { $games } offene Partien und Herausforderungen, mehr geht nicht. Beende erst eine oder gib eine auf: { $command } zeigt sie dir.
refusal-opponent-too-many-games = Dein Gegner hat schon zu viele offene Partien.
refusal-challenged-self = Du kannst dich nicht selbst herausfordern. Spiel mit { $command } gegen den Computer.
refusal-challenged-bot = Andere Bots spielen kein Mancala. Fordere ein Mitglied oder mich heraus.
refusal-nobody-else-here = Niemand sonst sieht diesen Chat. Nutze einen gemeinsamen Kanal.

refusal-not-your-game = Das ist nicht deine Partie. Starte deine eigene mit { $command }.
refusal-not-your-turn = Du bist noch nicht dran.
refusal-not-your-button = Dieser Button ist für deinen Gegner.
refusal-not-now = Das geht an dieser Stelle der Partie nicht.
refusal-empty-pit = Mulde { $pit } ist leer.
refusal-starves = Die andere Reihe ist leer und muss versorgt werden, aber die Samen aus { $pit } reichen nicht hin.
refusal-game-over = Die Partie ist zu Ende.
refusal-nothing-to-undo = Du hast keinen Zug, den du rückgängig machen kannst.
refusal-only-against-computer = „Tipp“ und „Rückgängig“ gibt es nur gegen den Computer.
refusal-rematch-asked = Du hast gefragt. Es geht los, sobald auch dein Gegner auf „Revanche“ tippt.
refusal-opponent-gone = Dein Gegner spielt hier nicht mehr.
refusal-your-own-turn = Du bist selbst dran. Dieser Button ist für die wartende Seite.
refusal-nudged-recently = Du kannst { $time } wieder erinnern.
refusal-time-left = Dein Gegner hat noch Zeit. Du kannst dir { $time } den Sieg holen.
refusal-last-minute = Für deinen Gegner läuft die letzte Minute, deshalb bleibt das Brett, wo es ist. Die Zeit endet { $time }.
refusal-too-many-reposts = Öfter kannst du das Brett in einem Zug nicht verschieben. Es bleibt, wo es ist, bis dein Gegner zieht.
refusal-nothing-to-take-back = Du kannst nur deinen eigenen letzten Zug zurücknehmen, bevor wieder jemand zieht.
refusal-takeback-used = Für diese Stellung hast du schon um Rücknahme gebeten.
refusal-split-offered = Du hast das Teilen gerade erst angeboten. Züge bis zum nächsten Angebot: { $moves }.
refusal-no-fair-start = Ein fairer Start braucht 4 Steine und die Regeln Standard oder Lawine, denn nur diese Starts sind berechnet.
refusal-only-for-kalah = Oware hat nur ein Regelwerk und beginnt immer mit 4 Samen je Mulde. Lass die Optionen stones, rules und start weg: Sie gelten nur für Kalaha.
