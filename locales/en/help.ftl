### The help, and what Discord shows beside each command.

## The tabs stand three in a row, so each should have at most about 10 letters.

help-tab-rules = Rules
help-tab-variants = Variants
help-tab-tips = Tips
help-tab-commands = Commands
help-tab-servers = Servers
help-tab-privacy = Privacy

## Pages

rules-title = How to play
rules-aim = You have six pits, A to F, and a store after F. The fuller store wins.
rules-sow = **Sow.** Pick a pit. Its stones drop one by one around the board, into your store but not theirs.
rules-extra-turn = **Extra turn.** End in your store and you go again.
rules-capture = **Capture.** End in an empty pit of yours that faces stones, and they and your stone go to your store.
rules-sweep = **Sweep.** When one row is empty the game ends, and the other row goes to its owner's store.
rules-learn = Or learn by playing: { $command }
rules-embeds = No words under a board? Your Discord hides embeds. Choose the text board in { $command }

oware-aim = You have six pits, A to F, with 4 seeds each. Capture 25 to win.
oware-sow = **Sow.** Pick a pit. Its seeds drop one by one around the board, never into a store or that pit.
oware-capture = **Capture.** End by making 2 or 3 in a pit of theirs. You take it, and their 2s and 3s just before it.
oware-grand-slam = **Grand slam.** A sowing that would capture all their seeds takes none.
oware-feed = **Feed.** If their row is empty you must sow into it. If you cannot, the game ends and you keep yours.
oware-repetition = **Repetition.** If a position repeats, the game ends and each keeps their row.
# game:oware is typed, and stays as it is.
oware-how = Add game:oware to { $play }, { $learn } or most other commands. Its top level, perfect, is called Master.

variants-how = Choose them as options of { $play } or { $challenge }.
variants-empty-capture = **Empty capture.** A last stone in an empty pit of yours goes to your store even if it faces nothing.
variants-either-side = **Either side.** An empty pit on their side captures too.
variants-avalanche = **Avalanche.** No captures. A last stone that lands on others picks them up and sows on.
variants-stones = **Stones.** Start with 3, 5 or 6 a pit.
variants-random = **Random start.** Both sides get the same uneven row.
variants-fair = **Fair start.** A few stones are moved, so that moving first is no advantage. It needs 4 stones, and standard or Avalanche rules.

tips-open = **Open with C.** Its four stones end in your store.
tips-count = **Count the run.** F needs 1 stone for an extra turn, E needs 2, and so on up to A with 6.
tips-chain = **Chain from the store outwards,** so that one sowing does not spoil the next. Capture last.
tips-empty = **Watch empty pits.** One that faces a pile is a threat, yours or theirs.
tips-end = **Count before you run out.** Stones left in a row go to its owner.

commands-assisted = Hint and Undo make a game assisted. A win then counts, but not for your streak, biggest win or rung.
commands-bring-down = ⏬ under a board brings it to the bottom of the chat.

managers-title = For server managers
managers-gather = **Gather people.** { $command } sets up a panel to pin, a daily puzzle post, seasons and weekly tournaments.
# These name parts of Discord's own settings.
managers-channel = **Keep me to one channel.** In Server Settings, open Integrations and choose this app. Under Channels, turn off All Channels and add the ones that you want.
managers-permissions = **Let me ping and tidy up.** With View Channel and Send Messages there, I can call a player to a slow duel at any time. Without them, only for 15 minutes after a tap.
# "private" is an option's name, and stays as it is.
managers-private = **Play quietly.** Anyone can set private on a game against the computer, or on their stats.

privacy-title = What is kept
privacy-kept = Your Discord id and display name, your games and the channels they were in, your results, ratings, puzzle tries, tournament entries and settings, your accuracy, saved mistakes and finished lessons. I cannot read your messages.
privacy-seen = Anyone can look up your record. A server's members can see your rating there, and that you solved its daily puzzle.
privacy-choices = Export or delete it all in { $command }.
privacy-policy = The full policy: { $address }

## What each command and option is for. Discord allows 100 characters, with no bold.

command-mancala = Play Mancala
command-menu = Open the menu, and do everything by tapping
command-play = Play against the computer, or climb its ladder
command-challenge = Challenge a member, or anyone
command-tournament = Open a tournament that runs itself
# $days is 14.
command-resume = Bring back an open game. One against the computer is lost if left for { $days } days
command-stats = Show a profile: wins, streaks, rating and titles
command-leaderboard = Show this server's best players
command-history = List and review your finished games
command-puzzle = Solve today's puzzle, then as many as you like
command-analyse = Find the best turn in any position
command-learn = Learn the rules and the strategy in short lessons
command-settings = Board style, pings, language and your data
command-help = Rules, tips and commands
command-server = Set Mancala up for this server
command-daily = Post today's puzzle in a channel now, and then each day
command-new-season = Close the season, and start the leaderboards afresh
command-seasons = Close the season by itself each month or quarter, and post its podium
command-remove = Take a member off this season's leaderboards
command-language = Choose the language of the messages that everyone sees
command-timezone = Set the time zone of the daily post, weekly tournaments and seasons
command-show = See and change this server's settings, and find any permission that I lack
command-panel = Post a panel with Play, Puzzle and Menu here, for you to pin

option-level = How well the computer plays (as last time unless you choose). The ladder adapts to you
option-game = Which game: Kalah, the usual Mancala, or Oware (Kalah unless you choose)
option-first-or-me = Who moves first (you unless you choose)
option-first-or-random = Who moves first (random unless you choose)
option-opponent = Whom to challenge (anyone may accept unless you choose)
option-clock = The time for each move (1d unless you choose)
option-rated = Whether it counts for this server's ratings (yes unless you choose)
option-stones = Stones in each pit (4 unless you choose)
option-rules = The rule set (standard unless you choose)
option-position = Your pits A-F and store, then theirs, each in sowing order. Or a game's moves, such as CFab
option-start = Even pits, one random row for both, or a fair start that favours nobody
option-private = Show it only to you
option-member = Whose record (yours unless you choose)
option-by = What to rank by
option-season = Which season (the present one unless you choose)
option-rounds = How many rounds (to suit the field unless you choose)
option-tournament-clock = The time for each move (1m unless you choose)
option-starts-in = Minutes until it starts (10 unless you choose, or a day with a clock of days)
option-day = The day of the week on which it starts
option-start-hour = The hour at which it starts, in this server's time zone ({ $hour } if you give only a day)
option-weekly = Hold it again at this time each week (takes Manage Server)
option-channel = Where to post it
option-hour = The hour of each day's post, in this server's time zone
option-every = How often a season closes by itself
option-podium-channel = Where to post each podium (as before, or here, unless you choose)
option-removed = Whom to take off
option-language = The language, or auto for that of whoever begins a game
option-zone = Type a large city near you, and pick its zone

## The choices of the options. English shows each value as it is typed; other languages use words.

choice-level =
    { $value ->
        [relaxed] relaxed
       *[classic] classic
        [sharp] sharp
        [perfect] perfect
        [ladder] ladder
    }
choice-game =
    { $game ->
       *[kalah] kalah
        [oware] oware
    }
choice-first =
    { $value ->
       *[me] me
        [opponent] opponent
        [random] random
    }
# One minute, five minutes, one day, three days.
choice-clock =
    { $value ->
        [minute] 1m
        [minutes] 5m
       *[day] 1d
        [days] 3d
    }
choice-rules =
    { $value ->
       *[standard] standard
        [empty-capture] empty-capture
        [either-side] either-side
        [avalanche] avalanche
    }
choice-start =
    { $value ->
       *[even] even
        [random] random
        [fair] fair
    }
choice-ranking =
    { $value ->
       *[rating] rating
        [wins] wins
        [streak] streak
        [puzzles] puzzles
        [ladder] ladder
    }
choice-every =
    { $value ->
       *[month] month
        [quarter] quarter
        [off] off
    }
choice-automatic = auto
choice-day =
    { $value ->
       *[monday] monday
        [tuesday] tuesday
        [wednesday] wednesday
        [thursday] thursday
        [friday] friday
        [saturday] saturday
        [sunday] sunday
    }
