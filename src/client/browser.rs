//! Where the game starts in a browser.

use std::{panic, process::ExitCode};

use super::{
    app::play,
    link,
    platform::{Host, parameters, show},
};

/// Starts the game that the page's address asks for.
pub fn main() -> ExitCode {
    // A panic would otherwise only freeze the picture, and tell the player nothing.
    panic::set_hook(Box::new(|panic| {
        let problem = format!("Doomsweep has crashed. Reload the page to play again; your scores are kept. It {panic}");
        show("problem", &problem);
    }));
    match link::launch(&parameters().unwrap_or_default()) {
        Ok(launch) => {
            if let Err(problem) = play(launch, Host) {
                show("problem", &problem);
            }
        }
        Err(problem) => {
            show("problem", &format!("This link cannot be opened: {problem}"));
            show("way-on", "Play the ordinary game");
        }
    }
    ExitCode::SUCCESS
}
