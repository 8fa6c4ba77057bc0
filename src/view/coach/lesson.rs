//! The lessons. A lesson's whole state is in its buttons.

use super::problem::{self, ProblemStage};
use super::script::script;
use crate::coach::Lesson;
use crate::game::History;
use crate::rules::Pit;
use crate::settings::BoardStyle;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, Colour, GameButton, LearnButton, Screen, say, terms};

/// A lesson before its first move.
pub fn opening(lesson: Lesson, style: BoardStyle) -> Screen {
    question(lesson, &lesson.problem().up_to(0), 0, style)
}

/// What comes of sowing `pit` at `step`. `None` if no button offers that.
pub fn outcome(lesson: Lesson, step: u8, pit: Pit, style: BoardStyle) -> Option<Screen> {
    let problem = lesson.problem();
    let script = script(lesson);
    if pit != problem.answer(step.into())? {
        let mut tried = problem.up_to(step.into());
        tried.sow(pit).ok()?;
        let mut screen = board(lesson, &tried, ProblemStage::Answered, style);
        screen.line(text![icon("🤔"), sentences([say!("lesson-wrong"), script.wrong])]);
        let again = Button::new(say!("button-try-again"), LearnButton::Lesson(lesson));
        screen.row([again.coloured(Colour::Blue)]);
        return Some(screen);
    }
    let next = step + 1;
    let history = problem.up_to(usize::from(step) + 1);
    if problem.answer(next.into()).is_some() {
        return Some(question(lesson, &history, next, style));
    }
    let mut screen = board(lesson, &history, ProblemStage::Answered, style);
    screen.line(text![icon("✅"), sentences([say!("lesson-right"), script.right])]);
    let onwards = match lesson.next() {
        Some(next) => Button::new(say!("button-next"), LearnButton::Lesson(next)),
        None => Button::new(say!("button-play-relaxed"), GameButton::PlayRelaxed(lesson.game())),
    };
    screen.row([onwards.coloured(Colour::Green)]);
    Some(screen)
}

fn question(lesson: Lesson, history: &History, step: u8, style: BoardStyle) -> Screen {
    let mut screen = board(lesson, history, ProblemStage::Asking, style);
    let script = script(lesson);
    if step == 0 {
        // The first lesson explains the board. The others remind only those who cannot see it.
        let in_words = say!("lesson-bearings-text", game = lesson.game());
        match (style, lesson.number()) {
            (BoardStyle::Emoji, 1) => screen.line(say!("caption-bearings")),
            (BoardStyle::Emoji, _) => {}
            (BoardStyle::Text, 1) => screen.line(in_words),
            (BoardStyle::Text, _) => screen.note(in_words),
        }
        screen.line(script.rule);
        screen.line(strong(script.task));
    } else {
        screen.line(strong(say!("lesson-again")));
    }
    problem::offer_pits(&mut screen, history, |pit| LearnButton::Try(lesson, step, pit));
    screen
}

fn board(lesson: Lesson, history: &History, stage: ProblemStage, style: BoardStyle) -> Screen {
    let title = say!(
        "lesson-title",
        number = lesson.number(),
        lessons = Lesson::course(lesson.game()).len(),
        title = script(lesson).title
    );
    let told = problem::since_solvers_move(history);
    problem::board(history, told, stage, style).with_heading(terms::titled(title, lesson.game()))
}
