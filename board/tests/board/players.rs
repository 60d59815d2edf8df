//! Whose a run is, and whose a name.

use crate::fixtures::*;

#[test]
fn a_run_with_a_changed_end_or_disguised_inputs_is_the_run_that_it_was_taken_from() {
    let data = tempdir().unwrap();
    let (board, original) = (board(data.path(), UNLIMITED, noon), short_run(0, TODAY));
    let (owner, thief) = (installation(&board, "owner"), installation(&board, "thief"));
    assert_eq!(owner.send("Ada", &original.to_bytes()).unwrap().1["own"], true);

    let intents: Vec<_> = original.intents().collect();
    let copy = |kept_ticks: usize| {
        steered(|tick| {
            let mut intent = intents.get(tick).filter(|_| tick < kept_ticks).copied().unwrap_or_default();
            // With an empty meter, a press of reverse does nothing.
            intent.reverse |= tick < 100;
            intent
        })
    };
    let copies = [intents.len() - 240, intents.len() * 3 / 4].map(copy);
    for copy in &copies {
        assert_ne!(copy.header().digest, original.header().digest);
        let answer = thief.send("Thief", &copy.to_bytes()).unwrap().1;
        assert_eq!(
            json!([answer["id"], answer["name"], answer["duplicate"], answer["own"]]),
            json!([1, "Ada", true, false])
        );
    }
    assert_eq!(thief.json(TABLE)["own"], Value::Null);
    assert!(operate(data.path(), "remove-run 1"));
    assert_eq!(thief.send("Thief", &copies[0].to_bytes()).unwrap().0, 410);
}

#[test]
fn two_runs_that_end_on_the_same_figures_are_two_runs() {
    let data = tempdir().unwrap();
    let board = board(data.path(), UNLIMITED, noon);
    // Each fires its only shot at the wall, before there is any robot.
    let runs = [[-1.0, 0.1], [-1.0, -0.1]].map(|aim| {
        steered(|tick| {
            let mut intent = Intent::default();
            intent.aim = aim;
            intent.fire = tick == 0;
            intent
        })
    });
    let [first, second] = runs.each_ref().map(|run| (run.header().score, run.header().ticks));
    assert_eq!(first, second);
    for (id, (name, run)) in (1..).zip(["Ada", "Bo"].into_iter().zip(runs)) {
        let answer = installation(&board, name).send(name, &run.to_bytes()).unwrap().1;
        assert_eq!(json!([answer["id"], answer["own"], answer["duplicate"]]), json!([id, true, false]));
    }
}

#[test]
fn a_name_belongs_to_the_first_secret_that_used_it_in_any_spelling() {
    let data = tempdir().unwrap();
    let board = board(data.path(), UNLIMITED, noon);
    let (owner, other) = (installation(&board, "owner"), installation(&board, "other"));
    let files = [0, 1].map(|variant| walker(variant).to_bytes());
    assert_eq!(owner.send("Zoë", &files[0]).unwrap().0, 200);
    for (sender, name) in [(&other, "Zoë"), (&other, "ZOE\u{308}"), (&other, "Z\u{43e}ë"), (&board, "Zoë")] {
        let (status, answer) = sender.send(name, &files[1]).unwrap();
        assert_eq!((status, &answer["cause"]), (409, &json!("name_taken")), "{name}");
    }
    assert_eq!(board.with("Doomsweep-Secret", "short").send("Bo", &files[1]).unwrap().1["cause"], "bad_secret");
    assert_eq!(owner.send("zoë", &files[1]).unwrap().0, 200);
}

#[test]
fn a_table_lists_each_players_best_and_knows_yours_on_any_page() {
    let data = tempdir().unwrap();
    let board = board(data.path(), UNLIMITED, noon);
    let (ada, bo) = (installation(&board, "ada"), installation(&board, "bo"));
    let mut runs: Vec<_> = (0..4).map(|variant| short_run(variant, TODAY)).collect();
    runs.sort_by_key(|run| run.header().score);
    assert!(runs.windows(2).all(|pair| pair[0].header().score < pair[1].header().score));
    let answers =
        [(&ada, "Ada", 1), (&bo, "Bo", 2), (&ada, "Ada", 0), (&ada, "Ada L", 3)].map(|(sender, name, run)| {
            let answer = sender.send(name, &runs[run].to_bytes()).unwrap().1;
            json!([answer["rank"], answer["total"], answer["best"]])
        });
    assert_eq!(json!(answers), json!([[1, 1, true], [1, 2, true], [2, 2, false], [1, 2, true]]));
    let table = bo.json(&format!("{TABLE}?limit=1"));
    assert_eq!(json!([column(&table, "id"), table["own"]["id"], table["own"]["rank"]]), json!([[4], 2, 2]));

    assert!(operate(data.path(), "remove-run 4"));
    let table = board.json(TABLE);
    assert_eq!(json!([column(&table, "id"), table["total"]]), json!([[2, 1], 2]));
}

#[test]
fn a_board_that_allows_bots_marks_their_runs() {
    let data = tempdir().unwrap();
    let board = board(data.path(), Limits { allow_bots: true, ..UNLIMITED }, noon);
    assert_eq!(board.send("Ada", &walker(0).to_bytes()).unwrap().1["bot"], false);
    let file = with_header(&walker(1), "\"bot\":null", "\"bot\":\"camp\"");
    assert_eq!(board.send("Robo", &file).unwrap().1["bot"], true);
    assert_eq!(String::from_utf8(board.get("/").1).unwrap().matches("<small>bot</small>").count(), 1);
}
