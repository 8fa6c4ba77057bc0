//! No page gives a player the values of a game that they are playing.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::harness::{ANN, BOB, CAT, Message, Person};
use super::simulated_bot::SimulatedBot;
use crate::app::coach::pages::{PageRequest, ReviewPage};
use crate::view::{Intent, ReviewButton};

/// The live game repeats this many sowings of a finished one, after which Ann is to move.
const LIVE_SOWINGS: usize = 6;
const LINE: [&str; 9] = ["A", "A", "B", "B", "C", "A", "D", "A", "E"];
/// Each kind of button that can lead to a board with values, as [`kind`] names them.
const KINDS: [&str; 8] =
    ["analysis", "explore", "explore aside", "follow", "jump", "move", "question", "show me"];

/// A board's two rows as the text style spells them, in either order.
type Rows = BTreeSet<String>;

/// A button, and the page that had it.
#[derive(Clone)]
struct Link {
    page: Message,
    request: PageRequest,
}

fn kind(request: &PageRequest) -> &'static str {
    match request {
        PageRequest::Review(_, ReviewPage::Summary | ReviewPage::Moves) => "summary",
        PageRequest::Review(_, ReviewPage::Move { .. } | ReviewPage::Mistake { .. }) => "move",
        PageRequest::Review(_, ReviewPage::Jump { .. }) => "jump",
        PageRequest::Review(_, ReviewPage::Question { .. } | ReviewPage::SavedMistake { .. })
        | PageRequest::NextSavedMistake => "question",
        PageRequest::Analysis(_) => "analysis",
        PageRequest::Explore(_) => "explore",
        PageRequest::ExploreInNewMessage(_) => "explore aside",
        PageRequest::ShowMe(_) => "show me",
        PageRequest::Follow(..) => "follow",
    }
}

fn rows(page: &Message) -> Rows {
    page.text.lines().filter(|line| line.starts_with("Pits:")).map(str::to_owned).collect()
}

fn id(request: &PageRequest) -> String {
    Intent::from(ReviewButton::Page(request.clone())).id()
}

fn request(control: &Value) -> Option<PageRequest> {
    match Intent::from_id(control["custom_id"].as_str()?)? {
        Intent::Review(ReviewButton::Page(request)) if control["disabled"] != true => Some(request),
        _ => None,
    }
}

/// Returns the board before each sowing, and after the last.
async fn play(t: &SimulatedBot, red: &Person, line: &[&str]) -> Vec<Message> {
    let options = json!({"opponent": red.user(), "first": "me", "stones": 3});
    let mut boards =
        vec![t.press(red, &t.run_with(ANN, "challenge", options).await, "Accept").await];
    for (index, pit) in line.iter().enumerate() {
        boards.push(t.sow([ANN, red][index % 2], &boards[index], pit).await);
    }
    boards
}

async fn follow(t: &SimulatedBot, link: &Link) -> Message {
    let control = json!({"custom_id": id(&link.request)});
    t.shown(t.use_control(ANN, &link.page, &control)).await
}

/// Every link that can be reached from the `pages` without leaving the boards of the `game`.
async fn crawl(t: &SimulatedBot, mut pages: Vec<Message>, game: &[Rows]) -> Vec<Link> {
    let mut links = BTreeMap::new();
    while let Some(page) = pages.pop() {
        let mut requests = Vec::from_iter(page.controls().filter_map(request));
        // Other messages may open a line in a new message, or ask about a move, so try both here.
        for request in requests.clone() {
            match request {
                PageRequest::Explore(line) => requests.push(PageRequest::ExploreInNewMessage(line)),
                PageRequest::Review(game, ReviewPage::Move { index }) => {
                    requests.push(PageRequest::Review(game, ReviewPage::asking(index.into())));
                }
                _ => {}
            }
        }
        for request in requests {
            let link = Link { page: page.clone(), request };
            if links.insert(id(&link.request), link.clone()).is_none() {
                let next = follow(t, &link).await;
                if game.contains(&rows(&next)) {
                    pages.push(next);
                }
            }
        }
    }
    links.into_values().collect()
}

/// The kinds of link that give the values of a `secret` board, or the best play from it.
async fn leaks(t: &SimulatedBot, links: &[Link], secret: &[Rows]) -> BTreeSet<&'static str> {
    let mut kinds = BTreeSet::new();
    for link in links {
        let page = follow(t, link).await;
        let has_values =
            page.find("A").is_some() || page.offers("End") || page.says("The best pit");
        let is_leak = secret.contains(&rows(&page)) && has_values;
        if is_leak {
            kinds.insert(kind(&link.request));
        }
    }
    kinds
}

/// Ann, who reads text boards, has played [`LINE`] and reviewed it. Returns its boards and the review.
async fn with_old_game(t: &SimulatedBot) -> (Vec<Message>, Message) {
    t.press(ANN, &t.run(ANN, "settings").await, "Use text board").await;
    let boards = play(t, CAT, &LINE).await;
    let finished = t.resign(CAT, &boards[LINE.len()]).await;
    let review = t.press(ANN, &finished, "Review").await;
    (boards, t.once(&review, |review| review.offers("Step through")).await)
}

/// The position as Ann would type it, from a text board on which she is blue and to move.
fn typed(board: &Message) -> String {
    let counts = |line: &str| line.replace(|character: char| !character.is_ascii_digit(), " ");
    let lines = board.text.lines().filter(|line| line.starts_with("Pits:"));
    lines.rev().map(counts).collect()
}

#[tokio::test(start_paused = true)]
#[ignore = "it takes seconds, so CI runs it"]
async fn no_button_of_any_page_gets_round_the_gate() {
    let t = SimulatedBot::with_quick_reviews().await;
    let (boards, review) = with_old_game(&t).await;
    let game = Vec::from_iter(boards.iter().map(rows));
    let secret = &game[LIVE_SOWINGS - 1..=LIVE_SOWINGS + 1];
    let mut first_pages = vec![review];
    for board in [&boards[LIVE_SOWINGS - 2], &boards[LIVE_SOWINGS]] {
        let analysis = t.run_with(ANN, "analyse", json!({"position": typed(board)})).await;
        first_pages.push(t.once(&analysis, |analysis| !analysis.says("Searching")).await);
    }
    let links = crawl(&t, first_pages, &game).await;
    assert_eq!(leaks(&t, &links, secret).await, KINDS.into());

    play(&t, BOB, &LINE[..LIVE_SOWINGS]).await;
    assert_eq!(leaks(&t, &links, secret).await, [].into());
    assert!(leaks(&t, &links, &game[..2]).await.contains("move"), "other boards are hidden too");
}

#[tokio::test(start_paused = true)]
async fn neither_a_summary_a_hint_practice_nor_an_export_gets_round_the_gate() {
    let t = SimulatedBot::with_quick_reviews().await;
    let (boards, review) = with_old_game(&t).await;
    let (old_game, _) = boards[0].state().unwrap();
    let try_from_here = json!({"custom_id": format!("1:practise:{old_game}:{LIVE_SOWINGS}")});
    let practice = t.shown(t.use_control(ANN, &review, &try_from_here)).await;
    let live = play(&t, BOB, &LINE[..LIVE_SOWINGS]).await.pop().unwrap();
    let old_board = t.current(&boards[0]);

    t.press(ANN, &practice, "Hint").await.assert_whispers("too close to a game");
    t.shown(t.use_control(ANN, &review, &try_from_here))
        .await
        .assert_whispers("too close to a game");
    assert!(t.export(ANN).await["games"][0]["review"].is_null());
    let mut page = t.press(ANN, &old_board, "Review").await;
    assert!(page.says("summary is hidden") && page.file.is_none());
    page = t.press(ANN, &page, "Step through").await;
    let mut hidden = Vec::new();
    for index in 1..LINE.len() {
        page = t.press(ANN, &page, "Next").await;
        hidden.extend(page.says("Hidden for now").then_some(index));
    }
    assert_eq!(hidden, [LIVE_SOWINGS - 1, LIVE_SOWINGS, LIVE_SOWINGS + 1]);
    assert!(t.press(CAT, &old_board, "Review").await.file.is_some());

    t.resign(BOB, &live).await;
    t.press(ANN, &practice, "Hint").await.assert_says("Try ");
    assert!(t.export(ANN).await["games"][0]["review"].is_array());
    assert!(t.press(ANN, &old_board, "Review").await.file.is_some());
}

#[tokio::test(start_paused = true)]
async fn a_hint_that_is_refused_leaves_its_game_unassisted_and_the_opening_is_never_refused() {
    let t = SimulatedBot::new().await;
    t.duel(ANN, BOB).await;
    let boards = [t.run(ANN, "play").await, t.run(ANN, "play").await];
    t.press(ANN, &boards[0], "Hint").await.assert_says("Try C");

    t.database.execute("UPDATE games SET start = '3,5,4,4,4,4,0/4,4,4,4,4,4,0'");
    t.press(ANN, &boards[1], "Hint").await.assert_whispers("too close to a game");
    assert_eq!(t.database.count("SELECT COUNT(*) FROM games WHERE assisted = 1"), 1);
}
