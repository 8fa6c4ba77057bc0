//! A game's message while it is being played: the score, what has just happened, and whose move it is.

use super::caption::Caption;
use super::parts::{self, pairing, question, variations};
use super::reason::PitOwners;
use super::{board_view, controls, narration, reason};
use crate::app::Presentation;
use crate::chat::Language;
use crate::coach::Hint;
use crate::engine::Scale;
use crate::game::{Game, Mode};
use crate::rules::oware::MAJORITY;
use crate::rules::{BySide, GameKind, Side};
use crate::settings::BoardStyle;
use crate::view::terms::Detail;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Screen, Span, Text, measure, names, say, scores, terms};

pub fn screen(game: &Game, resigning: Option<Side>, presentation: &Presentation) -> Screen {
    let names = names::in_style(game, presentation.style);
    let mut screen = parts::position(game, &names, presentation.style);
    match presentation.style {
        BoardStyle::Emoji => caption(game, &names, resigning, presentation).add_to(&mut screen),
        BoardStyle::Text => add_in_words(&mut screen, game, resigning, presentation),
    }
    controls::add(&mut screen, game, resigning, presentation);
    screen
}

fn caption(
    game: &Game,
    names: &BySide<Text>,
    resigning: Option<Side>,
    presentation: &Presentation,
) -> Caption {
    let is_private = game.placement.is_private;
    let lines = if is_private { Caption::PRIVATE_LINES } else { Caption::PUBLIC_LINES };
    let mut caption = Caption::new(lines, presentation.language);
    let score = score(game, names, presentation.language);
    let split = parts::split_news(game, names, Detail::Brief).filter(|_| !game.timing.is_overdue);
    let question = question(game, resigning, names).or(split);
    if let (Some(hint), None) = (&presentation.hint, &question) {
        caption.may_show(score);
        if let Some(feeding) = narration::feeding(game.play.board(), Detail::Brief) {
            caption.may_show(feeding);
        }
        for warning in narration::repetition_warnings(&game.play, Detail::Brief) {
            caption.may_show(warning);
        }
        add_hint_briefly(&mut caption, game, hint);
        return caption;
    }

    let news = question.or_else(|| news(game));
    let mut notes = notes_on_rules(game);
    notes.extend(decided_note(game, names).filter(|_| news.is_none()));
    if notes.is_empty() {
        caption.must_show(score);
        add_introduction(&mut caption, game, presentation);
        add_turns(&mut caption, game, names);
    } else {
        // Notes on rules come first, since the board itself shows the score and the last turn.
        caption.may_show(score);
        if let Some(turn) = narration::brief_turn(game.play.history.last_turn(), names) {
            caption.may_show(turn);
        }
        for note in notes {
            caption.may_show(note);
        }
    }
    if let Some(news) = news {
        caption.must_show(news);
    }
    for line in whose_move(game, names) {
        caption.must_show(line);
    }
    if let Some(goal) = goal(game) {
        caption.lead_with(goal);
    }
    caption
}

/// The score, and the game's name if it is not Kalah and there is room, since boards look alike.
fn score(game: &Game, names: &BySide<Text>, language: Language) -> Text {
    let score = board_view::score(game.play.board(), names);
    let titled = terms::titled(score.clone(), game.play.kind());
    let needs_title = titled != score && goal(game).is_none();
    if needs_title && measure::lines(&titled, language) == 1 { titled } else { score }
}

fn add_turns(caption: &mut Caption, game: &Game, names: &BySide<Text>) {
    let mut turns = game.play.history.turns().rev();
    let last_turn = turns.next().and_then(|turn| narration::brief_turn(turn, names));
    if let Some(turn_before) = turns.next().and_then(|turn| narration::brief_turn(turn, names)) {
        caption.may_show(turn_before);
    }
    if let Some(turn) = last_turn {
        show_unless_clock_needs_room(caption, game, turn);
    }
}

/// Adds `text` as required, or as optional if a fast clock takes up one of the caption's lines.
fn show_unless_clock_needs_room(caption: &mut Caption, game: &Game, text: Text) {
    if has_clock_line(game) {
        caption.may_show(text);
    } else {
        caption.must_show(text);
    }
}

fn has_clock_line(game: &Game) -> bool {
    game.has_clock() && game.play.history.setup().clock.is_fast() && !game.timing.is_overdue
}

/// Notes on Oware's rules, the most important last: the latest remark on a move, why a pit may not
/// be sown, and which pits would end the game.
fn notes_on_rules(game: &Game) -> Vec<Text> {
    let latest_moves = narration::latest_turns(game).into_iter().flatten();
    // The remark may be about the move before last, so it starts with its player's colour.
    let remark = latest_moves
        .rev()
        .find_map(|mv| Some(text![icon(names::colour_emoji(mv.side())), narration::remark(mv)?]));
    let feeding = narration::feeding(game.play.board(), Detail::Brief);
    let warnings = narration::repetition_warnings(&game.play, Detail::Brief);
    remark.into_iter().chain(feeding).chain(warnings).collect()
}

/// Says why `Finish` is offered.
fn decided_note(game: &Game, names: &BySide<Text>) -> Option<Text> {
    let winner = game.play.board().certain_winner()?;
    Some(text![icon("🏁"), say!("caption-certain", name = names[winner].clone())])
}

/// How to win, until the player has moved. Oware needs this, since its board looks like Kalah's.
fn goal(game: &Game) -> Option<Text> {
    match game.play.kind() {
        _ if has_begun_playing(game) => None,
        GameKind::Kalah => None,
        GameKind::Oware => Some(say!("caption-goal", seeds = MAJORITY)),
    }
}

/// Whether the player whose buttons are shown has made a move.
fn has_begun_playing(game: &Game) -> bool {
    game.play.history.has_moved(game.play.button_side())
}

/// Adds the lines for a game's start. They are dropped first when the caption is full.
fn add_introduction(caption: &mut Caption, game: &Game, presentation: &Presentation) {
    let play = &game.play;
    let variations = parts::variations(game, Detail::Brief);
    let side = play.button_side();
    let is_newcomer = presentation.newcomers[side];
    if is_newcomer {
        let command = Span::Command("learn");
        caption.may_show(say!("caption-newcomer", game = play.kind(), command));
    } else if variations.is_none() {
        caption.may_show(say!("caption-standard"));
    }
    // A newcomer's caption has no room for this beside the goal, and the lessons teach it.
    if !has_begun_playing(game) && (goal(game).is_none() || !is_newcomer) {
        let orientation = match side {
            _ if !play.mode.is_between_members() => say!("caption-bearings"),
            Side::Blue => say!("caption-bearings-blue"),
            Side::Red => say!("caption-bearings-red"),
        };
        if is_newcomer {
            show_unless_clock_needs_room(caption, game, orientation);
        } else {
            caption.may_show(orientation);
        }
    }
    if let Some(variations) = variations {
        caption.may_show(variations);
    }
}

/// The most urgent thing to tell the players, if anything is.
fn news(game: &Game) -> Option<Text> {
    if game.timing.is_overdue {
        return Some(say!("board-was-due", time = Span::Time(game.timing.deadline)));
    }
    let how_to_claim = || parts::needs_nudge_to_claim(game).then(|| say!("caption-nudge-to-claim"));
    pairing(game).or_else(how_to_claim)
}

fn whose_move(game: &Game, names: &BySide<Text>) -> Vec<Text> {
    let name = names[game.play.board().mover].clone();
    if game.play.computer_to_move().is_some() {
        return vec![say!("caption-thinking", name)];
    }
    if !game.play.mode.is_between_members() {
        let cues = controls::cue_summary(game).map(|cues| text![" ", cues]);
        return vec![text![say!("caption-your-move"), cues.unwrap_or_default()]];
    }
    let to_move = say!("caption-to-move", name);
    if game.timing.is_overdue {
        return vec![to_move];
    }
    // A phone updates a relative time only on an edit, so the icon changes near the deadline.
    let symbol = if game.timing.is_nearly_due { "⏰" } else { "⏳" };
    let deadline = text![icon(symbol), parts::deadline(game)];
    if has_clock_line(game) { vec![to_move, deadline] } else { vec![text![to_move, " ", deadline]] }
}

pub fn add_in_words(
    screen: &mut Screen,
    game: &Game,
    resigning: Option<Side>,
    presentation: &Presentation,
) {
    let play = &game.play;
    let names = names::of(game);
    // The rows follow the news, so that a screen reader says first what has changed.
    let rows = std::mem::take(&mut screen.blocks);
    for line in [pairing(game), goal(game)].into_iter().flatten() {
        screen.line(line);
    }
    narration::add_latest_turns(screen, game);
    if let Some(feeding) = narration::feeding(play.board(), Detail::Full) {
        screen.line(feeding);
    }
    for warning in narration::repetition_warnings(play, Detail::Full) {
        screen.line(warning);
    }
    if let Some(news) = parts::split_news(game, &names, Detail::Full) {
        screen.line(news);
    }
    if let Some(question) = question(game, resigning, &names) {
        screen.line(question);
    } else if let Some(winner) = play.board().certain_winner() {
        screen.line(say!("board-certain", name = names[winner].clone()));
    }
    if let Some(hint) = &presentation.hint {
        add_hint(screen, game, hint);
    }
    screen.blocks.extend(rows);

    if !has_begun_playing(game) {
        screen.note(say!("text-facing", game = play.kind()));
    }
    if let Some(variations) = variations(game, Detail::Full) {
        screen.note(variations);
    }
    let needs_welcome = |side| presentation.newcomers[side] && !play.history.has_moved(side);
    if Side::BOTH.into_iter().any(needs_welcome) {
        screen.note(say!("board-newcomer", game = play.kind(), command = Span::Command("learn")));
    }
    if play.mode.is_between_members() {
        screen.note(deadline_in_words(game));
    }
    if game.timing.is_nearly_due && !game.timing.is_overdue {
        screen.note(say!("board-nearly-due"));
    }
}

fn deadline_in_words(game: &Game) -> Text {
    let time = parts::deadline(game);
    if game.timing.is_overdue {
        return say!("board-was-due", time);
    }
    match game.play.mode {
        Mode::Tournament(_) => say!("board-due-or-lost", time),
        _ if parts::needs_nudge_to_claim(game) => say!("board-due-nudge", time),
        _ => say!("board-due", time),
    }
}

fn add_hint(screen: &mut Screen, game: &Game, hint: &Hint) {
    screen.line(advice(game, hint, screen.style));
    screen.note(scores::outlook_in_full(hint.score, Scale::of(game.play.kind())));
    if game.play.assisted {
        screen.note(say!("hint-assisted"));
    }
}

fn add_hint_briefly(caption: &mut Caption, game: &Game, hint: &Hint) {
    let mut outlook = scores::outlook(hint.score, Scale::of(game.play.kind()));
    if game.play.assisted {
        outlook.push(text![" · ", say!("variation-assisted")]);
    }
    let mut words = advice(game, hint, BoardStyle::Emoji);
    // A reason that is too long is left out, since the message must keep its height.
    if !caption.has_room_for(&[&words, &outlook]) {
        words = advice(game, &Hint { reason: None, ..hint.clone() }, BoardStyle::Emoji);
    }
    caption.must_show(words);
    caption.must_show(outlook);
}

fn advice(game: &Game, hint: &Hint, style: BoardStyle) -> Text {
    let owners = PitOwners { names: names::in_style(game, style), reader: Some(Side::Blue), style };
    let pit = match style {
        // The pit's button is green, which leaves no doubt whose it is.
        BoardStyle::Emoji => strong(hint.pit).into(),
        BoardStyle::Text => owners.pit(Side::Blue, hint.pit),
    };
    let is_forced = game.play.board().moves().count() == 1;
    let advice = if is_forced { say!("hint-only-move", pit) } else { say!("hint-try", pit) };
    let why = hint.reason.as_ref().map(|reason| reason::sentence(reason, &owners));
    text![icon("💡"), sentences([advice].into_iter().chain(why))]
}
