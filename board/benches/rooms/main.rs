//! The figures of online play, in `docs/online.md`. Arguments pick sections by name.

mod fairness;
mod load;
#[path = "../../tests/support/online.rs"]
mod online;
mod play;
#[allow(dead_code, reason = "only the tests stall and cut")]
#[path = "../../tests/support/proxy.rs"]
mod proxy;
#[allow(dead_code, reason = "the rest is for sending runs")]
#[path = "../../tests/support/mod.rs"]
mod support;

fn main() {
    let sections: [(&str, fn()); 4] = [
        ("online-load", load::fill_a_core),
        ("online-deaths", fairness::count_unseen_deaths),
        ("online-simulated", play::play_in_simulated_time),
        ("online-play", play::play_in_real_time),
    ];
    for (name, measure) in sections {
        if std::env::args().any(|asked| asked == name || asked == "online") {
            println!("== {name}");
            measure();
        }
    }
}
