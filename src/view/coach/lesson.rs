//! The lessons. A lesson's whole state is in its buttons.

use strum::VariantArray;

use super::problem::{self, Stage};
use crate::coach::Lesson;
use crate::game::History;
use crate::rules::Pit;
use crate::settings::Style;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{Button, Colour, Intent, Screen, Text, say};

struct Script {
    title: Text,
    rule: Text,
    task: Text,
    right: Text,
    wrong: Text,
}

/// A lesson before its first move.
pub fn opening(lesson: Lesson, style: Style) -> Screen {
    question(lesson, &lesson.problem().up_to(0), 0, style)
}

/// What comes of sowing `pit` at `step`. `None` if no button offers that.
pub fn outcome(lesson: Lesson, step: u8, pit: Pit, style: Style) -> Option<Screen> {
    let problem = lesson.problem();
    let script = script(lesson);
    if pit != problem.answer(step.into())? {
        let mut tried = problem.up_to(step.into());
        tried.sow(pit).ok()?;
        let mut screen = board(lesson, &tried, Stage::Answered, style);
        screen.line(text![icon("🤔"), sentences([say!("lesson-wrong"), script.wrong])]);
        let again = Button::new(say!("button-try-again"), Intent::Lesson(lesson));
        screen.row([again.coloured(Colour::Blue)]);
        return Some(screen);
    }
    let next = step + 1;
    let history = problem.up_to(usize::from(step) + 1);
    if problem.answer(next.into()).is_some() {
        return Some(question(lesson, &history, next, style));
    }
    let mut screen = board(lesson, &history, Stage::Answered, style);
    screen.line(text![icon("✅"), sentences([say!("lesson-right"), script.right])]);
    let onwards = match lesson.next() {
        Some(next) => Button::new(say!("button-next"), Intent::Lesson(next)),
        None => Button::new(say!("button-play-relaxed"), Intent::PlayRelaxed),
    };
    screen.row([onwards.coloured(Colour::Green)]);
    Some(screen)
}

fn question(lesson: Lesson, history: &History, step: u8, style: Style) -> Screen {
    let mut screen = board(lesson, history, Stage::Asking, style);
    let script = script(lesson);
    if step == 0 {
        // The first lesson explains the board. The others remind only those who cannot see it.
        match (style, lesson) {
            (Style::Emoji, Lesson::Sowing) => screen.line(say!("caption-bearings")),
            (Style::Emoji, _) => {}
            (Style::Text, Lesson::Sowing) => screen.line(say!("lesson-bearings-text")),
            (Style::Text, _) => screen.note(say!("lesson-bearings-text")),
        }
        screen.line(script.rule);
        screen.line(strong(script.task));
    } else {
        screen.line(strong(say!("lesson-again")));
    }
    problem::offer_pits(&mut screen, history, |pit| Intent::LessonTry { lesson, step, pit });
    screen
}

fn board(lesson: Lesson, history: &History, stage: Stage, style: Style) -> Screen {
    let title = say!(
        "lesson-title",
        number = lesson.number(),
        lessons = Lesson::VARIANTS.len(),
        title = script(lesson).title
    );
    let told = problem::since_solvers_move(history);
    problem::board(history, told, stage, style).headed(title)
}

fn script(lesson: Lesson) -> Script {
    match lesson {
        Lesson::Sowing => Script {
            title: say!("lesson-sowing-title"),
            rule: say!("lesson-sowing-rule"),
            task: say!("lesson-sowing-task"),
            right: say!("lesson-sowing-right"),
            wrong: say!("lesson-sowing-wrong"),
        },
        Lesson::ExtraTurn => Script {
            title: say!("lesson-extra-turn-title"),
            rule: say!("lesson-extra-turn-rule"),
            task: say!("lesson-extra-turn-task"),
            right: say!("lesson-extra-turn-right"),
            wrong: say!("lesson-extra-turn-wrong"),
        },
        Lesson::Chaining => Script {
            title: say!("lesson-chaining-title"),
            rule: say!("lesson-chaining-rule"),
            task: say!("lesson-chaining-task"),
            right: say!("lesson-chaining-right"),
            wrong: say!("lesson-chaining-wrong"),
        },
        Lesson::Capture => Script {
            title: say!("lesson-capture-title"),
            rule: say!("lesson-capture-rule"),
            task: say!("lesson-capture-task"),
            right: say!("lesson-capture-right"),
            wrong: say!("lesson-capture-wrong"),
        },
        Lesson::Guarding => Script {
            title: say!("lesson-guarding-title"),
            rule: say!("lesson-guarding-rule"),
            task: say!("lesson-guarding-task"),
            right: say!("lesson-guarding-right"),
            wrong: say!("lesson-guarding-wrong"),
        },
        Lesson::Sweep => Script {
            title: say!("lesson-sweep-title"),
            rule: say!("lesson-sweep-rule"),
            task: say!("lesson-sweep-task"),
            right: say!("lesson-sweep-right"),
            wrong: say!("lesson-sweep-wrong"),
        },
    }
}
