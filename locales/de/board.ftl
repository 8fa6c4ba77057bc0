### Glossary
###   pit      Mulde
###   store    Lager
###   stone    Stein
###   sow      säen
###   capture  fangen (noun: Fang)
###   sweep    abräumen (no page found with a term for this; the model's own choice)
###
### Checked against:
###   http://de.boardgamearena.com/doc/Gamehelpkalah (Mulde, Stein, fangen)
###   https://iggamecenter.com/de/rules/kalah (Mulde, säen)
###   https://gruenergedanke.de/collections/schulanfang-plastikfrei/products/mancala-bohnenspiel-bambus-pandoo (Lager)

language-name = Deutsch
game-name =
    { $game ->
       *[kalah] Kalaha
        [oware] Oware
    }

name-you = Blau
name-blue = Blau
name-red = Rot
name-someone = Jemand
level-relaxed = Neuling
level-classic = Amateur
level-sharp = Profi
level-perfect = Orakel
level-master = Meister
level-ladder = Leiter
level-rung = Leiter { $rung }
names-and-more = { $names } und noch { $more }
rows-more = und noch { $more }
sentences = { $first } { $second }

variation-empty-capture =
    { $detail ->
        [brief] Leerfang
       *[full] Leerfang: Deine leere Mulde fängt immer
    }
variation-either-side =
    { $detail ->
        [brief] Beidseitig
       *[full] Beidseitig: Jede leere Mulde kann fangen
    }
variation-avalanche =
    { $detail ->
        [brief] Lawine
       *[full] Lawine: auf Steinen landen und weitersäen, kein Fangen
    }
variation-oware =
    { $detail ->
       *[full] Oware: Mach 2 oder 3 in einer fremden Mulde, um zu fangen; 25 Samen gewinnen
        [brief] Oware
    }
variation-stones = { $stones } Steine
variation-random = Zufallsstart
variation-fair =
    { $detail ->
        [brief] Fairer Start
       *[full] Fairer Start: Steine sind so umgelegt, dass niemand im Vorteil ist
    }
variation-round = Turnierrunde { $round }
variation-practice =
    { $detail ->
        [brief] Training
       *[full] Training, zählt in keiner Statistik
    }
variation-unranked =
    { $detail ->
        [brief] Zählt nicht
       *[full] Nur Standardpartien mit 4 Steinen zählen für die Leiter
    }
variation-assisted = Mit Hilfe

challenge-member =
    { $game ->
       *[kalah] **{ $challenger }** fordert { $invited } zu Mancala heraus!
        [oware] **{ $challenger }** fordert { $invited } zu Oware heraus!
    }
challenge-anyone =
    { $game ->
       *[kalah] **{ $challenger }** fordert euch zu Mancala heraus! Wer traut sich?
        [oware] **{ $challenger }** fordert euch zu Oware heraus! Wer traut sich?
    }
challenge-first = { $name } beginnt.
challenge-taker-first = Wer annimmt, beginnt.
clock-allowance =
    { $clock ->
        [minute] Eine Minute pro Zug.
        [minutes] 5 Minuten pro Zug.
       *[day] Ein Tag pro Zug.
        [days] 3 Tage pro Zug.
    }
challenge-rated = Die Partie wird gewertet.
challenge-unrated = Die Partie wird nicht gewertet.
challenge-lapses = Die Herausforderung verfällt { $time }.
challenge-declined = { $invited } hat eine Herausforderung von { $challenger } abgelehnt.
challenge-withdrawn = { $challenger } hat eine Herausforderung widerrufen.
challenge-lapsed = Eine Herausforderung von { $challenger } ist verfallen.
game-called-off = Die Turnierpartie zwischen { $blue } und { $red } wurde abgebrochen.
game-unshown = Diese Partie wurde abgebrochen, weil sie nicht gepostet werden konnte.
button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Widerrufen
button-play-meanwhile = Solange gegen den Computer

cue-thinking = überlegt
cue-to-move = am Zug
cue-your-move = du bist dran
text-store = Lager { $stones }.
text-pits = Mulden: { $pits }.
text-facing =
    { $game ->
       *[kalah] A liegt gegenüber F, B gegenüber E, C gegenüber D. Nach F kommt das Lager.
        [oware] Die Samen wandern von A bis F, dann auf der anderen Seite von A bis F. Ins Lager kommen nur Fänge.
    }
board-pairing = Runde { $round }: { $blue } gegen { $red }
board-resign = **{ $name }, diese Partie aufgeben?**
board-takeback = **{ $name } möchte den Zug zurücknehmen.**
board-takeback-answer = Erlaube es oder zieh.
board-certain = { $name } hat über die Hälfte der Steine und wird gewinnen. Spiel weiter, oder hör mit „Ende“ auf.
board-newcomer =
    { $game ->
       *[kalah] Neu bei Mancala? { $command } dauert drei Minuten.
        [oware] Neu bei Oware? { $command } game:oware dauert drei Minuten.
    }
foretell-extra-turn = Extrazug
foretell-capture = Fang
board-due = Zug fällig { $time }
board-was-due = Der Zug war { $time } fällig
board-nearly-due = Die Zeit ist fast um.
board-due-or-lost = Zug fällig { $time }, sonst ist die Partie verloren.
board-due-nudge = Zug fällig { $time }. Danach schaltet „Erinnern“ den Button „Zeitsieg“ frei.
board-superseded = Diese Partie steht jetzt in einer neueren Nachricht.
caption-standard = Standardregeln
caption-goal = Oware: **{ $seeds }** Samen gewinnen.
caption-newcomer =
    { $game ->
       *[kalah] Neu hier? { $command }
        [oware] Neu? { $command } game:oware
    }
caption-bearings = Du bist Blau und säst links abwärts.
caption-bearings-blue = Blau sät links abwärts.
caption-bearings-red = Rot sät rechts aufwärts.
caption-nudge-to-claim = Zeit um? „Erinnern“, „Zeitsieg“.
caption-certain = { $name } ist uneinholbar. Ende?
caption-thinking = { $name } überlegt …
caption-your-move = **Du bist dran**
caption-to-move = **{ $name } zieht**
brief-turn =
    { $then ->
       *[nothing] { $name } sät **{ $pits }**.
        [again] { $name } sät **{ $pits }**: Extrazug.
        [avalanche] { $name } sät **{ $pits }**: Lawine.
        [lap] { $name } sät **{ $pits }**: ganze Runde.
    }
brief-capture = { $name } sät **{ $pits }**, **fängt { $stones }**.

turn-plain =
    { $went_again ->
       *[no] { $name } sät **{ $last }**.
        [yes] { $name } sät **{ $earlier }**, darf noch mal und sät **{ $last }**.
    }
turn-extra =
    { $went_again ->
       *[no] { $name } sät **{ $last }** und bekommt einen Extrazug.
        [yes] { $name } sät **{ $earlier }**, darf noch mal, sät **{ $last }** und bekommt einen Extrazug.
    }
turn-capture =
    { $went_again ->
       *[no] { $name } sät **{ $last }**, landet in der leeren Mulde { $pit } und **fängt { $stones }**.
        [yes] { $name } sät **{ $earlier }**, darf noch mal, sät **{ $last }**, landet in der leeren Mulde { $pit } und **fängt { $stones }**.
    }
turn-capture-across =
    { $went_again ->
       *[no] { $name } sät **{ $last }**, landet in der leeren Mulde { $pit } der Gegenseite und **fängt { $stones }**.
        [yes] { $name } sät **{ $earlier }**, darf noch mal, sät **{ $last }**, landet in der leeren Mulde { $pit } der Gegenseite und **fängt { $stones }**.
    }
turn-capture-run = { $name } sät **{ $last }** und **fängt { $seeds }** aus { $pits } der Gegenseite.
turn-lap = Die Steine wandern ganz ums Brett.
turn-sweep =
    { $stones ->
        [one] Eine Reihe ist leer. { $name } räumt den letzten Stein ab.
       *[other] Eine Reihe ist leer. { $name } räumt die letzten { $stones } Steine ab.
    }
end-decided = Die Partie war entschieden. Beide bekommen ihre Reihe: { $blue } { $blues }, { $red } { $reds }.
note-grand-slam = **{ $pit }** war ein Grand Slam: Wer alles finge, fängt nichts.
note-skipped = Die Runde lässt **{ $pit }** aus.
note-feed-brief = Die leere Reihe braucht Samen.
note-feed = Die andere Reihe ist leer und muss versorgt werden. Zu wenige Samen dafür: { $pits }.
note-repeats-brief =
    { $outcome ->
       *[win] { $pit } wiederholt: Sieg, { $own }–{ $other }
        [draw] { $pit } wiederholt: remis, { $own }–{ $other }
        [loss] { $pit } wiederholt: verloren, { $own }–{ $other }
    }
note-repeats =
    { $outcome ->
       *[win] { $pit } würde eine Stellung wiederholen und die Partie beenden: Du gewinnst { $own }–{ $other }.
        [draw] { $pit } würde eine Stellung wiederholen und die Partie beenden: remis, { $own }–{ $other }.
        [loss] { $pit } würde eine Stellung wiederholen und die Partie beenden: Du verlierst { $own }–{ $other }.
    }
end-majority = { $seeds } Samen gewinnen sofort.
end-cannot-feed = Die leere Reihe ließ sich nicht versorgen. { $name } behält den Rest: { $seeds }.
end-repetition = Die Stellung hat sich wiederholt. Beide behalten ihre Reihe: { $blue } { $blues }, { $red } { $reds }.
end-split = Es wurde geteilt. Beide behalten ihre Reihe: { $blue } { $blues }, { $red } { $reds }.
end-move-limit = Die Höchstzahl an Zügen ist erreicht. Beide behalten ihre Reihe: { $blue } { $blues }, { $red } { $reds }.
caption-split = { $name } will teilen: { $score }
board-split = { $name } bietet an, hier aufzuhören. Beide behalten ihre Reihe: { $blue } { $blues }, { $red } { $reds }. Tippe auf Teilen oder zieh.
board-split-declined = { $name } spielt lieber weiter.

result-won-by-score = **{ $name } gewinnt { $own } zu { $other }.**
result-draw = **Remis, { $each } für beide.**
result-won = **{ $name } gewinnt.**
result-resigned = { $name } hat aufgegeben.
result-out-of-time = { $name } hat die Zeit überschritten.
result-abandoned =
    { $days ->
        [one] { $name } hat { $days } Tag lang nicht gezogen.
       *[other] { $name } hat { $days } Tage lang nicht gezogen.
    }
result-point-only = Der Punkt geht an { $name }, die Partie zählt in keiner Statistik.
result-uncounted = Die Partie endete, bevor beide gezogen hatten, und zählt für niemanden.
result-rating = { $name } · Wertung **{ $rating }** ({ $change })
result-head-to-head = Bilanz: { $score }
result-series = Dieses Match: { $score }
result-not-rated = Nicht gewertet: Pro Paar und Tag zählen nur die ersten { $games } Partien.
ladder-up = Aufstieg auf **{ $rung }**.
ladder-down = Abstieg auf **{ $rung }**.
ladder-stay = Du bleibst auf **{ $rung }**.
rematch-asked = { $name } will eine Revanche.
rematch-begun = Die Revanche läuft. Du findest sie mit { $command }.

call-turn = { $name }, du bist dran.
call-reminder = { $name }, deine Zeit wird knapp.
call-claim = { $name }, die Zeit deines Gegners ist um. Du kannst den Sieg beanspruchen.
call-takeback = { $name }, erlaubst du die Rücknahme?
call-end = { $name }, deine Partie ist zu Ende.
call-rematch = { $name }, noch eine Partie?
call-subscribers = Ihr wolltet Bescheid wissen: { $names }

button-hint = Tipp
button-undo = Rückgängig
button-resign = Aufgeben
button-finish = Ende
button-auto = Auto
button-split = Teilen
button-nudge = Erinnern
button-takeback = Zurück
button-allow = Erlauben
button-claim-win = Zeitsieg
button-rematch = Revanche
button-review = Analyse
button-replay = Replay
button-standings = Tabelle
button-watch = Zeigen

button-confirm = Bestätigen
button-play-on = Weiterspielen
button-cancel = Abbrechen
button-previous = Zurück
button-next = Weiter
button-show-board = Brett zeigen
button-bring-down = Brett nach unten
button-next-level = Nächste Stufe: { $level }
button-easier = Leichter
button-resign-here = Von hier aufgeben

resume-count = Du hast { $games } offene Partien.
resume-pick = Wähle eine Partie
resume-rest = Die übrigen stehen im Menü.
resume-abandoned = Eine Partie gegen den Computer ist verloren, wenn du sie { $days } Tage liegen lässt.
resume-open-challenge = Deine offene Herausforderung
resume-challenge-to = Deine Herausforderung an { $name }
resume-challenge-from = Herausforderung von { $name }
resume-practice = Training gegen { $name }
resume-against = Gegen { $name }
resume-your-move = Du bist dran · { $own } zu { $other }
resume-their-move = Gegner am Zug · { $own } zu { $other }
resume-unaccepted = Noch nicht angenommen
resume-unanswered = Wartet auf deine Antwort
resume-lapses = verfällt { $time }
resume-due = fällig { $time }
left-nothing = Zeit abgelaufen
left-seconds = weniger als eine Minute
left-minutes =
    { $minutes ->
        [one] noch { $minutes } Minute
       *[other] noch { $minutes } Minuten
    }
left-hours = noch { $hours } Stunden
left-days = noch { $days } Tage
resume-elsewhere = Diese Partie bleibt in dem Kanal, in dem sie begann: { $link }
resume-buried = Ist das Brett weg oder zu weit oben, nutze dort { $command }.
resume-channel-gone = Den Kanal dieser Partie gibt es nicht mehr. Nutze { $command } in einem anderen Kanal desselben Servers.
resume-confirm-resign = Diese Partie aufgeben? Wenn nicht, verwirf diese Nachricht.

terminal-keys = 1-6/A-F säen · H Tipp · U rückgängig · N neu · ? Regeln · Q Ende
terminal-keys-over = R Analyse · N neue Partie · ? Regeln · Q Ende
terminal-keys-page = Taste in Klammern wählt · Q zurück
terminal-key-finish = X beendet die Partie hier.
terminal-key-auto = O spielt deine erzwungenen Züge für dich.
terminal-key-split = S bietet an, hier aufzuhören. Beide behalten ihre Reihe.
terminal-any-key = Jede Taste führt zurück zur Partie.
terminal-resumed = Hier ist deine offene Partie.
terminal-confirm = Für eine neue Partie gibst du diese auf. **Y** gibt auf, jede andere Taste spielt weiter.
terminal-saved =
    { $game ->
       *[kalah] Deine Partie ist gespeichert. Mit `mancala play` geht es hier weiter.
        [oware] Deine Partie ist gespeichert. Mit `mancala play --game oware` geht es hier weiter.
    }
