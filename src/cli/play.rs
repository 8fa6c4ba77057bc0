//! `mancala play`: the bot's use cases, database and wording, in a terminal.

use std::time::Duration;

use super::console::Console;
use super::pages::Browser;
use super::{GameArgs, chosen_language, named};
use crate::app::coach::{hint, pages};
use crate::app::play::computer::Extent;
use crate::app::play::start::Opponent;
use crate::app::play::tap::TapOutcome;
use crate::app::play::{computer, games, resume, tap};
use crate::app::{self, Caller, Context, GameView, Presentation, Tap};
use crate::chat::{Language, Member, Rights, UserId};
use crate::game::{
    Action, Deal, Difficulty, FirstMover, Game, GameChoices, GameOptions, Move, Setup, Stones,
};
use crate::rules::{BySide, Pit};
use crate::view::grid::Grid;
use crate::view::notice::Notice;
use crate::view::records::stats;
use crate::view::{Screen, board, notice, terminal};

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    game: GameArgs,
    /// How well the computer plays [default: as in your last game, and at first relaxed]
    #[arg(long, value_parser = named::<Difficulty>())]
    level: Option<Difficulty>,
    /// Who moves first
    #[arg(long, value_parser = named::<FirstMover>(), default_value = "me")]
    first: FirstMover,
    /// Kalah's stones in each pit, 3 to 6 [default: 4]
    #[arg(long, value_parser = stones)]
    stones: Option<Stones>,
    /// Even pits, the same random row for both sides, or a start that favours nobody, in Kalah [default: even]
    #[arg(long, value_parser = named::<Deal>())]
    start: Option<Deal>,
    /// The language to play in [default: the system's]
    #[arg(long, value_parser = named::<Language>())]
    language: Option<Language>,
}

impl PlayArgs {
    pub fn uses_tables(&self) -> bool {
        self.game.has_tables()
    }

    fn language(&self) -> Language {
        chosen_language(self.language)
    }
}

fn stones(text: &str) -> Result<Stones, &'static str> {
    text.parse().ok().and_then(Stones::new).ok_or("a pit starts with 3, 4, 5 or 6 stones")
}

/// Plays until the player quits. It blocks on the keyboard, so it needs a thread to itself.
pub async fn run(context: &Context, args: &PlayArgs, pace: Duration) -> anyhow::Result<()> {
    // Check the options now, before the player gives up an unfinished game to use them.
    Setup::deal(options(args)?, &mut rand::rng())
        .map_err(|refusal| explain(refusal.into(), args))?;
    let open = resume::open_games(context, &caller()).await?;
    let (game, message) = match open.into_iter().find(|game| game.play.kind() == args.game.kind()) {
        Some(game) => (game, Some(terminal::resumed())),
        None => (start(context, args).await?, None),
    };
    let console = Console::open(args.language())?;
    let presentation = Presentation::default();
    let mut session = TerminalSession { context, args, pace, console, game, presentation, message };
    session.reload().await?;
    session.play().await?;
    session.leave().await
}

struct TerminalSession<'a> {
    context: &'a Context,
    args: &'a PlayArgs,
    pace: Duration,
    console: Console,
    game: Game,
    presentation: Presentation,
    /// A notice to show once, under the board.
    message: Option<Screen>,
}

impl TerminalSession<'_> {
    async fn play(&mut self) -> anyhow::Result<()> {
        loop {
            while self.game.play.is_computer_due() {
                self.computer_sows().await?;
            }
            let below =
                [self.record().await?, self.message.take(), Some(terminal::keys(&self.game))];
            self.show(below.iter().flatten())?;
            match self.console.key()? {
                None | Some('Q') => return Ok(()),
                Some('?') => self.show_rules()?,
                Some('R') => self.review().await?,
                Some('N') => self.new_game().await?,
                Some(key) => {
                    if let Some(action) = action(key) {
                        self.act(action).await?;
                    }
                }
            }
        }
    }

    fn show_rules(&self) -> std::io::Result<()> {
        self.console.show([&terminal::rules(self.game.play.kind())])?;
        if self.console.is_live() {
            self.console.key()?;
        }
        Ok(())
    }

    async fn review(&mut self) -> anyhow::Result<()> {
        let reader = pages::reader(self.context, UserId::TERMINAL, self.args.language()).await?;
        let browser =
            Browser { context: self.context, caller: &caller(), console: &self.console, reader };
        match browser.open_review(self.game.id).await {
            Ok(summary) => browser.browse(summary).await,
            Err(error) => self.show_refusal(error),
        }
    }

    /// Shows a refusal under the board. Any other error ends the program.
    fn show_refusal(&mut self, error: app::Error) -> anyhow::Result<()> {
        let app::Error::Refused(refusal) = error else { return Err(error.into()) };
        self.message = Some(notice::screen(Notice::Refused(refusal)));
        Ok(())
    }

    async fn leave(mut self) -> anyhow::Result<()> {
        if self.console.is_live() {
            self.console.restore()?;
            self.show(&self.record().await?)?;
        }
        if self.game.play.is_open() {
            self.console.show([&terminal::saved(self.game.play.kind())])?;
        }
        Ok(())
    }

    async fn act(&mut self, action: Action) -> anyhow::Result<()> {
        match tap::tap(self.context, &caller(), Tap::on(&self.game, action), None).await {
            Ok((view, outcome)) => {
                if outcome == TapOutcome::Hint {
                    hint::give(self.context, view).await?;
                }
                self.reload().await
            }
            Err(error) => self.show_refusal(error),
        }
    }

    async fn computer_sows(&mut self) -> anyhow::Result<()> {
        self.show([])?;
        let plan = computer::plan(self.context, &self.game, Extent::OneSowing).await?;
        self.console.pause(self.pace)?;
        computer::play(self.context, &plan).await?;
        self.reload().await
    }

    async fn new_game(&mut self) -> anyhow::Result<()> {
        let play = &self.game.play;
        if play.is_open() && (play.under_way || play.is_decided()) {
            self.show([&terminal::confirm_new_game()])?;
            if self.console.key()? != Some('Y') {
                return Ok(());
            }
        }
        if self.game.play.is_open() {
            self.act(Action::Resign).await?;
            self.act(Action::ConfirmResign).await?;
        }
        self.game = start(self.context, self.args).await?;
        self.reload().await
    }

    /// Loads the game as it is stored, and plays out any new sowing stone by stone.
    async fn reload(&mut self) -> anyhow::Result<()> {
        let GameView { game, presentation } = games::load(self.context, self.game.id).await?;
        if self.console.is_live() && !self.pace.is_zero() {
            let seen = self.game.play.history.moves().len();
            for mv in game.play.history.moves().iter().skip(seen) {
                self.animate(mv)?;
            }
        }
        self.game = game;
        let language = self.args.language();
        // Leave out the tips for newcomers, which point to lessons that only Discord has.
        self.presentation = Presentation { newcomers: BySide::default(), language, ..presentation };
        Ok(())
    }

    fn animate(&self, mv: &Move) -> anyhow::Result<()> {
        let frames = Grid::stone_by_stone(mv);
        // A long avalanche speeds up, to end within a few seconds.
        let pause = (self.pace / 6).min(self.pace * 4 / u32::try_from(frames.len())?);
        for frame in frames {
            let board = board::screen(&self.game, &Presentation::default());
            self.console.show([&Screen { board: Some(frame), ..board }])?;
            self.console.pause(pause)?;
        }
        Ok(())
    }

    /// The player's record, once the game is over.
    async fn record(&self) -> anyhow::Result<Option<Screen>> {
        if self.game.play.is_open() {
            return Ok(None);
        }
        let caller = caller();
        let member = caller.member.clone();
        let kind = self.game.play.kind();
        let found = app::records::stats::stats(self.context, &caller, member, kind).await?;
        Ok(Some(stats::brief(&found.record)))
    }

    fn show<'a>(&self, below: impl IntoIterator<Item = &'a Screen>) -> std::io::Result<()> {
        let board = board::screen(&self.game, &self.presentation);
        let below: Vec<&Screen> = below.into_iter().collect();
        self.console.show([&board].into_iter().chain(below))
    }
}

fn caller() -> Caller {
    let member = Member { id: UserId::TERMINAL, name: String::new() };
    Caller { member, place: None, locale: Language::default(), rights: Rights::default() }
}

async fn start(context: &Context, args: &PlayArgs) -> anyhow::Result<Game> {
    let opponent = Opponent::Computer(args.level);
    let started = app::play::start::start(context, &caller(), opponent, options(args)?, None).await;
    started.map_err(|error| explain(error, args))
}

fn options(args: &PlayArgs) -> anyhow::Result<GameOptions> {
    let choices = GameChoices { stones: args.stones, deal: args.start, ..args.game.choices() };
    let options = choices.options().map_err(|refusal| explain(refusal.into(), args))?;
    Ok(GameOptions { first: args.first, ..options })
}

fn explain(error: app::Error, args: &PlayArgs) -> anyhow::Error {
    match error {
        app::Error::Refused(refusal) => {
            anyhow::anyhow!(notice::reason(refusal).plain(args.language()))
        }
        error => error.into(),
    }
}

fn action(key: char) -> Option<Action> {
    let mut pits = ('1'..).zip(Pit::ALL);
    match key {
        'H' => Some(Action::Hint),
        'U' => Some(Action::Undo),
        'O' => Some(Action::Auto),
        'S' => Some(Action::Split),
        'X' => Some(Action::Finish),
        _ => pits
            .find(|&(digit, pit)| key == digit || key == pit.letter())
            .map(|(_, pit)| Action::Sow(pit)),
    }
}
