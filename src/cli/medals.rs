//! `doomsweep tune --medals`: suggests a wave's three medals.

use super::{
    output::{Failure, json, print, print_message},
    studies::StudyArgs,
};
use crate::{
    config::{TomlText, campaign::Measure},
    studies::{MedalAdvice, Study, suggest_medals},
};

pub(super) struct Options {
    pub by: Option<Measure>,
    pub writes: bool,
    pub json: bool,
}

pub(super) fn suggest(study: &Study, args: &StudyArgs, options: Options) -> Result<String, Failure> {
    if options.writes {
        args.run.campaign_to_write()?;
    }
    let runs = u64::from(study.runs) * MedalAdvice::BOTS as u64;
    let advice = args.with_progress(runs, |count_run| suggest_medals(study, options.by, count_run))?;
    print(&if options.json { json(&advice)? } else { advice.table() })?;

    let Some(medals) = advice.medals else {
        return Err(Failure::failed("none of novice, skilled and expert cleared the wave, so no medals are suggested"));
    };
    if options.writes {
        let key = format!("waves.{}.medals", advice.wave);
        let path = args.run.write_campaign(&[TomlText::assignment(&key, &medals.to_string())?])?;
        print_message(&format!("Wrote {key} to {}", path.display()));
    }
    Ok(String::new())
}
