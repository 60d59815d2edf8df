//! Sending, reading, and the limits on both.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use crate::fixtures::*;

#[test]
fn runs_are_ranked_by_the_score_that_their_proofs_give_and_paged_either_way() {
    let data = tempdir().unwrap();
    let (board, mut scores) = (board(data.path(), UNLIMITED, noon), Vec::new());
    for variant in 0..5 {
        let run = short_run(variant, TODAY);
        let file = if variant % 2 == 0 { run.to_bytes() } else { run.proof_alone().to_bytes() };
        let (status, answer) = board.send(&format!("P{variant}"), &file).unwrap();
        scores.push(run.header().score);
        let rank = scores.iter().filter(|&&score| score >= run.header().score).count();
        assert_eq!(
            (status, &answer["score"], &answer["rank"]),
            (200, &json!(run.header().score), &json!(rank)),
            "{answer}"
        );
        assert_eq!(board.get(&format!("/v1/runs/{}", answer["id"])), (200, run.to_bytes()));
    }
    scores.sort_by(|a, b| b.cmp(a));
    assert!(scores[0] > scores[4]);
    let mut next = json!("?limit=2");
    for (page, expected) in (1..).zip(scores.chunks(2)) {
        let table = board.json(&format!("{TABLE}{}", next.as_str().unwrap()));
        assert_eq!(table, board.json(&format!("{TABLE}?limit=2&page={page}")));
        assert_eq!(
            (json!(column(&table, "score")), &table["runs"][0]["rank"]),
            (json!(expected), &json!(2 * page - 1))
        );
        next = table["next"].clone();
    }
    assert!(next.is_null() && board.json("/v1/boards/rush/hard/20260301")["total"] == 0);
    for (path, status) in
        [("/v1/boards/rush/normal/20260230", 404), ("/v1/runs/x", 404), (&format!("{TABLE}?page=0"), 400)]
    {
        assert_eq!(board.get(path).0, status, "{path}");
    }
}

#[test]
fn a_run_that_is_sent_again_is_ranked_once_whatever_is_done_to_it() {
    let data = tempdir().unwrap();
    let (board, run) = (board(data.path(), UNLIMITED, noon), short_run(1, TODAY));
    let files = [run.to_bytes(), run.proof_alone().to_bytes(), with_header(&run, "\"0.1.0\"", "\"9\"")];
    let answers: Vec<_> = thread::scope(|scope| {
        let senders = files.each_ref().map(|file| scope.spawn(|| board.send("Anyone", file).unwrap()));
        senders.into_iter().map(|sender| sender.join().unwrap()).collect()
    });
    assert!(
        answers.iter().all(|(status, answer)| *status == 200 && answer["id"] == 1 && answer["rank"] == 1),
        "{answers:?}"
    );
    assert_eq!(answers.iter().filter(|(_, answer)| answer["duplicate"] == false).count(), 1);
    assert_eq!(board.send("Thief", &files[0]).unwrap().1["name"], "Anyone");

    // The same inputs are the same run, even if the last of them is changed to give another digest.
    let mut recorder = Recorder::new(&Config::default(), rush(TODAY, Difficulty::Normal)).unwrap();
    let idle = (recorder.play(&mut Bot::Idle.player(), 1000.0), recorder.replay()).1;
    let mut recorder = Recorder::new(&Config::default(), rush(TODAY, Difficulty::Normal)).unwrap();
    let mut looking_round = doomsweep::Intent::default();
    looking_round.aim = [1.0, 0.0];
    recorder.play(&mut |_: &doomsweep::State| looking_round, 1000.0);
    assert_ne!(recorder.replay().header().digest, idle.header().digest);
    let ids = [idle, recorder.replay()].map(|run| board.send("Idler", &run.to_bytes()).unwrap().1["id"].clone());
    assert_eq!((json!(ids), &board.json(TABLE)["total"]), (json!([2, 2]), &json!(2)));
}

#[test]
fn each_run_that_does_not_belong_gets_a_4xx_that_names_the_cause() {
    let data = tempdir().unwrap();
    let (board, good) = (board(data.path(), UNLIMITED, noon), short_run(0, TODAY));
    let mut thin = Config::default();
    thin.set("laser.kill_radius", "13").unwrap();
    let retuned = played(Bot::Camp, 0, &thin, rush(TODAY, Difficulty::Normal));
    let mut recorder = Recorder::new(&Config::default(), rush(TODAY, Difficulty::Normal)).unwrap();
    recorder.play(&mut Bot::Camp.player(), 5.0);
    let unfinished = recorder.replay();
    recorder.set_config(&thin);
    recorder.play(&mut Bot::Camp.player(), 1000.0);
    let hidden_edit = with_header(
        &recorder.replay(),
        r#""custom":true,"assisted":false,"taken_over":false,"pauses":0,"edits":1"#,
        r#""custom":false,"assisted":false,"taken_over":false,"pauses":0,"edits":0"#,
    );
    let (score, ticks) = (format!("\"score\":{}", good.header().score), format!("\"ticks\":{}", good.header().ticks));
    for (file, status, cause) in [
        (b"junk".to_vec(), 400, "not_a_replay"),
        (good.to_bytes()[..600].to_vec(), 400, "not_a_replay"),
        (retuned.to_bytes(), 422, "changed_config"),
        (with_header(&retuned, "\"custom\":true", "\"custom\":false"), 422, "changed_config"),
        (hidden_edit, 422, "not_verified"),
        (with_header(&good, "\"assisted\":false", "\"assisted\":true"), 422, "assist"),
        (with_header(&good, &good.header().rules, "0123"), 422, "other_rules"),
        (with_header(&good, &score, "\"score\":99999999"), 422, "not_verified"),
        (with_header(&good, "\"normal\"", "\"hard\""), 422, "not_verified"),
        (with_header(&good, &ticks, "\"ticks\":36001"), 413, "too_long"),
        (played(Bot::Idle, 0, &Config::default(), Setup::new(Mode::Endless)).to_bytes(), 422, "wrong_mode"),
        (short_run(0, 7).to_bytes(), 422, "wrong_seed"),
        (short_run(0, TODAY + 1).to_bytes(), 422, "wrong_seed"),
        (short_run(0, 20_260_228).to_bytes(), 422, "day_closed"),
        (with_header(&good, "\"bot\":null", "\"bot\":\"camp\""), 422, "bot"),
        (unfinished.to_bytes(), 422, "unfinished"),
    ] {
        let (found, answer) = board.send("Ada", &file).unwrap();
        assert_eq!((found, &answer["cause"]), (status, &json!(cause)), "{answer}");
    }
    assert_eq!(board.json(TABLE)["total"], 0);
}

#[test]
fn a_run_begun_before_midnight_is_taken_and_its_retry_is_answered_once_the_day_has_closed() {
    let data = tempdir().unwrap();
    let [sent, late] = [0, 1].map(|variant| short_run(variant, TODAY).to_bytes());
    let just_after = board(data.path(), UNLIMITED, || "2026-03-02T00:59Z".parse().unwrap());
    assert_eq!(just_after.send("Owl", &sent).unwrap().0, 200);
    let later = board(data.path(), UNLIMITED, || "2026-03-02T01:00Z".parse().unwrap());
    assert_eq!([sent, late].map(|file| later.send("Owl", &file).unwrap().0), [200, 422]);
}

#[test]
fn names_are_short_text_and_stay_text() {
    let data = tempdir().unwrap();
    let (board, file) = (board(data.path(), UNLIMITED, noon), short_run(0, TODAY).to_bytes());
    for name in ["", "  ", &"a".repeat(21), "two\nlines", "\u{1b}[2J", "\u{202e}evil", "\u{200b}"] {
        assert_eq!(board.send(name, &file).unwrap().1["cause"], "bad_name", "{name:?}");
    }
    assert_eq!(board.send(" <b>Zoë'); --& 日本 ", &file).unwrap().1["name"], "<b>Zoë'); --& 日本");
    let page = String::from_utf8(board.get("/").1).unwrap();
    assert!(page.contains("&lt;b&gt;Zoë'); --&amp; 日本") && page.contains("href=\"v1/runs/1\""), "{page}");
}

/// The status line that a request with these headers and no body gets.
fn bare_post(board: &Client, headers: &str) -> String {
    let mut stream = TcpStream::connect(board.address.trim_start_matches("http://")).unwrap();
    write!(stream, "POST /v1/runs?name=A HTTP/1.1\r\nHost: board\r\nConnection: close\r\n{headers}\r\n\r\n").unwrap();
    let mut status = [0; 12];
    stream.read_exact(&mut status).unwrap();
    String::from_utf8_lossy(&status[9..]).into()
}

#[test]
fn the_limits_on_size_rate_and_queue_refuse_at_once_and_reading_goes_on() {
    let data = tempdir().unwrap();
    for (behind_proxy, last) in [(false, "429"), (true, "400")] {
        let limited = board(data.path(), Limits { rate: 2, behind_proxy, ..UNLIMITED }, noon);
        let statuses = ["10.0.0.1", "10.0.0.1:4711", "10.0.0.2, [::ffff:10.0.0.1]:4712", "10.0.0.1, 10.0.0.2:4711"]
            .map(|senders| bare_post(&limited, &format!("X-Forwarded-For: {senders}")));
        assert_eq!(statuses, ["400", "400", "429", last]);
        assert_eq!(bare_post(&limited, "Content-Length: 2097153"), "413");
    }

    // While the database is locked, the one run that has a place in the queue cannot leave it.
    let narrow = board(data.path(), Limits { queue: 1, ..UNLIMITED }, noon);
    let lock = rusqlite::Connection::open(Store::path_in(data.path())).unwrap();
    let files = [0, 1].map(|variant| short_run(variant, TODAY).to_bytes());
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    let (sender, answers) = std::sync::mpsc::channel();
    thread::scope(|scope| {
        files.iter().for_each(|file| _ = scope.spawn(|| sender.send(narrow.send("A", file).unwrap())));
        assert_eq!(answers.recv().unwrap().1["cause"], "queue");
        assert_eq!(narrow.json(TABLE)["total"], 0);
        lock.execute_batch("COMMIT").unwrap();
        assert_eq!(answers.recv().unwrap().0, 200);
    });
}

#[test]
fn an_acknowledged_run_outlives_a_kill_and_the_game_is_served_knowing_its_board() {
    let (data, today) = (tempdir().unwrap(), Day::at(Timestamp::now()).seed());
    let file = short_run(0, today).to_bytes();
    assert_eq!(Server::start(data.path(), "").1.send("Ada", &file).unwrap().0, 200);

    let server = Server::start(data.path(), concat!("--web ", env!("CARGO_MANIFEST_DIR"), "/../web"));
    assert_eq!(server.1.get("/v1/runs/1"), (200, file));
    let text = |path| String::from_utf8(server.1.get(path).1).unwrap();
    assert!(
        text("/play/?watch=1").contains(r#"name="doomsweep-board" content="..""#)
            && text("/play/loader.js").contains("Doomsweep")
    );
    let mut stream = TcpStream::connect(server.1.address.trim_start_matches("http://")).unwrap();
    write!(stream, "GET /play?watch=3 HTTP/1.1\r\nHost: board\r\nConnection: close\r\n\r\n").unwrap();
    assert!(std::io::read_to_string(stream).unwrap().contains("location: play/?watch=3\r\n"));
    assert_eq!(server.1.get("/play/%2e%2e/Cargo.toml").0, 404);
}

#[test]
fn one_slow_sender_holds_only_its_own_places_for_uploads() {
    let data = tempdir().unwrap();
    let board = board(data.path(), Limits { behind_proxy: true, ..UNLIMITED }, noon);
    let stall = |_| {
        let mut stream = TcpStream::connect(board.address.trim_start_matches("http://")).unwrap();
        let head = "Host: board\r\nX-Forwarded-For: 10.0.0.1\r\nContent-Length: 9\r\nExpect: 100-continue";
        write!(stream, "POST /v1/runs?name=A HTTP/1.1\r\n{head}\r\n\r\n").unwrap();
        // The board either asks for the body, and then has given it a place, or refuses it.
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        (status.ends_with(b"100"), stream)
    };
    let stalled: Vec<_> = (0..130).map(stall).collect();
    assert_eq!(stalled.iter().filter(|(has_place, _)| *has_place).count(), 4);
    assert_eq!(board.send("Ada", &short_run(0, TODAY).to_bytes()).unwrap().0, 200);
}
