//! A mistake as a question, and what follows each answer.

use super::{explanation, judgement, parts, problem};
use crate::app::coach::pages::{PageRequest, Reader, ReviewPage};
use crate::app::coach::questions::{QuestionFeedback, QuestionPage, QuestionSeries, QuestionStep};
use crate::coach::{
    Assessment, MAX_SAVED_MISTAKES, Question, Reason, SavedMistake, Setback, Solution,
};
use crate::settings::BoardStyle;
use crate::view::board::board_view::{BoardView, Marks};
use crate::view::board::reason::{self, PitOwners};
use crate::view::board::{board_view, narration};
use crate::view::terms::Detail;
use crate::view::text::{icon, joined, sentences, text};
use crate::view::{Button, Colour, RecordButton, ReviewButton, Screen, Span, Text, say, terms};

pub fn screen(page: &QuestionPage, reader: Reader) -> Screen {
    let mistake = page.question.mistake;
    let owners = &parts::owners(&page.game, mistake, reader);
    let screen = match &page.feedback {
        QuestionFeedback::Asking => asking(page, owners),
        QuestionFeedback::Wrong(setback) => wrong(page, setback, owners),
        QuestionFeedback::Right(solution) => {
            let pit = owners.pit(mistake.side, solution.pit);
            let played = owners.pit(mistake.side, mistake.played);
            solved(page, text![icon("✅"), say!("question-right", pit, played)], solution, owners)
        }
        QuestionFeedback::GivenUp(solution) => {
            let best = judgement::best_pit(Assessment { best: solution.pit, ..mistake }, owners);
            solved(page, text![icon("💡"), best], solution, owners)
        }
    };
    // A saved mistake may be from any game, and the boards of all games look alike.
    let rules = terms::unusual_rules(page.question.start.setup().rulebook, Detail::Brief);
    screen.with_heading(joined([title(page)].into_iter().chain(rules), " · "))
}

/// The page of `My mistakes` when none of those that are `saved` is due.
pub fn none_due(saved: &[SavedMistake], reader: Reader) -> Screen {
    let mut screen = Screen { style: reader.style, ..Screen::default() };
    match saved.first() {
        None => screen.line(text![icon("🔁"), say!("saved-none")]),
        Some(next) => {
            let time = Span::Time(next.repetition.due.start());
            screen.line(text![icon("🔁"), say!("saved-done", time)]);
        }
    }
    screen.note(say!("saved-about", saved = saved.len(), most = MAX_SAVED_MISTAKES));
    screen.row([Button::new(say!("button-history"), RecordButton::History(0)), Button::menu()]);
    screen
}

fn asking(page: &QuestionPage, owners: &PitOwners) -> Screen {
    let Question { start, mistake, .. } = &page.question;
    let mut screen = parts::board_before(&page.game, mistake.index, None, owners.style);
    if owners.style == BoardStyle::Emoji {
        screen.line(board_view::score(start.board(), &owners.names));
    }
    let pit = owners.pit(mistake.side, mistake.played);
    screen.line(say!("question-ask", number = mistake.index + 1, pit));
    if let Some(feeding) = narration::feeding(start.board(), Detail::Brief) {
        screen.line(feeding);
    }
    problem::offer_pits(&mut screen, start, |pit| {
        ReviewButton::Page(request(page, QuestionStep::Try(pit)))
    });
    screen.row([give_up(page), way_out(page)]);
    screen
}

/// The board after the wrong pit and the opponent's reply.
fn wrong(page: &QuestionPage, setback: &Setback, owners: &PitOwners) -> Screen {
    let Setback { attempt, line, reason } = setback;
    let marks = Marks::After(line.last_turn());
    let mut screen = BoardView { board: line.board(), marks, names: &owners.names, cue: None }
        .screen(owners.style);
    for description in line.turns().filter_map(|turn| narration::turn(turn, &owners.names)) {
        screen.line(description);
    }
    if let Some(ending) =
        line.moves().last().and_then(|last| narration::ending(last, &owners.names))
    {
        screen.line(ending);
    }
    let why = reason.as_ref().map(|reason| reason::sentence(reason, owners));
    let verdict = [say!("question-wrong")].into_iter().chain(why);
    screen.line(text![icon("❌"), sentences(verdict)]);
    screen.note(judgement::cost(*attempt, owners));

    let again = parts::button(say!("button-try-again"), request(page, QuestionStep::Ask));
    let show_me = parts::show_me(&page.game, attempt.index, reason.as_ref(), attempt.played);
    screen.row([again.coloured(Colour::Blue), show_me]);
    screen.row([give_up(page), way_out(page)]);
    screen
}

/// The question's own board again, so that the reader can count the reason out on it.
fn solved(page: &QuestionPage, verdict: Text, solution: &Solution, owners: &PitOwners) -> Screen {
    let Solution { pit, explanation } = solution;
    let reason = explanation.as_ref().map(|found| &found.reason);
    let mistake = page.question.mistake;
    let mut screen = parts::board_before(&page.game, mistake.index, Some(*pit), owners.style);
    let other_best = reason.map(Reason::better_pit).filter(|best| best != pit);
    let other_best =
        other_best.map(|best| judgement::best_pit(Assessment { best, ..mistake }, owners));
    screen.line(sentences([verdict].into_iter().chain(other_best)));
    if let Some(found) = explanation {
        explanation::add(&mut screen, found, owners);
    }
    screen.note(judgement::cost(mistake, owners));

    let show_me = parts::show_me(&page.game, mistake.index, reason, *pit);
    let next = next_question(page)
        .map(|next| parts::button(say!("button-next"), next).coloured(Colour::Green));
    screen.row(next.into_iter().chain([show_me]));
    screen.row([way_out(page)]);
    screen
}

fn title(page: &QuestionPage) -> Text {
    match &page.series {
        QuestionSeries::Game(indexes) => {
            let earlier = indexes.iter().take_while(|&&index| index != page.question.mistake.index);
            say!("question-title", number = earlier.count() + 1, count = indexes.len())
        }
        &QuestionSeries::Saved { due } => say!("saved-title", due),
    }
}

fn request(page: &QuestionPage, step: QuestionStep) -> PageRequest {
    let index = page.question.mistake.index as u16;
    let review_page = match page.series {
        QuestionSeries::Game(_) => ReviewPage::Question { index, step },
        QuestionSeries::Saved { .. } => ReviewPage::SavedMistake { index, step },
    };
    PageRequest::Review(page.game.id, review_page)
}

fn next_question(page: &QuestionPage) -> Option<PageRequest> {
    match &page.series {
        QuestionSeries::Game(indexes) => {
            let mut from_this =
                indexes.iter().skip_while(|&&index| index != page.question.mistake.index);
            Some(PageRequest::Review(page.game.id, ReviewPage::asking(*from_this.nth(1)?)))
        }
        QuestionSeries::Saved { .. } => Some(PageRequest::NextSavedMistake),
    }
}

fn give_up(page: &QuestionPage) -> Button {
    parts::button(say!("button-answer"), request(page, QuestionStep::GiveUp))
}

fn way_out(page: &QuestionPage) -> Button {
    match page.series {
        QuestionSeries::Game(_) => {
            parts::review_button(&page.game, say!("button-summary"), ReviewPage::Summary)
        }
        QuestionSeries::Saved { .. } => Button::menu(),
    }
}
