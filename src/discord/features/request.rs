//! What a handler is given, and what it returns.

use tracing::warn;

use crate::app::records::preferences;
use crate::app::{self, Caller, Context, Refusal, languages, queues};
use crate::chat::{Audience, Deferral, Language, UserId};
use crate::discord::messages::{Outbox, Reconciler, Responder, Result, SendGuard, TappedBoard};
use crate::discord::rest;
use crate::pending::{Queue, QueueKey, Reply};
use crate::settings::BoardStyle;
use crate::view::Screen;
use crate::view::notice::{self, Notice};

/// One command or tap, with all that a handler needs to serve it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub context: &'a Context,
    pub caller: &'a Caller,
    pub reply: &'a Reply,
    pub outbox: &'a Outbox,
    pub bot: &'a BotProfile,
    /// Whether the request is a tap on a message that only the caller sees.
    pub is_on_private_message: bool,
}

pub struct BotProfile {
    pub id: UserId,
    pub privacy_policy_url: Option<String>,
}

impl Request<'_> {
    pub async fn language_for(self, audience: Audience) -> app::Result<Language> {
        match audience {
            Audience::Caller => languages::own(self.context, self.caller).await,
            Audience::Everyone => languages::shared(self.context, self.caller).await,
        }
    }

    /// Shows a private screen: in place of the tapped message if that is private too, and otherwise
    /// in a new one. So one handler serves a command, the menu and a public message's button.
    pub(super) fn navigate(self, screen: Screen) -> Answer {
        if self.is_on_private_message { Answer::Update(screen) } else { Answer::private(screen) }
    }

    /// How the caller wants boards drawn.
    pub(super) async fn style(self) -> app::Result<BoardStyle> {
        Ok(preferences::read(self.context, self.caller.member.id).await?.style)
    }
}

#[derive(Debug)]
pub enum Answer {
    /// The interaction is a duplicate, and was answered the first time.
    Nothing,
    /// Values for the option that is being typed, the likeliest first.
    Suggest(Vec<String>),
    /// A new message.
    Say(Audience, Screen),
    /// A new private message with a file. An upload may be slow, so it is acknowledged first.
    Upload(Screen),
    /// Replaces the tapped message.
    Update(Screen),
    /// A new message that shows progress, until the job with this key replaces it.
    Progress(Audience, Screen, QueueKey),
    /// Replies with the post that the handler has queued under this key.
    Post(QueueKey),
    /// Redraws a tapped board, and perhaps tells its player something privately.
    Board(Box<TappedBoard>, Option<Screen>),
}

impl Answer {
    pub fn private(screen: Screen) -> Self {
        Self::Say(Audience::Caller, screen)
    }

    pub fn notice(notice: Notice) -> Self {
        Self::private(notice::screen(notice))
    }

    /// The answer when a test request has shown that the bot cannot use a channel.
    pub(super) fn unusable_channel(error: &rest::Error) -> Self {
        warn!("a channel cannot be used: {error}");
        Self::notice(match error.obstacle() {
            Some(obstacle) => Notice::Refused(Refusal::CannotPost(obstacle)),
            None => Notice::Apology,
        })
    }

    /// The answer's screen and audience, if the screen has no language yet. A handler that updates
    /// a public message sets the language itself.
    pub fn screen_without_language(&mut self) -> Option<(Audience, &mut Screen)> {
        let (audience, screen) = match self {
            Self::Say(audience, screen) | Self::Progress(audience, screen, _) => {
                (*audience, screen)
            }
            Self::Upload(screen) | Self::Update(screen) | Self::Board(_, Some(screen)) => {
                (Audience::Caller, screen)
            }
            Self::Nothing | Self::Suggest(_) | Self::Post(_) | Self::Board(_, None) => return None,
        };
        screen.language.is_none().then_some((audience, screen))
    }

    /// Adds `Menu` to a private answer that would be a dead end.
    pub fn offer_menu(&mut self) {
        if let Self::Say(Audience::Caller, screen) | Self::Upload(screen) | Self::Update(screen) =
            self
        {
            screen.offer_menu_if_dead_end();
        }
    }

    /// Sends the answer. `guard` is the send lock of the game that was tapped, if any.
    pub async fn send(
        self,
        reconciler: &Reconciler,
        guard: Option<SendGuard>,
        responder: &mut Responder<'_>,
    ) -> Result<()> {
        // Release the lock early unless the answer is a board, since other taps are waiting.
        let guard = guard.filter(|_| matches!(self, Self::Board(..)));
        match self {
            Self::Nothing => {}
            Self::Suggest(values) => responder.suggest(&values).await?,
            Self::Say(audience, screen) => {
                responder.say(audience, &screen).await?;
            }
            Self::Upload(screen) => {
                responder.defer(Deferral::Silent).await;
                responder.say(Audience::Caller, &screen).await?;
            }
            Self::Update(screen) => responder.update(&screen).await?,
            Self::Progress(audience, screen, job) => {
                let said = responder.say(audience, &screen).await;
                if responder.was_answered_elsewhere() {
                    queues::finish_job(&reconciler.context, &job, None).await?;
                } else {
                    queues::release(&reconciler.context, Queue::Jobs, &job).await?;
                }
                said?;
            }
            Self::Post(key) => reconciler.reply(&key, responder).await?,
            Self::Board(tapped, notice) => {
                reconciler.show_tapped(*tapped, guard, responder).await?;
                if let Some(screen) = notice {
                    responder.say(Audience::Caller, &screen).await?;
                }
            }
        }
        Ok(())
    }
}
