### Hints, reviews, analyses, replays, puzzles and lessons.

## Why a pit is good or bad. $pits, $reply and the like are letters with their owner: "🔵 C, then F", or on
## the text board "your C" or "Bob's B". So no sentence may begin with one. $rival is the other
## player, and $line is a few turns, such as "🔵 C F, 🔴 B". $stones can be 1.

pits-owned =
    { $is_reader ->
        [yes] your **{ $pits }**
       *[no] { $name }'s **{ $pits }**
    }
pits-then = { $first }, then { $second }
# It stands for the letters of a long turn.
pits-chain = the chain from { $pit }
reason-allowed-capture = After { $pits }, { $rival } can capture { $stones } with { $reply }.
reason-missed-capture = Sowing { $pits } captures { $stones }.
reason-missed-chain = Sowing { $pits } puts { $stones } in the store in one turn.
reason-allowed-chain = After { $pits }, { $rival } can store { $stones } in one turn, with { $reply }.
reason-feeding = Sowing { $pits } feeds { $stones } to { $rival }'s row, which is short of moves.
reason-extra-turn = Sowing { $pits } ends in the store, and earns an extra turn.
# $turns is at least 2.
reason-extra-turns = Sowing { $pits } earns { $turns } extra turns in a row.
reason-allowed-set-up = After { $pits }, { $rival } can set up a capture of { $stones }: { $line }.
reason-missed-set-up = Sowing { $pits } sets up a capture of { $stones }: { $line }.
reason-allowed-sweep = After { $pits }, the game soon ends, and { $rival } sweeps up { $stones }.
reason-missed-sweep = Sowing { $pits } soon ends the game, and sweeps up { $stones }.
reason-spent-reserve = Sowing { $pits } gives { $stones } away to { $rival }'s row.
reason-deep = The rest is a long count. Tap **Show me** to follow it.
reason-row = That row goes from { $before } to { $after }.
# These are the items of a list, one for each sowing. $from is a pit and its count, such as "🔴 F (now 5)".
sowing-count =
    { $is_changed ->
        [yes] now { $count }
       *[no] { $count }
    }
sowing-lap = { $count }, once round the board
sowing-extra-turn = { $from } ends in the store: move again
sowing-plain = { $from } ends in { $pit }
sowing-avalanche = { $from }, picking up { $through },
sowing-pickup = the { $count } now in { $pit }
sowing-capture =
    { $was_empty ->
        [yes] { $from } ends in { $pit }, which is empty, opposite { $facing }: captures { $stones }
       *[no] { $from } ends in { $pit }, now empty, opposite { $facing }: captures { $stones }
    }
# $totals lists Oware's captured pits as the next message does.
sowing-capture-run = { $from } brings { $totals }: captures { $stones }
sowing-total = { $pit } to { $count }
# These follow a reason, and are about the other pit. $is_none says that $amount is 0.
instead-safe = After { $pits } instead, { $pit } holds { $count }, and { $rival } can capture nothing.
instead-emptied = Sowing { $pits } instead leaves { $pit } empty, and { $rival } can capture nothing.
instead-rival-captures = After { $pits } instead, { $rival }'s best capture is { $amount }, with { $reply }.
instead-rival-captures-none = After { $pits } instead, { $rival } can capture nothing.
instead-captures-none = Sowing { $pits } instead captures nothing.
instead-ends-turn = Sowing { $pits } instead ends the turn at once.
instead-extra-turns =
    { $amount ->
        [one] Sowing { $pits } instead earns only { $amount } extra turn.
       *[other] Sowing { $pits } instead earns only { $amount } extra turns.
    }
instead-row = After { $pits } instead, { $rival }'s row holds { $theirs }, and { $own } are kept.
instead-rival-gets =
    { $is_none ->
        [yes] After { $pits } instead, { $rival } gets nothing that way.
       *[no] After { $pits } instead, { $rival } gets only { $amount } that way.
    }
instead-gets =
    { $is_none ->
        [yes] Sowing { $pits } instead gets none.
       *[no] Sowing { $pits } instead gets only { $amount }.
    }

## Hints

hint-try = Try { $pit }.
hint-only-move = Your only move is { $pit }.
# $stones is how far ahead the winner ends.
hint-proved =
    { $outcome ->
       *[win] Proved: with best play on both sides, you win by { $stones }.
        [draw] Proved: with best play on both sides, you draw.
        [loss] Proved: with best play on both sides, you lose by { $stones }.
    }
hint-estimated = An estimate: the position is too big to solve in time.
# The same two in about 20 letters.
hint-proved-brief =
    { $outcome ->
       *[win] Best play wins by { $stones }
        [draw] Best play draws
        [loss] Best play loses by { $stones }
    }
hint-estimated-brief = An estimate
hint-assisted = A win with help adds nothing to your streak, biggest win or rung.

## Values in Oware. Each is a proved result, or else the chances in percent, a draw counting as half a win.

hint-result =
    { $outcome ->
       *[win] Proved: with best play, you win.
        [draw] Proved: with best play on both sides, you draw.
        [loss] Proved: even with your best play, you lose.
    }
hint-chance = An estimate: with strong play on both sides, your chances are about { $percent }%.
# The same two in about 20 letters.
hint-result-brief =
    { $outcome ->
       *[win] Best play wins
        [draw] Best play draws
        [loss] Best play loses
    }
hint-chance-brief = Chances about { $percent }%
judgement-harmless = Sowing { $pit } hardly changed the chances.
judgement-chances =
    { $is_proved ->
        [yes] With strong play, sowing { $pit } cut { $name }'s chances of winning from { $before }% to { $after }%.
       *[no] With strong play, sowing { $pit } cut { $name }'s chances of winning from about { $before }% to { $after }%.
    }
review-chart-chances = The chart shows the chances: up for { $up }, down for { $down }.
chart-favoured = { $name } from move { $number }, with chances of up to { $percent }%.
step-chances = Each pit shows the chances of { $name } after it. A plain 100%, 50% or 0% is a proved win, draw or loss. Tap one to see.
# The same in one line of about 32 letters.
step-chances-brief = By each pit: the chances after it.

## Reviews

review-progress = Reviewing the game… { $percent }%
review-hidden = Part of this game is too close to one that you are playing, so its summary is hidden for now. You can still step through the rest.
review-starting = Reviewing the game…
review-waiting = Reviews ahead of yours: { $ahead }. It will appear here.
review-title = Accuracy, out of 100
review-accuracy = **{ $name }**: accuracy **{ $accuracy }**
# $stones is at least 3, and $moves at least 2.
praise-capture = Well played, { $name }: move { $number } captured { $stones }.
praise-chain = Well played, { $name }: the turn from move { $number } stored { $stones }.
praise-run = Well played, { $name }: { $moves } good choices in a row, from move { $number }.
praise-move = Well played, { $name }: move { $number } was a good choice.
review-questions =
    { $count ->
        [one] { $count } mistake is worth a look.
       *[other] { $count } mistakes are worth a look.
    }
review-no-mistakes = No mistake is big enough to practise.
review-chart = The chart shows the lead: up for { $up }, down for { $down }.
review-all-proved = Every figure is proved.
review-some-estimated = Proved moves: { $proved } of { $moves }. The others are estimated.
review-all-estimated = Every figure is an estimate.
judgement-best =
    { $is_proved ->
        [yes] Sowing { $pit } was a best move.
       *[no] Sowing { $pit } looks a best move.
    }
# $before and $after are the next message.
judgement-cost =
    { $is_proved ->
        [yes] Sowing { $pit } cost { $stones }: with best play, { $name } ends { $after } instead of { $before }.
       *[no] Sowing { $pit } cost about { $stones }: { $name } looks set to end { $after } instead of { $before }.
    }
judgement-margin =
    { $outcome ->
       *[win] { $stones } ahead
        [draw] level
        [loss] { $stones } behind
    }
judgement-better =
    { $is_proved ->
        [yes] The best pit is { $pit }.
       *[no] The best pit looks to be { $pit }.
    }
step-title = Move { $number } of { $moves }
step-hidden = Hidden for now: this is too close to a game that you are playing.
step-values = Each pit shows how far ahead { $name } ends after it, with best play. Tap one to see.
# The same in one line of about 32 letters.
step-values-brief = By each pit: the final lead after it.
step-estimates = ~ is an estimate.
question-title = Question { $number } of { $count }
question-ask = Move { $number } was { $pit }. **Find a better pit.**
question-right = **Right:** { $pit } is better than { $played }.
question-wrong = **There is a better pit.**
# $due counts this one too, until it is answered.
saved-title = My mistakes · { $due } left today
saved-none = No mistakes are saved yet. Tap **Review** under one of your finished games, and its mistakes come back here as puzzles.
saved-done = That is all for today. The next one comes back { $time }.
saved-about = Saved: { $saved } of at most { $most }. Each comes back later every time that you solve it, and the next day if you miss it.
explore-title = Exploring from move { $number }
explore-study-title = Exploring your position
explore-line = Your line: { $line }
explore-end = **The game would end here.**
explore-deepest = A line can have { $moves } sowings at most.
show-me-start = Step through the line, which goes on with the best play found. Sowings: { $count }.
show-me-title = Sowing { $number } of { $count }

## Analysing a typed position

analysis-you = You are Blue
analysis-searching = Searching…
# $pits are the letters of a whole turn, to be sown in order.
analysis-turn = Best turn: **{ $pits }**.
analysis-turn-estimated = **{ $pits }** looks best.
analysis-turn-so-far = Best so far: **{ $pits }**.
analysis-captures = It captures { $stones }.
analysis-banks = It banks { $stones }.
notation-counts = A position has 14 numbers, or 12 if both stores are empty. That has { $count }.
notation-rows = Each row has six pits, but the mark after number { $count } cuts one short.
notation-count = “{ $typed }” is not a number from 0 to { $most }, or a line of pits from A to F.
notation-blank = A number is missing between two commas. Write 0 for an empty pit.
notation-total = That makes { $stones } in all, and a board holds at most { $most }.
# An example follows.
notation-how = Type your six pits in the order of sowing, then your store, then the same for your opponent:
# $rules is the name of a game or a rule set.
line-illegal = Move { $number }, { $letter }, is not legal ({ $rules }).
line-wrong-player = Move { $number }, { $letter }, is out of turn ({ $rules }).
line-how = Capitals are the first player's moves, and small letters the second's. If the game or the rules are others, choose them.
line-other-rules = That text has its own rules ({ $rules }), which differ from the options. Leave the options out.
line-too-long = That has over { $most } characters.
line-over = The game is over after these moves. To analyse an earlier position, leave out the last few letters.
analysis-misread = Not the board that you meant? Try another reading.
moves-about = Capitals are { $name }'s moves. To study a position, copy the line up to it into { $command }.

## The chart in words, for a screen reader. A run of these follows the first.

chart-opening = Chart of who was ahead with best play.
chart-level-at-start = Level from the start.
chart-level = Level from move { $number }.
chart-ahead-at-start = { $name } from the start, by up to { $stones }.
chart-ahead = { $name } from move { $number }, by up to { $stones }.
chart-more = The lead changed again after that.

## Replays

replay-progress = Drawing the replay…
replay-title = Replay
replay-players = { $blue } against { $red }
# For a screen reader.
replay-description =
    { $game ->
       *[kalah] Animated replay of a Mancala game, stone by stone. Moves: { $moves }. { $blue } is blue, on the left, and ends with { $blues } in the bottom store. { $red } is red, on the right, and ends with { $reds } in the top store.
        [oware] Animated replay of an Oware game, seed by seed. Moves: { $moves }. { $blue } is blue, on the left, and ends with { $blues } in the bottom store. { $red } is red, on the right, and ends with { $reds } in the top store.
    }
watch-description = Animation of these moves, step by step.

## Puzzles. The reader is blue.

puzzle-title = Puzzle { $number }
# A higher grade is harder.
puzzle-extra-title = Extra puzzle, grade { $grade } of { $highest }
puzzle-question = **Only one pit wins.** Move { $step } of { $steps }.
puzzle-next-question = **Right. Again, only one pit wins.** Move { $step } of { $steps }.
# A puzzle of Oware must be won within its steps, which are 2 to 5.
puzzle-timed-question = **Win in { $steps } moves.** Only one pit does. Move { $step } of { $steps }.
puzzle-next-timed-question = **Right. Again, only one pit wins in time.** Move { $step } of { $steps }.
puzzle-too-slow = **That does not win in { $steps } moves.** Another pit does, whatever Red plays.
puzzle-wrong = **That does not win.**
puzzle-then-draw = Even with your best play, you draw.
puzzle-then-lose = Even with your best play, you lose by { $stones }.
puzzle-more-to-win = Another pit does more.
puzzle-solved = **Solved.**
puzzle-won = You win { $own } to { $other }.
puzzle-ends = With best play from here, you win { $own } to { $other }.
puzzle-ends-your-sweep = With best play from here, you sweep up { $stones }, and win { $own } to { $other }.
puzzle-ends-reds-sweep = With best play from here, Red sweeps up { $stones }, and you win { $own } to { $other }.
puzzle-next-harder = The next will be harder.
puzzle-next-easier = The next will be easier.
puzzle-next-same = The next will be as hard.
puzzle-next-daily = The next daily puzzle comes { $time }.
puzzle-past = This is an earlier day's puzzle, and counts for no streak.
# $tries is a row of ticks and crosses, or else the next message.
puzzle-boast =
    { $game ->
       *[kalah] Mancala puzzle { $number } { $tries } · { $days }-day streak
        [oware] Oware puzzle { $number } { $tries } · { $days }-day streak
    }
puzzle-boast-past =
    { $game ->
       *[kalah] Mancala puzzle { $number } { $tries }
        [oware] Oware puzzle { $number } { $tries }
    }
puzzle-misses =
    { $misses ->
        [one] with { $misses } wrong pit
       *[other] with { $misses } wrong pits
    }

## Buttons. The first two stand beside "Next", so each should have at most about 10 letters.

button-back = Back
button-summary = Summary
# A fresh puzzle.
button-another = Another
button-to-move = To move { $number }
button-to-start = To the start
# It steps through a line on the board. It can stand in for "Hint", beside "Undo" and "Resign".
button-show-me = Show me
# The last board of that line.
button-end = End
button-step-through = Step through
# It gives the game as a line of letters.
button-moves = Moves
# These two share a row. They read a typed position with Red's pits from F to A, or with both stores at its end.
button-reversed = Red from top
button-stores-last = Stores last
button-find-better = Find better moves
# It gives up on a question.
button-answer = Show the answer
button-next-mistake = Next mistake
button-try-from-here = Try from here
button-share = Share here
button-try-again = Try again
# It lists every lesson.
button-lessons = All lessons

## Lessons. Each has a title, a rule, a task, and what follows a right or a wrong pit.

lesson-title = Lesson { $number } of { $lessons }: { $title }
course-name =
    { $course ->
       *[kalah-rules] Rules
        [kalah-strategy] Strategy
        [avalanche] Avalanche
        [oware-rules] Oware
        [oware-strategy] Oware strategy
    }
lessons-finished = Lessons finished: { $finished } of { $lessons }
lessons-pick = Open a lesson
lesson-bearings-text =
    { $game ->
       *[kalah] Your side is listed second. Stones travel from your A to F, into your store, then along Red's A to F.
        [oware] Your side is listed second. Seeds travel from your A to F, then along Red's A to F.
    }
lesson-right = **Right.**
lesson-wrong = **Not quite.**
# It follows a right pit, in a lesson of several.
lesson-again = Good. Now find the next pit.

lesson-sowing-title = sowing
lesson-sowing-rule = Pick a pit. Its stones drop one by one into the pits after it, and into your store on the way.
lesson-sowing-task = Get a stone into your store.
lesson-sowing-right = Stones in your store are yours for good, and the fuller store wins. The rest went on into Red's pits.
lesson-sowing-wrong = Those ran out before your store. Count one pit onwards for each stone.

lesson-extra-turn-title = extra turns
lesson-extra-turn-rule = If your last stone lands in your store, you move again.
lesson-extra-turn-task = Earn an extra turn.
lesson-extra-turn-right = F needs 1 stone for that, E needs 2, D needs 3, and so on.
lesson-extra-turn-wrong = The very last stone must land in your store. F needs 1, E needs 2, and so on.

lesson-chaining-title = chaining
lesson-chaining-rule = Extra turns can follow one another, if you take them in the right order.
lesson-chaining-task = Earn three extra turns in a row.
lesson-chaining-right = Start nearest the store, so that one sowing does not spoil the next.
lesson-chaining-wrong = That breaks the chain. Of the pits that end in your store, take the nearest to it.

lesson-capture-title = capturing
lesson-capture-rule = If your last stone lands in an empty pit of yours, it captures the stones that face it.
lesson-capture-task = Capture Red's 8 stones.
lesson-capture-right = Their 8 and your 1 went to your store.
lesson-capture-wrong = Your empty D faces the 8. Find the pit whose last stone lands in D.

lesson-guarding-title = guarding
lesson-guarding-rule = Red can capture too. The stone in Red's B would land in empty C, which faces your D.
lesson-guarding-task = Save your 7 stones.
lesson-guarding-right = Move a threatened pile, or drop a stone into the empty pit. That did both.
lesson-guarding-wrong = Red can still sow B and take your pile. Move it out of the way.

lesson-sweep-title = the sweep
lesson-sweep-rule = When one row is empty the game ends, and the other row goes to its owner. Red has one stone left.
lesson-sweep-task = Let Red run out.
lesson-sweep-right = You win 27 to 21, and you know all the rules.
lesson-sweep-wrong = That gave Red more stones to play with. Keep yours on your own side.

## Kalah's strategy. A review shows these rules too, so they must not describe the lesson's board.

lesson-opening-title = the opening
lesson-opening-rule = An extra turn is a free move, and there is one on the very first board.
lesson-opening-task = Play the best first move.
lesson-opening-right = Open with your C. Follow it with your F, which leaves an empty pit ready to capture.
lesson-opening-wrong = Find the pit whose four stones end exactly in your store.
lesson-counting-title = counting
lesson-counting-rule = An extra turn is free: it stores a stone, and you still have your move. So count each pit's stones towards your store. One stone in your F always gets there.
lesson-counting-task = Earn two extra turns.
lesson-counting-right = The first sowing left one stone in your empty F, and that was the second extra turn.
lesson-counting-wrong = Count from your store: your F needs 1 stone, E needs 2, D needs 3 and C needs 4.
lesson-order-title = the right order
lesson-order-rule = Chain your extra turns, nearest the store first. Take them before a capture, which ends your turn.
lesson-order-task = Take three extra turns, and then capture.
lesson-order-right = The capture waited for you, and you stored three more stones on the way.
lesson-order-wrong = Sow whichever pit nearest your store ends in it. Capture only when there is none.
lesson-set-up-title = setting up a capture
lesson-set-up-rule = A capture needs an empty pit of yours that faces stones, and another pit that ends exactly there. You can often arrange both.
lesson-set-up-task = Capture Red's 7 stones in this turn.
lesson-set-up-right = The extra turn emptied your D, so Red had no time to move the pile.
lesson-set-up-wrong = Your D faces the 7. Empty it without ending your turn, and then land in it.
lesson-danger-title = danger first
lesson-danger-rule = Before you move, see what your opponent could capture afterwards. Even a big pile is not safe. Move it, or stop their stones from ending in an empty pit opposite.
lesson-danger-task = You could capture 3. Is there something more urgent?
lesson-danger-right = Red was about to capture your 9. Saving them is worth far more than 3.
lesson-danger-wrong = Red's D can land in Red's empty E, which faces your 9 stones.
lesson-reserve-title = keeping a reserve
lesson-reserve-rule = Stones on your side are yours when the game ends. So keep your piles, and play small moves until your opponent runs out or has to give theirs away.
lesson-reserve-task = Keep all your stones on your side.
lesson-reserve-right = You have enough small moves left. When Red runs out, your reserve is yours.
lesson-reserve-wrong = That stored one stone, but gave several to Red.
lesson-starving-title = do not feed
lesson-starving-rule = When your opponent's row runs out, you sweep up all of yours. So give them no stones, even for a small gain. Feed them only if you need a longer game.
lesson-starving-task = Red has one stone left. Keep it that way.
lesson-starving-right = Red runs out in two moves, and your 15 stones stay with you.
lesson-starving-wrong = That fed Red, who now has more moves. One pit stays inside your row.
lesson-ending-title = the ending
lesson-ending-rule = Count the ending, with each row added to its owner's store. Sometimes you want to run out first, and sometimes not.
lesson-ending-task = Run out first, with 25 in your store.
lesson-ending-right = Red swept up 4, but you had counted: 25 beats 23.
lesson-ending-wrong = Now one stone will spill into Red's row, and you only draw. All three must reach your store.

## Avalanche's lessons

lesson-relay-title = sowing on
lesson-relay-rule = In Avalanche there are no captures. If your last stone lands on others, you pick them all up and sow on.
lesson-relay-task = End in your store, for an extra turn.
lesson-relay-right = Your last stone made 3 in your D, and those 3 just reached your store.
lesson-relay-wrong = That ended in an empty pit. Your D is one stone short of your store, so land there.
lesson-round-trip-title = round the board
lesson-round-trip-rule = An avalanche can run through the other row and come back. Count it to its end: if that is your store, your turn goes on.
lesson-round-trip-task = Earn three extra turns. The first goes right round.
lesson-round-trip-right = You stored four in one turn. With more stones, one chain can win the game.
lesson-round-trip-wrong = That ended in an empty pit. Follow each handful, and count the last stone in with the next.
lesson-spoiling-title = spoiling a chain
lesson-spoiling-rule = Before your turn ends, see which of your opponent's pits would end in their store. Leave that pit a different count, and their chain cannot start.
lesson-spoiling-task = You have no extra turn. Leave Red none either.
lesson-spoiling-right = Your avalanche emptied Red's E, and brought some of Red's stones to your side.
lesson-spoiling-wrong = Red still has an extra turn. Find the avalanche that runs on to Red's E.

## Oware's lessons

lesson-seeds-title = sowing
lesson-seeds-rule = Pick a pit. Its seeds drop one by one into the pits after it, but never into a store.
lesson-seeds-task = Get a seed into Red's row.
lesson-seeds-right = After your F comes Red's A. A store holds only what you capture.
lesson-seeds-wrong = Those stayed in your own row. Count one pit onwards for each seed.

lesson-twos-title = capturing
lesson-twos-rule = If your last seed makes 2 or 3 in one of your opponent's pits, you capture them.
lesson-twos-task = Capture some seeds.
lesson-twos-right = Your last seed made 3 in Red's B, and they went to your store.
lesson-twos-wrong = Red's B holds 2. Find the pit whose last seed lands there.

lesson-run-title = runs
lesson-run-rule = A capture also takes each of Red's pits just before it that now holds 2 or 3.
lesson-run-task = Capture 7 seeds at once.
lesson-run-right = That took 2, 3 and 2. A pit with any other count stops the run.
lesson-run-wrong = Red's A, B and C can all be taken. End in the last of them.

lesson-lap-title = laps
lesson-lap-rule = 12 seeds or more go right round the board, and skip the pit that they came from.
lesson-lap-task = Go round, and capture.
lesson-lap-right = The first lap filled Red's pits, and the second made 2 and 3.
lesson-lap-wrong = A lap takes 11 seeds. Count on from your pit with those that are left.

lesson-feeding-title = feeding
lesson-feeding-rule = If no pit of yours can reach Red's empty row, the game ends and you keep your own.
lesson-feeding-task = Feed Red as little as you can.
lesson-feeding-right = One seed is enough. Whoever keeps more seeds has more moves in hand.
lesson-feeding-wrong = That gave Red three. Another pit gives only one.

lesson-slam-title = grand slams
lesson-slam-rule = A sowing that would capture all of Red's seeds is a grand slam, and takes nothing.
lesson-slam-task = Capture, and reach 25.
lesson-slam-right = One rule is left: if a position repeats, the game ends and each side keeps its row.
lesson-slam-wrong = Take only a part, and leave Red something to play with.

## Oware's strategy

lesson-weak-pits-title = weak pits
lesson-weak-pits-rule = A pit of yours with 1 or 2 seeds can be captured. Count which ones your opponent will reach after your move. Empty them, fill them to 3, or keep them out of reach.
lesson-weak-pits-task = Leave Red nothing to capture.
lesson-weak-pits-right = One move met both threats: it emptied your B, and filled your D to 3.
lesson-weak-pits-wrong = Red can still capture. Your B and your D were both in reach, and one pit saves both.
lesson-double-threat-title = two threats
lesson-double-threat-rule = Prepare a capture by adding seeds to a pit until it reaches a 1 or a 2. Two threats at once are hard to stop.
lesson-double-threat-task = Threaten two of Red's pits at once.
lesson-double-threat-right = Your C now reaches Red's A, and your E reaches Red's D. Red cannot stop every capture.
lesson-double-threat-wrong = Red's A and D hold 2. Your C and E are each one seed short of them.
lesson-big-pit-title = a big pit
lesson-big-pit-rule = A pit that goes right round drops two seeds in some pits, so it can capture even empty ones. Let it grow until it takes a long run.
lesson-big-pit-task = Your F could capture now. Make it bigger instead.
lesson-big-pit-right = Your F now reaches one pit further, and Red has too few seeds to defend.
lesson-big-pit-wrong = One pit drops a seed into your F, and gives Red nothing.
lesson-spare-moves-title = spare moves
lesson-spare-moves-rule = Seeds on your side are spare moves. Whoever runs short must play bad ones, so give your opponent as few as you can.
lesson-spare-moves-task = Give Red nothing.
lesson-spare-moves-right = Red must soon sow those last seeds to you. This was the only pit that wins.
lesson-spare-moves-wrong = That gave Red spare moves. One pit stays inside your row.
