//! A turn, a game's end, and the rules that might surprise a player, in words.

use crate::game::{Board, Ending, Game, Mode, Move, Play};
use crate::rules::oware::MAJORITY;
use crate::rules::{
    BySide, Capture, GameKind, Hollow, Lift, Side, Sowing, State, SweepCause, Then,
};
use crate::view::terms::Detail;
use crate::view::text::{icon, sentences, text};
use crate::view::{PhraseArgument, Screen, Text, names, say, terms};

/// A longer turn is listed without commas, to save a line.
const MAX_SOWINGS_WITH_COMMAS: usize = 3;

/// Describes one side's turn in full. `None` if `moves` is empty.
pub fn turn(moves: &[Move], names: &BySide<Text>) -> Option<Text> {
    let (mv, before) = moves.split_last()?;
    let earlier = letters(before, ", ");
    let name = names[mv.side()].clone();
    let last = mv.sowing.pit;
    let went_again = !before.is_empty();
    let description = match mv.sowing.capture {
        Some(capture) if mv.before.kind() == GameKind::Oware => {
            say!("turn-capture-run", name, last, pits = their_pits(capture), seeds = capture.stones)
        }
        Some(Capture { at: Hollow::Own(pit), stones, .. }) => {
            say!("turn-capture", name, went_again, earlier, last, pit, stones)
        }
        Some(Capture { at: Hollow::Theirs(pit), stones, .. }) => {
            say!("turn-capture-across", name, went_again, earlier, last, pit, stones)
        }
        _ if mv.sowing.then == Then::Again => say!("turn-extra", name, went_again, earlier, last),
        _ => say!("turn-plain", name, went_again, earlier, last),
    };
    let lap = mv.is_lap().then(|| say!("turn-lap"));
    Some(sentences([description].into_iter().chain(remark(mv).or(lap))))
}

/// Describes a turn briefly: its pits, and what the last one did.
pub fn brief_turn(moves: &[Move], names: &BySide<Text>) -> Option<Text> {
    let last = moves.last()?;
    let name = names[last.side()].clone();
    let pits = letters(moves, if moves.len() > MAX_SOWINGS_WITH_COMMAS { " " } else { ", " });
    if let Some(Capture { stones, .. }) = last.sowing.capture {
        return Some(say!("brief-capture", name, pits, stones));
    }
    let then = PhraseArgument::Case(match last.sowing.then {
        Then::Again => "again",
        _ if last.is_avalanche() => "avalanche",
        _ if last.is_lap() => "lap",
        _ => "nothing",
    });
    Some(say!("brief-turn", name, pits, then))
}

/// Adds the [`latest_turns`], described in full.
pub fn add_latest_turns(screen: &mut Screen, game: &Game) {
    let names = names::of(game);
    for description in latest_turns(game).into_iter().filter_map(|moves| turn(moves, &names)) {
        screen.line(description);
    }
}

/// The last turn. If that was the computer's, the player's turn before it is included, since the
/// reply came too fast for it to be read.
pub fn latest_turns(game: &Game) -> Vec<&[Move]> {
    let history = &game.play.history;
    let computer_moved_last = !game.play.mode.is_between_members()
        && history.moves().last().is_some_and(|mv| mv.side() == Side::Red);
    let count = if computer_moved_last { 2 } else { 1 };
    let mut turns: Vec<_> = history.turns().rev().take(count).collect();
    turns.reverse();
    turns
}

pub fn letters(moves: &[Move], between: &str) -> String {
    moves.iter().map(|mv| mv.sowing.pit.to_string()).collect::<Vec<_>>().join(between)
}

/// The letters of the opponent's pits that `capture` emptied.
fn their_pits(capture: Capture) -> String {
    let letter = |hollow| match hollow {
        Hollow::Theirs(pit) => Some(pit.to_string()),
        Hollow::Own(_) | Hollow::Store => None,
    };
    Vec::from_iter(capture.pits().filter_map(letter)).join(", ")
}

pub fn result(game: &Game, ending: Ending) -> Text {
    let name = |side| names::player(game, side);
    let (loser, how) = match ending {
        Ending::PlayedOut | Ending::Decided | Ending::Split | Ending::MoveLimit => {
            return final_score(game);
        }
        Ending::Resigned(side) => (side, say!("result-resigned", name = name(side))),
        Ending::OutOfTime(side) => (side, say!("result-out-of-time", name = name(side))),
        Ending::Abandoned(side) => {
            (side, say!("result-abandoned", name = name(side), days = Game::DAYS_UNTIL_ABANDONED))
        }
    };
    let winner = name(!loser);
    if game.play.under_way {
        return text![icon("🏆"), sentences([say!("result-won", name = winner), how])];
    }
    let consequence = match game.play.mode {
        Mode::Tournament(_) => say!("result-point-only", name = winner),
        Mode::Computer | Mode::Ladder | Mode::Practice | Mode::Duel => say!("result-uncounted"),
    };
    sentences([how, consequence])
}

fn final_score(game: &Game) -> Text {
    let board = game.play.board();
    let Some(winner) = game.play.winner() else {
        return text![icon("🤝"), say!("result-draw", each = board.score(Side::Blue))];
    };
    let name = names::player(game, winner);
    let own = board.score(winner);
    let other = board.score(!winner);
    text![icon("🏆"), say!("result-won-by-score", name, own, other)]
}

/// Explains an Oware move that made a grand slam or skipped its own pit. `None` for other moves.
pub fn remark(mv: &Move) -> Option<Text> {
    let pit = mv.sowing.pit;
    if mv.sowing.is_grand_slam {
        return Some(say!("note-grand-slam", pit));
    }
    let has_skipped = mv.sowing.lifts.iter().copied().any(skips_its_pit);
    has_skipped.then(|| say!("note-skipped", pit))
}

/// Explains Oware's rule on feeding, if it forbids some of the mover's pits.
pub fn feeding(board: Board, detail: Detail) -> Option<Text> {
    let starving = Vec::from_iter(board.non_feeding_pits().iter().map(ToString::to_string));
    if starving.is_empty() {
        return None;
    }
    Some(match detail {
        Detail::Brief => say!("note-feed-brief"),
        Detail::Full => say!("note-feed", pits = starving.join(", ")),
    })
}

/// The moves with which a player would end the game by repeating a position.
pub fn repeating_moves(play: &Play) -> Vec<Sowing> {
    let state = play.history.state();
    // Most boards can be skipped, which matters because every tap draws one.
    let may_repeat = matches!(state, State::Oware(state) if !state.earlier.is_empty());
    if !may_repeat || play.computer_to_move().is_some() {
        return Vec::new();
    }
    let repeats =
        |sowing: &Sowing| sowing.sweep.is_some_and(|sweep| sweep.cause == SweepCause::Repetition);
    state.sowings().map(|(sowing, _)| sowing).filter(repeats).collect()
}

/// Warns of each of the [`repeating_moves`], with the result for its player.
pub fn repetition_warnings(play: &Play, detail: Detail) -> Vec<Text> {
    let warning = |Sowing { pit, board, .. }| {
        let own = board.mover().store();
        let other = board.opponent().store();
        let outcome = terms::outcome(board.lead().into());
        match detail {
            Detail::Brief => say!("note-repeats-brief", pit, outcome, own, other),
            Detail::Full => say!("note-repeats", pit, outcome, own, other),
        }
    };
    repeating_moves(play).into_iter().map(warning).collect()
}

/// Explains how `mv` ended the game and where the last stones went, if there is anything to say.
pub fn ending(mv: &Move, names: &BySide<Text>) -> Option<Text> {
    if mv.sowing.then != Then::Over {
        return None;
    }
    let Some(sweep) = mv.sowing.sweep else {
        return Some(say!("end-majority", seeds = MAJORITY));
    };
    let swept = mv.swept()?;
    let side = Side::BOTH.into_iter().find(|&side| swept[side] > 0)?;
    let name = names[side].clone();
    Some(match sweep.cause {
        SweepCause::EmptyRow => say!("turn-sweep", name, stones = swept[side]),
        SweepCause::CannotFeed => say!("end-cannot-feed", name, seeds = swept[side]),
        SweepCause::Repetition => {
            let BySide { blue, red } = names.clone();
            say!("end-repetition", blue, blues = swept.blue, red, reds = swept.red)
        }
    })
}

fn skips_its_pit(lift: Lift) -> bool {
    lift.is_lap() && !lift.sown().any(|hollow| hollow == lift.from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chat::Language;
    use crate::game::testing::{Steps, duel};

    fn description(start: &str, pits: &str) -> String {
        let game = duel().starting_at(start).after(pits);
        let description = turn(game.play.history.last_turn(), &names::of(&game)).unwrap();
        description.plain(Language::English).replace(['\u{2068}', '\u{2069}'], "")
    }

    #[test]
    fn a_turn_is_told_with_each_of_its_pits() {
        let start = "1,0,0,3,2,1,0/1,0,0,0,7,0,0";
        assert_eq!(description(start, "F"), "Ann sowed F and earned an extra turn.");
        assert_eq!(
            description(start, "FA"),
            "Ann sowed F and went again, then A, landed in empty B and captured 8."
        );
        assert_eq!(
            description(start, "FEFDFE"),
            "Ann sowed F, E, F, D, F and went again, then E, landed in empty F and captured 2."
        );
    }
}
