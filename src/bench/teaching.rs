//! What the coach says of games between rungs.

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};

use crate::app::coach::pages::{PageContent, Reader};
use crate::app::coach::review::ReviewedGame;
use crate::chat::{Language, Member, Timestamp, UserId};
use crate::coach::{self, ValueGate};
use crate::engine::{Engine, Rung};
use crate::game::{Computer, Deal, Game, GameId, GameOptions, Player, Setup};
use crate::rules::{BySide, GameKind, Rulebook, Side};
use crate::settings::BoardStyle;
use crate::view::{self, Block};

/// A reviewed game between two rungs. Blue is called Ann, and is the reader of its pages.
pub struct TrialResult(ReviewedGame);

/// Which game to play, and how thoroughly to review it.
#[derive(Clone, Copy)]
pub struct Trial<'a> {
    /// `oware`, or the name of one of Kalah's rule sets.
    pub rulebook: &'a str,
    /// Blue's rung, and red's.
    pub rungs: [u8; 2],
    /// Whether Kalah starts from a fair start, so that strong rungs do not repeat one game.
    pub is_fair_start: bool,
    /// The review gets one in this many of its usual nodes.
    pub node_divisor: u64,
}

const READER: Reader =
    Reader { user: UserId(1), style: BoardStyle::Emoji, language: Language::English };

impl Trial<'_> {
    /// Plays and reviews one game.
    pub fn run(self, engine: &Engine, seed: u64) -> TrialResult {
        let rng = &mut ChaCha12Rng::seed_from_u64(seed);
        let rulebook: Rulebook = self.rulebook.parse().expect("there is such a game");
        let is_fair = self.is_fair_start && rulebook.kind() == GameKind::Kalah;
        let deal = if is_fair { Deal::Fair } else { Deal::Even };
        let setup = Setup::deal(GameOptions { rulebook, deal, ..GameOptions::default() }, rng);
        let [blue, red] = self.rungs.map(|number| Rung::new(number).expect("there is such a rung"));
        let rungs = BySide { blue, red };
        let ann = Member { id: READER.user, name: "Ann".to_owned() };
        let rival = Player::Computer(Computer::Ladder(red));
        let mut game =
            Game::new(GameId(1), ann, rival, setup.expect("the options fit"), Timestamp(0));

        let history = &mut game.play.history;
        while let Some(pit) = rungs[history.board().mover].choose(history.state(), rng.random()) {
            history.sow(pit).expect("a rung sows legal pits");
        }
        let review =
            coach::review(engine, history, coach::REVIEW_NODES / self.node_divisor, |_| {});
        TrialResult(ReviewedGame { game, review, gate: ValueGate::protecting([]) })
    }
}

impl TrialResult {
    /// The accuracy of each side that had a choice.
    pub fn accuracies(&self) -> Vec<u8> {
        let assessments = self.0.review.assessments(&self.0.game.play.history);
        Side::BOTH.into_iter().filter_map(|side| coach::accuracy(&assessments, side)).collect()
    }

    /// The index of each of blue's questions, and the name of its cause if it has one.
    pub fn questions(&self) -> Vec<(usize, Option<&'static str>)> {
        let cause =
            |index| self.0.review.mistakes.iter().find(|mistake| mistake.index == index)?.cause;
        let questions = self.0.questions(READER.user).into_iter();
        questions.map(|index| (index, cause(index).map(<&str>::from))).collect()
    }

    /// The words of the review's first page.
    pub fn first_page(&self) -> String {
        words(&PageContent::Summary(self.reviewed()))
    }

    /// The position before move `index`, and the review's verdict and reason.
    pub fn verdict(&self, engine: &Engine, index: usize) -> Option<String> {
        let history = &self.0.game.play.history;
        let explained = coach::explain(engine, history, &self.0.review, index, &mut |_| false)?;
        let page = PageContent::Move(self.reviewed(), Box::new(explained));
        Some(format!("{}  {}", history.moves()[index].before.position, words(&page)))
    }

    fn reviewed(&self) -> ReviewedGame {
        let ReviewedGame { game, review, .. } = &self.0;
        ReviewedGame { game: game.clone(), review: review.clone(), gate: ValueGate::protecting([]) }
    }
}

/// The lines of a page, between slashes.
fn words(content: &PageContent) -> String {
    let blocks = view::coach::page(content, READER).blocks;
    let texts = blocks.iter().filter_map(|block| match block {
        Block::Heading(text) | Block::Line(text) | Block::Note(text) => {
            Some(text.plain(READER.language))
        }
        Block::Rows(_) => None,
    });
    Vec::from_iter(texts).join(" / ").replace(['\u{2068}', '\u{2069}'], "")
}
