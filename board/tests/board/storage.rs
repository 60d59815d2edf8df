//! What the board keeps of a run, and how much.

use crate::fixtures::*;

#[test]
fn a_database_of_version_1_opens_whole_whatever_the_rules_have_become() {
    let data = tempdir().unwrap();
    copy_version_1(data.path());
    let board = board(data.path(), UNLIMITED, noon);
    let table = board.json("/v1/boards/rush/normal/20261228");
    assert_eq!((column(&table, "name"), &table["total"]), (vec![json!("camp bot")], &json!(1)));
    let replay = Replay::from_bytes(&board.get("/v1/runs/1").1).unwrap();
    assert_eq!(json!(replay.header().score), table["runs"][0]["score"]);
    assert_eq!(board.json("/v1/boards/rush/normal/20261228")["runs"][0]["bot"], true);
    assert!(replay.play().is_ok());
}

#[test]
fn what_version_1_kept_beside_a_replay_is_never_served() {
    for is_of_other_rules in [false, true] {
        let (data, run) = (tempdir().unwrap(), short_run(0, 20_261_228));
        copy_version_1(data.path());
        let clean = if is_of_other_rules { with_header(&run, &run.header().rules, "0123") } else { run.to_bytes() };
        let database = rusqlite::Connection::open(Store::path_in(data.path())).unwrap();
        database.execute("UPDATE replays SET file = ?", [[&clean[..], b"PK a zip"].concat()]).unwrap();
        assert_eq!(board(data.path(), UNLIMITED, noon).get("/v1/runs/1"), (200, clean));
    }
}

#[test]
fn only_what_the_board_made_from_the_proof_is_served() {
    let data = tempdir().unwrap();
    let (board, runs) = (board(data.path(), UNLIMITED, noon), [0, 1, 2].map(|variant| short_run(variant, TODAY)));
    let with_a_zip = [&runs[0].to_bytes()[..], b"PK a zip"].concat();
    let with_a_message = with_header(&runs[1], "\"0.1.0\"", "\"a message\"");
    // Each chunk of a bare proof ends with the length of its film, which is zero.
    let bare = runs[2].proof_alone().to_bytes();
    let (mut with_junk_film, mut rest) = (bare[..512].to_vec(), &bare[512..]);
    while let Some((length, _)) = rest.split_first_chunk() {
        let (record, later) = rest.split_at(8 + u32::from_le_bytes(*length) as usize);
        let payload = if with_junk_film.len() == 512 {
            record[8..].to_vec()
        } else {
            [&record[8..record.len() - 1], b"\x04junk"].concat()
        };
        with_junk_film.extend([&(payload.len() as u32).to_le_bytes()[..], &crc(&payload), &payload].concat());
        rest = later;
    }
    for (index, (file, run)) in [with_a_zip, with_a_message, with_junk_film].iter().zip(&runs).enumerate() {
        let (status, answer) = board.send(&format!("P{index}"), file).unwrap();
        assert_eq!(status, 200, "{answer}");
        assert!(board.get(&format!("/v1/runs/{}", answer["id"])).1 == run.to_bytes(), "{index}");
    }
}

#[test]
fn the_top_ten_keep_a_film_even_after_a_removal_and_the_rest_a_proof() {
    let data = tempdir().unwrap();
    let board = board(data.path(), UNLIMITED, noon);
    let runs: Vec<_> = (0..12).map(walker).collect();
    for (index, run) in runs.iter().enumerate() {
        assert_eq!(board.send(&format!("P{index}"), &run.proof_alone().to_bytes()).unwrap().1["id"], index + 1);
    }
    let films = || {
        let has_film = |id: Value| {
            let (file, run) = (board.get(&format!("/v1/runs/{id}")).1, &runs[id.as_u64().unwrap() as usize - 1]);
            assert!(file == run.to_bytes() || file == run.proof_alone().to_bytes());
            file == run.to_bytes()
        };
        column(&board.json(TABLE), "id").into_iter().map(has_film).collect::<Vec<_>>()
    };
    assert_eq!(films(), [&[true; 10][..], &[false; 2]].concat());
    assert!(operate(data.path(), &format!("remove-run {}", board.json(TABLE)["runs"][0]["id"])));
    assert_eq!(films(), [&[true; 10][..], &[false]].concat());
}

#[test]
fn a_sender_adds_only_so_much_in_a_day_and_nobody_fills_the_disk() {
    let data = tempdir().unwrap();
    let limited = board(data.path(), Limits { daily: 1, behind_proxy: true, ..UNLIMITED }, noon);
    let files = [0, 1, 2].map(|variant| walker(variant).to_bytes());
    let statuses = [0, 0, 1].map(|index| limited.send("Ada", &files[index]).unwrap());
    assert_eq!(statuses.each_ref().map(|(status, _)| *status), [200, 200, 429]);
    assert_eq!(statuses[2].1["cause"], "daily");
    assert_eq!(limited.with("X-Forwarded-For", "10.0.0.9").send("Bo", &files[1]).unwrap().0, 200);

    let full = board(data.path(), Limits { min_free: u32::MAX, ..UNLIMITED }, noon);
    let (status, answer) = full.send("Cy", &files[2]).unwrap();
    assert_eq!((status, &answer["cause"]), (507, &json!("full")));
    assert_eq!(full.json(TABLE)["total"], 2);
}
