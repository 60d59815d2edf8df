use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    sync::mpsc::{Receiver, channel},
};

use super::{game::*, replays::bot_run};
use crate::{
    client::{
        board::Outbox,
        run::{Ghost, LiveRun, Play},
    },
    replay::Replay,
};

pub(super) const RECEIPT: &str = r#"{ "id": 8, "rank": 2, "total": 2 }"#;
const TABLE: &str = r#"{ "total": 2, "runs": [
    { "rank": 1, "id": 5, "name": "<b>\u001b[2J and a great deal more", "score": 4200 },
    { "rank": 2, "id": 8, "name": "A&B", "score": 0 } ] }"#;

/// A stand-in for a board, which gives these answers in turn. It hands back each request's first line and body.
pub(super) fn board(answers: Vec<(u16, Vec<u8>)>) -> (String, Receiver<(String, Vec<u8>)>) {
    let (listener, (heard, requests)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
    let address = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for (status, answer) in answers {
            let mut stream = BufReader::new(listener.accept().unwrap().0);
            let head: Vec<_> =
                stream.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
            let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
            let mut body = vec![0; length.unwrap_or(0)];
            stream.read_exact(&mut body).unwrap();
            heard.send((head[0].clone(), body)).unwrap();
            // The answer of a redirect is where it leads.
            let location =
                if status == 301 { format!("location: {}\r\n", String::from_utf8_lossy(&answer)) } else { "".into() };
            let head = format!(
                "HTTP/1.1 {status} -\r\n{location}connection: close\r\ncontent-length: {}\r\n\r\n",
                answer.len()
            );
            stream.into_inner().write_all(&[head.as_bytes(), &answer].concat()).unwrap();
        }
    });
    (address, requests)
}

pub(super) fn with_board(address: &str, mode: Option<Mode>, home: &Path) -> Game {
    Game::new(Launch { board: address.parse().ok(), ..launch(mode) }, home, 10)
}

pub(super) fn after_a_rush(address: &str, home: &Path) -> Game {
    let mut game = with_board(address, Some(Mode::Rush), home);
    game.until(|game| game.screen() == Screen::Ended);
    game.wait(1.0);
    game
}

pub(super) fn send_as(name: &str, game: &mut Game) {
    game.choose("Send to the board");
    game.type_text(&format!("{name}\n"));
}

#[test]
fn a_sent_run_is_ranked_and_any_run_can_be_watched_or_raced() {
    let (home, rival) = (tempdir().unwrap(), bot_run(3.0));
    let answers = [RECEIPT.into(), TABLE.into(), rival.to_bytes(), TABLE.into(), rival.proof_alone().to_bytes()];
    let (address, requests) = board(answers.map(|answer| (200, answer)).into());
    let mut game = after_a_rush(&address, home.path());
    assert!(requests.try_recv().is_err(), "nothing is sent unasked");
    send_as("A&B é", &mut game);
    game.until(|game| game.notices().contains("number 2 of 2"));
    let (line, body) = requests.recv().unwrap();
    assert_eq!(line, "POST /v1/runs?name=A%26B%20%C3%A9 HTTP/1.1");
    assert_eq!(Replay::from_bytes(&body).unwrap().verify().unwrap(), game.get::<LiveRun>().report());
    assert!(game.fits() && game.get::<Settings>().unsent.is_empty());

    let await_table = |game: &mut Game| game.until_it_shows("2 sent in");
    game.choose("Daily board");
    await_table(&mut game);
    assert!(game.shows("<b>[2J and a great d…") && game.shows("4,200") && game.place_of("You").y > 0.0);
    game.choose("Row 1");
    game.until(|game| game.screen() == Screen::Viewer);
    game.tap(KeyCode::Escape);
    await_table(&mut game);
    game.choose("Choose a run to");
    game.choose("Row 1");
    game.until(|game| game.screen() == Screen::Playing);
    assert_eq!(requests.iter().last().unwrap().0, "GET /v1/runs/5 HTTP/1.1");
    game.trigger(Play::Again);
    game.frames(3);
    let (end, is_flying) = game.get::<Ghost>().at(100.0).unwrap();
    assert!(!is_flying && (end.fought_seconds - 3.0).abs() < 0.05 && game.snapshot().setup.seed == rival.header().seed);
}

#[test]
fn a_failed_send_is_tried_again_and_outlasts_a_restart() {
    let home = tempdir().unwrap();
    let busy = br#"{ "error": "the queue is full" }"#.to_vec();
    let (address, requests) = board(vec![(429, busy), (403, b"<h1>Log in first</h1>".into()), (200, RECEIPT.into())]);
    let mut game = after_a_rush(&address, home.path());
    send_as("Ada", &mut game);
    game.until(|game| game.notices().contains("will be sent when the board answers: the queue is full"));
    assert!(game.shows("Will try again"));
    let first = requests.recv().unwrap();
    game.until(|_| requests.try_recv().is_ok());
    game.quit();

    let mut offline = Game::at_title(home.path());
    offline.wait(1.0);
    assert!(
        offline.get::<Settings>().unsent.len() == 1 && requests.try_recv().is_err() && !offline.shows("Daily board")
    );
    let mut game = with_board(&address, None, home.path());
    game.until(|game| game.get::<Outbox>().receipts.len() == 1 && game.get::<Settings>().unsent.is_empty());
    let (line, body) = requests.recv().unwrap();
    let digest = |body: &[u8]| Replay::from_bytes(body).unwrap().verify().unwrap().digest;
    assert_eq!((line, digest(&body)), (first.0, digest(&first.1)));
}

#[test]
fn a_refusal_is_shown_and_ends_the_trying() {
    let home = tempdir().unwrap();
    let (address, _requests) =
        board(vec![(422, br#"{ "cause": "day_closed", "error": "the day has closed" }"#.into())]);
    let mut game = after_a_rush(&address, home.path());
    send_as("Ada", &mut game);
    game.until(|game| game.notices().contains("did not take the run: the day has closed"));
    assert!(game.get::<Settings>().unsent.is_empty());
}

#[test]
fn a_result_is_copied_with_or_without_a_board() {
    let linked = "http://127.0.0.1:9/play/?mode=rush&difficulty=normal&seed=1";
    for (address, link) in
        [("", "doomsweep play --mode rush --difficulty normal --seed 1"), ("http://127.0.0.1:9", linked)]
    {
        let home = tempdir().unwrap();
        let mut game = after_a_rush(address, home.path());
        assert_eq!(game.shows("Send to the board"), !address.is_empty());
        game.choose("Copy result");
        let text = fs::read_to_string(home.path().join("exports/doomsweep-result.txt")).unwrap();
        let score = crate::client::ui::kit::with_commas(game.snapshot().score.points);
        assert!(
            text.starts_with("Doomsweep rush of seed 1,") && text.ends_with(&format!("normal: {score}\n{link}")),
            "{text}"
        );
    }
}

#[test]
fn an_address_typed_in_the_settings_is_used_or_its_fault_named() {
    let home = tempdir().unwrap();
    let mut game = Game::at_title(home.path());
    game.choose("Settings");
    game.choose("Daily board");
    game.type_text("htp\n");
    assert!(game.notices().contains("starts with https://"));
    game.choose("Daily board");
    game.type_text("\u{8}tp://127.0.0.1:9\n");
    game.tap(KeyCode::Escape);
    assert!(game.screen() == Screen::Title && game.shows("Daily board"));
}

#[test]
fn the_settings_name_a_board_that_came_from_elsewhere() {
    let home = tempdir().unwrap();
    let mut game = with_board("http://127.0.0.1:9", None, home.path());
    game.choose("Settings");
    assert!(game.shows("http://127.0.0.1:9"));
}

#[test]
fn a_rush_that_ends_after_midnight_is_shown_and_copied_under_its_own_day() {
    let home = tempdir().unwrap();
    let table = r#"{ "total": 12, "own": { "rank": 12, "id": 3, "name": "Ada", "score": 1 }, "runs": [
        { "rank": 1, "id": 5, "name": "WWWWWWWWWWWWWWWWWWWW", "score": 4200, "bot": true } ] }"#;
    let (address, requests) = board(vec![(200, table.into())]);
    let launch = Launch { board: address.parse().ok(), seed: Some(20_260_131), ..launch(Some(Mode::Rush)) };
    let mut game = Game::new(launch, home.path(), 10);
    game.until(|game| game.screen() == Screen::Ended);
    game.wait(1.0);
    game.choose("Copy result");
    let text = fs::read_to_string(home.path().join("exports/doomsweep-result.txt")).unwrap();
    assert!(text.starts_with("Doomsweep rush 2026-01-31,"), "{text}");

    game.choose("Daily board");
    game.until_it_shows("2026-01-31: 12 sent in. You are number 12.");
    assert!(requests.recv().unwrap().0.starts_with("GET /v1/boards/rush/normal/20260131?"));
    assert!(game.shows("Bot"));
    game.frames(2);
    let world = game.app.world_mut();
    let panel = world.query_filtered::<&ComputedNode, With<Outline>>().single(world).unwrap();
    assert!(panel.size.y < 720.0, "the page fits the window");
    let mut texts = world.query::<(&Text, &bevy::ui::CalculatedClip)>();
    let clip_of = |start| texts.iter(world).find(|(text, _)| text.starts_with(start)).unwrap().1.clip;
    let [name, score] = ["WWW", "4,200"].map(clip_of);
    assert!(name.max.x < score.min.x, "a long name stops short of its score");

    game.choose("Difficulty");
    assert!(!game.shows("4,200"), "the rows of the last table go at once");
}
