//! The lessons. A lesson's whole state is in its buttons.

use super::problem::{self, ProblemStage};
use crate::coach::Lesson;
use crate::game::History;
use crate::rules::Pit;
use crate::settings::BoardStyle;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, Colour, GameButton, LearnButton, Screen, Text, say, terms};

/// A lesson before its first move.
pub fn opening(lesson: Lesson, style: BoardStyle) -> Screen {
    question(lesson, &lesson.problem().up_to(0), 0, style)
}

/// The screen after the user sows `pit` at `step`. `None` if no button offers that.
pub fn outcome(lesson: Lesson, step: u8, pit: Pit, style: BoardStyle) -> Option<Screen> {
    let problem = lesson.problem();
    let words = text_of(lesson);
    if pit != problem.answer(step.into())? {
        let mut tried = problem.up_to(step.into());
        tried.sow(pit).ok()?;
        let mut screen = board(lesson, &tried, ProblemStage::Answered, style);
        screen.line(text![icon("🤔"), sentences([say!("lesson-wrong"), words.wrong])]);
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
    screen.line(text![icon("✅"), sentences([say!("lesson-right"), words.right])]);
    let forward = match lesson.next() {
        Some(next) => Button::new(say!("button-next"), LearnButton::Lesson(next)),
        None => Button::new(say!("button-play-relaxed"), GameButton::PlayRelaxed(lesson.game())),
    };
    screen.row([forward.coloured(Colour::Green)]);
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
    screen
}

fn board(lesson: Lesson, history: &History, stage: ProblemStage, style: BoardStyle) -> Screen {
    let title = say!(
        "lesson-title",
        number = lesson.number(),
        lessons = Lesson::course(lesson.game()).len(),
        title = text_of(lesson).title
    );
    let description = problem::since_solvers_move(history);
    problem::board(history, description, stage, style)
        .with_heading(terms::titled(title, lesson.game()))
}

pub struct LessonText {
    pub title: Text,
    pub rule: Text,
    pub task: Text,
    pub right: Text,
    pub wrong: Text,
}

pub fn text_of(lesson: Lesson) -> LessonText {
    match lesson {
        Lesson::Sowing => LessonText {
            title: say!("lesson-sowing-title"),
            rule: say!("lesson-sowing-rule"),
            task: say!("lesson-sowing-task"),
            right: say!("lesson-sowing-right"),
            wrong: say!("lesson-sowing-wrong"),
        },
        Lesson::ExtraTurn => LessonText {
            title: say!("lesson-extra-turn-title"),
            rule: say!("lesson-extra-turn-rule"),
            task: say!("lesson-extra-turn-task"),
            right: say!("lesson-extra-turn-right"),
            wrong: say!("lesson-extra-turn-wrong"),
        },
        Lesson::Chaining => LessonText {
            title: say!("lesson-chaining-title"),
            rule: say!("lesson-chaining-rule"),
            task: say!("lesson-chaining-task"),
            right: say!("lesson-chaining-right"),
            wrong: say!("lesson-chaining-wrong"),
        },
        Lesson::Capture => LessonText {
            title: say!("lesson-capture-title"),
            rule: say!("lesson-capture-rule"),
            task: say!("lesson-capture-task"),
            right: say!("lesson-capture-right"),
            wrong: say!("lesson-capture-wrong"),
        },
        Lesson::Guarding => LessonText {
            title: say!("lesson-guarding-title"),
            rule: say!("lesson-guarding-rule"),
            task: say!("lesson-guarding-task"),
            right: say!("lesson-guarding-right"),
            wrong: say!("lesson-guarding-wrong"),
        },
        Lesson::Sweep => LessonText {
            title: say!("lesson-sweep-title"),
            rule: say!("lesson-sweep-rule"),
            task: say!("lesson-sweep-task"),
            right: say!("lesson-sweep-right"),
            wrong: say!("lesson-sweep-wrong"),
        },
        Lesson::Seeds => LessonText {
            title: say!("lesson-seeds-title"),
            rule: say!("lesson-seeds-rule"),
            task: say!("lesson-seeds-task"),
            right: say!("lesson-seeds-right"),
            wrong: say!("lesson-seeds-wrong"),
        },
        Lesson::TwosAndThrees => LessonText {
            title: say!("lesson-twos-title"),
            rule: say!("lesson-twos-rule"),
            task: say!("lesson-twos-task"),
            right: say!("lesson-twos-right"),
            wrong: say!("lesson-twos-wrong"),
        },
        Lesson::Run => LessonText {
            title: say!("lesson-run-title"),
            rule: say!("lesson-run-rule"),
            task: say!("lesson-run-task"),
            right: say!("lesson-run-right"),
            wrong: say!("lesson-run-wrong"),
        },
        Lesson::Lap => LessonText {
            title: say!("lesson-lap-title"),
            rule: say!("lesson-lap-rule"),
            task: say!("lesson-lap-task"),
            right: say!("lesson-lap-right"),
            wrong: say!("lesson-lap-wrong"),
        },
        Lesson::Feeding => LessonText {
            title: say!("lesson-feeding-title"),
            rule: say!("lesson-feeding-rule"),
            task: say!("lesson-feeding-task"),
            right: say!("lesson-feeding-right"),
            wrong: say!("lesson-feeding-wrong"),
        },
        Lesson::GrandSlam => LessonText {
            title: say!("lesson-slam-title"),
            rule: say!("lesson-slam-rule"),
            task: say!("lesson-slam-task"),
            right: say!("lesson-slam-right"),
            wrong: say!("lesson-slam-wrong"),
        },
    }
}
