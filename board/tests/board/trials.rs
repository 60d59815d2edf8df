//! Each trial's table.

use doomsweep::{Campaign, Trial};

use crate::fixtures::*;

fn first_trial() -> &'static Trial {
    &Trial::all()[0]
}

fn table_route() -> String {
    format!("/v1/boards/trial/{}", first_trial().id())
}

fn run_of(trial: &Trial, bot: Bot, variant: u32) -> Replay {
    played(bot, variant, &Config::default(), trial.setup())
}

#[test]
fn a_race_is_ranked_by_the_time_that_its_proof_gives_on_any_day() {
    let data = tempdir().unwrap();
    let board = start_board(data.path(), UNLIMITED, || "2031-05-06T12:00Z".parse().unwrap());
    let is_race = |trial: &&Trial| {
        let report = Replay::from_bytes(trial.gold_replay()).unwrap().verify().unwrap();
        trial.words_for(1.0) == "1.0 s" && report.kills.laser_marked > 0
    };
    let trial = Trial::all().iter().find(is_race).unwrap();
    let mut times = Vec::new();
    for (variant, bot) in [(1, Bot::Novice), (12, Bot::Expert), (23, Bot::Skilled), (34, Bot::Perfect)] {
        let run = run_of(trial, bot, variant);
        let Some(grade) = run.verify().unwrap().grade else { continue };
        let answer = board.send(&format!("P{variant}"), &run.proof_alone().to_bytes());
        assert_eq!(answer.json["result"], grade.result, "{answer:?}");
        assert_eq!(answer.json["medal"], json!(grade.medal));
        times.push(grade.result);
    }
    times.sort_by(f64::total_cmp);
    assert!(times[0] < times[2]);

    let route = format!("/v1/boards/trial/{}", trial.id());
    let first_page = board.json(&format!("{route}?limit=2"));
    let second_page = board.json(&format!("{route}{}", first_page["next"].as_str().unwrap()));
    let lines = [&first_page, &second_page].into_iter().flat_map(|page| page["runs"].as_array().unwrap());
    assert_eq!(lines.map(|line| line["result"].as_f64().unwrap()).collect::<Vec<_>>(), times);

    let page = String::from_utf8(board.get(&format!("/?trial={}", trial.id())).body).unwrap();
    assert!(page.contains(&trial.words_for(times[0])), "{page}");
    assert_eq!(board.json(&format!("/v1/boards/trial/{}", Trial::all()[23].id()))["total"], 0);
    assert_eq!(board.get("/v1/boards/trial/none").status, 404);
}

#[test]
fn a_trial_that_is_lost_changed_misnamed_or_copied_from_the_game_is_refused() {
    let data = tempdir().unwrap();
    let board = start_board(data.path(), UNLIMITED, noon);
    let trial = first_trial();
    let named = |trial: &Trial| format!(r#""trial":"{}""#, trial.id());
    let honest = run_of(trial, Bot::Expert, 1);

    let mut easier = trial.setup();
    let text = "format = 2\n[[waves]]\nname = ''\npattern = 'steady'\ngoal = { survive = 1 }";
    easier.campaign = Campaign::parse(text).unwrap();
    let easier = played(Bot::Idle, 1, &Config::default(), easier);
    let disguised = with_header(&easier, r#""custom":true"#, &format!(r#""custom":false,{}"#, named(trial)));

    let gold = Replay::from_bytes(trial.gold_replay()).unwrap();
    let bot = format!(r#""bot":"{}""#, gold.header().bot.as_ref().unwrap());
    for (file, cause) in [
        (run_of(trial, Bot::Idle, 1).to_bytes(), "not_cleared"),
        (easier.to_bytes(), "changed_config"),
        (disguised, "changed_config"),
        (with_header(&honest, &named(trial), &named(&Trial::all()[1])), "changed_config"),
        (with_header(&honest, &named(trial), r#""trial":"other""#), "unknown_trial"),
        (with_header(&gold, &bot, r#""bot":null"#), "gold_copy"),
    ] {
        assert_eq!(board.send("Anyone", &file).json["cause"], cause);
    }
    assert_eq!(board.json(&table_route())["total"], 0);
    assert_eq!(board.send("Anyone", &honest.to_bytes()).json["rank"], 1);
}

#[test]
fn a_copy_of_a_run_of_a_trial_is_known_whatever_seed_it_claims() {
    let data = tempdir().unwrap();
    let board = start_board(data.path(), UNLIMITED, noon);
    let run = run_of(first_trial(), Bot::Expert, 1);
    let mut setup = first_trial().setup();
    setup.seed = 77;
    let mut copy = Recorder::new(&Config::default(), setup).unwrap();
    for intent in run.intents() {
        copy.set_intent(intent);
        copy.step();
    }
    assert_eq!(board.send("First", &run.to_bytes()).json["duplicate"], false);
    assert_eq!(board.send("Second", &copy.replay().to_bytes()).json["duplicate"], true);
    assert_eq!(board.json(&table_route())["total"], 1);
}
