//! The fields of the tabs that show keys of the wave itself, or of the whole campaign.

use strum::VariantArray;
use toml_edit::{InlineTable, Value};

use super::field::{Change, Choice, Field, NONE, list};
use crate::{
    config::{
        Campaign,
        campaign::{Goal, Lesson, MOST_BUILD, MOST_LATER_PHASES, Medal, Verb, Wave},
        draft::{Assignment, assignment},
    },
    model::{RobotKind, Sector, Upgrade},
};

const PHASE_LABELS: [&str; MOST_LATER_PHASES] =
    ["Phase 2", "Phase 3", "Phase 4", "Phase 5", "Phase 6", "Phase 7", "Phase 8", "Phase 9"];
const UPGRADE_LABELS: [&str; MOST_BUILD] = [
    "Upgrade 1",
    "Upgrade 2",
    "Upgrade 3",
    "Upgrade 4",
    "Upgrade 5",
    "Upgrade 6",
    "Upgrade 7",
    "Upgrade 8",
    "Upgrade 9",
    "Upgrade 10",
];

fn pattern_names(campaign: &Campaign) -> Vec<&String> {
    campaign.patterns.iter().map(|(name, _)| name).collect()
}

fn left_out(words: &str, key: &str) -> Choice {
    (words.into(), vec![(key.into(), None)])
}

/// A text that is left out of the file when it is empty.
fn optional_text(key: &str, words: String) -> Change {
    Change::Keys(vec![(key.into(), (!words.is_empty()).then(|| words.into()))])
}

pub(super) fn basics(wave: &Wave, campaign: &Campaign) -> Vec<Field> {
    let sectors =
        Sector::VARIANTS.iter().map(|sector| (sector.to_string(), vec![assignment("sector", sector.to_string())]));
    let sector = wave.sector.map_or("in turn".into(), |sector| sector.to_string());
    vec![
        Field::text("Name", &wave.name, |name| Change::Keys(vec![assignment("name", name)])),
        Field::words("Pattern", "pattern", &wave.pattern, &pattern_names(campaign)),
        Field::choices("Sector", sector, [left_out("in turn", "sector")].into_iter().chain(sectors)),
        Field::number("Laser speed", "laser_speed", wave.laser_speed, 0.05),
        Field::number("Robot speed", "robot_speed", wave.robot_speed, 0.05),
        Field::number("Robots a second", "robots_per_second", wave.robots_per_second, 0.25),
        Field::number("Slot", "slot", wave.slot, 1.0)
            .with_hint("Waves of one slot are alternatives, and the seed picks."),
    ]
}

pub(super) fn goal(wave: &Wave) -> Vec<Field> {
    let (kind, amount) = match wave.goal {
        None => ("clear it", None),
        Some(Goal::Survive(seconds)) => ("survive", Some(Field::number("Seconds", "goal.survive", seconds, 1.0))),
        Some(Goal::Reap(count)) => ("reap", Some(Field::amount("Robots", "goal.reap", count))),
        Some(Goal::Chain(count)) => ("chain", Some(Field::amount("Links", "goal.chain", count))),
        Some(Goal::Score(points)) => ("score", Some(Field::amount("Points", "goal.score", points as f64))),
    };
    let goals = [("survive", 30), ("reap", 20), ("chain", 10), ("score", 10_000)]
        .map(|(kind, amount)| (kind.into(), vec![assignment("goal", InlineTable::from_iter([(kind, amount)]))]));

    let mut fields = vec![Field::choices("To win", kind, [left_out("clear it", "goal")].into_iter().chain(goals))];
    fields.extend(amount);
    for (label, verb) in
        [("Forbid the dash", Verb::Dash), ("Forbid firing", Verb::Fire), ("Forbid the reverse", Verb::Reverse)]
    {
        fields.push(member(label, "forbid", &wave.forbid, verb));
    }
    let seed = Field::optional("Seed", "seed", wave.seed.map(f64::from), 1.0, "any");
    fields.push(seed.with_hint("With a seed, each try at the trial brings the same packs."));
    fields.extend(medals(wave));
    fields
}

fn medals(wave: &Wave) -> Vec<Field> {
    let first_medals = |(words, by, [bronze, silver, gold]): (&str, &str, [i64; 3])| {
        let keys =
            [("by", Value::from(by)), ("bronze", bronze.into()), ("silver", silver.into()), ("gold", gold.into())];
        let mut keys = vec![assignment("medals", InlineTable::from_iter(keys))];
        // Medals are fair only if each try is at the same packs.
        if wave.medals.is_none() && wave.seed.is_none() {
            keys.push(assignment("seed", 1));
        }
        (words.to_owned(), keys)
    };
    let kinds = [
        ("seconds", "seconds", [60, 45, 30]),
        ("score", "score", [5000, 10_000, 20_000]),
        ("hits", "hits", [2, 1, 0]),
        ("lasting", "seconds", [10, 20, 30]),
    ];
    let shown = match wave.medals {
        Some(medals) if medals.are_for_lasting() => "lasting".into(),
        Some(medals) => medals.by.to_string(),
        None => NONE.into(),
    };
    let kind =
        Field::choices("Medals by", shown, [left_out(NONE, "medals")].into_iter().chain(kinds.map(first_medals)));
    let mut fields = vec![kind.with_hint("Fewer seconds or hits, more score, or lasting longer.")];
    if let Some(medals) = wave.medals {
        let labels = [("Bronze", Medal::Bronze), ("Silver", Medal::Silver), ("Gold", Medal::Gold)];
        fields.extend(labels.map(|(label, medal)| Field::threshold(label, medals, medal)));
    }
    fields
}

pub(super) fn prompts(wave: &Wave) -> Vec<Field> {
    let say = Field::text("Say", &wave.say, |line| optional_text("say", line));
    let lessons = [
        ("Teach moving", Lesson::Move),
        ("Teach the cannon", Lesson::Cannon),
        ("Teach marking", Lesson::Mark),
        ("Teach the dash", Lesson::Dash),
        ("Teach grazing", Lesson::Graze),
        ("Teach the reverse", Lesson::Reverse),
    ];
    let mut fields = vec![say.with_hint("A line that is shown under the wave's name.")];
    fields.extend(lessons.map(|(label, lesson)| member(label, "lessons", &wave.lessons, lesson)));
    fields
}

/// A switch for whether `item` is in a list.
fn member<T: Copy + PartialEq + ToString>(label: &'static str, key: &str, items: &[T], item: T) -> Field {
    Field::switch(label, items.contains(&item), |is_in| {
        let mut items: Vec<_> = items.iter().copied().filter(|&other| other != item).collect();
        items.extend(is_in.then_some(item));
        list(key, &items)
    })
}

/// A dial for the item at `index` of a list, or for a new one at its end. Choosing none takes the item out.
fn entry(
    label: &'static str,
    items: &[String],
    index: usize,
    words: &[String],
    keys_for: impl Fn(&[String]) -> Vec<Assignment>,
) -> Field {
    let choice = |word: Option<&String>| {
        let mut items = items.to_vec();
        items.splice(index..items.len().min(index + 1), word.cloned());
        (word.map_or(NONE, String::as_str).to_owned(), keys_for(&items))
    };
    let shown = items.get(index).map_or(NONE, String::as_str);
    Field::choices(label, shown, [None].into_iter().chain(words.iter().map(Some)).map(choice))
}

pub(super) fn bosses(wave: &Wave, campaign: &Campaign) -> Vec<Field> {
    let name_of = |kind: &RobotKind| kind.name().to_owned();
    let all: Vec<_> = RobotKind::ALL.iter().filter(|kind| kind.role().is_boss()).map(name_of).collect();
    let chosen: Vec<_> = wave.bosses.iter().map(name_of).collect();
    let keys_for = |bosses: &[String]| match bosses {
        [] => vec![("boss".into(), None), ("later_phases".into(), None)],
        [only] => vec![assignment("boss", only)],
        both => vec![list("boss", both)],
    };
    let mut fields = vec![entry("First boss", &chosen, 0, &all, keys_for)];
    if !wave.has_boss() {
        return fields;
    }
    fields.push(entry("Second boss", &chosen, 1, &all, keys_for));

    // An empty list is written too, since with none a boss has three phases.
    let phases = |patterns: Vec<String>| vec![assignment("later_phases", Value::from_iter(patterns))];
    let counts = (0..=MOST_LATER_PHASES).map(|later| {
        let mut patterns = wave.later_phases.clone();
        patterns.resize(later, wave.pattern_in(wave.phases() - 1).into());
        ((later + 1).to_string(), phases(patterns))
    });
    fields.push(Field::choices("Phases", wave.phases(), counts).with_hint("They share the bosses' health equally."));
    for (index, pattern) in wave.later_phases.iter().enumerate() {
        let choices = pattern_names(campaign).into_iter().map(|name| {
            let mut patterns = wave.later_phases.clone();
            patterns[index].clone_from(name);
            (name.clone(), phases(patterns))
        });
        fields.push(Field::choices(PHASE_LABELS[index], pattern, choices));
    }
    fields
}

pub(super) fn build(wave: &Wave) -> Vec<Field> {
    let all: Vec<_> = Upgrade::ALL.iter().map(Upgrade::to_string).collect();
    let held: Vec<_> = wave.build.iter().map(Upgrade::to_string).collect();
    let mut fields = vec![Field::variants("Ship", "ship", wave.ship).with_hint(wave.ship.description())];
    for (index, label) in UPGRADE_LABELS.into_iter().enumerate().take(held.len() + 1) {
        let hint = wave.build.get(index).map_or("Name one again for its next level.", |upgrade| upgrade.description());
        fields.push(entry(label, &held, index, &all, |build| vec![list("build", build)]).with_hint(hint));
    }
    fields
}

pub(super) fn whole_campaign(campaign: &Campaign) -> Vec<Field> {
    let offers = Field::switch("Upgrades on offer", campaign.has_upgrades, |is_on| assignment("upgrades", is_on));
    vec![
        Field::text("Title", &campaign.title, |title| optional_text("title", title)),
        offers.with_hint("Three follow each wave but the last."),
    ]
}
