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
        ("format = 1", "format = 3", ":1: `format` is 3"),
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
        ("[[waves]]", "[patterns.x]\narms = [{}, {}, {}, {}, {}, {}, {}, {}, {}]\n[[waves]]", "0 to 8"),
        ("[[waves]]", "[robots.big]\nlike = 'crown'\n[[waves]]", ":3: `robots.big.like` must be one of grunt"),
        ("[[waves]]", "[robots.Grunt]\nlike = 'mite'\n[[waves]]", ":2: `robots.Grunt` needs a name of its own"),
        ("[[waves]]", "[robots.big]\nlike = 'mite'\nsise = 2\n[[waves]]", "did you mean `robots.big.size`?"),
    ];
    for (right, wrong, says) in mistakes {
        let error = Campaign::parse(&GOOD.replace(right, wrong)).unwrap_err();
        assert_contains(&error.to_string(), says);
    }
}

#[test]
fn a_mistake_in_a_key_of_format_2_is_named_with_its_line() {
    let mistakes = [
        ("slot = 3", "`waves[1].slot` is 3, but no wave has slot 2"),
        ("goal = { survive = 9, reap = 3 }", "`waves[1].goal` must have exactly one of"),
        ("goal = { survve = 9 }", "did you mean `waves[1].goal.survive`?"),
        ("goal = { survive = '45 s' }", "must be a number from 1 to 3600"),
        ("forbid = ['dush']", "did you mean `dash`?"),
        ("boss = ['warden', 'crown']", "each takes the hub"),
        ("boss = ['twins', 'twins']", "two different bosses"),
        ("scale = { 'hero.sped' = 2 }", "did you mean `hero.speed`?"),
        ("scale = { hero.start = 2 }", "does not hold a single number"),
        ("scale = { hero.speed = -1 }", "must be a number from 0 to 1000"),
        ("medals = { by = 'score', bronze = 3, silver = 2, gold = 1 }", "must get harder"),
        ("fixtures = [{ kind = 'piller', at = [0.5, 0] }]", "did you mean `pillar`?"),
        ("fixtures = [{ kind = 'pillar', at = [240, 0] }]", "must be a number from -1 to 1"),
        ("fixtures = [{ kind = 'pillar' }]", "`waves[1].fixtures[1].at` is missing"),
        ("fixtures = [{ kind = 'portal', at = [0.5, 0] }]", "is a portal with no partner"),
        ("fixtures = [{ kind = 'lens', at = [0.5, 0], melt_seconds = 2 }]", "is only for a pillar"),
    ];
    for (line, says) in mistakes {
        let error = Campaign::parse(&format!("{GOOD}{line}")).unwrap_err().to_string();
        assert_contains(&error, ":6: ");
        assert_contains(&error, says);
    }
}

#[test]
fn config_check_warns_of_a_goal_out_of_reach_and_a_start_inside_a_fixture_and_of_nothing_in_the_games_own_waves() {
    let home = tempfile::tempdir().unwrap();
    let check = |text: &str| {
        std::fs::write(home.path().join("own.toml"), text).unwrap();
        let reply = ask_in(home.path(), "config check --campaign own.toml");
        reply.assert_status(0);
        reply.output
    };
    for (lines, says) in [
        ("goal = { reap = 7 }", "`waves[1].goal` cannot be met: it takes 7 robots, and the wave sends 6"),
        ("goal = { score = 1000000 }", "6 robots are worth at most"),
        ("boss = 'warden'\nforbid = ['reverse']", "only a reverse opens the warden"),
        ("fixtures = [{ kind = 'pillar', at = [-0.3, -0.3] }]", "`waves[1].fixtures[1]` has the hero's start"),
        ("scale = { arena.hub_radius = 7 }", "`waves[1].scale` is not all applied"),
    ] {
        assert_contains(&check(&format!("{GOOD}{lines}")), says);
    }
    assert_lacks(&check(&format!("{GOOD}goal = {{ reap = 6 }}")), "warning");
    assert_lacks(&check(include_str!("../../assets/arcade.toml")), "warning");
}
