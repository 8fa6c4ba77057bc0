
pits-owned =
    { $is_reader ->
        [yes] **{ $pits }** von dir
       *[no] **{ $pits }** von { $name }
    }
pits-then = { $first }, dann { $second }
pits-chain = { $pit } samt Kette
reason-allowed-capture = Nach { $pits } kann { $rival } { $stones } mit { $reply } fangen.
reason-missed-capture = Der Zug { $pits } fängt { $stones }.
reason-missed-chain = Die Folge { $pits } bringt { $stones } in einem Zug ins Lager.
reason-allowed-chain = Nach { $pits } kann { $rival } mit { $reply } { $stones } in einem Zug sichern.
reason-feeding = Der Zug { $pits } füttert die Reihe von { $rival } mit { $stones }, obwohl ihr die Züge ausgehen.
reason-extra-turn = Der Zug { $pits } endet im Lager und bringt einen Extrazug.
reason-extra-turns = Die Folge { $pits } bringt { $turns } Extrazüge nacheinander.
reason-allowed-set-up = Nach { $pits } kann { $rival } einen Fang von { $stones } vorbereiten: { $line }.
reason-missed-set-up = Der Zug { $pits } bereitet einen Fang von { $stones } vor: { $line }.
reason-allowed-sweep = Nach { $pits } endet die Partie bald, und { $rival } räumt { $stones } ab.
reason-missed-sweep = Der Zug { $pits } beendet die Partie bald und räumt { $stones } ab.
reason-spent-reserve = Der Zug { $pits } verschenkt { $stones } an die Reihe von { $rival }.
reason-deep = Der Rest ist lang zu zählen. Tipp auf **Wie?**, um ihn zu sehen.
reason-row = Diese Reihe geht von { $before } auf { $after }.
sowing-count =
    { $is_changed ->
        [yes] jetzt { $count }
       *[no] { $count }
    }
sowing-lap = { $count }, einmal herum
sowing-extra-turn = { $from } endet im Lager: Extrazug
sowing-plain = { $from } endet in { $pit }
sowing-avalanche = { $from }, weiter mit { $through },
sowing-pickup = { $count } aus { $pit }
sowing-capture =
    { $was_empty ->
        [yes] { $from } endet in { $pit }, leer, gegenüber { $facing }: fängt { $stones }
       *[no] { $from } endet in { $pit }, jetzt leer, gegenüber { $facing }: fängt { $stones }
    }
sowing-capture-run = { $from } bringt { $totals }: fängt { $stones }
sowing-total = { $pit } auf { $count }
instead-safe = Nach { $pits } dagegen enthält { $pit } { $count }, und { $rival } kann nichts fangen.
instead-emptied = Der Zug { $pits } dagegen lässt { $pit } leer, und { $rival } kann nichts fangen.
instead-rival-captures = Nach { $pits } dagegen fängt { $rival } höchstens { $amount }, mit { $reply }.
instead-rival-captures-none = Nach { $pits } dagegen kann { $rival } nichts fangen.
instead-captures-none = Der Zug { $pits } dagegen fängt nichts.
instead-ends-turn = Mit { $pits } dagegen ist der Zug sofort vorbei.
instead-extra-turns = Mit { $pits } dagegen ist die Zahl der Extrazüge nur { $amount }.
instead-row = Nach { $pits } dagegen hat die Reihe von { $rival } { $theirs }, und die eigene behält { $own }.
instead-rival-gets =
    { $is_none ->
        [yes] Nach { $pits } dagegen bekommt { $rival } so nichts.
       *[no] Nach { $pits } dagegen bekommt { $rival } so nur { $amount }.
    }
instead-gets =
    { $is_none ->
        [yes] Der Zug { $pits } dagegen holt nichts davon.
       *[no] Der Zug { $pits } dagegen holt nur { $amount }.
    }

hint-try = Versuch es mit { $pit }.
hint-only-move = Dein einziger Zug ist { $pit }.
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
judgement-harmless = Der Zug { $pit } änderte die Chancen kaum.
judgement-chances =
    { $is_proved ->
        [yes] Bei starkem Spiel senkte { $pit } die Siegchancen von { $name } von { $before } % auf { $after } %.
       *[no] Bei starkem Spiel senkte { $pit } die Siegchancen von { $name } von etwa { $before } % auf { $after } %.
    }
review-chart-chances = Die Grafik zeigt die Chancen: oben { $up }, unten { $down }.
chart-favoured = { $name } ab Zug { $number }, mit Chancen bis { $percent } %.
step-chances = Jede Mulde zeigt die Chancen von { $name } nach ihr. Glatte 100%, 50% oder 0% heißen: Sieg, Remis oder Niederlage ist bewiesen. Tippe eine an.
step-chances-brief = Je Mulde: die Chancen danach.

review-progress = Partie wird analysiert … { $percent } %
review-hidden = Ein Teil dieser Partie ist zu nah an einer, die du gerade spielst, deshalb bleibt die Übersicht vorerst verborgen. Den Rest kannst du Zug für Zug ansehen.
review-starting = Partie wird analysiert …
review-waiting = Analysen vor deiner: { $ahead }. Sie erscheint dann hier.
review-title = Genauigkeit, von 100
review-accuracy = **{ $name }**: Genauigkeit **{ $accuracy }**
praise-capture = Gut gespielt, { $name }: Zug { $number } fing { $stones }.
praise-chain = Gut gespielt, { $name }: Die Kette ab Zug { $number } sicherte { $stones }.
praise-run = Gut gespielt, { $name }: { $moves } gute Züge in Folge, ab Zug { $number }.
praise-move = Gut gespielt, { $name }: Zug { $number } war eine gute Wahl.
review-questions =
    { $count ->
        [one] { $count } Fehler lohnt einen Blick.
       *[other] { $count } Fehler lohnen einen Blick.
    }
review-no-mistakes = Kein Fehler ist groß genug zum Üben.
review-chart = Die Grafik zeigt den Vorsprung: oben { $up }, unten { $down }.
review-all-proved = Alle Werte sind bewiesen.
review-some-estimated = Bewiesene Züge: { $proved } von { $moves }. Die übrigen sind geschätzt.
review-all-estimated = Alle Zahlen sind geschätzt.
judgement-best =
    { $is_proved ->
        [yes] Der Zug { $pit } war einer der besten.
       *[no] Der Zug { $pit } scheint einer der besten.
    }
judgement-cost =
    { $is_proved ->
        [yes] Der Zug { $pit } kostete { $stones } vom Endabstand: Bei bestem Spiel endet { $name } { $after } statt { $before }.
       *[no] Der Zug { $pit } kostete etwa { $stones } vom Endabstand: { $name } endet wohl { $after } statt { $before }.
    }
judgement-margin =
    { $outcome ->
       *[win] { $stones } vorn
        [draw] gleichauf
        [loss] { $stones } hinten
    }
judgement-better =
    { $is_proved ->
        [yes] Am besten ist { $pit }.
       *[no] Am besten scheint { $pit }.
    }
step-title = Zug { $number } von { $moves }
step-hidden = Vorerst verborgen: zu nah an einer Partie, die du gerade spielst.
step-values = Jede Mulde zeigt, wie weit { $name } mit ihr bei bestem Spiel am Ende vorn liegt. Tippe eine an.
step-values-brief = Je Mulde: Vorsprung am Ende.
step-estimates = ~ heißt geschätzt.
question-title = Frage { $number } von { $count }
question-ask = Zug { $number } war { $pit }. **Finde eine bessere Mulde.**
question-right = **Richtig:** { $pit } ist besser als { $played }.
question-wrong = **Es gibt eine bessere Mulde.**
saved-title = Meine Fehler · heute noch { $due }
saved-none = Noch sind keine Fehler gespeichert. Tipp unter einer deiner beendeten Partien auf **Analyse**, dann kommen ihre Fehler hier als Rätsel wieder.
saved-done = Das war es für heute. Der nächste kommt { $time } wieder.
saved-about = Gespeichert: { $saved } von höchstens { $most }. Jeder kommt nach jedem Lösen später wieder, nach einem Fehlversuch am nächsten Tag.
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
analysis-turn-estimated = **{ $pits }** scheint am besten.
analysis-turn-so-far = Bisher am besten: **{ $pits }**.
analysis-captures = Fängt { $stones }.
analysis-banks = Sichert { $stones }.
notation-counts = Eine Stellung hat 14 Zahlen, oder 12, wenn beide Lager leer sind. Hier sind es { $count }.
notation-rows = Jede Reihe hat sechs Mulden, aber das Zeichen nach Zahl Nr. { $count } teilt eine.
notation-count = „{ $typed }“ ist weder eine Zahl von 0 bis { $most } noch eine Folge der Mulden A bis F.
notation-blank = Zwischen zwei Kommas fehlt eine Zahl. Schreib 0 für eine leere Mulde.
notation-total = Das sind zusammen { $stones }, und ein Brett fasst höchstens { $most }.
notation-how = Gib deine sechs Mulden in Särichtung ein, dann dein Lager, dann dasselbe für die Gegenseite:
line-illegal = Zug { $number }, { $letter }, ist nicht erlaubt ({ $rules }).
line-wrong-player = Zug { $number }, { $letter }, ist nicht an der Reihe ({ $rules }).
line-how = Großbuchstaben sind Züge der Seite, die beginnt, kleine die der anderen. Gelten ein anderes Spiel oder andere Regeln, wähle sie aus.
line-other-rules = Der Text nennt eigene Regeln ({ $rules }), die von den Optionen abweichen. Lass die Optionen weg.
line-too-long = Das hat mehr als { $most } Zeichen.
line-over = Nach diesen Zügen ist die Partie aus. Für eine frühere Stellung lass die letzten Buchstaben weg.
analysis-misread = Nicht das gemeinte Brett? Versuch eine andere Lesart.
moves-about = Großbuchstaben sind Züge von { $name }. Um eine Stellung zu prüfen, kopier die Zeile bis dorthin in { $command }.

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

button-back = Zurück
button-summary = Übersicht
button-another = Noch eins
button-to-move = Zu Zug { $number }
button-to-start = Zum Anfang
button-show-me = Wie?
button-end = Ende
button-step-through = Zug für Zug
button-moves = Züge
button-reversed = Rot umgekehrt
button-stores-last = Lager zuletzt
button-find-better = Bessere Züge finden
button-answer = Lösung zeigen
button-next-mistake = Nächster Fehler
button-try-from-here = Ab hier probieren
button-share = Hier teilen
button-try-again = Noch mal
button-lessons = Lektionen

lesson-title = Lektion { $number } von { $lessons }: { $title }
course-name =
    { $course ->
       *[kalah-rules] Regeln
        [kalah-strategy] Strategie
        [avalanche] Lawine
        [oware-rules] Oware
        [oware-strategy] Oware-Strategie
    }
lessons-finished = Lektionen geschafft: { $finished } von { $lessons }
lessons-pick = Lektion öffnen
lesson-bearings-text =
    { $game ->
       *[kalah] Deine Seite steht an zweiter Stelle. Die Steine wandern bei dir von A bis F, in dein Lager, dann bei Rot von A bis F.
        [oware] Deine Seite steht an zweiter Stelle. Die Samen wandern bei dir von A bis F, dann bei Rot von A bis F.
    }
lesson-right = **Richtig.**
lesson-wrong = **Nicht ganz.**
lesson-again = Gut. Finde jetzt die nächste Mulde.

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

lesson-opening-title = Eröffnung
lesson-opening-rule = Ein Extrazug ist ein Gratiszug, und es gibt schon am Anfang einen.
lesson-opening-task = Spiel den besten ersten Zug.
lesson-opening-right = Eröffne mit deinem C. Danach kommt dein F: Die leere Mulde ist dann bereit zum Fangen.
lesson-opening-wrong = Such die Mulde, deren vier Steine genau in deinem Lager enden.
lesson-counting-title = Zählen
lesson-counting-rule = Ein Extrazug ist gratis: Du sicherst einen Stein und hast deinen Zug noch. Zähl also jede Mulde bis zum Lager. Ein einzelner Stein in deinem F kommt immer an.
lesson-counting-task = Hol dir zwei Extrazüge.
lesson-counting-right = Der erste Zug ließ einen Stein in deinem leeren F zurück, und das war der zweite Extrazug.
lesson-counting-wrong = Zähl vom Lager aus: Dein F braucht 1 Stein, E 2, D 3 und C 4.
lesson-order-title = Reihenfolge
lesson-order-rule = Verkette Extrazüge, zuerst nah am Lager. Nimm sie vor dem Fangen, denn ein Fang beendet deinen Zug.
lesson-order-task = Nimm drei Extrazüge und fang dann.
lesson-order-right = Der Fang lief nicht weg, und du hast unterwegs drei Steine mehr gesichert.
lesson-order-wrong = Säe die lagernächste Mulde, die im Lager endet. Fang erst, wenn es keine mehr gibt.
lesson-set-up-title = Fang vorbereiten
lesson-set-up-rule = Ein Fang braucht eine leere Mulde gegenüber einem Haufen und eine Mulde, die sie erreicht. Beides kannst du vorbereiten.
lesson-set-up-task = Fang die 7 Steine von Rot in diesem Zug.
lesson-set-up-right = Der Extrazug leerte dein D, und Rot blieb keine Zeit, den Haufen zu retten.
lesson-set-up-wrong = Dein D liegt den 7 gegenüber. Leere es, ohne den Zug zu beenden, und lande dann darin.
lesson-danger-title = Erst die Gefahr
lesson-danger-rule = Prüf vor dem Zug, was die Gegenseite danach fangen könnte. Auch ein großer Haufen ist nicht sicher. Zieh ihn weg, füll die leere Mulde gegenüber oder sorg dafür, dass keine sie erreicht.
lesson-danger-task = Du könntest 3 fangen. Gibt es Dringenderes?
lesson-danger-right = Rot wollte deine 9 fangen. Sie zu retten ist viel mehr wert als 3.
lesson-danger-wrong = Das D von Rot kann im leeren E von Rot landen, gegenüber deinen 9 Steinen.
lesson-reserve-title = Reserve halten
lesson-reserve-rule = Steine auf deiner Seite gehören am Ende dir. Behalte also deine Haufen und zieh klein, bis die Gegenseite leer ist oder ihre abgeben muss.
lesson-reserve-task = Behalte alle Steine auf deiner Seite.
lesson-reserve-right = Du hast genug kleine Züge übrig. Gehen Rot die Steine aus, gehört die Reserve dir.
lesson-reserve-wrong = Das sichert einen Stein, schenkt Rot aber mehrere.
lesson-starving-title = Nicht füttern
lesson-starving-rule = Wird die Reihe der Gegenseite leer, räumst du deine ganz ab. Füttere sie also nur, wenn die Partie weitergehen soll.
lesson-starving-task = Rot hat nur noch einen Stein. Lass es dabei.
lesson-starving-right = Rot ist in zwei Zügen leer, und deine 15 Steine bleiben bei dir.
lesson-starving-wrong = Das füttert Rot und gibt Rot mehr Züge. Eine Mulde bleibt in deiner Reihe.
lesson-ending-title = Endspiel
lesson-ending-rule = Rechne das Ende aus, jede Reihe zu ihrem Lager gezählt. Mal willst du zuerst leer sein, mal nicht.
lesson-ending-task = Werde zuerst leer, mit 25 im Lager.
lesson-ending-right = Rot räumt 4 ab, aber du hast gezählt: 25 schlägt 23.
lesson-ending-wrong = Jetzt fällt ein Stein in die Reihe von Rot, und es wird nur Remis. Alle drei müssen in dein Lager.

lesson-relay-title = Weitersäen
lesson-relay-rule = Bei Lawine wird nicht gefangen. Landet dein letzter Stein auf anderen, nimmst du alle auf und säst weiter.
lesson-relay-task = Ende in deinem Lager, für einen Extrazug.
lesson-relay-right = Dein letzter Stein machte 3 in deinem D, und die reichten genau bis ins Lager.
lesson-relay-wrong = Das endete in einer leeren Mulde. Deinem D fehlt ein Stein bis zum Lager, also lande dort.
lesson-round-trip-title = Einmal herum
lesson-round-trip-rule = Eine Lawine kann durch die andere Reihe laufen und zurückkommen. Zähl jede zu Ende: Endet sie in deinem Lager, bleibst du am Zug.
lesson-round-trip-task = Hol drei Extrazüge. Der erste läuft ganz herum.
lesson-round-trip-right = Vier Steine in einem Zug gesichert. Mit mehr Steinen kann eine Kette die Partie gewinnen.
lesson-round-trip-wrong = Das endete in einer leeren Mulde. Verfolge jede Handvoll und zähl den letzten Stein zur nächsten dazu.
lesson-spoiling-title = Kette stören
lesson-spoiling-rule = Prüf vor dem Zugende, welche Mulde der Gegenseite in ihrem Lager enden würde. Ändere deren Zahl, und die Kette ist weg.
lesson-spoiling-task = Du hast keinen Extrazug. Lass auch Rot keinen.
lesson-spoiling-right = Deine Lawine leerte das E von Rot und brachte rote Steine auf deine Seite.
lesson-spoiling-wrong = Rot hat noch einen Extrazug. Such die Lawine, die bis zum E von Rot läuft.

lesson-seeds-title = Säen
lesson-seeds-rule = Wähle eine Mulde. Ihre Samen fallen einzeln in die folgenden Mulden, aber nie in ein Lager.
lesson-seeds-task = Bring einen Samen zu Rot.
lesson-seeds-right = Auf dein F folgt das A von Rot. Ins Lager kommt nur, was du fängst.
lesson-seeds-wrong = Die blieben in deiner Reihe. Zähle pro Samen eine Mulde weiter.

lesson-twos-title = Fangen
lesson-twos-rule = Macht dein letzter Samen 2 oder 3 in einer Mulde der Gegenseite, fängst du sie.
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

lesson-weak-pits-title = Schwache Mulden
lesson-weak-pits-rule = Deine Mulden mit 1 oder 2 Samen können gefangen werden. Zähl, welche die Gegenseite nach deinem Zug erreicht. Leere sie, füll sie auf 3 oder halte sie außer Reichweite.
lesson-weak-pits-task = Lass Rot nichts zum Fangen.
lesson-weak-pits-right = Ein Zug pariert beide Drohungen: Er leert dein B und füllt dein D auf 3.
lesson-weak-pits-wrong = Rot kann noch fangen. Dein B und dein D waren bedroht, und eine Mulde rettet beide.
lesson-double-threat-title = Zwei Drohungen
lesson-double-threat-rule = Bereite einen Fang vor: Füll eine Mulde, bis sie eine 1 oder 2 erreicht. Zwei Drohungen zugleich sind schwer abzuwehren.
lesson-double-threat-task = Bedroh zwei Mulden von Rot zugleich.
lesson-double-threat-right = Dein C erreicht jetzt das A von Rot, dein E das D von Rot. Rot kann nicht alles verhindern.
lesson-double-threat-wrong = A und D von Rot enthalten 2. Deinem C und deinem E fehlt je ein Samen dorthin.
lesson-big-pit-title = Die große Mulde
lesson-big-pit-rule = Eine Mulde, die ganz herumreicht, legt in manche Mulden zwei Samen und fängt so sogar leere. Lass sie wachsen, bis sie viele nimmt.
lesson-big-pit-task = Dein F könnte schon fangen. Mach es lieber größer.
lesson-big-pit-right = Dein F reicht jetzt eine Mulde weiter, und Rot hat zu wenige Samen zur Abwehr.
lesson-big-pit-wrong = Eine Mulde legt einen Samen in dein F und gibt Rot nichts.
lesson-spare-moves-title = Wartezüge
lesson-spare-moves-rule = Samen auf deiner Seite sind Wartezüge. Wem sie ausgehen, der muss schlecht ziehen. Gib also so wenige ab wie möglich.
lesson-spare-moves-task = Gib Rot nichts.
lesson-spare-moves-right = Rot muss dir bald die letzten Samen zusäen. Nur diese Mulde gewinnt.
lesson-spare-moves-wrong = Das gibt Rot Wartezüge. Eine Mulde bleibt in deiner Reihe.
