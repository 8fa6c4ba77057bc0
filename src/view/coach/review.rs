//! A game's review: the summary with its chart, and each move on the board.

use crate::coach::{Assessment, Review, Summary};
use crate::engine::Score;
use crate::game::{Game, Style};
use crate::rules::{BySide, Side};
use crate::view::board::table::Table;
use crate::view::text::{counted, icon, strong, text};
use crate::view::{Button, Colour, File, Intent, ReviewPage, Screen, Text, art, names};

pub fn progress(percent: usize) -> Screen {
    Screen::saying(text![icon("🔎"), format!("Reviewing the game… {percent}%")])
}

pub fn summary(game: &Game, review: &Review, style: Style) -> Screen {
    let (names, mut screen) = (names::of(game), Screen { style, ..Screen::default() });
    screen.heading(text![icon("🔎"), "Review"]);
    let summaries = BySide::from_fn(|side| review.summary(&game.play.history, side));
    for side in Side::BOTH.into_iter().filter(|&side| summaries[side].moves > 0) {
        screen.line(text![
            icon(names::disc(side)),
            strong(names[side].clone()),
            accuracy(summaries[side])
        ]);
    }

    let turning_points = review.turning_points(&game.play.history);
    screen.heading(if turning_points.is_empty() { "No mistakes" } else { "Turning points" });
    for &mistake in &turning_points {
        screen.line(text![
            strong(format!("Move {}", mistake.index + 1)),
            ", ",
            names[mistake.side].clone(),
            ": ",
            judgement(mistake)
        ]);
    }

    let prospects = review.reds_prospects(&game.play.history);
    screen.note(text![
        "The chart shows the margin with best play after each move: up for ",
        names.red.clone(),
        ", down for ",
        names.blue.clone(),
        "."
    ]);
    screen.note(match summaries.blue.estimated_moves + summaries.red.estimated_moves {
        0 => "Every figure is proved.".to_owned(),
        estimated => format!("Up to move {estimated} the figures are estimates, and the bars hollow. The rest are proved."),
    });
    screen.file = Some(File {
        name: "review.png",
        description: describe(&prospects, &names),
        bytes: art::chart(&prospects),
    });
    screen.row([
        Button::new("Step through", Intent::TurnReview(game.id, ReviewPage::Move { index: 0 })),
        next_mistake(game, review, 0),
    ]);
    screen
}

/// The board before move `index`, and what that move was worth. `None` if there is no such move.
pub fn step(game: &Game, review: &Review, index: u16, style: Style) -> Option<Screen> {
    let (moves, at) = (game.play.history.moves(), usize::from(index));
    let assessment = *review.assessments(&game.play.history).get(at)?;
    let (names, last) = (names::of(game), moves[..at].last());
    let mut screen =
        Table { board: moves[at].before, last, names: names.clone(), cue: Some("to move") }
            .screen(style);
    let mark = icon(if assessment.cost == 0 { "✅" } else { "⚠️" });
    screen.line(text![
        mark,
        names[assessment.side].clone(),
        " chose ",
        strong(assessment.played.to_string()),
        "."
    ]);
    screen.line(judgement(assessment));
    screen.note(match assessment.before {
        Score::Proved(margin) => {
            format!("Proved: before the move, best play led to {}.", result(margin))
        }
        Score::Estimated(_) => {
            "An estimate: this position was too big to solve in time.".to_owned()
        }
    });

    let back =
        index.checked_sub(1).map_or(Intent::TurnReview(game.id, ReviewPage::Summary), |index| {
            Intent::TurnReview(game.id, ReviewPage::Move { index })
        });
    let next =
        Button::new("Next", Intent::TurnReview(game.id, ReviewPage::Move { index: index + 1 }))
            .enabled_if(at + 1 < moves.len());
    let summary = (index > 0)
        .then(|| Button::new("Summary", Intent::TurnReview(game.id, ReviewPage::Summary)));
    screen.row([Button::new("Back", back), next].into_iter().chain(summary));
    let practise = Button::new("Try from here", Intent::Practise { game: game.id, index })
        .coloured(Colour::Green);
    screen.row([next_mistake(game, review, index + 1), practise]);
    Some(screen.headed(format!("Move {} of {}", at + 1, moves.len())))
}

/// The step of the first mistake at or after `from`.
pub fn mistake(game: &Game, review: &Review, from: u16, style: Style) -> Option<Screen> {
    step(
        game,
        review,
        review.next_mistake(&game.play.history, from.into())?.try_into().ok()?,
        style,
    )
}

fn next_mistake(game: &Game, review: &Review, from: u16) -> Button {
    let has_one = review.next_mistake(&game.play.history, from.into()).is_some();
    Button::new("Next mistake", Intent::TurnReview(game.id, ReviewPage::Mistake { from }))
        .enabled_if(has_one)
}

fn accuracy(Summary { moves, best_moves, given_away, estimated_moves }: Summary) -> String {
    let about = if estimated_moves > 0 { "about " } else { "" };
    format!(
        " · {about}{}% best moves, {} given away",
        100 * best_moves / moves,
        counted(given_away, "stone")
    )
}

fn judgement(made: Assessment) -> String {
    let Assessment { played, best, cost, .. } = made;
    let (about, was) =
        if made.before.is_proved() { ("", "was") } else { ("an estimated ", "looks") };
    if cost == 0 {
        return format!("{played} {was} a best move.");
    }
    let turn = if made.is_decisive() && made.before.is_proved() {
        format!(" and turned {} into {}", kind(made.before.value()), kind(made.after()))
    } else {
        String::new()
    };
    format!("{played} cost {about}{}{turn}. {best} {was} best.", counted(cost, "stone"))
}

fn kind(margin: i8) -> &'static str {
    match margin {
        0 => "a draw",
        1.. => "a win",
        ..0 => "a loss",
    }
}

fn result(margin: i8) -> String {
    if margin == 0 {
        kind(0).to_owned()
    } else {
        format!("{} by {}", kind(margin), margin.unsigned_abs())
    }
}

/// The chart in words, within Discord's 1,024 characters.
fn describe(prospects: &[Score], names: &BySide<Text>) -> String {
    const SPELLS: usize = 9;

    let (mut words, mut moves) = ("Chart of who was ahead with best play.".to_owned(), 0);
    for (count, spell) in
        prospects.chunk_by(|a, b| a.value().signum() == b.value().signum()).enumerate()
    {
        if count == SPELLS {
            return words + " The lead changed again after that.";
        }
        let since = if moves == 0 { "the start".to_owned() } else { format!("move {moves}") };
        let most = spell.iter().map(|score| score.value().unsigned_abs()).max().unwrap_or(0);
        let leader = names[if spell[0].value() > 0 { Side::Red } else { Side::Blue }].plain();
        words += &if most == 0 {
            format!(" Level from {since}.")
        } else {
            format!(" {leader} from {since}, by up to {most}.")
        };
        moves += spell.len();
    }
    words
}
