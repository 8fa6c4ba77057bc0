### Short answers that only one player sees. The bot speaks as "I". $command is a slash command.

notice-hidden-board = This server hides my messages from everyone but you, so I could not post the board or ping anyone. The game goes on, and your opponent can post it with { $command }.
# Use External Apps is one of Discord's permissions.
notice-hidden-challenge = This server hides my messages from everyone but you, so nobody could see a duel. Ask an admin to add me or to allow Use External Apps, or play in a DM.
notice-unknown-button = I do not know that button. { $command } brings back your games.
notice-unknown-command = I do not know that command or option. See { $command }.
notice-too-fast = That was too many taps at once. Wait a second and try again.
notice-overloaded = I am very busy. Nothing has changed: please try again in a moment.
notice-apology = Sorry, something went wrong on my side. Your games are safe: please try again.

refusal-unknown-puzzle = That puzzle is gone. See { $command }.
refusal-muted = Your opponent has muted turn pings.
refusal-not-in-a-server = Each server has its own leaderboard and tournaments, so ask for that in one.
refusal-unknown-tournament = That tournament no longer exists.
refusal-unknown-season = There is no such season here. The present one is season { $season }.
refusal-unknown-zone = I know no time zone of that name. Type a large city near you, and pick a suggestion such as { $example }.
refusal-not-a-manager = That takes the Manage Server permission.
refusal-weekly = A weekly tournament takes the Manage Server permission. Anyone can open a single one.
refusal-tournaments-restricted = In this server, only someone with Manage Server can open a tournament.
refusal-two-start-times = Give the start either in minutes, or as a day and an hour, but not both.
# The reason follows.
refusal-cannot-post = I cannot do that, and nothing has changed.
refusal-no-daily-post = There is no daily post to move. Give a channel as well, to begin one.
refusal-empty-season = Nobody is on this season's leaderboards yet, so there is nothing to close.
refusal-season-over = That season has already been closed.
refusal-not-on-leaderboards = That member is not on this season's leaderboards.
refusal-unknown-game = That game no longer exists. Start one with { $command }.
refusal-nothing-to-resume = You have no open game. Start one with { $command }.
refusal-nothing-to-review = Only a finished game with moves in it can be reviewed or replayed.
refusal-too-many-reviews = Other reviews are still being worked out. Please try again in a minute.
refusal-too-many-replays = Other replays are still being drawn. Please try again in a moment.
refusal-too-many-analyses = Other positions are still being analysed. Please try again in a few seconds.
refusal-finished-position =
    { $game ->
       *[kalah] One row of that position is empty, so its game is over.
        [oware] That game is over: a store has 25 seeds, or you have no pit that may be sown.
    }
refusal-seeds = Oware has { $all } seeds, counting both stores. That position has { $seeds }.
refusal-position-in-play = That is too close to a game that you are playing. Ask again when it is over.
refusal-too-many-games = You have { $games } open games and challenges, which is the limit. Finish or resign one first: { $command } lists them.
refusal-opponent-too-many-games = Your opponent has too many open games for another.
refusal-challenged-self = You cannot challenge yourself. Try the computer with { $command }.
refusal-challenged-bot = Other bots do not play Mancala. Challenge a member, or me.
refusal-nobody-else-here = Nobody else can see this chat. Use a channel that you both share.

refusal-not-your-game = This is someone else's game. Start your own with { $command }.
refusal-not-your-turn = It is not your turn yet.
refusal-not-your-button = That button is for the other player.
refusal-not-now = That cannot be done at this point in the game.
refusal-empty-pit = Pit { $pit } is empty.
refusal-starves = The other row is empty and must be fed, but the seeds of { $pit } would not reach it.
refusal-game-over = The game is over.
refusal-nothing-to-undo = You have no move to undo.
refusal-only-against-computer = Hint and Undo are for games against the computer.
refusal-rematch-asked = You have asked. The rematch begins when your opponent taps Rematch too.
refusal-opponent-gone = Your opponent no longer plays here.
refusal-your-own-turn = It is your own turn. That button is for the player who waits.
refusal-nudged-recently = You can nudge again { $time }.
refusal-time-left = They still have time. You can claim the win { $time }.
refusal-last-minute = Your opponent is in their last minute, so the board stays where it is. Their time is up { $time }.
refusal-too-many-reposts = You have moved the board as often as one turn allows. It stays where it is until your opponent moves.
refusal-nothing-to-take-back = You can take back only your own last sowing, before anyone moves again.
refusal-takeback-used = You have already asked for this position back.
refusal-split-offered = You have just offered a split. Moves until you can offer again: { $moves }.
refusal-no-fair-start = A fair start needs 4 stones and standard or Avalanche rules, because only those starts have been worked out.
# stones, rules and start are options' names, and stay as they are.
refusal-only-for-kalah = Oware has one set of rules, and always starts with 4 seeds in each pit. Leave out the options stones, rules and start, which are only for Kalah.
