//! A typed position: its board, its best turn, and each pit's value.

use super::parts;
use crate::app::Refusal;
use crate::app::coach::pages::{LineOrigin, LineSpec, PageRequest, Reader};
use crate::coach::{
    Analysis, AnalysisPosition, AnalysisStage, BadMove, MAX_DESCRIBED_SOWINGS,
    MAX_TRANSCRIPT_LENGTH, Reading, TranscriptError,
};
use crate::engine::{Scale, Score};
use crate::excerpt::excerpt;
use crate::game::{History, Move};
use crate::rules::{NotationError, Position, Rulebook};
use crate::settings::BoardStyle;
use crate::view::board::board_view::Marks;
use crate::view::board::caption::Caption;
use crate::view::board::{board_view, narration, reason};
use crate::view::terms::{self, Detail};
use crate::view::text::{icon, sentences, text};
use crate::view::{Button, ReviewButton, Screen, Span, Text, notice, say, scores};

/// Shows the board while the search starts, so the user sees at once how the position was read.
pub fn progress(root: AnalysisPosition, reader: Reader) -> Screen {
    let (mut screen, mut caption) = board(root, Marks::After(&[]), reader);
    caption.must_show(text![icon("🔎"), say!("analysis-searching")]);
    caption.add_to(&mut screen);
    screen
}

pub fn screen(analysis: &Analysis, stage: AnalysisStage, reader: Reader) -> Screen {
    let Analysis { root, values, turn, .. } = analysis;
    let pits = turn.pits();
    let marks = pits.first().map_or(Marks::After(&[]), |&best| Marks::Chosen(best));
    let (mut screen, mut caption) = board(*root, marks, reader);
    caption.must_show(best_turn(analysis));
    let mut outlook = scores::outlook(analysis.score, Scale::of(turn.kind()));
    if stage == AnalysisStage::Improving {
        outlook.push(text![" · ", say!("analysis-searching")]);
    }
    caption.must_show(outlook);
    caption.add_to(&mut screen);
    if reader.style == BoardStyle::Text {
        screen.note(parts::legend(parts::colours().blue, values, turn.kind()));
    }

    let origin = LineOrigin::Position(*root);
    parts::offer_pits(&mut screen, root.start().board(), values, |pit| {
        let line = LineSpec { origin, pits: vec![pit] };
        match stage {
            AnalysisStage::Improving => PageRequest::ExploreInNewMessage(line),
            AnalysisStage::Final => PageRequest::Explore(line),
        }
    });
    screen.row([reason::show_me(origin, pits)]);
    screen
}

/// Adds a button for each other reading of the text that `root` was read from.
pub fn offer_readings(screen: &mut Screen, root: AnalysisPosition, readings: &[Reading]) {
    let others = other_positions(root, readings);
    if !others.is_empty() {
        screen.note(say!("analysis-misread"));
    }
    screen.row(
        others.into_iter().map(|(label, other)| Button::new(label, ReviewButton::Analyse(other))),
    );
}

/// The readings' names and positions, without those that change nothing or cannot be played.
pub(in crate::view) fn other_positions(
    root: AnalysisPosition,
    readings: &[Reading],
) -> Vec<(Text, AnalysisPosition)> {
    let mut others: Vec<(Text, AnalysisPosition)> = Vec::new();
    for &reading in readings {
        let other = AnalysisPosition { position: reading.of(root.position), ..root };
        let is_new = other != root && others.iter().all(|&(_, listed)| listed != other);
        if is_new && !other.rulebook.is_over(other.position) {
            let label = match reading {
                Reading::Reversed => say!("button-reversed"),
                Reading::StoresLast => say!("button-stores-last"),
            };
            others.push((label, other));
        }
    }
    others
}

/// The last board of a typed game, where there is nothing left to analyse.
pub fn finished(game: &History, reader: Reader) -> Screen {
    let names = parts::colours();
    let mut screen = parts::board_after(game, Marks::After(game.last_turn()), &names, reader.style);
    screen.line(board_view::score(game.board(), &names));
    screen.line(say!("line-over"));
    let before =
        game.moves().last().map(|last| ReviewButton::Analyse(AnalysisPosition::of(last.before)));
    let back = before.map(|intent| Button::new(say!("button-back"), intent));
    screen.row(back.into_iter().chain([Button::menu()]));
    screen.in_language(reader.language)
}

/// Why a text cannot be analysed, and how to type one that can.
pub fn unreadable(error: &TranscriptError) -> Screen {
    let with_advice = |cause: Text| Screen::with_line(sentences([cause, say!("line-how")]));
    let refused = |refusal| Screen::with_line(notice::reason(refusal));
    match *error {
        TranscriptError::TooLong => {
            Screen::with_line(say!("line-too-long", most = MAX_TRANSCRIPT_LENGTH))
        }
        TranscriptError::Notation(ref cause) => not_a_position(cause),
        TranscriptError::Choices(refusal) => refused(Refusal::Game(refusal)),
        TranscriptError::Unplayable(cause) => refused(Refusal::Unplayable(cause)),
        TranscriptError::OtherRules(rulebook) => {
            Screen::with_line(say!("line-other-rules", rules = rules_name(rulebook)))
        }
        TranscriptError::Illegal(BadMove { number, letter, rulebook }) => with_advice(say!(
            "line-illegal",
            number,
            letter = letter.to_string(),
            rules = rules_name(rulebook)
        )),
        TranscriptError::WrongPlayer(BadMove { number, letter, rulebook }) => with_advice(say!(
            "line-wrong-player",
            number,
            letter = letter.to_string(),
            rules = rules_name(rulebook)
        )),
    }
}

fn rules_name(rulebook: Rulebook) -> Text {
    terms::unusual_rules(rulebook, Detail::Brief).unwrap_or(say!("caption-standard"))
}

fn not_a_position(error: &NotationError) -> Screen {
    let most = Position::MAX_STONES;
    let mut screen = Screen::with_line(match error {
        NotationError::Rows(count) => say!("notation-rows", count = *count),
        NotationError::Counts(count) => say!("notation-counts", count = *count),
        NotationError::Count(typed) if typed.is_empty() => say!("notation-blank"),
        NotationError::Count(typed) => {
            say!("notation-count", typed = Span::Typed(excerpt(typed)), most)
        }
        NotationError::Total(stones) => say!("notation-total", stones = *stones, most),
    });
    screen.line(say!("notation-how"));
    screen.line(Position::EXAMPLE);
    screen
}

fn board(root: AnalysisPosition, marks: Marks<'_>, reader: Reader) -> (Screen, Caption) {
    let screen = parts::board_after(&root.start(), marks, &parts::colours(), reader.style);
    let mut caption = Caption::new(Caption::PRIVATE_LINES, reader.language);
    caption.must_show(text![say!("analysis-you"), " · ", rules_name(root.rulebook)]);
    if let Some(feeding) = narration::feeding(root.start().board(), Detail::Brief) {
        caption.must_show(feeding);
    }
    (screen.in_language(reader.language), caption)
}

fn best_turn(analysis: &Analysis) -> Text {
    let moves = analysis.turn.moves();
    let pits = letters(moves);
    let turn = match analysis.score {
        Score::Proved(_) => say!("analysis-turn", pits),
        // Oware is searched only once, so the wording does not promise a better result.
        Score::Estimated(_) if Scale::of(analysis.turn.kind()) == Scale::Chance => {
            say!("analysis-turn-estimated", pits)
        }
        Score::Estimated(_) => say!("analysis-turn-so-far", pits),
    };
    let capture = moves.last().and_then(|last| last.sowing.capture);
    match (capture, analysis.banked()) {
        (Some(capture), _) => sentences([turn, say!("analysis-captures", stones = capture.stones)]),
        (None, 0) => turn,
        (None, stones) => sentences([turn, say!("analysis-banks", stones)]),
    }
}

/// Lists a turn's pits. A long turn is grouped in fours, so that a reader keeps their place.
fn letters(moves: &[Move]) -> String {
    if moves.len() <= MAX_DESCRIBED_SOWINGS {
        return narration::letters(moves, ", ");
    }
    let groups =
        moves.chunks(MAX_DESCRIBED_SOWINGS).map(|group| narration::letters(group, "\u{a0}"));
    Vec::from_iter(groups).join(", ")
}
