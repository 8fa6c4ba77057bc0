reason-allowed =
    { $gain_kind ->
       *[capture] So konnte { $rival } { $stones } mit **{ $pits }** fangen.
        [chain] So konnte { $rival } { $stones } mit **{ $pits }** sichern.
    }
reason-allows =
    { $gain_kind ->
       *[capture] So kann { $rival } { $stones } mit **{ $pits }** fangen.
        [chain] So kann { $rival } { $stones } mit **{ $pits }** sichern.
    }
reason-allows-later =
    { $gain_kind ->
       *[capture] So fängt { $rival } bald { $stones }: { $line }.
        [chain] So sichert { $rival } bald { $stones }: { $line }.
    }
reason-allows-threat = Nach **{ $pits }** droht { $rival }, { $stones } mit **{ $next }** zu fangen.
reason-allows-sweep = So räumt { $rival } am Ende { $stones } ab.
reason-gift = Das verschenkt { $stones } in die Mulden von { $rival }.
reason-wins =
    { $gain_kind ->
       *[capture] **{ $pits }** fängt { $stones }.
        [chain] **{ $pits }** sichert { $stones } am Stück.
    }
reason-wins-later =
    { $gain_kind ->
       *[capture] Ein Fang von { $stones } folgt: { $line }.
        [chain] Das sichert bald { $stones }: { $line }.
        [sweep] Das räumt am Ende { $stones } ab: { $line }.
    }
reason-threatens = **{ $pits }** droht, { $stones } mit **{ $next }** zu fangen.
reason-guards = Sonst droht { $rival }, { $stones } mit **{ $pits }** zu fangen.
reason-slow =
    { $theme ->
       *[tempo] Ein langsamer Verlust an Tempo: Gute Züge fehlen später.
        [extra-turns] Ein langsamer Verlust an Tempo: Ein Extrazug entgeht.
        [keeping] Ein langsamer Verlust: Zu wenig bleibt auf der eigenen Seite.
        [final-sweep] Ein langsamer Verlust: Er zeigt sich beim Abräumen.
        [keeping-seeds] Ein langsamer Verlust: Zu wenig bleibt auf der eigenen Seite.
    }

hint-try = Versuch es mit **{ $pit }**.
hint-only-move = **{ $pit }** ist dein einziger Zug.
hint-slow =
    { $theme ->
       *[tempo] Das hält gute Züge für später bereit.
        [extra-turns] Das bringt Tempo durch einen Extrazug.
        [keeping] Das hält Steine auf deiner Seite.
        [final-sweep] Das zahlt sich beim Abräumen aus.
        [keeping-seeds] Das hält Samen auf deiner Seite.
    }
hint-proved =
    { $outcome ->
       *[win] Bewiesen: Bei bestem Spiel beider Seiten gewinnst du mit { $stones } Vorsprung.
        [draw] Bewiesen: Bei bestem Spiel beider Seiten endet es remis.
        [loss] Bewiesen: Bei bestem Spiel beider Seiten verlierst du mit { $stones } Rückstand.
    }
hint-estimated = Nur geschätzt: Die Stellung ist zu komplex, um sie rechtzeitig zu lösen.
hint-proved-brief =
    { $outcome ->
       *[win] Optimal: Sieg um { $stones }
        [draw] Optimal: remis
        [loss] Optimal: { $stones } zurück
    }
hint-estimated-brief = Nur geschätzt
hint-assisted = Ein Sieg mit Hilfe zählt nicht für Serie, höchsten Sieg oder Leiter.
hint-result =
    { $outcome ->
       *[win] Bewiesen: Bei bestem Spiel gewinnst du.
        [draw] Bewiesen: Bei bestem Spiel beider Seiten wird es remis.
        [loss] Bewiesen: Selbst bei bestem Spiel verlierst du.
    }
hint-chance = Geschätzt: Bei starkem Spiel beider Seiten liegen deine Chancen bei etwa { $percent } %.
hint-result-brief =
    { $outcome ->
       *[win] Optimal: Sieg
        [draw] Optimal: remis
        [loss] Optimal: verloren
    }
hint-chance-brief = Chancen etwa { $percent } %
judgement-harmless = { $pit } änderte die Chancen kaum.
judgement-mistake = { $pit } war ein Fehler.
judgement-chances = { $pit } senkte die Chancen von etwa { $before } % auf { $after } %.
review-mistakes = **{ $name }** · Fehler: etwa { $mistakes } von { $moves }.
review-worst-chances = Der schlechteste kostete etwa { $points } Prozentpunkte.
review-chart-chances = Das Diagramm zeigt nach jedem Zug, wer die besseren Chancen hat, in Prozent: oben { $up }, unten { $down }.
chart-favoured = { $name } ab Zug { $number }, mit Chancen bis { $percent } %.
step-chances = Jede Mulde zeigt die Chancen von { $name } nach ihr. Glatte 100%, 50% oder 0% heißen: Sieg, Remis oder Niederlage ist bewiesen. Tippe eine an.
step-chances-brief = Je Mulde: die Chancen danach.

review-progress = Partie wird analysiert … { $percent } %
review-hidden = Ein Teil dieser Partie ist zu nah an einer, die du gerade spielst, deshalb bleibt die Übersicht vorerst verborgen. Den Rest kannst du Zug für Zug ansehen.
review-starting = Partie wird analysiert …
review-waiting = Analysen vor deiner: { $ahead }. Sie erscheint dann hier.
review-best-moves = **{ $name }** · beste Züge: { $best } von { $moves }.
review-best-moves-about = **{ $name }** · beste Züge: etwa { $best } von { $moves }.
review-worst =
    { $stones ->
        [one] Der schlechteste kostete { $stones } Stein.
       *[other] Der schlechteste kostete { $stones } Steine.
    }
review-no-mistakes = Keine Fehler
review-chief-move = Der wichtigste Zug
review-turning-points = Weitere Wendepunkte
review-whole-game = Die ganze Partie
review-turning-point = **Zug { $number }**, { $name }:
review-chart = Das Diagramm zeigt nach jedem Zug, wer bei bestem Spiel vorn liegt: oben { $up }, unten { $down }.
review-chart-faint = Ein blasser Balken ist geschätzt.
review-all-proved = Alle Werte sind bewiesen.
review-some-estimated = Nur geschätzte Züge: { $moves }. Der Rest ist bewiesen.
judgement-best = { $pit } war optimal.
judgement-looks-best = { $pit } war wohl optimal.
judgement-cost =
    { $stones ->
        [one] { $pit } kostete { $stones } Stein.
       *[other] { $pit } kostete { $stones } Steine.
    }
judgement-estimated-cost =
    { $stones ->
        [one] { $pit } kostete geschätzt { $stones } Stein.
       *[other] { $pit } kostete geschätzt { $stones } Steine.
    }
judgement-win-to-draw = So wurde aus einem Sieg ein Remis.
judgement-win-to-loss = So wurde aus einem Sieg eine Niederlage.
judgement-draw-to-loss = So wurde aus einem Remis eine Niederlage.
judgement-better = Am besten war { $pit }.
judgement-looks-better = Am besten war wohl { $pit }.
step-title = Zug { $number } von { $moves }
step-hidden = Vorerst verborgen: zu nah an einer Partie, die du gerade spielst.
step-chose = { $name } wählte **{ $pit }**.
step-values = Jede Mulde zeigt, wie weit { $name } mit ihr bei bestem Spiel am Ende vorn liegt. Tippe eine an.
step-values-brief = Je Mulde: Vorsprung am Ende.
step-estimates = ~ heißt geschätzt.
explore-title = Ausprobieren ab Zug { $number }
explore-study-title = Deine Stellung ausprobieren
explore-line = Deine Zugfolge: { $line }
explore-end = **Hier wäre die Partie zu Ende.**
explore-deepest = Eine Zugfolge hat höchstens { $moves } Züge.
show-me-start = Die Zugfolge, mit bestem Spiel fortgesetzt. Züge: { $count }.
show-me-title = Zug { $number } von { $count }

analysis-you = Du bist Blau
analysis-searching = Suche läuft …
analysis-turn = Am besten: **{ $pits }**.
analysis-turn-so-far = Bisher am besten: **{ $pits }**.
analysis-captures = Fängt { $stones }.
analysis-banks = Sichert { $stones }.
notation-counts = Eine Stellung hat 14 Zahlen, oder 12, wenn beide Lager leer sind. Hier sind es { $count }.
notation-rows = Jede Reihe hat sechs Mulden, aber das Zeichen nach Zahl Nr. { $count } teilt eine.
notation-count = „{ $typed }“ ist keine Zahl von 0 bis { $most }.
notation-blank = Zwischen zwei Kommas fehlt eine Zahl. Schreib 0 für eine leere Mulde.
notation-total = Das sind zusammen { $stones }, und ein Brett fasst höchstens { $most }.
notation-how = Gib deine sechs Mulden in Särichtung ein, dann dein Lager, dann dasselbe für die Gegenseite:

chart-opening = Diagramm, wer bei bestem Spiel vorn lag.
chart-level-at-start = Gleichstand von Anfang an.
chart-level = Gleichstand ab Zug { $number }.
chart-ahead-at-start = { $name } von Anfang an, mit bis zu { $stones } Vorsprung.
chart-ahead = { $name } ab Zug { $number }, mit bis zu { $stones } Vorsprung.
chart-more = Danach wechselte die Führung erneut.

replay-progress = Replay wird gezeichnet …
replay-title = Replay
replay-players = { $blue } gegen { $red }
replay-description =
    { $game ->
       *[kalah] Animiertes Replay einer Mancala-Partie, Stein für Stein. Züge: { $moves }. { $blue } spielt Blau, links, und hat am Ende { $blues } im unteren Lager. { $red } spielt Rot, rechts, und hat am Ende { $reds } im oberen Lager.
        [oware] Animiertes Replay einer Oware-Partie, Samen für Samen. Züge: { $moves }. { $blue } spielt Blau, links, und hat am Ende { $blues } im unteren Lager. { $red } spielt Rot, rechts, und hat am Ende { $reds } im oberen Lager.
    }
watch-description = Animation dieser Züge, Schritt für Schritt.

puzzle-title = Rätsel { $number }
puzzle-extra-title = Extrarätsel, Schwierigkeit { $grade } von { $highest }
puzzle-question = **Nur eine Mulde gewinnt.** Zug { $step } von { $steps }.
puzzle-next-question = **Richtig. Wieder gewinnt nur eine Mulde.** Zug { $step } von { $steps }.
puzzle-timed-question = **Gewinne in { $steps } Zügen.** Nur eine Mulde schafft das. Zug { $step } von { $steps }.
puzzle-next-timed-question = **Richtig. Wieder gewinnt nur eine Mulde rechtzeitig.** Zug { $step } von { $steps }.
puzzle-too-slow = **So gewinnst du nicht in { $steps } Zügen.** Eine andere Mulde schafft es, was Rot auch tut.
puzzle-wrong = **Das gewinnt nicht.**
puzzle-then-draw = Selbst bei bestem Spiel schaffst du nur ein Remis.
puzzle-then-lose = Selbst bei bestem Spiel verlierst du mit { $stones } Rückstand.
puzzle-more-to-win = Eine andere Mulde bringt mehr.
puzzle-solved = **Gelöst.**
puzzle-won = Du gewinnst { $own } zu { $other }.
puzzle-ends = Bei bestem Spiel ab hier gewinnst du { $own } zu { $other }.
puzzle-ends-your-sweep = Bei bestem Spiel ab hier räumst du { $stones } ab und gewinnst { $own } zu { $other }.
puzzle-ends-reds-sweep = Bei bestem Spiel ab hier räumt Rot { $stones } ab, und du gewinnst { $own } zu { $other }.
puzzle-next-harder = Das nächste wird schwerer.
puzzle-next-easier = Das nächste wird leichter.
puzzle-next-same = Das nächste wird genauso schwer.
puzzle-next-daily = Das nächste Tagesrätsel kommt { $time }.
puzzle-past = Dieses Rätsel stammt von einem früheren Tag und zählt für keine Serie.
puzzle-boast =
    { $game ->
       *[kalah]
            { $days ->
                [one] Mancala-Rätsel { $number } { $tries } · Serie: { $days } Tag
               *[other] Mancala-Rätsel { $number } { $tries } · Serie: { $days } Tage
            }
        [oware]
            { $days ->
                [one] Oware-Rätsel { $number } { $tries } · Serie: { $days } Tag
               *[other] Oware-Rätsel { $number } { $tries } · Serie: { $days } Tage
            }
    }
puzzle-boast-past =
    { $game ->
       *[kalah] Mancala-Rätsel { $number } { $tries }
        [oware] Oware-Rätsel { $number } { $tries }
    }
puzzle-misses =
    { $misses ->
        [one] mit { $misses } Fehlversuch
       *[other] mit { $misses } Fehlversuchen
    }

button-move = Zug { $number }
button-back = Zurück
button-summary = Übersicht
button-more = Mehr
button-another = Noch eins
button-to-move = Zu Zug { $number }
button-to-start = Zum Anfang
button-show-me = Wie?
button-end = Ende
button-step-through = Zug für Zug
button-next-mistake = Nächster Fehler
button-try-from-here = Ab hier probieren
button-share = Hier teilen
button-try-again = Noch mal
button-learn-other = { $game } lernen

lesson-title = Lektion { $number } von { $lessons }: { $title }
lesson-bearings-text =
    { $game ->
       *[kalah] Deine Seite steht an zweiter Stelle. Die Steine wandern bei dir von A bis F, in dein Lager, dann bei Rot von A bis F.
        [oware] Deine Seite steht an zweiter Stelle. Die Samen wandern bei dir von A bis F, dann bei Rot von A bis F.
    }
lesson-right = **Richtig.**
lesson-wrong = **Nicht ganz.**
lesson-again = Hol dir noch einen.

lesson-sowing-title = Säen
lesson-sowing-rule = Wähle eine Mulde. Ihre Steine fallen einzeln in die folgenden Mulden und unterwegs in dein Lager.
lesson-sowing-task = Bring einen Stein in dein Lager.
lesson-sowing-right = Steine in deinem Lager bleiben dir, und das vollere Lager gewinnt. Der Rest ging weiter in die Mulden von Rot.
lesson-sowing-wrong = Das hat nicht bis zum Lager gereicht. Zähle pro Stein eine Mulde weiter.

lesson-extra-turn-title = Extrazüge
lesson-extra-turn-rule = Landet dein letzter Stein in deinem Lager, darfst du noch mal.
lesson-extra-turn-task = Hol dir einen Extrazug.
lesson-extra-turn-right = F braucht dafür 1 Stein, E braucht 2, D braucht 3 und so weiter.
lesson-extra-turn-wrong = Der allerletzte Stein muss in deinem Lager landen. F braucht 1, E braucht 2 und so weiter.

lesson-chaining-title = Ketten
lesson-chaining-rule = In der richtigen Reihenfolge folgt ein Extrazug auf den anderen.
lesson-chaining-task = Hol dir drei Extrazüge hintereinander.
lesson-chaining-right = Beginne möglichst nah am Lager, damit ein Zug nicht den nächsten verdirbt.
lesson-chaining-wrong = So reißt die Kette. Nimm von den Mulden, die im Lager enden, die dem Lager nächste.

lesson-capture-title = Fangen
lesson-capture-rule = Landet dein letzter Stein in einer leeren Mulde auf deiner Seite, fängt er die Steine gegenüber.
lesson-capture-task = Fang die 8 Steine von Rot.
lesson-capture-right = Die 8 von Rot und dein Stein liegen jetzt in deinem Lager.
lesson-capture-wrong = Deine leere Mulde D liegt den 8 gegenüber. Finde die Mulde, deren letzter Stein in D landet.

lesson-guarding-title = Schützen
lesson-guarding-rule = Auch Rot kann fangen. Der Stein aus der roten Mulde B würde im leeren C landen, gegenüber deinem D.
lesson-guarding-task = Rette deine 7 Steine.
lesson-guarding-right = Säe bedrohte Steine weg oder leg einen Stein in die leere Mulde. Dein Zug hat beides getan.
lesson-guarding-wrong = Rot kann immer noch B säen und deine Steine fangen. Bring sie in Sicherheit.

lesson-sweep-title = Abräumen
lesson-sweep-rule = Ist eine Reihe leer, endet die Partie, und wer noch Steine in seiner Reihe hat, räumt sie ab. Rot hat nur noch einen.
lesson-sweep-task = Lass Rot die Steine ausgehen.
lesson-sweep-right = Du gewinnst 27 zu 21 und kennst jetzt alle Regeln.
lesson-sweep-wrong = So hat Rot neue Steine zum Spielen. Behalte deine auf deiner Seite.

lesson-seeds-title = Säen
lesson-seeds-rule = Wähle eine Mulde. Ihre Samen fallen einzeln in die folgenden Mulden, aber nie in ein Lager.
lesson-seeds-task = Bring einen Samen zu Rot.
lesson-seeds-right = Auf dein F folgt das A von Rot. Ins Lager kommt nur, was du fängst.
lesson-seeds-wrong = Die blieben in deiner Reihe. Zähle pro Samen eine Mulde weiter.

lesson-twos-title = Fangen
lesson-twos-rule = Macht dein letzter Samen in einer Mulde von Rot 2 oder 3, fängst du sie.
lesson-twos-task = Fang ein paar Samen.
lesson-twos-right = Dein letzter Samen machte 3 im B von Rot. Sie kamen in dein Lager.
lesson-twos-wrong = Im B von Rot liegen 2. Finde die Mulde, deren letzter Samen dort landet.

lesson-run-title = Ketten
lesson-run-rule = Ein Fang nimmt auch jede Mulde von Rot direkt davor, in der jetzt 2 oder 3 liegen.
lesson-run-task = Fang 7 Samen auf einmal.
lesson-run-right = Das waren 2, 3 und 2. Jede andere Zahl beendet die Kette.
lesson-run-wrong = A, B und C von Rot sind alle zu haben. Ende in der letzten davon.

lesson-lap-title = Runden
lesson-lap-rule = Ab 12 Samen geht es ganz ums Brett. Die Startmulde wird dabei ausgelassen.
lesson-lap-task = Säe eine Runde und fang.
lesson-lap-right = Die erste Runde füllte die Mulden von Rot, die zweite machte 2 und 3.
lesson-lap-wrong = Eine Runde braucht 11 Samen. Zähle mit dem Rest ab deiner Mulde weiter.

lesson-feeding-title = Versorgen
lesson-feeding-rule = Erreicht keine deiner Mulden die leere Reihe von Rot, endet die Partie und du behältst deine.
lesson-feeding-task = Gib Rot so wenig wie möglich.
lesson-feeding-right = Ein Samen genügt. Wer mehr Samen behält, hat mehr Züge in Reserve.
lesson-feeding-wrong = Das gab Rot drei. Eine andere Mulde gibt nur einen.

lesson-slam-title = Grand Slam
lesson-slam-rule = Ein Zug, der alle Samen von Rot finge, ist ein Grand Slam und fängt nichts.
lesson-slam-task = Fang und erreiche 25.
lesson-slam-right = Eine Regel fehlt noch: Wiederholt sich eine Stellung, endet die Partie und beide behalten ihre Reihe.
lesson-slam-wrong = Nimm nur einen Teil und lass Rot etwas zum Spielen.
