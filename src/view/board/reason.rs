//! The coach's reason for or against a pit, in words.

use super::narration::letters;
use crate::app::coach::pages::{LineOrigin, LineSpec, PageRequest};
use crate::coach::{Gain, GainKind, MAX_DESCRIBED_SOWINGS, Reason, Theme};
use crate::game::Move;
use crate::rules::{GameKind, Pit, Side};
use crate::view::text::{icon, joined, strong, text};
use crate::view::{Button, PhraseArgument, ReviewButton, Text, names, say};

/// A reason as one sentence. `rival` is the other player, and a criticised pit is called "this".
pub fn sentence(reason: &Reason, rival: &Text, game: GameKind) -> Text {
    let rival = rival.clone();
    match reason {
        Reason::Allowed(gain) if gain.is_immediate() && gain.kind != GainKind::Gift => {
            let pits = turn(gain.sowings());
            say!("reason-allowed", gain_kind = gain_kind(gain), rival, pits, stones = gain.stones())
        }
        Reason::Allowed(gain) | Reason::Allows(gain) => allows(gain, rival),
        Reason::Wins(gain) => wins(gain),
        Reason::Guards(capture) => {
            say!("reason-guards", rival, pits = turn(capture.sowings()), stones = capture.stones())
        }
        Reason::Slow(theme) => say!("reason-slow", theme = self::theme(*theme, game)),
    }
}

/// The theme as a message's argument. One theme mentions stones, so Oware has one with seeds.
pub fn theme(theme: Theme, game: GameKind) -> PhraseArgument {
    PhraseArgument::Case(match (theme, game) {
        (Theme::Keeping, GameKind::Oware) => "keeping-seeds",
        _ => theme.into(),
    })
}

/// The button that steps through a reason's line, which starts with `pits`.
pub fn show_me(origin: LineOrigin, pits: Vec<Pit>) -> Button {
    let page = PageRequest::ShowMe(LineSpec { origin, pits });
    Button::new(say!("button-show-me"), ReviewButton::Page(page))
}

/// Lists each turn's pits after its player's colour. The pits of `own` are bold.
pub fn line(moves: &[Move], own: Side) -> Text {
    let turns = moves.chunk_by(|a, b| a.side() == b.side()).map(|turn| {
        let side = turn[0].side();
        let disc = icon(names::colour_emoji(side));
        let pits = letters(turn, " ");
        if side == own { text![disc, strong(pits)] } else { text![disc, pits] }
    });
    joined(turns, ", ")
}

fn allows(gain: &Gain, rival: Text) -> Text {
    let stones = gain.stones();
    let pits = turn(gain.sowings());
    if let Some(next) = gain.threatening_pit() {
        return say!("reason-allows-threat", rival, pits, next, stones);
    }
    match gain.kind {
        GainKind::Gift => say!("reason-gift", rival, stones),
        GainKind::Sweep => say!("reason-allows-sweep", rival, stones),
        _ if gain.is_immediate() => {
            say!("reason-allows", gain_kind = gain_kind(gain), rival, pits, stones)
        }
        _ => {
            let line = line(gain.sowings(), gain.side());
            say!("reason-allows-later", gain_kind = gain_kind(gain), rival, line, stones)
        }
    }
}

fn wins(gain: &Gain) -> Text {
    let stones = gain.stones();
    let pits = turn(gain.sowings());
    if let Some(next) = gain.threatening_pit() {
        return say!("reason-threatens", pits, next, stones);
    }
    if gain.is_immediate() {
        return say!("reason-wins", gain_kind = gain_kind(gain), pits, stones);
    }
    let line = line(gain.sowings(), gain.side());
    say!("reason-wins-later", gain_kind = gain_kind(gain), line, stones)
}

fn gain_kind(gain: &Gain) -> PhraseArgument {
    PhraseArgument::Case(gain.kind.into())
}

/// Lists a turn's pits, or only the first few of a long turn.
fn turn(moves: &[Move]) -> String {
    if moves.len() <= MAX_DESCRIBED_SOWINGS {
        return letters(moves, ", ");
    }
    format!("{}…", letters(&moves[..MAX_DESCRIBED_SOWINGS - 1], ", "))
}
