//! Draws each kind of subject as it is stored now.

use crate::app::messages::sends::Snapshot;
use crate::app::play::{games, pings};
use crate::app::server::{bulletin, seasons};
use crate::app::{self, Context, GameView, Refusal, languages, tournaments};
use crate::chat::MessageId;
use crate::coach::Day;
use crate::game::{GameId, Phase, Version};
use crate::pending::{Goal, Post, Purpose, Subject, Tracked};
use crate::records::Season;
use crate::tournament::Tournament;
use crate::view::{Screen, board, server};

pub struct Drawing {
    pub screen: Screen,
    pub snapshot: Snapshot,
    pub is_private: bool,
    /// The message that the subject has now.
    message: Option<MessageId>,
    /// It came to nothing, so it is not worth a first message.
    is_void: bool,
}

/// `None` if the subject is no more.
pub async fn draw(context: &Context, tracked: &Tracked) -> app::Result<Option<Drawing>> {
    match draw_subject(context, tracked).await {
        Err(app::Error::Refused(Refusal::UnknownGame | Refusal::UnknownTournament)) => Ok(None),
        drawn => drawn,
    }
}

async fn draw_subject(context: &Context, tracked: &Tracked) -> app::Result<Option<Drawing>> {
    let drawing = match tracked.subject {
        Subject::Board(game) => draw_board(context, game, tracked).await?,
        Subject::Card(id) => {
            let tournament = tournaments::load(context, id).await?;
            let card = server::tournament::card(&tournament);
            let mut drawing = in_its_language(context, &tournament, card).await?;
            drawing.snapshot.version = tournament.version;
            drawing.message = tournament.venue.message;
            drawing.is_void = !tournament.is_open();
            drawing
        }
        Subject::Podium(id) => {
            let tournament = tournaments::load(context, id).await?;
            in_its_language(context, &tournament, server::tournament::podium(&tournament)).await?
        }
        Subject::SeasonPodium { guild, number, language } => {
            let podiums = seasons::podiums(context, Season { guild, number }).await?;
            Drawing::of(context, server::season::podium(number, &podiums).in_language(language))
        }
        Subject::DailyPost { guild, midnight } => {
            let day = Day::of(midnight);
            let channel = tracked.place.channel;
            let bulletin = match tracked.goal {
                Goal::Post(_) => bulletin::to_post(context, guild, day, channel).await?,
                _ => bulletin::to_edit(context, guild, day, channel).await?,
            };
            let Some(bulletin) = bulletin else { return Ok(None) };
            let mut drawing = Drawing::of(context, server::daily::post(&bulletin));
            drawing.snapshot.version = bulletin.version;
            drawing
        }
    };
    Ok(Some(drawing))
}

async fn draw_board(context: &Context, id: GameId, tracked: &Tracked) -> app::Result<Drawing> {
    let GameView { mut game, presentation } = games::load(context, id).await?;
    let goal = &tracked.goal;
    let player = match goal {
        Goal::Post(post) => post.player.as_ref(),
        Goal::Show(_) | Goal::Remove(_) => None,
    };
    game.name_players_for(tracked.place.guild, player);
    let mut screen = match goal {
        Goal::Remove(_) => board::superseded(&game, presentation.language),
        Goal::Show(_) | Goal::Post(_) => board::screen(&game, &presentation),
    };
    if let Goal::Post(Post { ping: Some(ping), .. }) = *goal {
        let users = pings::recipients(context, &game, ping).await?;
        screen = board::pinging(screen, &game, users, ping.occasion);
    }
    Ok(Drawing {
        screen,
        is_private: game.placement.is_private,
        message: game.placement.message,
        is_void: matches!(game.play.phase, Phase::Cancelled(_)),
        snapshot: Snapshot::of_game(game, context.now()),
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
            Snapshot { version: Version::default(), game: None, taken_at: context.now() };
        Self { screen, snapshot, is_private: false, message: None, is_void: false }
    }

    pub fn is_worth_posting(&self, purpose: Purpose) -> bool {
        match purpose {
            Purpose::Show { replaces } => !self.is_void && self.message == replaces,
            Purpose::Ping => !self.screen.pings.is_empty(),
        }
    }

    /// Whether the subject is of no use unless others can see it too.
    pub fn must_be_public(&self) -> bool {
        self.snapshot.game.as_ref().is_none_or(|game| game.play.mode.is_between_members())
    }
}
