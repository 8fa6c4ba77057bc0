//! The buttons of a game that is being played. Only three rows fit under a board.

use super::parts::{button, needs_nudge_to_claim, watch_button};
use super::{board_view, narration, reason};
use crate::app::coach::pages::LineOrigin;
use crate::app::{Presentation, Tap};
use crate::coach::{AnalysisPosition, Hint};
use crate::engine::Level;
use crate::game::{Action, Game, Mode};
use crate::rules::{Pit, Side, Then};
use crate::settings::BoardStyle;
use crate::view::server::tournament::standings_button;
use crate::view::text::{icon, joined, strong, text};
use crate::view::{Button, Colour, GameButton, Screen, Text, say};

pub fn add(screen: &mut Screen, game: &Game, resigning: Option<Side>, presentation: &Presentation) {
    // While the computer plays, the player's own buttons stay where they are.
    let side = game.play.button_side();
    let mut pits = Pit::ALL.map(|pit| pit_button(game, side, pit, presentation));
    for sowing in narration::repeating_moves(&game.play) {
        let button = &mut pits[sowing.pit.index()];
        if button.colour != Colour::Green {
            button.colour = Colour::Grey;
        }
    }
    screen.pits(side, pits);
    screen.row(actions(game, presentation));
    let bring_down = GameButton::Show(game.id);
    match presentation.style {
        // The pits' buttons are narrow, so their rows have room for one more.
        BoardStyle::Emoji => {
            screen.buttons[0].extend(split_button(game).or_else(|| watch_button(game)));
            screen.buttons[1].push(Button::new("⏬", bring_down));
        }
        BoardStyle::Text => {
            let bring_down = Button::new(say!("button-bring-down"), bring_down);
            screen.row(split_button(game).into_iter().chain([bring_down]));
        }
    }
    if resigning.is_some() {
        let confirm =
            button(game, say!("button-confirm"), Action::ConfirmResign).coloured(Colour::Red);
        let play_on = button(game, say!("button-play-on"), Action::KeepPlaying);
        screen.row([confirm, play_on]);
    }
}

/// A pit's button. A hint or a cue turns it green, since a symbol would move its neighbours.
fn pit_button(game: &Game, side: Side, pit: Pit, presentation: &Presentation) -> Button {
    let sow = GameButton::Tap(Tap::on(game, Action::Sow(pit)));
    let mut button = board_view::pit_button(game.play.board(), side, pit, sow);
    let cue = Cue::of(game, pit);
    let stands_out = match &presentation.hint {
        Some(hint) => hint.pit == pit,
        None => cue.is_some() && presentation.style == BoardStyle::Emoji,
    };
    if stands_out {
        button.colour = Colour::Green;
    }
    if let (Some(cue), BoardStyle::Text) = (cue, presentation.style) {
        button.label.push(text![", ", cue.words()]);
    }
    button
}

/// The row of actions. Resign is always enabled, so that some tap can refresh a stale message.
fn actions(game: &Game, presentation: &Presentation) -> [Button; 3] {
    let play = &game.play;
    let nudge = button(game, say!("button-nudge"), Action::Nudge);
    let resign = button(game, say!("button-resign"), Action::Resign);
    let mut row = match play.mode {
        Mode::Computer | Mode::Ladder | Mode::Practice => {
            let hint = match &presentation.hint {
                Some(hint) => show_me(game, hint),
                None => button(game, say!("button-hint"), Action::Hint)
                    .enabled_if(play.computer_to_move().is_none()),
            };
            let undo = button(game, say!("button-undo"), Action::Undo)
                .enabled_if(play.history.has_moved(Side::Blue));
            [hint, undo, resign]
        }
        Mode::Duel => [nudge, claim_or_takeback(game), resign],
        Mode::Tournament(round) => [nudge, standings_button(round.id), resign],
    };
    if play.forced_pit().is_some() {
        let auto = button(game, say!("button-auto"), Action::Auto);
        if !needs_nudge_to_claim(game) {
            row[0] = auto;
        } else if !game.timing.is_overdue && !play.takeback.is_pending {
            row[1] = auto;
        }
    }
    // Once the winner is certain, Finish replaces Hint or Nudge.
    if play.is_decided() {
        row[0] = button(game, say!("button-finish"), Action::Finish).coloured(Colour::Green);
    }
    row
}

/// The `Split` button, which turns green while an offer waits for a member.
fn split_button(game: &Game) -> Option<Button> {
    let play = &game.play;
    if !play.allows_split() {
        return None;
    }
    let split = button(game, say!("button-split"), Action::Split);
    Some(match play.splits.pending {
        _ if play.computer().is_some() => split.enabled_if(play.may_split(Side::Blue)),
        Some(_) => split.coloured(Colour::Green),
        None => split,
    })
}

fn claim_or_takeback(game: &Game) -> Button {
    if game.timing.is_overdue {
        button(game, say!("button-claim-win"), Action::ClaimWin).coloured(Colour::Green)
    } else if game.play.takeback.is_pending {
        button(game, say!("button-allow"), Action::AllowTakeback).coloured(Colour::Green)
    } else {
        button(game, say!("button-takeback"), Action::Takeback)
            .enabled_if(game.play.may_ask_takeback())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    ExtraTurn,
    Capture,
}

impl Cue {
    pub fn of(game: &Game, pit: Pit) -> Option<Self> {
        let play = &game.play;
        if play.level() != Some(Level::Relaxed) || play.computer_to_move().is_some() {
            return None;
        }
        let sowing = play.history.state().clone().sow(pit).ok()?;
        if sowing.then == Then::Again {
            return Some(Self::ExtraTurn);
        }
        sowing.capture.is_some().then_some(Self::Capture)
    }

    pub fn words(self) -> Text {
        match self {
            Self::ExtraTurn => say!("foretell-extra-turn"),
            Self::Capture => say!("foretell-capture"),
        }
    }

    fn symbol(self) -> &'static str {
        match self {
            Self::ExtraTurn => "🔁",
            Self::Capture => "💥",
        }
    }
}

/// Lists the cues, such as `🔁 C extra turn`. With both kinds there is room only for the symbols.
pub fn cue_summary(game: &Game) -> Option<Text> {
    let mut kinds = Vec::new();
    for cue in [Cue::ExtraTurn, Cue::Capture] {
        let pits = Pit::ALL.into_iter().filter(|&pit| Cue::of(game, pit) == Some(cue));
        let letters: Vec<String> = pits.map(|pit| pit.to_string()).collect();
        if !letters.is_empty() {
            kinds.push((cue, text![icon(cue.symbol()), strong(letters.join(" "))]));
        }
    }
    match &kinds[..] {
        [] => None,
        [(cue, pits)] => Some(text![pits.clone(), " ", cue.words()]),
        _ => Some(joined(kinds.into_iter().map(|(_, pits)| pits), " ")),
    }
}

/// The button that plays the hint's line. It holds the position, so Undo does not affect it.
fn show_me(game: &Game, hint: &Hint) -> Button {
    reason::show_me(LineOrigin::Position(AnalysisPosition::of(game.play.board())), hint.pits())
}
