//! A game's message once it has ended.

use std::cmp::Ordering;

use super::parts::{self, button, variations, watch_button};
use super::{board_view, narration};
use crate::app::Presentation;
use crate::game::{Action, Ending, Game, Rematch, Series};
use crate::records::{LadderStep, MAX_RATED_GAMES_PER_DAY, RatingChange};
use crate::rules::{BySide, Side};
use crate::settings::BoardStyle;
use crate::view::records::stats;
use crate::view::server::tournament::standings_button;
use crate::view::terms::Detail;
use crate::view::text::{icon, strong, text};
use crate::view::{
    Button, Colour, GameButton, ReviewButton, Screen, Span, Text, names, say, terms,
};

pub fn screen(
    game: &Game,
    ending: Ending,
    rematch: Rematch,
    presentation: &Presentation,
) -> Screen {
    let names = names::in_style(game, presentation.style);
    let mut screen = parts::position(game, &names, presentation.style);
    screen.accent = game.play.winner();
    // The text board's rows follow the news. A drawn board has no such lines.
    let rows = std::mem::take(&mut screen.blocks);
    let detail = if presentation.style == BoardStyle::Text { Detail::Full } else { Detail::Brief };
    if detail == Detail::Full {
        narration::add_latest_turns(&mut screen, game);
    } else {
        screen.line(board_view::score(game.play.board(), &names));
        if let Some(turn) = narration::brief_turn(game.play.history.last_turn(), &names) {
            screen.line(turn);
        }
        if let Some(remark) = game.play.history.moves().last().and_then(narration::remark) {
            screen.line(remark);
        }
    }
    let moves = game.play.history.moves();
    if let Some(ending) = moves.last().and_then(|last| narration::ending(last, &names)) {
        screen.line(ending);
    }
    if let Some(sweep) = final_sweep(game, ending, &names) {
        screen.line(sweep);
    }
    screen.line(narration::result(game, ending));
    screen.blocks.extend(rows);
    rating_changes(&mut screen, game, presentation.ratings);
    if let Some(duels) = presentation.head_to_head {
        screen.line(say!("result-head-to-head", score = series_score(duels, &names)));
    }
    if game.play.earlier_games.games() > 0 {
        screen.line(say!("result-series", score = series_score(game.play.series(), &names)));
    }
    if let Some(step) = presentation.ladder_step {
        screen.line(ladder_step(step));
    }
    if let Some(variations) = variations(game, detail) {
        screen.note(variations);
    }
    match rematch {
        Rematch::Unasked => {}
        Rematch::AskedBy(side) => {
            screen.line(text![icon("🤜"), say!("rematch-asked", name = names[side].clone())])
        }
        Rematch::Begun => screen.note(say!("rematch-begun", command = Span::Command("resume"))),
    }

    let mut buttons = Vec::new();
    if !presentation.is_tournament_running {
        let again = button(game, say!("button-rematch"), Action::Rematch).coloured(Colour::Green);
        buttons.push(again.enabled_if(rematch != Rematch::Begun));
    }
    let review = Button::new(say!("button-review"), ReviewButton::Open(game.id));
    let replay = Button::new(say!("button-replay"), ReviewButton::Replay(game.id));
    buttons.extend([review, replay].map(|button| button.enabled_if(!moves.is_empty())));
    screen.row(buttons);
    let mut more = Vec::from_iter(game.play.mode.round().map(|round| standings_button(round.id)));
    if presentation.style == BoardStyle::Emoji {
        more.extend(watch_button(game));
    }
    more.push(Button::menu_beside());
    // The button for another level is too wide to share a row with two others.
    if let Some(other_level) = other_level_button(game) {
        screen.row([other_level, more.remove(0)]);
    }
    screen.row(more);
    screen
}

/// Says why the game stopped early and what each row added, if it did.
fn final_sweep(game: &Game, ending: Ending, names: &BySide<Text>) -> Option<Text> {
    let rows = game.play.history.board().rows();
    let BySide { blue, red } = names.clone();
    let blues = rows.blue.in_pits();
    let reds = rows.red.in_pits();
    match ending {
        Ending::Decided => Some(say!("end-decided", blue, blues, red, reds)),
        Ending::Split => Some(say!("end-split", blue, blues, red, reds)),
        Ending::MoveLimit => Some(say!("end-move-limit", blue, blues, red, reds)),
        Ending::PlayedOut | Ending::Resigned(_) | Ending::Abandoned(_) | Ending::OutOfTime(_) => {
            None
        }
    }
}

fn other_level_button(game: &Game) -> Option<Button> {
    let level = game.play.level_to_offer()?;
    let label = if Some(level) < game.play.level() {
        say!("button-easier")
    } else {
        say!(
            "button-next-level",
            level = terms::level(level, game.play.history.setup().is_solved())
        )
    };
    Some(Button::new(label, GameButton::OtherLevel(game.id)).coloured(Colour::Blue))
}

/// Such as `Ann 3–1 Bob · 🤝 2`, where 2 is the number of draws.
fn series_score(series: Series, names: &BySide<Text>) -> Text {
    let wins = strong(format!("{}–{}", series.wins.blue, series.wins.red));
    let mut score = text![names.blue.clone(), " ", wins, " ", names.red.clone()];
    if series.draws > 0 {
        score.push(format!(" · 🤝 {}", series.draws));
    }
    score
}

fn ladder_step(step: LadderStep) -> Text {
    let rung = terms::rung(step.to);
    match step.to.cmp(&step.from) {
        Ordering::Greater => text![icon("⬆️"), say!("ladder-up", rung)],
        Ordering::Less => text![icon("⬇️"), say!("ladder-down", rung)],
        Ordering::Equal => text![icon("🪜"), say!("ladder-stay", rung)],
    }
}

fn rating_changes(screen: &mut Screen, game: &Game, changes: BySide<Option<RatingChange>>) {
    for side in Side::BOTH {
        if let Some(RatingChange { after, by }) = changes[side] {
            let name = names::player(game, side);
            let rating = stats::points(after);
            let change = format!("{by:+}");
            screen.line(say!("result-rating", name, rating, change));
        }
    }
    if game.is_over_daily_limit() {
        screen.note(say!("result-not-rated", games = MAX_RATED_GAMES_PER_DAY));
    }
}
