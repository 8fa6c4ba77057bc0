//! A reason in full: what one pit does and how, and what the other does instead.

use super::lesson;
use crate::coach::{Cause, Explanation, Reason};
use crate::game::{Board, Move};
use crate::rules::{GameKind, Hollow, Pit, Side, Then};
use crate::view::board::reason::{self, PitOwners};
use crate::view::text::{joined, sentences};
use crate::view::{Screen, Text, say};

/// An avalanche with more lifts is too long to trace in words.
const MAX_TRACED_LIFTS: usize = 5;

/// Adds a line about each pit, and the rule of thumb that the reason is a case of.
pub fn add(screen: &mut Screen, explanation: &Explanation, owners: &PitOwners) {
    let Explanation { reason, merit, is_complete } = explanation;
    let mut featured = with_capture(reason, owners);
    let mut other = Vec::from_iter(merit.iter().flat_map(|merit| with_capture(merit, owners)));
    other.push(instead(reason, owners));

    let about_better = if reason.cause.is_harm() { &mut other } else { &mut featured };
    let names_extra_turns = merit.as_ref().unwrap_or(reason).cause == Cause::MissedExtraTurn;
    let better_turn = reason.better.line.first_turns(1);
    about_better.extend(better_turn.moves().first().and_then(|first| avalanche(first, owners)));
    if better_turn.moves().len() > 1 && !names_extra_turns {
        about_better.push(say!("reason-chain"));
    }
    if !is_complete {
        about_better.push(say!("reason-incomplete"));
    }

    screen.line(sentences(featured));
    screen.line(sentences(other));
    screen.note(lesson::text_of(reason.cause.lesson(better_turn.setup().rulebook)).rule);
}

/// The reason's sentence and, if it is about an immediate capture, how that comes about.
fn with_capture(reason: &Reason, owners: &PitOwners) -> Vec<Text> {
    let is_capture = matches!(reason.cause, Cause::AllowedCapture | Cause::MissedCapture);
    let capturing_move = reason.line().moves().last().filter(|_| is_capture);
    let how = capturing_move.and_then(|mv| capture(mv, owners));
    let is_chained_reply =
        reason.cause == Cause::AllowedCapture && reason.line().last_turn().len() > 1;
    let chain = is_chained_reply.then(|| say!("reason-chain"));
    [reason::sentence(reason, owners)].into_iter().chain(chain).chain(how).collect()
}

/// Gives the counts at the time of the capture, since earlier sowings may have changed them.
fn capture(mv: &Move, owners: &PitOwners) -> Option<Text> {
    let captured = captured_pits(mv);
    let &(side, last) = captured.first()?;
    let lift = mv.sowing.lifts.first()?;
    let from = owners.pit(mv.side(), mv.sowing.pit);
    let count = lift.stones;
    Some(match mv.before.kind() {
        GameKind::Kalah => {
            say!("reason-capture-facing", from, count, facing = owners.pit(!side, last.facing()))
        }
        GameKind::Oware => {
            let sown = lift.sown().filter(|&hollow| hollow == Hollow::Theirs(last)).count();
            let total = usize::from(stones_in(mv.before, (side, last))) + sown;
            say!(
                "reason-capture-run",
                from,
                count,
                total,
                pit = owners.pit(side, last),
                is_run = captured.len() > 1
            )
        }
    })
}

/// Traces an avalanche that ends in the store.
fn avalanche(mv: &Move, owners: &PitOwners) -> Option<Text> {
    let lifts = &mv.sowing.lifts;
    if mv.sowing.then != Then::Again || !(2..=MAX_TRACED_LIFTS).contains(&lifts.len()) {
        return None;
    }
    let later_pits = lifts[1..].iter().filter_map(|lift| owned_pit(mv, lift.from));
    let through = joined(later_pits.map(|(side, pit)| owners.pit(side, pit)), ", ");
    Some(say!("reason-avalanche", pit = owners.pit(mv.side(), mv.sowing.pit), through))
}

/// What the pit that lacks the cause does instead.
fn instead(reason: &Reason, owners: &PitOwners) -> Text {
    let (_, other) = reason.featured_and_other();
    let turn = other.line.first_turns(1);
    let pits = owners.turn(turn.moves());
    let rival = owners.names[!turn.setup().first].clone();
    let amount = other.amount;
    let is_none = amount == 0;
    if let Some((side, pit)) = pit_that_stops_capture(reason) {
        let count = stones_in(turn.board(), (side, pit));
        let pit = owners.pit(side, pit);
        return match count {
            0 => say!("instead-emptied", pits, pit, rival),
            _ => say!("instead-safe", pits, pit, count, rival),
        };
    }
    match reason.cause {
        Cause::Feeding | Cause::SpentReserve => say!("instead-keeps", pits, rival, amount, is_none),
        cause if cause.is_harm() => say!("instead-rival-gets", pits, rival, amount, is_none),
        _ => say!("instead-gets", pits, amount, is_none),
    }
}

/// The pit whose count, after the better turn, shows why the opponent's capture is gone.
fn pit_that_stops_capture(reason: &Reason) -> Option<(Side, Pit)> {
    if reason.cause != Cause::AllowedCapture || reason.better.amount > 0 {
        return None;
    }
    let safe = reason.better.line.board();
    let exposed = reason.worse.line.first_turns(1).board();
    let reply = reason.worse.line.last_turn();
    let captured = captured_pits(reply.last()?);
    let was_emptied =
        |pit: &(Side, Pit)| stones_in(safe, *pit) == 0 && stones_in(exposed, *pit) > 0;
    // In Oware only the last seed's pit decides whether anything is captured.
    let targets = if safe.kind() == GameKind::Oware { &captured[..1] } else { &captured };
    let mover = reason.worse.line.setup().first;
    let emptied = targets.iter().copied().filter(|&(side, _)| side == mover).find(was_emptied);

    // Later sowings of the reply depend on its first, so their counts here would explain nothing.
    let first_sown = reply.first().map(|mv| (mv.side(), mv.sowing.pit));
    let landing = captured.first().copied().filter(|_| reply.len() == 1);
    let mut involved = first_sown.into_iter().chain(landing);
    let changed = involved.find(|&pit| stones_in(safe, pit) != stones_in(exposed, pit));
    emptied.or(changed).filter(|_| !safe.is_over())
}

/// The pits that `mv` captured, starting with the one where its last stone fell.
fn captured_pits(mv: &Move) -> Vec<(Side, Pit)> {
    let hollows = mv.sowing.capture.into_iter().flat_map(|capture| capture.pits());
    hollows.filter_map(|hollow| owned_pit(mv, hollow)).collect()
}

fn owned_pit(mv: &Move, hollow: Hollow) -> Option<(Side, Pit)> {
    match hollow {
        Hollow::Own(pit) => Some((mv.side(), pit)),
        Hollow::Theirs(pit) => Some((!mv.side(), pit)),
        Hollow::Store => None,
    }
}

fn stones_in(board: Board, (side, pit): (Side, Pit)) -> u8 {
    board.rows()[side].pit(pit)
}
