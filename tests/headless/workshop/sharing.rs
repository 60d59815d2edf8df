//! Share codes, and the extra campaigns that come with the game.

use crate::support::*;

fn extra_campaign(name: &str) -> String {
    format!("{}/assets/campaigns/{name}.toml", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn a_share_code_opens_where_it_was_not_made_and_a_cut_one_says_so() {
    let code = ask(&format!("share --campaign {} --set hero.lives=7", extra_campaign("moons"))).output;
    let messages_on_opening = |code: &str, wave: u32| ask(&format!("--share {code} --wave {wave}")).messages;
    // A good code gets as far as opening a window, and with no window the game points to `sim`.
    assert_contains(&messages_on_opening(&code, 1), "doomsweep sim");
    assert_contains(&messages_on_opening(&code, 9), "from 1 to 4");
    assert_contains(&messages_on_opening(&code[..99], 1), "cut short");
}

#[test]
#[ignore = "plays scores of whole runs; scripts/test runs it"]
fn the_extra_campaigns_are_short_fair_and_can_be_won() {
    let targets = "--expect win_share>=0.4 --expect seconds<240 --expect escape_share>=0.9 --expect marked_share>0.5";
    for name in ["lighthouses", "clockwork", "moons"] {
        let campaign = extra_campaign(name);
        ask(&format!("balance --campaign {campaign} --bots skilled --runs 30 {targets}")).assert_status(0);
    }
}
