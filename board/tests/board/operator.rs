//! The operator's commands, which run beside the server.

use std::process::Stdio;

use crate::fixtures::*;

#[test]
fn the_operator_removes_a_run_or_a_name_and_backs_up_while_it_serves() {
    let data = tempdir().unwrap();
    let copy = tempdir().unwrap();
    let board = start_board(data.path(), UNLIMITED, noon);
    let files = [0, 1, 2].map(|variant| short_run(variant, TODAY).to_bytes());
    for (file, name) in files.iter().zip(["Cheat", "Rude", "Gone"]) {
        assert_eq!(board.send(name, file).status, 200, "{name}");
    }
    let backup = format!("backup {}", Store::path_in(copy.path()).display());
    for (arguments, works) in [
        (backup.as_str(), true),
        (&backup, false),
        ("remove-run 1", true),
        ("remove-run 1", false),
        ("remove-name Rude", true),
        ("remove-name Gone --with-runs", true),
    ] {
        assert_eq!(operate(data.path(), arguments), works, "{arguments}");
    }
    let table = board.json(TABLE);
    assert_eq!(column(&table, "name"), ["(removed)"]);
    assert_eq!(table["total"], 1);
    assert_eq!(board.get("/v1/runs/1").status, 404);
    assert_eq!(board.send("Cheat", &files[0]).status, 410);
    assert_eq!(Server::start(copy.path(), "").client.json(TABLE)["total"], 3);
}

#[test]
fn a_name_is_removed_in_any_spelling_and_from_every_file() {
    let data = tempdir().unwrap();
    let board = start_board(data.path(), UNLIMITED, noon);
    let senders = [board.clone(), installation(&board, "troll")];
    for (variant, sender) in (0..).zip(&senders) {
        assert_eq!(sender.send("Quëzzy", &short_run(variant, TODAY).to_bytes()).status, 200);
    }
    let is_on_disk = || {
        fs::read_dir(&data).unwrap().any(|file| {
            let bytes = fs::read(file.unwrap().path()).unwrap();
            let text = String::from_utf8_lossy(&bytes);
            text.contains("\u{eb}zzy") || text.contains("\u{308}zzy")
        })
    };
    assert!(is_on_disk());
    assert!(operate(data.path(), "remove-name QUE\u{308}ZZY --with-runs"));
    assert!(!is_on_disk());
    let table = board.json(TABLE);
    assert_eq!(column(&table, "id"), [1], "the run from before the name had an owner stays");
    assert_eq!(column(&table, "name"), ["(removed)"]);
}

#[test]
fn the_log_has_no_names() {
    let data = tempdir().unwrap();
    let today = Day::at(Timestamp::now()).seed();
    let mut server =
        program(data.path(), "--listen 127.0.0.1:0").stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    Client::of_process(&mut server).send("Quezzy", &short_run(0, today).to_bytes());
    server.kill().unwrap();
    let log = String::from_utf8(server.wait_with_output().unwrap().stderr).unwrap();
    assert!(log.starts_with("run 1 on "), "{log}");
    assert!(!log.contains("Quezzy"), "{log}");
}

#[test]
fn a_backup_migrates_nothing() {
    let data = tempdir().unwrap();
    let copy = tempdir().unwrap();
    copy_version_1(data.path());
    assert!(operate(data.path(), &format!("backup {}", Store::path_in(copy.path()).display())));
    for folder in [data, copy] {
        let database = rusqlite::Connection::open(Store::path_in(folder.path())).unwrap();
        assert_eq!(database.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0)), Ok(1));
    }
}

#[test]
#[cfg(unix)]
fn a_backup_that_does_not_fit_on_the_disk_leaves_no_file() {
    let data = tempdir().unwrap();
    let copy = tempdir().unwrap();
    copy_version_1(data.path());
    let backup = program(data.path(), &format!("backup {}", Store::path_in(copy.path()).display()));
    // A limit on the size of files fails a write just as a full disk does.
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", "trap '' XFSZ; ulimit -f 80; exec \"$0\" \"$@\""])
        .arg(backup.get_program())
        .args(backup.get_args());
    let complaint = String::from_utf8(shell.output().unwrap().stderr).unwrap();
    assert!(complaint.contains("cannot write"), "{complaint}");
    assert_eq!(fs::read_dir(&copy).unwrap().count(), 0);
}
