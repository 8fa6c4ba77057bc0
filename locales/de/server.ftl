obstacle-channel-gone = Den Kanal gibt es nicht mehr.
obstacle-cannot-view = Mir fehlt **Kanal anzeigen** im Kanal, oder ich bin kein Mitglied dieses Servers.
obstacle-cannot-send = Mir fehlt **Nachrichten senden** im Kanal.
obstacle-cannot-send-in-thread = Mir fehlt **Nachrichten in Threads senden** im Kanal.
obstacle-refused = Discord hat den Post abgelehnt, etwa wegen eines gesperrten Threads oder AutoMod.
permission-create-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden
permission-read-history = Nachrichtenverlauf anzeigen
threads-lacking = Turnierpartien laufen in diesem Kanal statt in einem Thread, denn mir fehlt: **{ $permissions }**.
embeds-lacking = Die Bretter sind hier klein, denn mir fehlt: **Links einbetten**.

tournament-title =
    { $game ->
       *[kalah] Mancala-Turnier
        [oware] Oware-Turnier
    }
tournament-title-weekly =
    { $game ->
       *[kalah] Wöchentliches Mancala-Turnier
        [oware] Wöchentliches Oware-Turnier
    }
tournament-opens = Das nächste wöchentliche Turnier öffnet { $time }.
tournament-starts = Es beginnt { $time }.
tournament-round-over = **Runde { $round } von { $rounds }** ist vorbei.
tournament-round =
    { $games ->
        [one] **Runde { $round } von { $rounds }** · { $games } Partie läuft
       *[other] **Runde { $round } von { $rounds }** · { $games } Partien laufen
    }
tournament-finished = Es ist vorbei.
tournament-too-few = Es braucht { $fewest } Spieler, und diesmal kamen zu wenige. Danke an alle, die da waren!
tournament-cancelled = Es wurde abgebrochen.
tournament-stopped = Es wurde gestoppt.
tournament-paused = Es ist **pausiert**, und die Uhren stehen still.
tournament-rounds = Es gibt { $rounds } Runden, und niemand scheidet aus.
tournament-rounds-to-suit = Es gibt { $rounds } Runden, bei größerem Feld mehr, und niemand scheidet aus.
tournament-fewer-rounds = Kommt niemand dazu, endet es nach Runde { $rounds }, weil dann alle gegeneinander gespielt haben.
tournament-minutes = Eine Runde dauert etwa { $each } Minuten, insgesamt also { $total }.
tournament-days = Eine Runde dauert etwa { $each } Tage, insgesamt also { $total }.
tournament-nobody = Noch ist niemand angemeldet.
tournament-entrants = **{ $count } angemeldet:** { $names }
tournament-about = Für { $fewest } bis { $most } Spieler. Du wirst zu jeder Partie gepingt und verlierst sie, wenn deine Zeit abläuft.
tournament-scoring = Ein Sieg zählt 1 Punkt, ein Remis ½. Bei Gleichstand liegt vorn, wer Gegner mit mehr Punkten besiegt hat.
tournament-organiser = Organisiert von { $name }
tournament-thread = Die Partien findest du in { $thread }.
tournament-late-entry = Du kannst dich noch anmelden, mit einem halben Punkt.
tournament-next = Das nächste beginnt { $time }.
pairing-playing = spielt gegen
pairing-bye = { $name } hat ein Freilos, für 1 Punkt
podium-title = Das Turnier ist vorbei
podium-nobody = Niemand gewinnt. Für eine Medaille braucht es einen Sieg und einen eigenen Zug.
podium-size = Spieler: { $players }. Runden: { $rounds }.
podium-early = Für eine weitere Runde gab es keine Paarung mehr.
standings-title = Tabelle
standings-left = abgemeldet
standings-no-show = nicht angetreten
standings-no-move = ohne Zug
standings-removed = entfernt
standings-no-medal = hat Konkurrenz entfernt, keine Medaille
standings-about = Sieg oder Freilos zählt 1, Remis ½. In Klammern die Feinwertung: die Punkte besiegter Gegner, bei Remis die Hälfte.
button-join = Anmelden
button-leave = Abmelden
button-start = Starten
button-remove = Entfernen
button-my-game = Meine Partie
button-pairings = Partien

tournament-taken = In diesem Kanal gibt es schon ein Turnier.
tournament-taken-weekly = In diesem Kanal gibt es schon ein wöchentliches Turnier.
tournament-joined = Du bist dabei und wirst gepingt, wenn deine erste Partie beginnt.
tournament-joined-late = Du bist dabei und wirst zu deiner nächsten Partie gepingt.
tournament-left = Du hast dich vom Turnier abgemeldet.
tournament-left-late = Du bekommst keine Paarung mehr, außer du meldest dich wieder an. Spiel eine begonnene Partie zu Ende oder gib sie auf.
tournament-starting = Die erste Runde geht gleich los.
cancel-question = Turnier abbrechen?
cancel-weekly-question = Nur das Turnier dieser Woche abbrechen oder die ganze Reihe?
cancel-effect-entries = Alle Anmeldungen verfallen.
cancel-effect-running = Niemand gewinnt. Begonnene Partien werden zu Ende gespielt.
button-this-week = Diese Woche
button-whole-series = Ganze Reihe
tournament-was-cancelled = Das Turnier ist abgebrochen.
tournament-week-cancelled = Das Turnier dieser Woche ist abgebrochen.
tournament-was-cancelled-weekly = Das Turnier ist abgebrochen und entfällt auch in allen folgenden Wochen.
own-game = Du spielst gegen { $name }: { $link }
own-game-unposted = Du spielst gegen { $name }. Das Brett kommt gleich.
own-game-bye = Du hast in dieser Runde ein Freilos. Das bringt einen Punkt.
own-game-waiting = Du hast gerade keine Partie. Du wirst gepingt, wenn eine neue Runde beginnt.
own-game-withdrawn = Du bekommst keine Paarung. Melde dich wieder an, um die nächste Runde zu spielen.
removal-whom = Wen möchtest du aus dem Turnier entfernen?
removal-pick = Spieler auswählen
removal-question = { $name } aus dem Turnier entfernen?
removal-effect = Die Person kann sich nicht wieder anmelden und keine Medaille gewinnen. Eine begonnene Partie wird zu Ende gespielt.
removal-of-rival = Spielst du mit und entfernst jemanden, der gleichauf oder vor dir liegt, bekommst du keine Medaille.
removal-done = Die Person ist aus dem Turnier entfernt.
refusal-tournament-over = Dieses Turnier ist vorbei.
refusal-tournament-full = Das Turnier ist mit { $most } Spielern voll.
refusal-too-late-to-join = Die Hälfte der Runden hat schon begonnen, zum Anmelden ist es zu spät.
refusal-not-entered = Du bist für dieses Turnier nicht angemeldet.
refusal-removed = Du wurdest aus diesem Turnier entfernt und kannst dich nicht wieder anmelden.
refusal-nobody-to-remove = Es gibt niemanden zu entfernen.
refusal-not-organiser = Das darf nur, wer das Turnier eröffnet hat oder die Berechtigung „Server verwalten“ besitzt.
refusal-only-for-managers = Bei einem begonnenen oder wöchentlichen Turnier darf das nur, wer die Berechtigung „Server verwalten“ besitzt.
refusal-already-started = Das Turnier hat schon begonnen.
refusal-too-few-to-start = Zum Start braucht es { $fewest } Spieler.
refusal-round-in-play = Andere spielen noch aus dieser Startstellung. Die Analyse gibt es nach der Runde.
refusal-rematch-while-running = Eine Revanche geht erst nach dem Turnier.

daily-question = Blau am Zug. Nur eine Mulde gewinnt.
daily-title = Mancala-Rätsel { $number }
daily-solved = Bisher hier gelöst: **{ $count }**
daily-solvers = Gestern hier gelöst von: { $names }.
daily-no-streak = Löse es hier und starte die Serie dieses Servers.
daily-streak =
    { $days ->
        [one] Serie dieses Servers: **{ $days } Tag**
       *[other] Serie dieses Servers: **{ $days } Tage**
    }
button-solve = Lösen
button-other-puzzle = { $game }-Rätsel
daily-off = Es gibt keinen täglichen Post mehr.
daily-set = Das Tagesrätsel steht in { $channel }, und jeden Tag um { $hour } kommt ein neues.
daily-set-slowly = Discord antwortet langsam. Das Tagesrätsel folgt in { $channel }, und jeden Tag um { $hour } kommt ein neues.

season-close-question = Saison { $season } beenden?
season-close-effect = Ihr Podest wird hier gepostet, und Wertungen und Ranglisten dieses Servers beginnen von vorn. Sie bleibt einsehbar, und persönliche Statistiken ändern sich nicht.
season-remove-question = { $name } aus den Ranglisten der Saison { $season } entfernen?
season-remove-effect = Das Mitglied kann weiterspielen und wird ab der nächsten Saison wieder gelistet.
confirmation-dismiss = Soll alles bleiben, wie es ist, verwirf diese Nachricht.
season-closed = Saison { $season } ist beendet, und Saison { $next } hat begonnen.
season-removed = Das Mitglied steht nicht mehr in den Ranglisten dieser Saison.
season-restored = Das Mitglied steht wieder in den Ranglisten dieser Saison.
season-trial-post = Das Podest jeder Saison erscheint hier.
season-podium = Saison { $season } ist vorbei
season-no-medals = Niemand hat eine Medaille gewonnen.
season-next = Saison { $next } beginnt jetzt. { $command } zeigt jede Saison.
season-ends = Diese Saison endet { $time }.

server-title = Dieser Server
server-season = Saison **{ $season }**
server-seasons =
    { $length ->
       *[month] Die Saison endet **jeden Monat**, mit dem Podest in { $channel }.
        [quarter] Die Saison endet **jedes Quartal**, mit dem Podest in { $channel }.
    }
server-seasons-off = Eine Saison endet nur, wenn die Serververwaltung sie beendet.
server-podium-waits = Ein Podest kann dort gerade nicht gepostet werden.
server-zone = Zeitzone: **{ $zone }**. Ändern mit { $command }
server-zone-set = Täglicher Post, wöchentliche Turniere und Saisons richten sich jetzt nach **{ $zone }**. Dort ist es { $time } Uhr.
server-language-set = Nachrichten, die alle sehen, erscheinen in dieser Sprache: **{ $language }**.
server-language-automatic = Nachrichten, die alle sehen, erscheinen in der Sprache der Person, die sie auslöst. Geplante Posts folgen der Community-Sprache des Servers, falls es eine gibt.
server-daily-off = Täglicher Post: **aus**
server-about-daily = Wähle unten einen Kanal, um das heutige Rätsel sofort zu posten, und danach die tägliche Uhrzeit.
server-daily-stopped = Täglicher Post in { $channel }: **gestoppt**.
server-daily-mend = Behebe das und richte ihn neu ein.
server-daily-paused = Täglicher Post in { $channel }: **pausiert**.
server-daily-retry = Ich versuche es { $time } erneut und gebe nach zwei Wochen auf.
server-daily = Täglicher Post in { $channel } um **{ $hour }**
server-daily-next = Der nächste kommt { $time }.
server-here = In diesem Kanal
server-cannot-post = Ich kann weder posten noch ein Turnier ausrichten.
server-all-well = Ich habe alle Berechtigungen, die ich brauche.
server-pick-daily-channel =
    { $is_on ->
       *[no] Tagesrätsel posten in…
        [yes] Täglichen Post verlegen nach…
    }
server-daily-hour = Posten um { $hour }
button-stop-daily = Posts stoppen
button-panel = Panel posten
server-about-panel = **Panel posten** stellt Spielknöpfe in diesen Kanal, zum Anheften.
button-seasons = Saisons
server-seasons-title = Saisons und Ranglisten
server-about-seasons = Endet eine Saison, wird ihr Podest gepostet, und Wertungen und Ranglisten beginnen von vorn.
server-season-length =
    { $every ->
       *[off] Saisons von Hand beenden
        [month] Eine Saison pro Monat
        [quarter] Eine Saison pro Quartal
    }
server-pick-podium-channel = Podeste posten in…
server-pick-removal = Mitglied aus Ranglisten nehmen
server-pick-restore = Entfernung rückgängig machen
server-removed = Nicht in den Ranglisten: { $names }
button-close-season = Saison beenden
server-organisers =
    { $is_restricted ->
       *[no] Alle dürfen Turniere eröffnen
        [yes] Nur Verwalter eröffnen Turniere
    }
server-pick-cancel = Ein Turnier absagen
server-about-tournaments = Ein neues Turnier findet in diesem Kanal statt. Es kann sich jede Woche wiederholen, Tag und Stunde wählst du.

panel-title = Spiel Mancala
panel-about = Säe Steine rund ums Brett, und sammle die meisten. **Spielen** startet eine Partie gegen den Computer.
button-play = Spielen
