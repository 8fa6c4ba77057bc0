//! The words of each lesson.

use crate::coach::Lesson;
use crate::view::{Text, say};

pub struct LessonText {
    pub title: Text,
    pub rule: Text,
    pub task: Text,
    pub right: Text,
    pub wrong: Text,
}

pub fn script(lesson: Lesson) -> LessonText {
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
