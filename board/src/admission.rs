//! Which runs the board takes. Whatever can be told from a header is asked first, since that costs nothing.

use axum::http::StatusCode;
use doomsweep::{
    Config, Mode, Setup,
    replay::{Header, Replay, Unverified},
};
use jiff::Timestamp;

use crate::{
    day::Day,
    likeness::remake,
    limits::MOST_TICKS,
    name::Name,
    player::Player,
    refusal::Refusal,
    store::{Board, Run},
};

const CHANGED_CONFIG: &str = "the run has a changed config, campaign or first wave";

pub(crate) fn not_a_replay(error: impl ToString) -> Refusal {
    Refusal::bad_request("not_a_replay", error)
}

/// The board that a run says it is for. Verifying later holds it to each of these claims.
pub(crate) fn board_of(header: &Header, allows_bots: bool) -> Result<Board, Refusal> {
    if header.ticks > MOST_TICKS {
        let message = format!("the run has {} ticks, and the limit is {MOST_TICKS}", header.ticks);
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, "too_long", message));
    }
    let faults = [
        (header.mode != Mode::Rush, "wrong_mode", "the board takes only the mode rush"),
        (header.custom || header.edits > 0, "changed_config", CHANGED_CONFIG),
        (header.assisted, "assist", "an assist was on in the run"),
        (header.taken_over, "taken_over", "the run was taken over from a replay"),
        (header.bot.is_some() && !allows_bots, "bot", "a bot played the run, and this board takes no bots' runs"),
    ];
    if let Some((_, cause, message)) = faults.into_iter().find(|(is_so, ..)| *is_so) {
        return Err(Refusal::unfit(cause, message));
    }
    Ok(Board { day: Day::of_seed(header.seed).ok_or_else(|| wrong_seed(header.seed))?, difficulty: header.difficulty })
}

pub(crate) fn check_is_open(board: Board, header: &Header, now: Timestamp) -> Result<(), Refusal> {
    if header.rules != Header::rules_in_force() {
        Err(Refusal::unfit(
            "other_rules",
            "the run was played under other rules than the board's; one of you needs an update",
        ))
    } else if board.day > Day::at(now) {
        Err(wrong_seed(header.seed))
    } else if board.day < Day::oldest_open_at(now) {
        Err(Refusal::unfit(
            "day_closed",
            format!("the day {} has closed; today's seed is {}", board.day, Day::at(now).seed()),
        ))
    } else if header.outcome == "timeout" {
        // Otherwise each beginning of one run could be ranked as another.
        Err(Refusal::unfit("unfinished", "the run was left before its end"))
    } else {
        Ok(())
    }
}

fn wrong_seed(seed: u64) -> Refusal {
    Refusal::unfit("wrong_seed", format!("the seed {seed} is not today's, which is the UTC date as YYYYMMDD"))
}

/// Plays the proof. The replay that it gives is the board's own, and nothing else of `file` is kept.
pub(crate) fn verify(file: &[u8], board: Board, name: Name, player: Option<Player>) -> Result<(Run, Replay), Refusal> {
    let sent = Replay::from_bytes(file).map_err(not_a_replay)?;
    let mut standard = Setup::new(Mode::Rush);
    (standard.seed, standard.difficulty) = (board.day.seed().into(), board.difficulty);
    if *sent.config() != Config::default() || *sent.setup() != standard {
        return Err(Refusal::unfit("changed_config", CHANGED_CONFIG));
    }
    let (replay, likeness) = remake(&sent).map_err(|why| match why {
        Unverified::Unreadable(error) => not_a_replay(error),
        why => Refusal::unfit("not_verified", format!("the run is not verified: {why}")),
    })?;
    let Header { score, wave, outcome, digest, .. } = replay.header().clone();
    let (won, bot) = (outcome == "won", sent.header().bot.is_some());
    Ok((Run { board, name, player, score, wave, won, bot, digest, likeness }, replay))
}
