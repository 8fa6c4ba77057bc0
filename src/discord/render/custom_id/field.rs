//! Reading one field of an id.

use std::str::FromStr;

use crate::game::GameId;

pub fn parse<T: FromStr>(field: &str) -> Option<T> {
    field.parse().ok()
}

pub fn game_id(field: &str) -> Option<GameId> {
    parse(field).map(GameId)
}
