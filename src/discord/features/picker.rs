//! The picker, and the `Play` button that repeats its last choices.

use super::games::{as_opponent, start_game};
use super::{Answer, Request, tournaments};
use crate::app::play::start::Opponent;
use crate::app::records::preferences;
use crate::app::tournaments::requests;
use crate::app::{Refusal, Result};
use crate::discord::inbound::Person;
use crate::game::Player;
use crate::settings::PickerChoices;
use crate::view::server::tournament_replies;
use crate::view::{Contest, PickerButton, Picks, Screen, picker};

pub async fn on_button(
    request: Request<'_>,
    button: PickerButton,
    selected: Option<Person>,
) -> Result<Answer> {
    let Request { context, caller, .. } = request;
    let picks = match button {
        PickerButton::Play => {
            let choices = preferences::picker_choices(context, caller.member.id).await?;
            return play(request, choices).await;
        }
        PickerButton::Start(picks) => return start(request, picks).await,
        PickerButton::MoreOptions(picks) => {
            return Ok(request.navigate(picker::more_options(&picks, caller.server().is_ok())));
        }
        PickerButton::NewGame => {
            Picks::new_game(preferences::picker_choices(context, caller.member.id).await?)
        }
        PickerButton::NewChallenge => Picks::new_challenge(),
        PickerButton::NewTournament => Picks::new_tournament(),
        PickerButton::Opponent(picks) => with_opponent(request, &picks, selected).await?,
        PickerButton::Show(picks) => picks,
    };
    Ok(request.navigate(screen(request, &picks).await?))
}

async fn screen(Request { context, caller, .. }: Request<'_>, picks: &Picks) -> Result<Screen> {
    Ok(match &picks.contest {
        Contest::Computer(difficulty) => picker::game(picks, *difficulty),
        Contest::Duel(opponent) => {
            picker::challenge(picks, opponent.as_ref(), caller.server().is_ok())
        }
        Contest::Tournament(current) => {
            let outlook = requests::outlook(context, caller).await?;
            match &outlook.pending {
                Some(other) if other.is_open() => tournament_replies::taken(other),
                _ => picker::tournament(picks, *current, &outlook),
            }
        }
    })
}

/// Refuses an impossible opponent now, and not at `Start`. Choosing this bot means the computer.
async fn with_opponent(
    request: Request<'_>,
    picks: &Picks,
    selected: Option<Person>,
) -> Result<Picks> {
    let Request { context, caller, .. } = request;
    let contest = match as_opponent(request, selected) {
        Opponent::OtherBot => return Err(Refusal::ChallengedBot.into()),
        Opponent::Player(player) if player.user() == Some(caller.member.id) => {
            return Err(Refusal::ChallengedSelf.into());
        }
        Opponent::Player(player) => Contest::Duel(player.member().cloned()),
        Opponent::Computer(_) => Contest::Computer(
            preferences::picker_choices(context, caller.member.id).await?.difficulty,
        ),
    };
    Ok(picks.with_contest(contest))
}

async fn start(request: Request<'_>, Picks { options, contest }: Picks) -> Result<Answer> {
    match contest {
        Contest::Computer(difficulty) => {
            let choices = PickerChoices { options, difficulty };
            preferences::save_picker_choices(request.context, request.caller.member.id, choices)
                .await?;
            play(request, choices).await
        }
        Contest::Duel(opponent) => {
            let opponent = opponent.map_or(Player::Vacant, Player::Member);
            start_game(request, Opponent::Player(opponent), options).await
        }
        Contest::Tournament(picks) => tournaments::open(request, picks.request(options)).await,
    }
}

async fn play(request: Request<'_>, choices: PickerChoices) -> Result<Answer> {
    start_game(request, Opponent::Computer(Some(choices.difficulty)), choices.options).await
}
