//! What becomes of the files that a command is told to write.

use std::fs;

use crate::support::*;

const QUICK: &str = "balance --runs 1 --bots idle --seconds 1";
/// This study would outlast any test, so a command that returns cannot have begun it.
const ENDLESS: &str = "balance --runs 100000 --mode lab --seconds 1000000 --set hero.lives=1000000";

#[test]
fn an_output_never_replaces_an_input() {
    let home = tempfile::tempdir().unwrap();
    let inputs = [("mine.toml", "hero.speed = 9"), ("waves.toml", include_str!("../fixtures/7cee2eb/campaign.toml"))];
    inputs.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
    fs::create_dir(home.path().join("sub")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink("mine.toml", home.path().join("link.html")).unwrap();

    let names = ["mine.toml", "./waves.toml", "sub/../mine.toml"].into_iter().chain(cfg!(unix).then_some("link.html"));
    for out in names {
        let output = command(home.path(), &format!("{ENDLESS} --config mine.toml --campaign waves.toml --out {out}"))
            .output()
            .unwrap();
        assert!(
            output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("would replace"),
            "{out}"
        );
    }
    inputs.iter().for_each(|(name, text)| assert_eq!(fs::read_to_string(home.path().join(name)).unwrap(), *text));
}

#[test]
fn an_output_that_cannot_be_written_is_found_out_before_any_run() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("file"), "").unwrap();
    fs::create_dir(home.path().join("folder")).unwrap();
    for out in ["file/report.html", "folder", "new-folder/"] {
        let output = command(home.path(), &format!("{ENDLESS} --out {out}")).output().unwrap();
        assert!(
            output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("cannot write"),
            "{out}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_dangling_link_or_a_named_pipe_is_written_through() {
    use std::os::unix::fs::{FileTypeExt, symlink};

    let home = tempfile::tempdir().unwrap();
    let path = |name| home.path().join(name);
    for (arguments, link, target) in
        [(format!("{QUICK} --out"), "link.html", "page.html"), ("config init".into(), "link.toml", "mine.toml")]
    {
        symlink(target, path(link)).unwrap();
        assert!(command(home.path(), &format!("{arguments} {link}")).output().unwrap().status.success());
        assert!(path(link).is_symlink() && !fs::read(path(target)).unwrap().is_empty(), "{arguments}");
    }

    assert!(std::process::Command::new("mkfifo").arg(path("pipe")).status().unwrap().success());
    let pipe = path("pipe");
    let reader = std::thread::spawn(move || fs::read_to_string(pipe).unwrap());
    assert!(command(home.path(), &format!("{QUICK} --out pipe")).output().unwrap().status.success());
    assert!(fs::metadata(path("pipe")).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), fs::read_to_string(path("page.html")).unwrap());
}

const TUNE: &str = "tune --mode lab --bots idle --runs 2 --set lab.robots=0 --set hero.lives=1 --set hero.start=[0,300] \
    --key laser.seconds_per_turn --target seconds=2 --write --config mine.toml";

#[test]
fn a_file_that_does_not_decode_is_refused_by_its_line_and_never_rewritten() {
    let home = tempfile::tempdir().unwrap();
    let in_a_code_page = b"# caf\xc3\xa9 \xef\xbf\xbd\nhero.speed = 9 # \xe1\xfb\xf1\xf2\xf0\xee\n";
    let with_half_a_pair = b"\xff\xfe#\0\n\0#\0\x00\xd8\n\0";
    for bytes in [&in_a_code_page[..], with_half_a_pair] {
        fs::write(home.path().join("mine.toml"), bytes).unwrap();
        let (status, _, messages) = ask(home.path(), TUNE);
        assert_eq!((status, &*messages), (2, "error: mine.toml:2: this is not UTF-8 text; save the file as UTF-8\n"));
        assert_eq!(fs::read(home.path().join("mine.toml")).unwrap(), bytes);
    }
}

#[test]
fn tune_creates_the_config_that_it_is_to_write() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(ask(home.path(), TUNE).0, 0);
    assert!(ask(home.path(), "config check mine.toml").1.contains("laser.seconds_per_turn"));
}

#[test]
#[cfg(unix)]
fn a_config_that_does_not_fit_on_the_disk_leaves_nothing_to_block_the_next_try() {
    let home = tempfile::tempdir().unwrap();
    // A limit on the size of files fails a write just as a full disk does.
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" config init mine.toml --set hero.speed=9";
    let mut shell = std::process::Command::new("sh");
    let output = shell.args(["-c", script, env!("CARGO_BIN_EXE_doomsweep")]).current_dir(&home).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write mine.toml"), "{output:?}");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
    assert_eq!(ask(home.path(), "config init mine.toml").0, 0);
}
