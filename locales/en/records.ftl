### Records, leaderboards, history and settings.

## A player's record

stats-played = Played **{ $count }**
stats-wins = Wins **{ $count }**
stats-losses = Losses **{ $count }**
stats-draws = Draws **{ $count }**
stats-current-streak = Current streak **{ $count }**
stats-longest-streak = Longest streak **{ $count }**
# The most stones that they have won by.
stats-best-margin = Best margin **{ $count }**
stats-rating = Rating here **{ $rating }**
stats-rating-provisional = Rating here **{ $rating }** (provisional)
stats-hardest-beaten = Hardest level beaten **{ $level }**
stats-ladder = Ladder **{ $rung }** of { $rungs } · Highest **{ $highest }**
stats-tournaments = Tournaments won **{ $count }**
stats-seasons = Seasons won here **{ $count }**
stats-puzzle-streak = Puzzle streak **{ $days }**
stats-puzzle-grade = Puzzle grade **{ $grade }** of { $highest }
# These two stand above a chart.
stats-rating-chart = Rating, game by game
stats-rung-chart = Rung, game by game
stats-accuracy-chart = Accuracy, by reviewed game
stats-accuracy = Average accuracy **{ $accuracy }** · Reviewed games **{ $games }**
stats-commonest = Commonest mistake: **{ $cause }**
cause-name =
    { $cause ->
       *[allowed-capture] allowing a capture
        [missed-capture] missing a capture
        [missed-chain] missing a chain
        [allowed-chain] allowing a chain
        [feeding] feeding a row that is short of moves
        [missed-extra-turn] missing an extra turn
        [allowed-set-up] walking into a trap
        [missed-set-up] not setting up a capture
        [allowed-sweep] allowing the sweep
        [missed-sweep] missing the sweep
        [spent-reserve] giving up a reserve
    }
# It opens the lesson on that mistake.
button-lesson = Lesson: { $title }
stats-held-perfect = Draws with Perfect from a fair start **{ $count }**
# $results is the last few, each as a symbol.
stats-form = Form { $results } (latest last)
# It stands under the title of a profile in Kalah.
stats-all-rules = With Avalanche and all other rule sets
stats-by-opponent = By opponent
# Opponents who are people.
stats-members = Members
stats-tally = **{ $opponent }** · { $wins } won, { $losses } lost, { $draws } drawn
stats-head-to-head = Head to head
stats-duels = { $one } won **{ $ones }**, { $other } won **{ $others }**, { $draws } drawn

## Leaderboards

leaders-rating = Highest ratings
leaders-wins = Most wins
leaders-streak = Longest streaks
leaders-puzzles = Most puzzles
leaders-ladder = Highest rungs
leaders-season = season { $season }
leaders-unlisted = { $name } is not on this leaderboard.
leaders-was-empty = Nobody was on this leaderboard.
leaders-no-solvers = Nobody has solved a daily puzzle here yet. Try { $command }.
leaders-no-games = Nobody here has a rated game yet. Start one with { $command }.
leaders-no-climbers = Nobody has played the ladder here yet. Choose it as the level of a new game.
leaders-about-ladder = Everyone who has finished a public ladder game here. Rungs outlast the season.
leaders-about-puzzles = Daily puzzles solved in this server, each on its day.
leaders-about-rated =
    { $game ->
       *[kalah] Duels with standard rules and 4 stones are rated.
        [oware] Duels with game:oware are rated here, apart from Kalah.
    }
leaders-about-games = Rated games in this server only.
leaders-about-provisional = A ? marks a provisional rating, which ranks below the others.
button-by-rating = By rating
button-by-wins = By wins
button-by-streak = By streak
button-by-puzzles = By puzzles
button-by-ladder = By ladder
# It stands between a game's name and Menu.
button-champions = Champions
champions-title = Past champions
champions-none = No season or tournament has ended here yet.
champions-tournaments = Tournaments
champions-pick = Open a season's leaderboard

## History

history-title = Your games
history-empty = No finished games here. Start one with { $command }.
history-score =
    { $outcome ->
       *[win] **Won** { $own } to { $other }
        [loss] **Lost** { $own } to { $other }
        [draw] **Drew** { $own } to { $other }
    }
history-won-by-forfeit = **Won** by forfeit
history-lost-by-forfeit = **Lost** by forfeit
history-assisted = assisted
history-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
history-pick = Review a game

## Settings

settings-title = Settings
settings-board-emoji = Board: **emoji**
settings-board-text = Board: **text**
settings-about-board = Text suits a screen reader. A duel uses it if either player does. Open games change at their next move.
settings-challenges-on = Challenge pings: **on**
settings-challenges-muted = Challenge pings: **muted**
settings-turns-on = Turn pings: **on**
settings-turns-muted = Turn pings: **muted**
settings-about-turns = When you are away from a duel: your move, a reminder, its end or an offer. Also nudges.
settings-language = Language: **{ $language }**
# In place of a language's name.
language-automatic = Automatic
settings-about-language = For what only you see, and for games that you begin where the server has chosen none. Automatic follows Discord.
settings-pick-language = Choose a language
button-text-board = Use text board
button-emoji-board = Use emoji board
button-mute-challenges = Mute challenges
button-unmute-challenges = Unmute challenges
button-mute-turns = Mute turns
button-unmute-turns = Unmute turns
button-export = Export my data
button-reset = Reset my record
button-delete = Delete my data
reset-question = Reset your record?
reset-effect = Your totals, streaks, biggest win, accuracy and ladder start afresh. Your ratings and history stay.
reset-done = Your record starts afresh.
delete-question = Delete all your data?
delete-effect = Your open games are resigned. Your record, ratings, history, puzzles, tournament entries and settings are erased. Your opponents keep their results, without your name.
delete-done = Your data has been deleted.
cannot-be-undone = This cannot be undone.
export-here = Here is everything that is kept about you.
export-description = Your Mancala data
export-too-large = Your data is too large for a Discord file. Please ask the bot's host for it.
