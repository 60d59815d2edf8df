//! Reading a config from a file or from settings, as people really write them.

use crate::support::*;

/// Loads a file called `mine.toml` that holds these bytes.
fn load(bytes: impl AsRef<[u8]>) -> Result<Config, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    std::fs::write(&path, bytes).unwrap();
    Config::load(path).map_err(|error| error.to_string())
}

#[test]
fn a_file_as_people_save_it_gives_the_same_config() {
    let clean = "[laser]\nkill_radius = 22\nfalloff = \"linear\"\n";
    let expected = with(Config::default(), "laser.kill_radius=22 laser.falloff=linear");
    let with_byte_order_mark = format!("\u{feff}{clean}");
    let files: [Vec<u8>; 7] = [
        clean.into(),
        clean.replace('\n', "\r\n").into(),
        with_byte_order_mark.clone().into(),
        clean.replace("22", "22.0").replace("linear", "LINEAR").into(),
        "laser.kill_radius=22\nlaser.falloff='Linear'".into(),
        with_byte_order_mark.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        with_byte_order_mark.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for bytes in files {
        assert_eq!(load(&bytes), Ok(expected.clone()), "{bytes:?}");
    }
}

#[test]
fn a_mistake_is_named_with_its_file_and_line() {
    let mistakes = [
        ("kill_radius = 900", "`laser.kill_radius` must be a number from 0.05 to 200, not 900"),
        ("kill_radius = -1", "0.05 to 200"),
        ("kill_radius = nan", "not nan"),
        ("kill_radius = inf", "not inf"),
        ("kill_radius = 14,5", "comma"),
        ("kill_radius = \"14\"", "without quotes"),
        ("kill_radius = 14px", "`px`"),
        ("Kill-Radius = 14", "did you mean `laser.kill_radius`?"),
        ("hero.lives = 5", "this line is under `[laser]`"),
        ("  laser.kill_radius = 5", "this line is under `[laser]`"),
        ("kill_radius = .5", "`0.5`"),
        ("kill_radius = 014", "`14`"),
        ("lives = 4", "did you mean `hero.lives` or `boss.lives` or"),
        ("falloff = \"smoth\"", "did you mean `smooth`?"),
        ("max_reflections = 1.5", "a whole number"),
        ("halo_width = 2", "duplicate"),
        ("```", "code fence"),
        ("falloff = 1\rhalo_damage = 2", "carriage return"),
        ("falloff = “linear”", "plain quote"),
    ];
    for (line, says) in mistakes {
        let error = load(format!("[laser]\nhalo_width = 1\n{line}\n")).unwrap_err();
        assert_contains(&error, "mine.toml:3: ");
        assert_contains(&error, says);
    }
    assert_contains(&load("kill_radius = 22").unwrap_err(), "did you mean `laser.kill_radius`?");
    assert_contains(&load("hero.start = [100,5, 200]").unwrap_err(), "write decimals with a point");
    assert_contains(&load("[hero]\nstart = [0, 0]").unwrap_err(), "mine.toml:2: `hero.start`");
}

#[test]
fn a_huge_or_absurdly_nested_file_is_refused() {
    assert_contains(&load("#".repeat((1 << 20) + 1)).unwrap_err(), "1 MiB");
    for nested in [
        format!("a = {}", "[".repeat(100_000)),
        format!("a = {}", "{a=".repeat(100_000)),
        format!("{}a = 1", "a.".repeat(100_000)),
    ] {
        assert!(load(nested).unwrap_err().len() < 400, "the message should not quote the whole file");
    }
}

#[test]
fn a_refused_setting_changes_nothing() {
    let mut config = Config::default();
    for (key, value) in [
        ("laser.kill_radius", "0"),
        ("laser", "3"),
        ("laser.kill_radius", "1\nhero.lives = 9"),
        ("arena.radius", "200"),
    ] {
        assert!(config.set(key, value).is_err(), "{key}={value}");
    }
    assert_eq!(config, Config::default());
}

#[test]
fn a_value_as_people_type_it_means_what_it_says() {
    let typed = [
        ("laser.kill_radius", "014", "14"),
        ("laser.kill_radius", ".5", "0.5"),
        ("laser.kill_radius", "+22.", "22"),
        ("hero.lives", "007", "7"),
        ("hero.start", "[-.5, 0200]", "[-0.5,200]"),
        ("laser.direction", "anticlockwise", "\"counterclockwise\""),
        ("laser.direction", "Anti-clockwise", "\"counterclockwise\""),
        ("laser.direction", "counter clockwise", "\"counterclockwise\""),
    ];
    for (key, value, meant) in typed {
        let mut config = with(Config::default(), "laser.direction=clockwise");
        config.set(key, value).unwrap();
        assert_eq!(config.get(key).unwrap(), meant, "{key}={value}");
    }
}

#[test]
fn a_message_never_blames_quotes_that_nobody_typed() {
    for value in ["0900", "wide", "14px", "Infinity", "1e999", "14,5"] {
        let error = Config::default().set("laser.kill_radius", value).unwrap_err().to_string();
        assert_contains(&error, "0.05 to 200");
        assert_lacks(&error, "\"");
        assert_lacks(&error, "quotes");
    }
}
