//! The lessons. A lesson's whole state is in its buttons.

use super::problem::{self, ProblemStage};
use crate::coach::{Course, Lesson};
use crate::game::{GameId, History};
use crate::rules::{GameKind, Pit};
use crate::settings::BoardStyle;
use crate::view::text::{icon, sentences, strong, text};
use crate::view::{
    Button, Choice, Colour, GameButton, LearnButton, PhraseArgument, PickerButton, Screen,
    SelectKind, Text, say,
};

/// A lesson before its first move.
pub fn opening(lesson: Lesson, finished: &[Lesson], style: BoardStyle) -> Screen {
    let mut screen = question(lesson, &lesson.problem().up_to(0), 0, style);
    screen.note(progress(lesson.game(), finished));
    screen
}

/// Every lesson of a game, with a tick for each that is finished.
pub fn list(game: GameKind, finished: &[Lesson]) -> Screen {
    let ticked = |lesson: Lesson| {
        let tick = if finished.contains(&lesson) { " ✅" } else { "" };
        text![format!("{} · ", lesson.number()), text_of(lesson).title, tick]
    };
    let mut screen = Screen::default();
    screen.heading(text![icon("🎓"), progress(game, finished)]);
    let mut choices = Vec::new();
    for course in Course::all_of(game) {
        screen.line(strong(course_name(course)));
        for &lesson in course.lessons() {
            screen.line(ticked(lesson));
            let choice = Choice::new(ticked(lesson), LearnButton::Lesson(lesson));
            choices.push(choice.described(course_name(course)));
        }
    }
    screen.select(say!("lessons-pick"), SelectKind::Choices(choices));
    screen.row(Button::game_tabs(game, LearnButton::List).chain([Button::menu()]));
    screen
}

fn progress(game: GameKind, finished: &[Lesson]) -> Text {
    let finished = finished.iter().filter(|lesson| lesson.game() == game).count();
    say!("lessons-finished", finished, lessons = Lesson::all_of(game).count())
}

fn course_name(course: Course) -> Text {
    say!("course-name", course = PhraseArgument::Case(course.into()))
}

/// The screen after the user sows `pit` at `step`. `None` if no button offers that. The last
/// lesson on the rules leads back to the user's `open_game`, or else to a new one.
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
    screen.row(ways_forward(lesson, open_game));
    screen.row(ways_out(lesson));
    Some(screen)
}

/// The buttons after a finished lesson. The first is the likeliest.
fn ways_forward(lesson: Lesson, open_game: Option<GameId>) -> Vec<Button> {
    let mut buttons = Vec::new();
    if lesson.ends_introduction() {
        let level = say!("level-relaxed");
        buttons.push(match open_game {
            Some(game) => Button::new(say!("button-continue"), GameButton::Show(game)),
            None => Button::new(
                say!("button-play-level", level),
                GameButton::PlayRelaxed(lesson.game()),
            ),
        });
    }
    buttons.push(match lesson.next() {
        Some(next) => Button::new(say!("button-next"), LearnButton::Lesson(next)),
        None => Button::new(say!("button-new-game"), PickerButton::NewGame),
    });
    buttons[0].colour = Colour::Green;
    buttons
}

fn ways_out(lesson: Lesson) -> [Button; 2] {
    [Button::new(say!("button-lessons"), LearnButton::List(lesson.game())), Button::menu()]
}

fn question(lesson: Lesson, history: &History, step: u8, style: BoardStyle) -> Screen {
    let mut screen = board(lesson, history, ProblemStage::Asking, style);
    let words = text_of(lesson);
    if step == 0 {
        // A course's first lesson explains the board. Later ones repeat that only on the text board.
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
    screen.row(ways_out(lesson));
    screen
}

fn board(lesson: Lesson, history: &History, stage: ProblemStage, style: BoardStyle) -> Screen {
    let lessons = lesson.course().lessons().len();
    let title = text_of(lesson).title;
    let heading = say!("lesson-title", number = lesson.number(), lessons, title);
    let description = problem::since_solvers_move(history);
    let heading = match lesson.course() {
        Course::KalahRules => heading,
        course => text![heading, " · ", course_name(course)],
    };
    problem::board(history, description, stage, style).with_heading(heading)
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
        Lesson::Opening => lesson_text!("opening"),
        Lesson::Counting => lesson_text!("counting"),
        Lesson::Order => lesson_text!("order"),
        Lesson::SetUp => lesson_text!("set-up"),
        Lesson::Danger => lesson_text!("danger"),
        Lesson::Reserve => lesson_text!("reserve"),
        Lesson::Starving => lesson_text!("starving"),
        Lesson::Ending => lesson_text!("ending"),
        Lesson::Relay => lesson_text!("relay"),
        Lesson::RoundTrip => lesson_text!("round-trip"),
        Lesson::Spoiling => lesson_text!("spoiling"),
        Lesson::Seeds => lesson_text!("seeds"),
        Lesson::TwosAndThrees => lesson_text!("twos"),
        Lesson::Run => lesson_text!("run"),
        Lesson::Lap => lesson_text!("lap"),
        Lesson::Feeding => lesson_text!("feeding"),
        Lesson::GrandSlam => lesson_text!("slam"),
        Lesson::WeakPits => lesson_text!("weak-pits"),
        Lesson::DoubleThreat => lesson_text!("double-threat"),
        Lesson::BigPit => lesson_text!("big-pit"),
        Lesson::SpareMoves => lesson_text!("spare-moves"),
    }
}
