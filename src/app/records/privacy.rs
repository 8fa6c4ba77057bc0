//! A user's say over their own data: export, reset and deletion.

use crate::app::change::{Change, until_stored};
use crate::app::play::resume;
use crate::app::{Caller, Result, tournaments};
use crate::chat::{GuildId, Member};
use crate::coach::{Day, ExtraPuzzle, Hint, Review, Tries};
use crate::game::Game;
use crate::pending::Work;
use crate::records::{RatingChange, Record};
use crate::settings::Preferences;
use crate::store::standings::Competitor;
use crate::store::{self, Store, games, hints, puzzles, results, reviews, standings, users};
use crate::tournament::Tournament;

/// Everything that is kept about one user.
#[derive(Debug)]
pub struct UserData {
    pub member: Member,
    pub preferences: Preferences,
    pub record: Record,
    pub standings: Vec<Competitor>,
    pub games: Vec<KeptGame>,
    pub puzzles: Vec<(Day, Tries, Option<GuildId>)>,
    pub tournaments: Vec<Tournament>,
    pub extra_puzzle: Option<ExtraPuzzle>,
}

#[derive(Debug)]
pub struct KeptGame {
    pub game: Game,
    pub rating_change: Option<RatingChange>,
    pub review: Option<Review>,
    pub hint: Option<Hint>,
}

pub async fn export(store: &Store, caller: &Caller) -> Result<UserData> {
    let member = caller.member.clone();
    let user = caller.member.id;
    let mut kept = Vec::new();
    for game in games::all(store, user).await? {
        let rating_change = results::rating_change(store, game.id, user).await?;
        let hint = if game.play.is_open() { hints::find(store, &game).await? } else { None };
        kept.push(KeptGame {
            review: reviews::find(store, game.id).await?,
            rating_change,
            hint,
            game,
        });
    }
    Ok(UserData {
        member,
        preferences: users::preferences(store, user).await?,
        record: results::record(store, user).await?,
        standings: standings::all(store, user).await?,
        games: kept,
        puzzles: puzzles::all_tries(store, user).await?,
        tournaments: store::tournaments::all(store, user).await?,
        extra_puzzle: puzzles::extra(store, user).await?,
    })
}

pub async fn reset_record(store: &Store, caller: &Caller) -> Result<()> {
    // A game abandoned long ago belongs to the old record.
    resume::open_games(store, caller).await?;
    let user = caller.member.id;
    until_stored(|| async {
        let mut change = Change::new(store, caller.now);
        change.guard(user).await?;
        results::reset_record(&mut change.writes, user, results::latest(store, user).await?);
        change.commit().await.map(drop)
    })
    .await
}

/// Leaves every tournament and open game, and erases the user once none is left.
pub async fn delete_data(store: &Store, caller: &Caller) -> Result<Vec<Work>> {
    let user = caller.member.id;
    let mut owed = Vec::new();
    loop {
        let mut change = Change::new(store, caller.now);
        change.guard(user).await?;
        // These go first, so that no new game is paired.
        if let Some(entered) = store::tournaments::all(store, user).await?.pop() {
            let forgotten =
                tournaments::stored::change(store, entered.id, caller.now, |tournament| {
                    tournament.forget(user);
                    Ok(())
                });
            owed.extend(forgotten.await?.1);
            continue;
        }
        if let Some(game) = games::open(store, user, 1).await?.pop() {
            owed.extend(resume::leave(store, caller, game.id).await?.owed);
            continue;
        }
        users::erase(&mut change.writes, user);
        match change.commit().await {
            Err(error) if error.is_conflict() => {}
            erased => return erased.map(|_| owed),
        }
    }
}
