//! What becomes of the files that a command is told to write.

use std::fs;

use crate::support::*;

/// A study that would outlast any test, so a command that returns cannot have begun it.
const ENDLESS_STUDY: &str = "balance --runs 100000 --mode lab --seconds 1000000 --set hero.lives=1000000";
/// A quick search that writes its answer to `mine.toml`.
const TUNE: &str = "tune --mode lab --bots idle --runs 2 \
    --set lab.robots=0 --set hero.lives=1 --set hero.start=[0,300] \
    --key laser.seconds_per_turn --target seconds=2 --write --config mine.toml";

#[test]
fn an_output_never_replaces_an_input() {
    let home = tempfile::tempdir().unwrap();
    let inputs = [("mine.toml", "hero.speed = 9"), ("waves.toml", include_str!("../fixtures/7cee2eb/campaign.toml"))];
    for (name, text) in inputs {
        fs::write(home.path().join(name), text).unwrap();
    }
    fs::create_dir(home.path().join("sub")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("mine.toml", home.path().join("link.html")).unwrap();

    let mut outputs = vec!["mine.toml", "./waves.toml", "sub/../mine.toml"];
    if cfg!(unix) {
        outputs.push("link.html");
    }
    for out in outputs {
        let arguments = format!("{ENDLESS_STUDY} --config mine.toml --campaign waves.toml --out {out}");
        ask_in(home.path(), &arguments).assert_failed(2, "would replace");
    }
    for (name, text) in inputs {
        assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
}

#[test]
fn an_output_that_cannot_be_written_is_found_out_before_any_run() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    fs::create_dir(home.path().join("folder")).unwrap();
    for out in ["file/report.html", "folder", "new-folder/"] {
        ask_in(home.path(), &format!("{ENDLESS_STUDY} --out {out}")).assert_failed(1, "cannot write");
    }
}

#[test]
#[cfg(unix)]
fn a_dangling_link_or_a_named_pipe_is_written_through() {
    use std::os::unix::fs::{FileTypeExt, symlink};

    let home = tempfile::tempdir().unwrap();
    let path = |name| home.path().join(name);
    let write_page = "balance --runs 1 --bots idle --seconds 1 --out";
    let writers = [(write_page, "link.html", "page.html"), ("config init", "link.toml", "mine.toml")];
    for (arguments, link, target) in writers {
        symlink(target, path(link)).unwrap();
        ask_in(home.path(), &format!("{arguments} {link}")).assert_status(0);
        assert!(path(link).is_symlink(), "{link} was replaced");
        assert!(!fs::read(path(target)).unwrap().is_empty(), "{target} is empty");
    }

    let pipe = path("pipe");
    Reply::of(std::process::Command::new("mkfifo").arg(&pipe)).assert_status(0);
    let reader = std::thread::spawn(move || fs::read_to_string(pipe).unwrap());
    ask_in(home.path(), &format!("{write_page} pipe")).assert_status(0);
    assert!(fs::metadata(path("pipe")).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), fs::read_to_string(path("page.html")).unwrap());
}

#[test]
fn a_file_that_does_not_decode_is_refused_by_its_line_and_never_rewritten() {
    let home = tempfile::tempdir().unwrap();
    let in_a_code_page = b"# caf\xc3\xa9 \xef\xbf\xbd\nhero.speed = 9 # \xe1\xfb\xf1\xf2\xf0\xee\n";
    let with_a_lone_surrogate = b"\xff\xfe#\0\n\0#\0\x00\xd8\n\0";
    for bytes in [&in_a_code_page[..], with_a_lone_surrogate] {
        fs::write(home.path().join("mine.toml"), bytes).unwrap();
        let reply = ask_in(home.path(), TUNE);
        reply.assert_status(2);
        assert_eq!(reply.messages, "error: mine.toml:2: this is not UTF-8 text; save the file as UTF-8\n");
        assert_eq!(fs::read(home.path().join("mine.toml")).unwrap(), bytes);
    }
}

#[test]
fn tune_creates_the_config_that_it_is_to_write() {
    let home = tempfile::tempdir().unwrap();
    ask_in(home.path(), TUNE).assert_status(0);
    assert_contains(&ask_in(home.path(), "config check mine.toml").output, "laser.seconds_per_turn");
}

#[test]
#[cfg(unix)]
fn a_config_that_does_not_fit_on_the_disk_leaves_nothing_to_block_the_next_try() {
    let home = tempfile::tempdir().unwrap();
    // A limit on the size of files fails a write just as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" config init mine.toml --set hero.speed=9";
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_doomsweep")]).current_dir(&home);
    assert_contains(&Reply::of(&mut shell).messages, "cannot write mine.toml");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
    ask_in(home.path(), "config init mine.toml").assert_status(0);
}
