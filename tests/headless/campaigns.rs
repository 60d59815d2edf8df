//! Reading campaign files: the manual's example, loose spelling, and mistakes.

use crate::support::*;

const GOOD: &str = "format = 1\n[[waves]]\nname = 'One'\npattern = 'twin'\npacks = [{ robot = 'grunt', count = 6 }]\n";

/// The state in which the campaign with this text starts.
fn start_of(text: &str) -> State {
    let mut setup = Setup::new(Mode::Arcade);
    setup.campaign = Campaign::parse(text).unwrap();
    Simulation::new(&Config::default(), setup).unwrap().state()
}

#[test]
fn the_manuals_worked_example_plays_to_its_end() {
    let from_the_first_fence = include_str!("../../docs/waves.md").split("```toml").nth(1).unwrap();
    let example = from_the_first_fence.split("```").next().unwrap();
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("windmill.toml"), example).unwrap();

    let report = ask_in(home.path(), "sim --campaign windmill.toml --bot expert --set hero.lives=99 --json").json();
    assert_eq!(report["outcome"], "won");
    assert_eq!(report["wave"], 2);
    assert_eq!(start_of(example).beams.len(), 3);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_campaign() {
    let from_windows = format!("\u{feff}{}", GOOD.replace('\n', "\r\n").replace("grunt", "Grunt"));
    assert_eq!(Campaign::parse(&from_windows).unwrap(), Campaign::parse(GOOD).unwrap());

    let loosely_spelt = GOOD.replace("'twin'", "' Twin '");
    assert_eq!(start_of(&loosely_spelt).beams, start_of(GOOD).beams);
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let mistakes = [
        ("format = 1", "format = 2", ":1: `format` is 2"),
        ("format = 1", "", "`format` is missing"),
        ("'twin'", "'twim'", "did you mean `twin`?"),
        ("'grunt'", "'grunts'", ":5: `waves[1].packs[1].robot`"),
        ("'grunt'", "'crown'", "must be one of grunt"),
        ("'grunt'", "'winder'", ":4: `waves[1].pattern` must have a single arm"),
        ("count = 6", "count = 6x", "`x`"),
        ("[[waves]]", "[patterns.x]\narms = [{ speed = 0,5 }]\n[[waves]]", "cannot contain a comma"),
        ("[[waves]]", "[patterns.x]\narms = [{ inner = 0,5, outer = 1 }, {}]\n[[waves]]", "cannot contain a comma"),
        ("count = 6", "count = 0", "from 1 to 200"),
        ("name = 'One'", "name = 'One'\nsector = 'reactr'", "did you mean `reactor`?"),
        ("name", "nmae", "did you mean `waves[1].name`?"),
        ("name = 'One'", "name = 'One'\nboss = 'grunt'", ":4: `waves[1].boss` must be one of warden"),
        ("[[waves]]", "[patterns.x]\narms = [{ kill_radius = 3 }]\n[[waves]]", ":3: unknown key"),
        ("[[waves]]", "[patterns.x]\narms = [{}, {}, {}, {}, {}]\n[[waves]]", "1 to 4"),
    ];
    for (right, wrong, says) in mistakes {
        let error = Campaign::parse(&GOOD.replace(right, wrong)).unwrap_err();
        assert_contains(&error.to_string(), says);
    }
}
