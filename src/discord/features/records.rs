//! Profiles, leaderboards and histories.

use super::command::Command;
use super::options::{Within, options};
use super::{Answer, Request};
use crate::app::records::leaderboard::{self, LeaderboardQuery};
use crate::app::records::{champions, stats};
use crate::app::{Result, languages};
use crate::chat::{Audience, Member};
use crate::discord::inbound::Person;
use crate::records::Ranking;
use crate::rules::GameKind;
use crate::view::{LeaderboardPage, RecordButton, Screen, records, say};
use futures_util::TryFutureExt;

pub const STATS: Command<StatsOptions> = Command {
    name: "stats",
    description: || say!("command-stats"),
    audience: |options| Audience::of(options.private == Some(true)),
    handler: |request, options| Box::pin(stats(request, options)),
};

options! {
    struct StatsOptions {
        member: Option<Person> = say!("option-member"),
        game: Option<GameKind> = say!("option-game"),
        private: Option<bool> = say!("option-private"),
    }
}

async fn stats(request: Request<'_>, options: StatsOptions) -> Result<Answer> {
    let audience = (STATS.audience)(&options);
    let member =
        options.member.map_or_else(|| request.caller.member.clone(), |person| person.member);
    Ok(Answer::Say(audience, profile(request, member, options.game).await?))
}

pub const LEADERBOARD: Command<LeaderboardOptions> = Command {
    name: "leaderboard",
    description: || say!("command-leaderboard"),
    audience: |_| Audience::Everyone,
    handler: |request, options| Box::pin(leaderboard(request, options)),
};

options! {
    struct LeaderboardOptions {
        by: Option<Ranking> = say!("option-by"),
        game: Option<GameKind> = say!("option-game"),
        season: Option<Within<1, { u16::MAX }>> = say!("option-season"),
    }
}

async fn leaderboard(request: Request<'_>, options: LeaderboardOptions) -> Result<Answer> {
    let query = LeaderboardQuery {
        game: options.game.unwrap_or_default(),
        by: options.by.unwrap_or_default(),
        season: options.season.map(|Within(number)| number.into()),
        page: 0,
    };
    let screen =
        leaderboard_page(request, LeaderboardPage { query, language: None }, Audience::Everyone)
            .await?;
    Ok(Answer::Say(Audience::Everyone, screen))
}

pub const HISTORY: Command<()> = Command {
    name: "history",
    description: || say!("command-history"),
    audience: |()| Audience::Caller,
    handler: |request, ()| Box::pin(history_page(request, 0).map_ok(Answer::private)),
};

pub async fn on_button(request: Request<'_>, button: RecordButton) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    let screen = match button {
        // A public leaderboard turns its own pages, for everyone.
        RecordButton::Leaderboard(page) => {
            let audience = Audience::of(request.is_on_private_message);
            return Ok(Answer::Update(leaderboard_page(request, page, audience).await?));
        }
        RecordButton::Leaderboards => {
            let query = leaderboard::first_with_players(context, caller).await?;
            leaderboard_page(request, LeaderboardPage { query, language: None }, Audience::Caller)
                .await?
        }
        RecordButton::Champions(game, page) => {
            records::champions::screen(&champions::champions(context, caller, game, page).await?)
        }
        RecordButton::OwnProfile => profile(request, caller.member.clone(), None).await?,
        RecordButton::Profile(game, member) => profile(request, member, Some(game)).await?,
        RecordButton::History(page) => history_page(request, page).await?,
    };
    Ok(request.navigate(screen))
}

async fn profile(request: Request<'_>, member: Member, game: Option<GameKind>) -> Result<Screen> {
    let Request { context, caller, .. } = request;
    let game = match game {
        Some(game) => game,
        None => stats::first_game_played(context, member.id).await?,
    };
    let stats = stats::stats(context, caller, member, game).await?;
    if stats.trend.is_none() && stats.reviewed.is_empty() {
        return Ok(records::stats::screen(&stats));
    }
    context.searches.charting().await.run(move |_| records::stats::screen(&stats)).await
}

async fn leaderboard_page(
    request: Request<'_>,
    page: LeaderboardPage,
    audience: Audience,
) -> Result<Screen> {
    let Request { context, caller, .. } = request;
    let posters_language = page.language.unwrap_or(languages::own(context, caller).await?);
    let leaders = leaderboard::leaderboard(context, caller, page.query).await?;
    let language = match audience {
        Audience::Caller => posters_language,
        Audience::Everyone => {
            languages::in_server(context, caller.server()?, posters_language).await?
        }
    };
    Ok(records::leaderboard::screen(&leaders, posters_language).in_language(language))
}

async fn history_page(Request { context, caller, .. }: Request<'_>, page: u16) -> Result<Screen> {
    let games = stats::history(context, caller, page).await?;
    Ok(records::stats::history(&games, caller.member.id))
}
