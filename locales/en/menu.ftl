### The menu, and the picker that sets up a game, a challenge or a tournament.

## The menu

menu-title = Mancala · Hello, { $name }
menu-to-move =
    { $games ->
        [one] It is **your move** in a game.
       *[other] It is **your move** in { $games } games.
    }
menu-to-answer =
    { $challenges ->
        [one] **A challenge** awaits your answer.
       *[other] **{ $challenges } challenges** await your answer.
    }
menu-waiting =
    { $games ->
        [one] A game is waiting for your opponent.
       *[other] { $games } games are waiting for opponents.
    }
menu-puzzle =
    { $is_solved ->
       *[no] Today's puzzle is waiting.
        [yes] You solved today's puzzle.
    }
menu-streak = Streak: **{ $days }**
menu-mistakes =
    { $due ->
        [one] { $due } of your mistakes is ready to try again.
       *[other] { $due } of your mistakes are ready to try again.
    }
# These two are links to a message.
menu-looking = { $name } is looking for a game
menu-live = { $blue } is playing { $red }
menu-subscribed =
    { $is_muted ->
       *[no] I will ping you for open challenges and tournaments in this channel.
        [yes] I cannot notify you here until you unmute challenges in the settings.
    }
# It names the button.
menu-about-notify = **Notify me** pings you when someone here wants a game, or a tournament is near.
# These two name buttons. $summary is like "Avalanche · 5 stones".
menu-about-play =
    { $is_private ->
       *[no] **Play** starts { $summary } against the computer.
        [yes] **Play** starts { $summary } against the computer, privately.
    }
menu-about-challenge = For a friend, tap **Challenge**.
menu-analyse = { $command } finds the best turn in any position.

## Buttons. A row of three has room for about 23 letters, and a row of two for about 28.

button-menu = Menu
# These two share a row.
button-continue = Continue
button-play-level = Play { $level }
# These three share a row.
button-new-game = New game
button-challenge = Challenge
button-puzzle = Puzzle
button-learn = Learn
button-my-mistakes = My mistakes
button-profile = Profile
button-history = History
button-leaderboard = Leaderboard
button-tournament = Tournament
button-notify = Notify me
button-stop-pings = Stop pings
button-settings = Settings
button-help = Help
# Only a manager has it, beside the last two.
button-server = Server
# It stands between Start and Menu.
button-more-options = More options
button-anyone = Challenge anyone instead

## The picker. A choice from a list is shown without its list, so it must say what it sets.

picker-title-game = New game against the computer
picker-title-challenge = Challenge someone
picker-title-tournament = New tournament
picker-game = Game: { $name }
picker-kalah = Kalah (Capture)
picker-about-kalah = The usual Mancala: earn extra turns, and capture from an empty pit.
picker-about-avalanche = Land on stones to pick them up and sow on. No captures.
picker-about-oware = West Africa's game: make 2 or 3 in their pits to capture.
picker-about-empty-capture = Kalah in which your empty pit always captures.
picker-about-either-side = Kalah in which an empty pit on either side captures.
picker-level = Computer: { $level }
picker-about-level =
    { $level ->
       *[relaxed] Gentle, and points out extra turns and captures
        [classic] A fair match for a regular player
        [sharp] Looks far ahead
        [perfect] The strongest level
        [ladder] Gets stronger when you win, and weaker when you lose
    }
picker-private =
    { $is_private ->
       *[no] Public: anyone here can watch
        [yes] Private: only you see it
    }
picker-first =
    { $first ->
       *[me] You move first.
        [opponent] Your opponent moves first.
        [random] Chance decides who moves first.
    }
# $stones is 3 to 6.
picker-stones = { $stones } stones in each pit
picker-even-start = Even start
picker-clock =
    { $clock ->
        [minute] Clock: a minute a move
        [minutes] Clock: 5 minutes a move
       *[day] Clock: a day a move
        [days] Clock: 3 days a move
    }
picker-rated =
    { $is_rated ->
       *[yes] Rated
        [no] Not rated
    }
picker-to-anyone = **Anyone here** may accept, unless you choose an opponent.
picker-to-member = Your challenge goes to **{ $name }**.
picker-choose-opponent = Choose an opponent
picker-opponent = Opponent: { $name }
# Start is the button.
picker-tournament = **Start** posts the sign-up in this channel. Games begin: { $time }
picker-weekly = Each later week, the sign-up opens a day ahead.
# $minutes is 10, 30 or 60, and $hours is 24.
picker-in-minutes = When: in { $minutes } minutes
picker-in-hours = When: in { $hours } hours
picker-day =
    { $is_weekly ->
       *[no] When: once, on { $day }
        [yes] When: every { $day }
    }
# $hour is like 19:00 Europe/Berlin.
picker-hour = At { $hour }
# $rounds is 2 to 9.
picker-rounds = { $rounds } rounds
picker-rounds-to-suit = Rounds to suit the field
weekday =
    { $day ->
       *[monday] Monday
        [tuesday] Tuesday
        [wednesday] Wednesday
        [thursday] Thursday
        [friday] Friday
        [saturday] Saturday
        [sunday] Sunday
    }
