//! The lessons. A lesson's whole state is in its buttons.

use super::problem::{self, ProblemStage};
use crate::coach::Lesson;
use crate::engine::Level;
use crate::game::{GameId, History};
use crate::rules::Pit;
use crate::settings::BoardStyle;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, Colour, GameButton, LearnButton, Screen, Text, say, terms};

/// A lesson before its first move.
pub fn opening(lesson: Lesson, style: BoardStyle) -> Screen {
    question(lesson, &lesson.problem().up_to(0), 0, style)
}

/// The screen after the user sows `pit` at `step`. `None` if no button offers that. The last
/// lesson leads back to the user's `open_game`, or else to a new one.
pub fn outcome(
    lesson: Lesson,
    step: u8,
    pit: Pit,
    style: BoardStyle,
    open_game: Option<GameId>,
) -> Option<Screen> {
    let problem = lesson.problem();
    let words = text_of(lesson);
    if pit != problem.answer(step.into())? {
        let mut tried = problem.up_to(step.into());
        tried.sow(pit).ok()?;
        let mut screen = board(lesson, &tried, ProblemStage::Answered, style);
        screen.line(text![icon("🤔"), sentences([say!("lesson-wrong"), words.wrong])]);
        let again = Button::new(say!("button-try-again"), LearnButton::Lesson(lesson));
        screen.row([again.coloured(Colour::Blue), Button::menu()]);
        return Some(screen);
    }
    let next = step + 1;
    let history = problem.up_to(usize::from(step) + 1);
    if problem.answer(next.into()).is_some() {
        return Some(question(lesson, &history, next, style));
    }
    let mut screen = board(lesson, &history, ProblemStage::Answered, style);
    screen.line(text![icon("✅"), sentences([say!("lesson-right"), words.right])]);
    let forward = match (lesson.next(), open_game) {
        (Some(next), _) => Button::new(say!("button-next"), LearnButton::Lesson(next)),
        (None, Some(game)) => Button::new(say!("button-continue"), GameButton::Show(game)),
        (None, None) => {
            let level = terms::level(Level::Relaxed, lesson.game());
            Button::new(say!("button-play-level", level), GameButton::PlayRelaxed(lesson.game()))
        }
    };
    screen.row([forward.coloured(Colour::Green), Button::menu()]);
    Some(screen)
}

fn question(lesson: Lesson, history: &History, step: u8, style: BoardStyle) -> Screen {
    let mut screen = board(lesson, history, ProblemStage::Asking, style);
    let words = text_of(lesson);
    if step == 0 {
        // The first lesson explains the board. Later ones repeat that only on the text board.
        let in_words = say!("lesson-bearings-text", game = lesson.game());
        match (style, lesson.number()) {
            (BoardStyle::Emoji, 1) => screen.line(say!("caption-bearings")),
            (BoardStyle::Emoji, _) => {}
            (BoardStyle::Text, 1) => screen.line(in_words),
            (BoardStyle::Text, _) => screen.note(in_words),
        }
        screen.line(words.rule);
        screen.line(strong(words.task));
    } else {
        screen.line(strong(say!("lesson-again")));
    }
    problem::offer_pits(&mut screen, history, |pit| LearnButton::Try(lesson, step, pit));

    let other_games = terms::other_games(lesson.game()).filter(|_| lesson.number() == 1);
    let other_courses = other_games.map(|game| {
        let label = say!("button-learn-other", game = terms::game(game));
        Button::new(label, LearnButton::Lesson(Lesson::course(game)[0]))
    });
    screen.row(other_courses.chain([Button::menu()]));
    screen
}

fn board(lesson: Lesson, history: &History, stage: ProblemStage, style: BoardStyle) -> Screen {
    let lessons = Lesson::course(lesson.game()).len();
    let title = text_of(lesson).title;
    let heading = say!("lesson-title", number = lesson.number(), lessons, title);
    let description = problem::since_solvers_move(history);
    problem::board(history, description, stage, style)
        .with_heading(terms::titled(heading, lesson.game()))
}

pub struct LessonText {
    pub title: Text,
    pub rule: Text,
    pub task: Text,
    pub right: Text,
    pub wrong: Text,
}

/// The phrases `lesson-<name>-title`, `lesson-<name>-rule` and so on.
macro_rules! lesson_text {
    ($name:literal) => {
        LessonText {
            title: say!(concat!("lesson-", $name, "-title")),
            rule: say!(concat!("lesson-", $name, "-rule")),
            task: say!(concat!("lesson-", $name, "-task")),
            right: say!(concat!("lesson-", $name, "-right")),
            wrong: say!(concat!("lesson-", $name, "-wrong")),
        }
    };
}

pub fn text_of(lesson: Lesson) -> LessonText {
    match lesson {
        Lesson::Sowing => lesson_text!("sowing"),
        Lesson::ExtraTurn => lesson_text!("extra-turn"),
        Lesson::Chaining => lesson_text!("chaining"),
        Lesson::Capture => lesson_text!("capture"),
        Lesson::Guarding => lesson_text!("guarding"),
        Lesson::Sweep => lesson_text!("sweep"),
        Lesson::Seeds => lesson_text!("seeds"),
        Lesson::TwosAndThrees => lesson_text!("twos"),
        Lesson::Run => lesson_text!("run"),
        Lesson::Lap => lesson_text!("lap"),
        Lesson::Feeding => lesson_text!("feeding"),
        Lesson::GrandSlam => lesson_text!("slam"),
    }
}
