//! What the board keeps of a run, and how much.

use crate::fixtures::*;

#[test]
fn a_database_of_version_1_opens_whole_whatever_the_rules_have_become() {
    let data = tempdir().unwrap();
    copy_version_1(data.path());
    let board = start_board(data.path(), UNLIMITED, noon);
    let table = board.json("/v1/boards/rush/normal/20261228");
    assert_eq!(column(&table, "name"), ["camp bot"]);
    assert_eq!(table["total"], 1);
    assert_eq!(table["rules"], "2");
    let replay = Replay::from_bytes(&board.replay_file(1)).unwrap();
    assert_eq!(json!(replay.header().score), table["runs"][0]["score"]);
    assert_eq!(board.json("/v1/boards/rush/normal/20261228")["runs"][0]["bot"], true);
    assert!(replay.play().is_ok());
}

#[test]
fn what_version_1_kept_beside_a_replay_is_never_served() {
    for is_of_other_rules in [false, true] {
        let data = tempdir().unwrap();
        let run = short_run(0, 20_261_228);
        copy_version_1(data.path());
        let clean = if is_of_other_rules { under_other_rules(&run) } else { run.to_bytes() };
        let database = rusqlite::Connection::open(Store::path_in(data.path())).unwrap();
        let with_a_zip = [&clean[..], b"PK a zip"].concat();
        database.execute("UPDATE replays SET file = ?", [with_a_zip]).unwrap();
        assert_eq!(start_board(data.path(), UNLIMITED, noon).replay_file(1), clean);
    }
}

/// The run's proof, with four bytes of junk as the film of each chunk.
fn with_junk_film(run: &Replay) -> Vec<u8> {
    let bare = run.proof_alone().to_bytes();
    let (header, mut rest) = bare.split_at(Header::BYTES);
    let mut file = header.to_vec();
    // A record is four bytes of length, four of checksum, and a payload.
    while let Some(&length) = rest.first_chunk() {
        let (record, later) = rest.split_at(8 + u32::from_le_bytes(length) as usize);
        let mut payload = record[8..].to_vec();
        let is_opening = file.len() == Header::BYTES;
        if !is_opening {
            // Each chunk of a bare proof ends with the length of its film, which is zero.
            payload.pop();
            payload.extend(b"\x04junk");
        }
        file.extend((payload.len() as u32).to_le_bytes());
        file.extend(crc(&payload));
        file.extend(payload);
        rest = later;
    }
    file
}

#[test]
fn only_what_the_board_made_from_the_proof_is_served() {
    let data = tempdir().unwrap();
    let board = start_board(data.path(), UNLIMITED, noon);
    let runs = [0, 1, 2].map(|variant| short_run(variant, TODAY));
    let with_a_zip = [&runs[0].to_bytes()[..], b"PK a zip"].concat();
    let with_a_message = with_header(&runs[1], "\"0.1.0\"", "\"a message\"");
    let files = [with_a_zip, with_a_message, with_junk_film(&runs[2])];
    for (index, (file, run)) in files.iter().zip(&runs).enumerate() {
        let answer = board.send(&format!("P{index}"), file);
        assert_eq!(answer.status, 200, "{answer:?}");
        assert_eq!(board.replay_file(&answer.json["id"]), run.to_bytes(), "file {index}");
    }
}

#[test]
fn the_top_ten_keep_a_film_even_after_a_removal_and_the_rest_a_proof() {
    let data = tempdir().unwrap();
    let board = start_board(data.path(), UNLIMITED, noon);
    let runs: Vec<_> = (0..12).map(walker).collect();
    for (index, run) in runs.iter().enumerate() {
        assert_eq!(board.send(&format!("P{index}"), &run.proof_alone().to_bytes()).json["id"], index + 1);
    }
    let has_film = |id: Value| {
        let file = board.replay_file(&id);
        let run = &runs[id.as_u64().unwrap() as usize - 1];
        let is_whole = file == run.to_bytes();
        if !is_whole {
            assert_eq!(file, run.proof_alone().to_bytes(), "run {id}");
        }
        is_whole
    };
    let films = || column(&board.json(TABLE), "id").into_iter().map(has_film).collect::<Vec<_>>();
    assert_eq!(films(), [&[true; 10][..], &[false; 2]].concat());
    let best_id = &board.json(TABLE)["runs"][0]["id"];
    assert!(operate(data.path(), &format!("remove-run {best_id}")));
    assert_eq!(films(), [&[true; 10][..], &[false]].concat());
}

#[test]
fn a_sender_adds_only_so_much_in_a_day_and_nobody_fills_the_disk() {
    let data = tempdir().unwrap();
    let limited = start_board(data.path(), Limits { daily: 1, behind_proxy: true, ..UNLIMITED }, noon);
    let files = [0, 1, 2].map(|variant| walker(variant).to_bytes());
    assert_eq!(limited.send("Ada", &files[0]).status, 200);
    assert_eq!(limited.send("Ada", &files[0]).status, 200, "a retry adds nothing");
    let answer = limited.send("Ada", &files[1]);
    assert_eq!(answer.status, 429);
    assert_eq!(answer.json["cause"], "daily");
    assert_eq!(limited.with("X-Forwarded-For", "10.0.0.9").send("Bo", &files[1]).status, 200);

    let full = start_board(data.path(), Limits { min_free: u32::MAX, ..UNLIMITED }, noon);
    let answer = full.send("Cy", &files[2]);
    assert_eq!(answer.status, 507);
    assert_eq!(answer.json["cause"], "full");
    assert_eq!(full.json(TABLE)["total"], 2);
}
