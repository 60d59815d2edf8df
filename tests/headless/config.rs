use crate::support::*;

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
    let utf16 =
        |encode: fn(u16) -> [u8; 2]| format!("\u{feff}{clean}").encode_utf16().flat_map(encode).collect::<Vec<_>>();
    let texts = [
        clean.into(),
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.replace("22", "22.0").replace("linear", "LINEAR"),
        "laser.kill_radius=22\nlaser.falloff='Linear'".into(),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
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
        ("lives = 4", "did you mean `hero.lives`?"),
        ("falloff = \"smoth\"", "did you mean `smooth`?"),
        ("max_reflections = 1.5", "a whole number"),
        ("halo_width = 2", "duplicate"),
        ("```", "code fence"),
        ("falloff = 1\rhalo_damage = 2", "carriage return"),
        ("falloff = “linear”", "plain quote"),
    ];
    for (line, says) in mistakes {
        let error = load(format!("[laser]\nhalo_width = 1\n{line}\n")).unwrap_err();
        assert!(error.contains("mine.toml:3: ") && error.contains(says), "{error}");
    }
    assert!(load("kill_radius = 22").unwrap_err().contains("did you mean `laser.kill_radius`?"));
    assert!(load("hero.start = [100,5, 200]").unwrap_err().contains("write decimals with a point"));
    assert!(load("[hero]\nstart = [0, 0]").unwrap_err().contains("mine.toml:2: `hero.start`"));
}

#[test]
fn a_huge_or_absurdly_nested_file_is_refused() {
    assert!(load("#".repeat((1 << 20) + 1)).unwrap_err().contains("1 MiB"));
    for nested in [
        format!("a = {}", "[".repeat(100_000)),
        format!("a = {}", "{a=".repeat(100_000)),
        format!("{}a = 1", "a.".repeat(100_000)),
    ] {
        assert!(load(nested).unwrap_err().len() < 400);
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
        assert!(error.contains("0.05 to 200") && !error.contains('"') && !error.contains("quotes"), "{error}");
    }
}
