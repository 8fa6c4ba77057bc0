//! A reason in full: what one pit does and how, and what the other does instead.

use super::lesson;
use crate::coach::{Cause, Clarity, Explanation, MAX_VISIBLE_LIFTS, Reason};
use crate::game::{Board, History, Move};
use crate::rules::{Capture, GameKind, Hollow, Lift, Pit, Side, Then};
use crate::view::board::narration;
use crate::view::board::reason::{self, PitOwners};
use crate::view::text::{joined, sentences, text};
use crate::view::{Screen, Text, say};

/// Adds what each pit does, and then a rule of thumb if the cause is visible.
pub fn add(screen: &mut Screen, explanation: &Explanation, owners: &PitOwners) {
    let Explanation { reason, clarity } = explanation;
    let is_visible = *clarity > Clarity::Hidden;
    if reason.cause.is_about_rows() {
        screen.line(sentences([reason::sentence(reason, owners), row_change(reason.line())]));
    } else {
        screen.line(reason::sentence(reason, owners));
        add_sowings(screen, reason.line(), owners);
    }

    let (_, other) = reason.featured_and_other();
    let grand_slam =
        other.line.moves().first().filter(|mv| mv.sowing.is_grand_slam).and_then(narration::remark);
    screen.line(sentences([instead(reason, owners)].into_iter().chain(grand_slam)));
    if is_visible && reason.cause.is_harm() {
        add_sowings(screen, &reason.better.line.first_turns(1), owners);
    }

    let lesson = reason.cause.lesson(reason.line().setup().rulebook);
    screen.note(if is_visible { lesson::text_of(lesson).rule } else { say!("reason-deep") });
}

/// Lists as many of a line's sowings as a reader can follow. A turn of one plain sowing needs no words.
fn add_sowings(screen: &mut Screen, line: &History, owners: &PitOwners) {
    let start = line.first_board();
    let is_plain = |turn: &[Move]| matches!(turn, [only] if !only.is_hard_to_follow());
    let mut lifts = 0;
    for mv in line.turns().filter(|turn| !is_plain(turn)).flatten() {
        lifts += mv.sowing.lifts.len();
        if lifts > MAX_VISIBLE_LIFTS {
            break;
        }
        if let Some(words) = sowing(mv, start, owners) {
            screen.line(text!["• ", words]);
        }
    }
}

/// How the opponent's row changes over a `turn`.
fn row_change(turn: &History) -> Text {
    let in_row = |board: Board| board.rows()[!turn.setup().first].in_pits();
    say!("reason-row", before = in_row(turn.first_board()), after = in_row(turn.board()))
}

/// Describes a sowing to someone who is looking at the earlier board `start`.
fn sowing(mv: &Move, start: Board, owners: &PitOwners) -> Option<Text> {
    let named = |(side, pit)| owners.pit(side, pit);
    let from = source(mv, start, owners);
    if mv.sowing.then == Then::Again {
        return Some(say!("sowing-extra-turn", from));
    }
    let last = owned_pit(mv, mv.sowing.lifts.last()?.sown().last()?)?;
    let Some(Capture { stones, .. }) = mv.sowing.capture else {
        return Some(say!("sowing-plain", from, pit = named(last)));
    };
    Some(match start.kind() {
        GameKind::Kalah => {
            let facing = named((!last.0, last.1.facing()));
            let was_empty = stones_in(start, last) == 0;
            say!("sowing-capture", from, pit = named(last), was_empty, facing, stones)
        }
        GameKind::Oware => {
            let total =
                |pit| say!("sowing-total", pit = named(pit), count = stones_after_sowing(mv, pit));
            let totals = joined(captured_pits(mv).into_iter().rev().map(total), ", ");
            say!("sowing-capture-run", from, totals, stones)
        }
    })
}

/// The pit that `mv` lifts, with its count, and the pits that an avalanche goes on from.
fn source(mv: &Move, start: Board, owners: &PitOwners) -> Text {
    let chosen = (mv.side(), mv.sowing.pit);
    let stones = stones_in(mv.before, chosen);
    let mut count =
        say!("sowing-count", count = stones, is_changed = stones != stones_in(start, chosen));
    if mv.is_lap() && !mv.is_avalanche() {
        count = say!("sowing-lap", count);
    }
    let from = text![owners.pit(mv.side(), mv.sowing.pit), " (", count, ")"];
    if !mv.is_avalanche() {
        return from;
    }
    let lifted = |lift: &Lift| {
        let (side, pit) = owned_pit(mv, lift.from)?;
        Some(say!("sowing-pickup", count = lift.stones, pit = owners.pit(side, pit)))
    };
    say!(
        "sowing-avalanche",
        from,
        through = reason::in_order(mv.sowing.lifts[1..].iter().filter_map(lifted))
    )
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
        Cause::AllowedCapture if is_none => say!("instead-rival-captures-none", pits, rival),
        Cause::AllowedCapture => say!(
            "instead-rival-captures",
            pits,
            rival,
            amount,
            reply = owners.turn(other.line.last_turn())
        ),
        Cause::MissedCapture if is_none => say!("instead-captures-none", pits),
        Cause::MissedExtraTurn if is_none => say!("instead-ends-turn", pits),
        Cause::MissedExtraTurn => say!("instead-extra-turns", pits, amount),
        Cause::Feeding | Cause::SpentReserve => {
            let rows = turn.board().rows();
            let mover = turn.setup().first;
            let theirs = rows[!mover].in_pits();
            let own = rows[mover].in_pits();
            say!("instead-row", pits, rival, theirs, own)
        }
        Cause::AllowedChain | Cause::AllowedSetUp | Cause::AllowedSweep => {
            say!("instead-rival-gets", pits, rival, amount, is_none)
        }
        Cause::MissedCapture | Cause::MissedChain | Cause::MissedSetUp | Cause::MissedSweep => {
            say!("instead-gets", pits, amount, is_none)
        }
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

/// The stones in a pit after `mv` has sown into it, and before it is captured.
fn stones_after_sowing(mv: &Move, pit: (Side, Pit)) -> usize {
    let sown = mv.sowing.lifts.iter().flat_map(|lift| lift.sown());
    let added = sown.filter(|&hollow| owned_pit(mv, hollow) == Some(pit)).count();
    usize::from(stones_in(mv.before, pit)) + added
}
