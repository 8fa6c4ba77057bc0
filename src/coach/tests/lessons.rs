//! Each lesson's answer, checked against the rules and the engine.

use strum::VariantArray;

use crate::coach::{Course, Lesson, PitValues};
use crate::engine::Scale;
use crate::engine::testing::ENGINE;
use crate::rules::{Sowing, State, Then};

#[test]
fn no_answer_is_a_mistake_and_in_strategy_every_other_pit_is() {
    for &lesson in Lesson::VARIANTS {
        let problem = lesson.problem();
        let min_cost = Scale::of(lesson.game()).min_mistake_cost();
        for step in 0..problem.steps().count() {
            let so_far = problem.up_to(step);
            assert_eq!(lesson.course().rulebook().ensure_playable(so_far.board().position), Ok(()));
            let values = PitValues::at(&ENGINE, so_far.state(), &mut |_| true);
            let best = values.best().unwrap().1.value();
            let sound =
                values.0.iter().filter(|(_, score)| best.abs_diff(score.value()) < min_cost);
            let sound = Vec::from_iter(sound.map(|&(pit, _)| pit));
            assert!(sound.contains(&problem.answer(step).unwrap()), "{lesson}: {values:?}");
            assert!(sound.len() == 1 || lesson.course().is_introduction(), "{lesson}: {values:?}");
        }
    }
}

/// Whether a first sowing, which leads to `next`, does what the lesson's task asks.
fn does_task(lesson: Lesson, start: &State, sowing: &Sowing, next: &State) -> bool {
    let mut replies = next.sowings().map(|(reply, _)| reply);
    let goes_again = sowing.then == Then::Again;
    let captured = sowing.capture.map_or(0, |capture| capture.stones);
    let in_their_row = sowing.board.opponent().in_pits();
    let feeds = in_their_row > start.position().opponent().in_pits();
    match lesson {
        Lesson::Sowing => sowing.board.mover().store() > 0,
        Lesson::ExtraTurn | Lesson::Opening | Lesson::Relay => goes_again,
        Lesson::Chaining | Lesson::Counting | Lesson::RoundTrip | Lesson::Order => {
            goes_again && replies.any(|reply| reply.then == Then::Again)
        }
        Lesson::Ending => goes_again && replies.all(|reply| reply.then == Then::Again),
        Lesson::SetUp => goes_again && replies.any(|reply| reply.capture.is_some()),
        Lesson::Capture | Lesson::TwosAndThrees | Lesson::Lap | Lesson::GrandSlam => captured > 0,
        Lesson::Guarding | Lesson::WeakPits => replies.all(|reply| reply.capture.is_none()),
        Lesson::Danger => replies.all(|reply| reply.capture.is_none_or(|taken| taken.stones < 9)),
        Lesson::Sweep => replies.all(|reply| reply.then == Then::Over),
        Lesson::Reserve | Lesson::Starving | Lesson::SpareMoves => !feeds,
        Lesson::Spoiling => replies.all(|reply| reply.then != Then::Again),
        Lesson::Seeds => feeds,
        Lesson::Run => captured == 7,
        Lesson::Feeding => in_their_row == 1,
        Lesson::DoubleThreat => next
            .sowings()
            .all(|(_, later)| later.sowings().any(|(follow_up, _)| follow_up.capture.is_some())),
        Lesson::BigPit => sowing.board.mover().counts()[5] > start.position().mover().counts()[5],
    }
}

#[test]
fn only_the_answer_does_what_is_asked() {
    for &lesson in Course::VARIANTS.iter().flat_map(|course| course.lessons()) {
        let problem = lesson.problem();
        let start = problem.up_to(0).state().clone();
        let fitting =
            start.sowings().filter(|(sowing, next)| does_task(lesson, &start, sowing, next));
        let fitting = Vec::from_iter(fitting.map(|(sowing, _)| Some(sowing.pit)));
        assert_eq!(fitting, [problem.answer(0)], "{lesson}");
    }
}
