### Tournaments, the daily post, seasons, and a server's settings.

## Why the bot cannot post. Write each permission as Discord's own settings name it in your language.

obstacle-channel-gone = The channel is gone.
obstacle-cannot-view = I lack **View Channel** in the channel, or am not a member of this server.
obstacle-cannot-send = I lack **Send Messages** in the channel.
obstacle-cannot-send-in-thread = I lack **Send Messages in Threads** in the channel.
obstacle-refused = Discord refused the post, as it does in a locked thread or for AutoMod.
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
permission-read-history = Read Message History
threads-lacking = A tournament's games go in this channel and not in a thread, because I lack **{ $permissions }**.
embeds-lacking = Boards are small here, because I lack **Embed Links**.

## A tournament's sign-up, which becomes its standings

# It also names the thread.
tournament-title =
    { $game ->
       *[kalah] Mancala tournament
        [oware] Oware tournament
    }
tournament-title-weekly =
    { $game ->
       *[kalah] Weekly Mancala tournament
        [oware] Weekly Oware tournament
    }
tournament-opens = The next weekly one opens { $time }.
tournament-starts = It starts { $time }.
tournament-round-over = **Round { $round } of { $rounds }** is over.
tournament-round =
    { $games ->
        [one] **Round { $round } of { $rounds }** · { $games } game being played
       *[other] **Round { $round } of { $rounds }** · { $games } games being played
    }
tournament-finished = It is over.
tournament-too-few = It takes { $fewest } players, and too few came this time. Thanks to those who did!
tournament-cancelled = It was cancelled.
# The reason follows.
tournament-stopped = It was stopped.
# The reason follows.
tournament-paused = It is **paused**, and its clocks are stopped.
# $rounds is 2 to 9.
tournament-rounds = There are { $rounds } rounds, and nobody is knocked out.
tournament-rounds-to-suit = There are { $rounds } rounds, or more if the field grows, and nobody is knocked out.
tournament-fewer-rounds = Unless more join, it ends after round { $rounds }, when everyone has met everyone.
# In these two, both numbers are multiples of ten.
tournament-minutes = A round takes about { $each } minutes, so allow { $total } in all.
tournament-days = A round takes about { $each } days, so allow { $total } in all.
tournament-nobody = Nobody has joined yet.
tournament-entrants = **{ $count } joined:** { $names }
tournament-about = For { $fewest } to { $most } players. You are pinged for each game, and lose it if your time runs out.
tournament-scoring = A win is 1 point, and a draw ½. A tie goes to whoever has beaten opponents with more points.
tournament-organiser = Organised by { $name }
tournament-thread = The games are in { $thread }.
tournament-late-entry = You can still join, with half a point.
tournament-next = The next one starts { $time }.
# It stands between two names, and links to their game until it has a result.
pairing-playing = playing
pairing-bye = { $name } has this round off, for 1 point
podium-title = The tournament is over
podium-nobody = There is no winner. A medal takes a won game, and a move of your own.
podium-size = Players: { $players }. Rounds: { $rounds }.
podium-early = No pairing was left for another round.
standings-title = Standings
# These stand after a player's points.
standings-left = left
standings-no-show = no-show
standings-no-move = made no move
standings-removed = removed
standings-no-medal = removed a rival, so no medal
# A bye is a round without an opponent.
standings-about = A win or a bye is 1, and a draw ½. In brackets is the tie-break: the points of those beaten, and half those of the drawn.
button-join = Join
button-leave = Leave
button-start = Start
button-remove = Remove
button-my-game = My game
# It stands in a row of three, and is also the title of the list of a round's games.
button-pairings = Games

## What one member is told about a tournament

tournament-taken = This channel already has a tournament.
tournament-taken-weekly = This channel already has a weekly tournament.
tournament-joined = You are in, and will be pinged when your first game begins.
tournament-joined-late = You are in, and will be pinged for your next game.
tournament-left = You have left the tournament.
tournament-left-late = You will not be paired again, unless you join. Finish or resign any game that has begun.
tournament-starting = The first round is on its way.
cancel-question = Cancel the tournament?
cancel-weekly-question = Cancel only this week's tournament, or the whole series?
cancel-effect-entries = Everyone who has joined loses their entry.
cancel-effect-running = There will be no winner. Games that have begun are played out.
button-this-week = This week
button-whole-series = Whole series
tournament-was-cancelled = The tournament is cancelled.
tournament-week-cancelled = This week's tournament is cancelled.
tournament-was-cancelled-weekly = The tournament is cancelled, for this week and all after it.
own-game = You are playing { $name }: { $link }
own-game-unposted = You are playing { $name }. The board is on its way.
own-game-bye = You have a bye this round, which is worth a point.
own-game-waiting = You have no game just now. You will be pinged if another round begins.
own-game-withdrawn = You are not being paired. Join again to play the next round.
removal-whom = Whom do you want to remove from the tournament?
removal-pick = Choose a player
removal-question = Remove { $name } from the tournament?
removal-effect = They cannot join again or win a medal. A game that they have begun is played out.
removal-of-rival = If you play too, removing someone who is level with you or ahead costs you any medal.
removal-done = They are out of the tournament.
refusal-tournament-over = That tournament is over.
refusal-tournament-full = The tournament is full, with { $most } players.
refusal-too-late-to-join = Half the rounds have begun, so it is too late to join.
refusal-not-entered = You are not in this tournament.
refusal-removed = You were removed from this tournament, and cannot join it again.
refusal-nobody-to-remove = There is nobody to remove.
refusal-not-organiser = Only its organiser, or someone with Manage Server, can do that.
refusal-only-for-managers = Once a tournament has started, or if it is weekly, only someone with Manage Server can do that.
refusal-already-started = The tournament has started.
refusal-too-few-to-start = It takes { $fewest } players to start.
refusal-round-in-play = Others are still playing from this start. The review opens when the round is over.
refusal-rematch-while-running = A rematch must wait until the tournament is over.

## The daily post. $hour is like 09:00 Europe/Berlin.

daily-question = Blue to move. Only one pit wins.
daily-title = Mancala puzzle { $number }
daily-solved = Solved here so far: **{ $count }**
daily-solvers = Solved here yesterday: { $names }.
daily-no-streak = Solve it here to start this server's streak.
daily-streak =
    { $days ->
        [one] This server's streak: **{ $days } day**
       *[other] This server's streak: **{ $days } days**
    }
button-solve = Solve
# It stands beside the last, and opens the day's puzzle of another game.
button-other-puzzle = { $game } puzzle
daily-off = There will be no daily post.
daily-set = Today's puzzle is in { $channel }, and a new one comes each day at { $hour }.
daily-set-slowly = Discord is slow to answer. Today's puzzle will follow in { $channel }, and a new one comes each day at { $hour }.

## Seasons

season-close-question = Close season { $season }?
season-close-effect = Its podium is posted here, and this server's ratings and leaderboards start afresh. It stays readable, and personal records are untouched.
season-remove-question = Take { $name } off the leaderboards of season { $season }?
season-remove-effect = They can still play, and are listed again from the next season.
confirmation-dismiss = To leave things as they are, dismiss this message.
season-closed = Season { $season } is closed, and season { $next } has begun.
season-removed = They are off this season's leaderboards.
season-restored = They are back on this season's leaderboards.
season-trial-post = Each season's podium will be posted here.
season-podium = Season { $season } is over
season-no-medals = Nobody has won a medal.
season-next = Season { $next } begins now. { $command } shows any season.
season-ends = This season ends { $time }.

## A server's settings

server-title = This server
server-season = Season **{ $season }**
server-seasons =
    { $length ->
       *[month] A season closes **each month**, with its podium in { $channel }.
        [quarter] A season closes **each quarter**, with its podium in { $channel }.
    }
server-seasons-off = A season closes only when a manager closes it.
# The reason follows.
server-podium-waits = A podium cannot be posted there just now.
server-zone = Time zone: **{ $zone }**. To change it, use { $command }
server-zone-set = The daily post, weekly tournaments and seasons now go by **{ $zone }**, where it is { $time }.
server-language-set = Messages that everyone sees will be in this language: **{ $language }**.
server-language-automatic = Messages that everyone sees will be in the language of whoever begins them. Scheduled posts follow this server's Community language, if it has one.
server-daily-off = Daily post: **off**
server-about-daily = Choose a channel below to post today's puzzle now. Then choose each day's hour.
# The reason follows.
server-daily-stopped = Daily post in { $channel }: **stopped**.
server-daily-mend = Mend that, and set it again.
# The reason follows.
server-daily-paused = Daily post in { $channel }: **paused**.
server-daily-retry = I try again { $time }, and give up after two weeks.
server-daily = Daily post in { $channel } at **{ $hour }**
server-daily-next = The next comes { $time }.
server-here = In this channel
# The reason follows.
server-cannot-post = I cannot post or run a tournament.
server-all-well = I have every permission that I need.
server-pick-daily-channel =
    { $is_on ->
       *[no] Start a daily puzzle post in…
        [yes] Move the daily post to…
    }
server-daily-hour = Daily post at { $hour }
button-stop-daily = Stop daily post
button-panel = Post panel
# It names the button.
server-about-panel = **Post panel** puts Play, Puzzle and Menu in this channel, for you to pin.
# It stands in a row with Tournaments and Menu.
button-seasons = Seasons
server-seasons-title = Seasons and leaderboards
server-about-seasons = When a season closes, its podium is posted, and ratings and leaderboards start afresh.
server-season-length =
    { $every ->
       *[off] Close seasons by hand
        [month] Close a season each month
        [quarter] Close a season each quarter
    }
server-pick-podium-channel = Move the podiums to…
server-pick-removal = Take a member off the leaderboards
server-pick-restore = Undo a removal
server-removed = Off the leaderboards: { $names }
button-close-season = Close this season
server-organisers =
    { $is_restricted ->
       *[no] Anyone may open a tournament
        [yes] Only managers open tournaments
    }
server-pick-cancel = Cancel a tournament
server-about-tournaments = A new tournament is held in this channel. It can repeat each week, on the day and hour that you choose.

## The panel, which a manager pins

panel-title = Play Mancala
panel-about = Sow stones round the board, and fill your store. **Play** starts a game against the computer.
button-play = Play
