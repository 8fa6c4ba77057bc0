//! Builds the screen for each kind of subject, from its stored state.

use crate::app::messages::sends::SubjectSnapshot;
use crate::app::play::{clocks, games};
use crate::app::server::{daily, seasons};
use crate::app::{self, Context, GameView, Refusal, invitations, languages, tournaments};
use crate::chat::MessageId;
use crate::coach::Day;
use crate::game::{GameId, Phase, Version};
use crate::pending::{MessageGoal, MessageRow, Post, PostPurpose, Subject};
use crate::records::Season;
use crate::tournament::Tournament;
use crate::view::{Screen, board, server};

pub struct Drawing {
    pub screen: Screen,
    pub snapshot: SubjectSnapshot,
    pub is_private: bool,
    /// The subject's current message.
    message: Option<MessageId>,
    /// The subject was cancelled or is over, so it needs no first message.
    is_obsolete: bool,
}

/// Returns `None` if the subject no longer exists.
pub async fn draw(context: &Context, row: &MessageRow) -> app::Result<Option<Drawing>> {
    match draw_subject(context, row).await {
        Err(app::Error::Refused(Refusal::UnknownGame | Refusal::UnknownTournament)) => Ok(None),
        drawn => drawn,
    }
}

async fn draw_subject(context: &Context, row: &MessageRow) -> app::Result<Option<Drawing>> {
    let drawing = match row.subject {
        Subject::Board(game) => draw_board(context, game, row).await?,
        Subject::Card(id) => {
            let tournament = tournaments::load(context, id).await?;
            let card = server::tournament::card(&tournament);
            let mut drawing = in_its_language(context, &tournament, card).await?;
            drawing.snapshot.version = tournament.version;
            drawing.message = tournament.venue.message;
            drawing.is_obsolete = !tournament.is_open();
            drawing
        }
        Subject::Podium(id) => {
            let tournament = tournaments::load(context, id).await?;
            in_its_language(context, &tournament, server::tournament::podium(&tournament)).await?
        }
        Subject::Reminder(id) => {
            let tournament = tournaments::load(context, id).await?;
            let users = invitations::reminded(context, &tournament).await?;
            in_its_language(context, &tournament, server::tournament::reminder(&tournament, users))
                .await?
        }
        Subject::SeasonPodium { guild, number, language } => {
            let podiums = seasons::podiums(context, Season { guild, number }).await?;
            Drawing::of(context, server::season::podium(number, &podiums).in_language(language))
        }
        Subject::DailyPost { guild, midnight } => {
            let day = Day::of(midnight);
            let channel = row.place.channel;
            let content = match row.goal {
                MessageGoal::Post(_) => daily::to_post(context, guild, day, channel).await?,
                _ => daily::to_edit(context, guild, day, channel).await?,
            };
            let Some(content) = content else { return Ok(None) };
            let mut drawing = Drawing::of(context, server::daily::post(&content));
            drawing.snapshot.version = content.version;
            drawing
        }
    };
    Ok(Some(drawing))
}

async fn draw_board(context: &Context, id: GameId, row: &MessageRow) -> app::Result<Drawing> {
    let GameView { mut game, presentation } = games::load(context, id).await?;
    let goal = &row.goal;
    let player = match goal {
        MessageGoal::Post(post) => post.player.as_ref(),
        MessageGoal::Show(_) | MessageGoal::Remove(_) => None,
    };
    game.name_players_for(row.place.guild, player);
    let mut screen = match goal {
        MessageGoal::Remove(_) => board::superseded(&game, presentation.language),
        MessageGoal::Show(_) | MessageGoal::Post(_) => board::screen(&game, &presentation),
    };
    if let MessageGoal::Post(Post { ping: Some(ping), .. }) = *goal {
        let users = clocks::ping_recipients(context, &game, ping).await?;
        screen = board::with_ping(screen, &game, users, ping.reason);
    }
    Ok(Drawing {
        screen,
        is_private: game.placement.is_private,
        message: game.placement.message,
        is_obsolete: matches!(game.play.phase, Phase::Cancelled(_)),
        snapshot: SubjectSnapshot::of_game(game, context.now()),
    })
}

async fn in_its_language(
    context: &Context,
    tournament: &Tournament,
    screen: Screen,
) -> app::Result<Drawing> {
    let language = languages::of_tournament(context, tournament).await?;
    Ok(Drawing::of(context, screen.in_language(language)))
}

impl Drawing {
    fn of(context: &Context, screen: Screen) -> Self {
        let snapshot =
            SubjectSnapshot { version: Version::default(), game: None, taken_at: context.now() };
        Self { screen, snapshot, is_private: false, message: None, is_obsolete: false }
    }

    pub fn is_worth_posting(&self, purpose: PostPurpose) -> bool {
        match purpose {
            PostPurpose::Show { replaces } => !self.is_obsolete && self.message == replaces,
            PostPurpose::Ping => !self.screen.pings.is_empty(),
        }
    }

    /// Whether the message is useless unless other members can see it.
    pub fn must_be_public(&self) -> bool {
        self.snapshot.game.as_ref().is_none_or(|game| game.play.mode.is_between_members())
    }
}
