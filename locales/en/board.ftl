### A game's message: the board, what has just happened, and the buttons under it.
###
### Glossary
###   pit      one of a player's six small holes, A to F
###   store    a player's large hole, which holds their score
###   stone    a playing piece
###   sow      to empty a pit and drop its stones one by one; each sowing is a move
###   capture  to take the stones that face your last one
###   sweep    at the end, to take what is left in your own row

# This language's name for itself, as it stands in a menu.
language-name = English
# The two games. Kalah is the one that "Mancala" means when nothing else is said.
game-name =
    { $game ->
       *[kalah] Kalah
        [oware] Oware
    }

## Names. Each stands wherever a player's name can, so also as the subject of a third-person verb.

# The reader, in puzzles, lessons and the terminal. If your verbs change with the person, use a
# word such as "Blue" or "Player".
name-you = You
name-blue = Blue
name-red = Red
# A player whose name is unknown.
name-someone = Someone
level-relaxed = Relaxed
level-classic = Classic
level-sharp = Sharp
level-perfect = Perfect
# This is the top level wherever it cannot prove every move.
level-master = Master
# A series of ever stronger computer opponents. Each is a rung.
level-ladder = Ladder
level-rung = Ladder { $rung }
# $names has the first few, between commas.
names-and-more = { $names } and { $more } more
# The last line of a list that is cut short.
rows-more = and { $more } more
# Two sentences on one line.
sentences = { $first } { $second }

## How a game differs from the standard one, in small print.

variation-empty-capture =
    { $detail ->
        [brief] Empty capture
       *[full] Empty capture: your empty pit always captures
    }
variation-either-side =
    { $detail ->
        [brief] Either side
       *[full] Either side: any empty pit can capture
    }
variation-avalanche =
    { $detail ->
        [brief] Avalanche
       *[full] Avalanche: land on stones to sow on, no captures
    }
variation-oware =
    { $detail ->
       *[full] Oware: make 2 or 3 in their pits to capture, and 25 seeds win
        [brief] Oware
    }
# $stones is 3, 5 or 6.
variation-stones = { $stones } stones
variation-random = Random start
variation-fair =
    { $detail ->
        [brief] Fair start
       *[full] Fair start: stones are moved so that neither side is favoured
    }
variation-round = Tournament round { $round }
variation-practice =
    { $detail ->
        [brief] Practice
       *[full] Practice, which counts in no record
    }
variation-unranked =
    { $detail ->
        [brief] Your rung stays
       *[full] Only standard games with 4 stones move your rung
    }
# A hint or an undo has been used.
variation-assisted = Assisted

## Challenges

challenge-member =
    { $game ->
       *[kalah] **{ $challenger }** challenges { $invited } to Mancala!
        [oware] **{ $challenger }** challenges { $invited } to Oware!
    }
challenge-anyone =
    { $game ->
       *[kalah] **{ $challenger }** challenges anyone to Mancala!
        [oware] **{ $challenger }** challenges anyone to Oware!
    }
challenge-first = { $name } moves first.
challenge-taker-first = Whoever accepts moves first.
clock-allowance =
    { $clock ->
        [minute] Each move may take a minute.
        [minutes] Each move may take 5 minutes.
       *[day] Each move may take a day.
        [days] Each move may take 3 days.
    }
challenge-rated = The game is rated.
challenge-unrated = The game is not rated.
challenge-lapses = The challenge lapses { $time }.
challenge-declined = { $invited } declined a challenge from { $challenger }.
challenge-withdrawn = { $challenger } withdrew a challenge.
challenge-lapsed = A challenge from { $challenger } has lapsed.
game-called-off = The tournament game between { $blue } and { $red } was called off.
game-unshown = This game was cancelled, because it could not be posted.
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
# Under an open challenge, for its maker.
button-play-meanwhile = Play the computer meanwhile

## The board

# These three stand after a player's name and score.
cue-thinking = thinking
cue-to-move = to move
cue-your-move = your move
# The board in words, for a screen reader. $pits is like "A 4, B 0, C 5".
text-store = Store { $stones }.
text-pits = Pits: { $pits }.
text-facing =
    { $game ->
       *[kalah] A faces F, B faces E, C faces D. The store comes after F.
        [oware] Seeds go from A to F, then along the other side's A to F. A store holds only captures.
    }
board-pairing = Round { $round }: { $blue } against { $red }
board-resign = **{ $name }, resign this game?**
board-takeback = **{ $name } asks to take that back.**
board-takeback-answer = Allow it, or move.
board-certain = { $name } banked over half the stones and will win. Play on, or end the game now with Finish.
board-newcomer =
    { $game ->
       *[kalah] New to Mancala? { $command } takes three minutes.
        [oware] New to Oware? { $command } game:oware takes three minutes.
    }
# What sowing a pit would do. Each stands beside a symbol, or on a pit's button.
foretell-extra-turn = extra turn
foretell-capture = capture
board-due = Move due { $time }
board-was-due = The move was due { $time }
board-nearly-due = The time is nearly up.
board-due-or-lost = Move due { $time }, or the game is lost.
board-due-nudge = Move due { $time }. After that, Nudge brings up Claim win.
board-superseded = This game has moved to a newer message.
# Each "caption" and "brief" message stands under a drawn board, and should fit one line of about
# 32 letters, with a name of ten.
caption-standard = Standard rules
# These are the first words of an Oware game. $seeds is 25.
caption-goal = Oware: capture **{ $seeds }** seeds to win.
caption-newcomer =
    { $game ->
       *[kalah] New here? Try { $command }
        [oware] New? { $command } game:oware
    }
caption-bearings = You are Blue, and sow down the left.
caption-bearings-blue = Blue sows down the left.
caption-bearings-red = Red sows up the right.
# It names buttons.
caption-nudge-to-claim = Time up? Nudge, then Claim win.
# It says why the button Finish has appeared.
caption-certain = { $name } can't be caught. Finish?
caption-thinking = { $name } is thinking…
# Symbols or a deadline follow these two.
caption-your-move = **Your move**
caption-to-move = **{ $name } to move**
# $pits is each pit of a turn, between commas, and $then what the last one led to.
brief-turn =
    { $then ->
       *[nothing] { $name } sowed **{ $pits }**.
        [again] { $name } sowed **{ $pits }**: extra turn.
        [avalanche] { $name } sowed **{ $pits }**: avalanche.
        [lap] { $name } sowed **{ $pits }**: a full lap.
    }
brief-capture = { $name } sowed **{ $pits }**, **captured { $stones }**.

## A turn in words. If it had extra turns, $earlier has all its pits but the last, between commas.

turn-plain =
    { $went_again ->
       *[no] { $name } sowed **{ $last }**.
        [yes] { $name } sowed **{ $earlier }** and went again, then **{ $last }**.
    }
turn-extra =
    { $went_again ->
       *[no] { $name } sowed **{ $last }** and earned an extra turn.
        [yes] { $name } sowed **{ $earlier }** and went again, then **{ $last }** and earned an extra turn.
    }
turn-capture =
    { $went_again ->
       *[no] { $name } sowed **{ $last }**, landed in empty { $pit } and **captured { $stones }**.
        [yes] { $name } sowed **{ $earlier }** and went again, then **{ $last }**, landed in empty { $pit } and **captured { $stones }**.
    }
turn-capture-across =
    { $went_again ->
       *[no] { $name } sowed **{ $last }**, landed in the other side's empty { $pit } and **captured { $stones }**.
        [yes] { $name } sowed **{ $earlier }** and went again, then **{ $last }**, landed in the other side's empty { $pit } and **captured { $stones }**.
    }
# In Oware. $pits are the letters of those that were emptied.
turn-capture-run = { $name } sowed **{ $last }** and **captured { $seeds }** from the other side's { $pits }.
turn-lap = The stones went right round the board.
turn-sweep =
    { $stones ->
        [one] One row ran out. { $name } swept up the last stone.
       *[other] One row ran out. { $name } swept up the last { $stones } stones.
    }
# A store held over half of the stones, and the game was ended there.
end-decided = The game was decided, so each swept their row: { $blue } { $blues }, { $red } { $reds }.

## Oware's rules, as they arise. Its stones are seeds. To feed a row is to sow into it while it is empty.
## A grand slam is a sowing that would capture all of the opponent's seeds.

# It follows a disc, and fits two lines of about 32 letters.
note-grand-slam = **{ $pit }** was a grand slam: it would take all, so it takes none.
# These two fit one line. The first follows a disc.
note-skipped = The lap skips its own pit, **{ $pit }**.
note-feed-brief = The empty row must be fed.
note-feed = The other row is empty and must be fed. Too few seeds to reach it: { $pits }.
# The pit would end the game by repetition. The short form has room for about 28 letters.
note-repeats-brief =
    { $outcome ->
       *[win] { $pit } repeats: a win, { $own }–{ $other }
        [draw] { $pit } repeats: a draw, { $own }–{ $other }
        [loss] { $pit } repeats: a loss, { $own }–{ $other }
    }
note-repeats =
    { $outcome ->
       *[win] { $pit } would repeat a position and end the game: you would win { $own }–{ $other }.
        [draw] { $pit } would repeat a position and end the game: you would draw { $own }–{ $other }.
        [loss] { $pit } would repeat a position and end the game: you would lose { $own }–{ $other }.
    }
# $seeds is 25.
end-majority = { $seeds } seeds win at once.
# $seeds can be 1.
end-cannot-feed = The empty row could not be fed, so { $name } kept the last { $seeds }.
end-repetition = The position repeated, so each kept their row: { $blue } { $blues }, { $red } { $reds }.
end-split = The players agreed to split, so each kept their row: { $blue } { $blues }, { $red } { $reds }.
end-move-limit = The game reached its limit on moves, so each kept their row: { $blue } { $blues }, { $red } { $reds }.
# $score is the final score that a split would give.
caption-split = { $name } offers a split: { $score }
board-split = { $name } offers to end here, each keeping their row: { $blue } { $blues }, { $red } { $reds }. Tap Split to agree, or move.
board-split-declined = { $name } would rather play on.

## The end

result-won-by-score = **{ $name } won { $own } to { $other }.**
result-draw = **A draw, { $each } each.**
result-won = **{ $name } won.**
result-resigned = { $name } resigned.
result-out-of-time = { $name } ran out of time.
result-abandoned = { $name } left the game for { $days } days.
result-point-only = The point goes to { $name }, and the game into no record.
result-uncounted = The game ended before both sides had moved, so it counts for nobody.
# $change is like +12.
result-rating = { $name } · rating **{ $rating }** ({ $change })
# All the duels of these two players. $score is like "Ann 3–1 Bob".
result-head-to-head = Head to head: { $score }
# A game and its rematches.
result-series = This series: { $score }
result-not-rated = Not rated: only a pair's first { $games } games of a day are.
# $rung is like "Ladder 4".
ladder-up = Up to **{ $rung }**.
ladder-down = Down to **{ $rung }**.
ladder-stay = You stay on **{ $rung }**.
rematch-asked = { $name } wants a rematch.
rematch-begun = The rematch has begun. { $command } finds it.

## The line that pings a player, above the board.

call-turn = { $name }, it is your move.
call-reminder = { $name }, your time is running out.
call-claim = { $name }, your opponent's time is up. You can claim the win.
call-takeback = { $name }, may they take it back?
call-end = { $name }, your game has ended.
call-rematch = { $name }, how about another?
# $names are those who have tapped "Notify me".
call-subscribers = You asked to be notified: { $names }

## Buttons. Three stand side by side on a phone, so a row should have at most about 23 letters.

button-hint = Hint
button-undo = Undo
button-resign = Resign
# Ends a game whose winner is certain.
button-finish = Finish
# Auto plays forced moves, in Oware.
button-auto = Auto
# Split ends a game of Oware by agreement, and each keeps their row. It has room for 6 letters.
button-split = Split
# Pings the opponent.
button-nudge = Nudge
# Asks the opponent to let you undo your move.
button-takeback = Takeback
button-allow = Allow
button-claim-win = Claim win
button-rematch = Rematch
# The coach's analysis of a finished game.
button-review = Review
# An animation of a finished game.
button-replay = Replay
button-standings = Standings
# An animation of the last turn. It stands beside three pits, and has room for only 5 or 6 letters.
button-watch = Watch

## Buttons with more room

button-confirm = Confirm
button-play-on = Play on
button-cancel = Cancel
button-previous = Previous
button-next = Next
button-show-board = Show board
# Posts the board anew, at the bottom of the chat.
button-bring-down = Bring board down
button-next-level = Next level: { $level }
# A new game against the level below.
button-easier = Easier
button-resign-here = Resign from here

## Finding a game again

# There are at least two.
resume-count = You have { $games } open games.
resume-pick = Pick a game
resume-rest = The rest are in the menu.
# $days is 14.
resume-abandoned = A game against the computer is lost if you leave it for { $days } days.
resume-open-challenge = Your open challenge
resume-challenge-to = Your challenge to { $name }
resume-challenge-from = A challenge from { $name }
resume-practice = Practice against { $name }
resume-against = Against { $name }
resume-your-move = Your move · { $own } to { $other }
resume-their-move = Their move · { $own } to { $other }
resume-unaccepted = Not yet accepted
resume-unanswered = Waiting for your answer
resume-lapses = lapses { $time }
resume-due = due { $time }
left-nothing = out of time
left-seconds = under a minute left
left-minutes =
    { $minutes ->
        [one] { $minutes } minute left
       *[other] { $minutes } minutes left
    }
# These two are at least 2.
left-hours = { $hours } hours left
left-days = { $days } days left
resume-elsewhere = That game stays in the channel where it began: { $link }
resume-buried = If its board is gone or buried, use { $command } there.
resume-channel-gone = That game's channel is gone. Use { $command } in another channel of the same server.
resume-confirm-resign = Resign that game? To keep it, dismiss this message.

## The terminal game. The keys are the same in every language.

terminal-keys = 1-6 or A-F sow · H hint · U undo · N new game · ? rules · Q quit
terminal-keys-over = R review · N new game · ? rules · Q quit
terminal-keys-page = A key in brackets chooses · Q back
terminal-key-finish = X finishes the game here.
terminal-key-auto = O plays your forced moves for you.
terminal-key-split = S offers to end here, each keeping their row.
terminal-any-key = Any key goes back to the game.
terminal-resumed = Here is your unfinished game.
terminal-confirm = A new game resigns this one. **Y** resigns, any other key plays on.
terminal-saved =
    { $game ->
       *[kalah] Your game is saved. `mancala play` carries on from here.
        [oware] Your game is saved. `mancala play --game oware` carries on from here.
    }
