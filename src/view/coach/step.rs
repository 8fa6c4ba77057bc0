//! One position of a review, with each pit's value on its button: a move, or a line being explored.

use super::{judgement, review};
use crate::chat::Language;
use crate::coach::{Assessment, Explained, PitValues, Review};
use crate::engine::Score;
use crate::game::{Board, Game, History};
use crate::rules::{BySide, Pit, Side};
use crate::settings::Style;
use crate::view::board::caption::Caption;
use crate::view::board::table::{Marks, Table};
use crate::view::board::{narration, reason};
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, Colour, Intent, ReviewPage, Screen, Text, names, say};

/// The most sowings that a button's id can hold. Few whole games are as long.
pub const DEEPEST: usize = 120;
/// Of a longer line, only the end is shown.
const SOWINGS_SHOWN: usize = 12;

#[derive(Clone, Copy)]
pub struct Reader {
    /// `None` for a spectator.
    pub side: Option<Side>,
    pub style: Style,
    pub language: Language,
}

/// The board before a move, and what the move was worth.
pub fn played(
    game: &Game,
    review: &Review,
    examined: &(Explained, PitValues),
    reader: Reader,
) -> Screen {
    let (explained, values) = examined;
    let moves = game.play.history.moves();
    let made = explained.made;
    let board = moves[made.index].before;
    let index = made.index as u16;
    let marks = Marks::Chosen(made.played);
    let names = names::in_style(game, reader.style);
    let table = Table { board, marks, names: &names, cue: Some(say!("cue-to-move")) };
    let mut screen = table.screen(reader.style);
    offer_pits(&mut screen, game, board, values, index, &[]);

    let back =
        page_button(game, say!("button-back"), ReviewPage::Move { index: index.saturating_sub(1) });
    let next = page_button(game, say!("button-next"), ReviewPage::Move { index: index + 1 });
    let back = back.enabled_if(index > 0);
    let next = next.enabled_if(made.index + 1 < moves.len());
    match reader.style {
        Style::Emoji => {
            caption(game, &names, explained, reader.language).add_to(&mut screen);
            let more = page_button(game, say!("button-more"), ReviewPage::Details { index });
            screen.row([back, next, more]);
            screen
        }
        Style::Text => {
            screen.row([
                back,
                next,
                page_button(game, say!("button-summary"), ReviewPage::Summary),
            ]);
            with_details(screen, game, review, examined, reader)
        }
    }
}

/// All about a move that has no room under its board.
pub fn details(
    game: &Game,
    review: &Review,
    examined: &(Explained, PitValues),
    reader: Reader,
) -> Screen {
    let index = examined.0.made.index as u16;
    let mut screen = Screen { style: reader.style, ..Screen::default() };
    screen.row([
        page_button(game, say!("button-back"), ReviewPage::Move { index }),
        page_button(game, say!("button-summary"), ReviewPage::Summary),
    ]);
    with_details(screen, game, review, examined, reader)
}

/// The board after a line that the reader is trying, which leaves the game before move `index`.
pub fn explored(game: &Game, index: u16, explored: &(History, PitValues), style: Style) -> Screen {
    let (line, values) = explored;
    let board = line.board();
    let moves = line.moves();
    let names = names::in_style(game, style);
    let cue = if board.position.is_over() { None } else { Some(say!("cue-to-move")) };
    let table = Table { board, marks: Marks::After(line.last_turn()), names: &names, cue };
    let mut screen = table.screen(style);
    let turn = match style {
        Style::Emoji => narration::brief_turn(line.last_turn(), &names),
        Style::Text => narration::turn(line.last_turn(), &names),
    };
    if let Some(turn) = turn {
        screen.line(turn);
    }
    if let Some(sweep) = moves.last().and_then(|last| narration::sweep(last, &names)) {
        screen.line(sweep);
    }
    let skipped = moves.len().saturating_sub(SOWINGS_SHOWN);
    let ellipsis = if skipped > 0 { "… " } else { "" };
    let shown = reason::line(&moves[skipped..], line.setup().first);
    screen.line(say!("explore-line", line = text![ellipsis, shown]));

    let pits: Vec<Pit> = moves.iter().map(|made| made.sowing.pit).collect();
    if board.position.is_over() {
        screen.line(say!("explore-end"));
    } else if pits.len() < DEEPEST {
        offer_pits(&mut screen, game, board, values, index, &pits);
        if style == Style::Text {
            screen.note(legend(names[board.mover].clone(), values));
        }
    } else {
        screen.line(say!("explore-deepest", moves = DEEPEST));
    }
    let back = match pits.split_last() {
        Some((_, earlier)) if !earlier.is_empty() => {
            ReviewPage::Explore { index, pits: earlier.to_vec() }
        }
        _ => ReviewPage::Move { index },
    };
    screen.row([
        page_button(game, say!("button-back"), back),
        page_button(game, say!("button-to-move", number = index + 1), ReviewPage::Jump { index }),
    ]);
    screen.headed(say!("explore-title", number = index + 1))
}

/// A long verdict is cut down to its reason. The first line has the cost, and the best pit is green.
fn caption(
    game: &Game,
    names: &BySide<Text>,
    explained: &Explained,
    language: Language,
) -> Caption {
    let made = explained.made;
    let mut caption = Caption::new(Caption::PRIVATE_LINES, language);
    let choice = text![names[made.side].clone(), " ", strong(made.played)];
    caption.must_show(text![strong(title(game, made)), " · ", choice, " ", cost(made)]);
    let mut verdict = judgement::verdict(explained, names);
    if let Some(why) = &explained.reason {
        let rival = &names[!made.side];
        for shorter in [judgement::advice(made, why, rival), reason::sentence(why, rival)] {
            if !caption.has_room_for(&verdict) {
                verdict = shorter;
            }
        }
    }
    caption.must_show(verdict);
    caption.may_show(say!("step-values-brief"));
    caption
}

fn cost(made: Assessment) -> String {
    match made.cost {
        0 => "✅".to_owned(),
        stones if made.before.is_proved() => format!("⚠️ -{stones}"),
        stones => format!("⚠️ ~-{stones}"),
    }
}

fn with_details(
    mut screen: Screen,
    game: &Game,
    review: &Review,
    (explained, values): &(Explained, PitValues),
    reader: Reader,
) -> Screen {
    let made = explained.made;
    let index = made.index as u16;
    let names = names::of(game);
    let mark = icon(if made.cost == 0 { "✅" } else { "⚠️" });
    let chose = say!("step-chose", name = names[made.side].clone(), pit = made.played);
    screen.line(text![mark, chose]);
    judgement::add(&mut screen, None, explained, &names);
    screen.note(legend(names[made.side].clone(), values));
    let practise =
        Button::new(say!("button-try-from-here"), Intent::Practise { game: game.id, index });
    screen.row([review::next_mistake(game, review, reader.side, index + 1), practise]);
    screen.headed(title(game, made))
}

fn title(game: &Game, made: Assessment) -> Text {
    say!("step-title", number = made.index + 1, moves = game.play.history.moves().len())
}

fn legend(mover: Text, values: &PitValues) -> Text {
    let legend = say!("step-values", name = mover);
    if values.are_proved() { legend } else { sentences([legend, say!("step-estimates")]) }
}

fn page_button(game: &Game, label: impl Into<Text>, page: ReviewPage) -> Button {
    Button::new(label, Intent::TurnReview(game.id, page))
}

fn offer_pits(
    screen: &mut Screen,
    game: &Game,
    board: Board,
    values: &PitValues,
    index: u16,
    so_far: &[Pit],
) {
    let best = values.best().map(|(_, score)| score.value());
    let buttons = Pit::ALL.map(|pit| {
        let value = values.of(pit);
        let pits = [so_far, &[pit]].concat();
        let label = match value {
            Some(Score::Proved(margin)) => format!("{pit} · {}", signed(margin)),
            Some(Score::Estimated(margin)) => format!("{pit} · ~{}", signed(margin)),
            None => format!("{pit} · –"),
        };
        let colour = if value.map(Score::value) == best { Colour::Green } else { Colour::Grey };
        let button = page_button(game, label, ReviewPage::Explore { index, pits });
        button.coloured(colour).enabled_if(value.is_some())
    });
    screen.pits(board.mover, buttons);
}

fn signed(margin: i8) -> String {
    if margin == 0 { "0".to_owned() } else { format!("{margin:+}") }
}
