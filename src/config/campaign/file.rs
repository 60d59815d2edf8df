//! Reads a campaign's text.

use std::{collections::BTreeMap, sync::LazyLock};

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{
    contents::{Campaign, NamedVariant, is_same_name},
    mistakes::{Mistake, check_slots, not_one_of},
    wave::{MOST_NAME_LETTERS, MOST_WAVES, Wave},
};
use crate::{
    config::toml::{ConfigError, Places, TomlText, check, excerpt, schema_of, spells},
    model::{Pattern, RobotKind, Role, Variant},
};

/// Format 2 has every key of format 1, with the same meaning. So one reader serves for both.
const FORMAT: i64 = 2;
/// This is the limit on a file's patterns, and on its variants of robots.
const MOST_NAMED: usize = 100;
/// From format 2 on, a boss has this many phases unless its wave lists them.
const USUAL_PHASES: usize = 3;

pub(super) static SCHEMA: LazyLock<Value> = LazyLock::new(schema_of::<CampaignFile>);

#[derive(Deserialize, JsonSchema)]
struct CampaignFile {
    format: i64,
    #[serde(default)]
    #[schemars(length(max = MOST_NAME_LETTERS))]
    title: String,
    #[serde(default = "yes")]
    upgrades: bool,
    #[serde(default)]
    robots: BTreeMap<String, VariantFile>,
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, Pattern>")]
    patterns: Map<String, Value>,
    /// A wave is read once the names of its robots have been looked up.
    #[serde(default)]
    #[schemars(with = "Vec<Wave>", length(max = MOST_WAVES))]
    waves: Vec<Value>,
}

#[derive(Deserialize, JsonSchema)]
struct VariantFile {
    like: RobotKind,
    #[serde(flatten)]
    variant: Variant,
}

fn yes() -> bool {
    true
}

impl Campaign {
    /// The text's waves, with its patterns added to this campaign's or replacing their namesakes.
    pub(super) fn with(&self, file_text: &TomlText) -> Result<Self, ConfigError> {
        check_format(file_text)?;
        let mut places = Places::new();
        let values = check(file_text, &SCHEMA, &mut places)?;
        let file = CampaignFile::deserialize(values).map_err(|error| file_text.whole().error(error))?;
        self.with_file(file, &file_text.text).map_err(|Mistake { key, problem }| {
            places.get(&key).unwrap_or(&file_text.whole()).error(format!("`{}` {problem}", excerpt(&key)))
        })
    }

    fn with_file(&self, file: CampaignFile, text: &str) -> Result<Self, Mistake> {
        check_variants(&file.robots)?;
        let named = |(name, file): (&String, &VariantFile)| NamedVariant {
            name: name.clone(),
            like: file.like,
            variant: file.variant,
        };
        let mut campaign = Self {
            title: file.title.into(),
            patterns: self.patterns_with(file.patterns)?.into(),
            variants: file.robots.iter().map(named).collect(),
            waves: [].into(),
            has_upgrades: file.upgrades,
            texts: [self.texts[1].clone(), text.into()],
        };
        let mut waves = Vec::new();
        let mut last_slot = 0;
        for (values, number) in file.waves.into_iter().zip(1..) {
            let in_wave = |mistake: Mistake| mistake.within(&format!("waves[{number}]"));
            let lists_phases = values.get("later_phases").is_some();
            let mut wave = read_wave(values, &file.robots).map_err(in_wave)?;
            campaign.check_wave(&wave).map_err(in_wave)?;
            if wave.slot == 0 {
                wave.slot = last_slot + 1;
            }
            last_slot = last_slot.max(wave.slot);
            if file.format > 1 && wave.has_boss() && !lists_phases {
                wave.later_phases = vec![wave.pattern.clone(); USUAL_PHASES - 1];
            }
            waves.push(wave);
        }
        check_slots(&waves)?;
        campaign.waves = waves.into();
        Ok(campaign)
    }

    fn patterns_with(&self, written: Map<String, Value>) -> Result<Vec<(String, Pattern)>, Mistake> {
        if written.len() > MOST_NAMED {
            return Err(Mistake::new("patterns", format!("must hold at most {MOST_NAMED} patterns")));
        }
        let mut patterns = self.patterns.to_vec();
        for (name, values) in written {
            let pattern = Pattern::deserialize(values).map_err(|error| Mistake::new("patterns", error))?;
            if let Some(index) = pattern.arms.iter().position(|arm| arm.inner >= arm.outer) {
                let key = format!("patterns.{name}.arms[{}]", index + 1);
                return Err(Mistake::new(key, "must have `inner` below `outer`"));
            }
            match patterns.iter_mut().find(|(own, _)| is_same_name(own, &name)) {
                Some((_, namesake)) => *namesake = pattern,
                None => patterns.push((name, pattern)),
            }
        }
        Ok(patterns)
    }
}

fn troops() -> impl Iterator<Item = RobotKind> + Clone {
    RobotKind::ALL.iter().copied().filter(|kind| kind.role() == Role::Troop)
}

fn check_variants(variants: &BTreeMap<String, VariantFile>) -> Result<(), Mistake> {
    if variants.len() > MOST_NAMED {
        return Err(Mistake::new("robots", format!("must hold at most {MOST_NAMED} variants")));
    }
    for (name, variant) in variants {
        let kinds = RobotKind::ALL.iter().map(|kind| kind.name());
        let others = variants.keys().filter(|&other| other != name).map(String::as_str);
        if let Some(taken) = others.chain(kinds.map(|kind| kind as &str)).find(|other| spells(name, other)) {
            let problem = format!("needs a name of its own, since `{}` is a robot already", excerpt(taken));
            return Err(Mistake::new(format!("robots.{name}"), problem));
        }
        if variant.like.role() != Role::Troop {
            let problem = not_one_of(variant.like.name(), troops().map(RobotKind::name));
            return Err(Mistake::new(format!("robots.{name}.like"), problem));
        }
    }
    Ok(())
}

fn read_wave(mut values: Value, variants: &BTreeMap<String, VariantFile>) -> Result<Wave, Mistake> {
    if values["goal"].as_object().is_some_and(|keys| keys.len() != 1) {
        return Err(Mistake::new(".goal", "must have exactly one of survive, reap, chain, score"));
    }
    let packs = values.get_mut("packs").and_then(Value::as_array_mut);
    for (pack, number) in packs.into_iter().flatten().zip(1..) {
        let name = pack["robot"].as_str().unwrap_or_default();
        if let Some(kind) = troops().find(|kind| spells(name, kind.name())) {
            pack["robot"] = json!(kind);
        } else if let Some((_, written)) = variants.iter().find(|(own, _)| spells(name, own)) {
            pack["robot"] = json!(written.like);
            pack["variant"] = json!(written.variant);
        } else {
            let names = troops().map(|kind| kind.name() as &str).chain(variants.keys().map(String::as_str));
            return Err(Mistake::new(format!(".packs[{number}].robot"), not_one_of(name, names)));
        }
    }
    Wave::deserialize(values).map_err(|error| Mistake::new("", error))
}

/// This comes first, so that a newer file is called newer rather than full of unknown keys.
fn check_format(file_text: &TomlText) -> Result<(), ConfigError> {
    let table = file_text.parse()?;
    let Some(format) = table.get("format") else {
        return Err(file_text.whole().error(format!("`format` is missing; put `format = {FORMAT}` on the first line")));
    };
    match file_text.text.get(format.span()).map(str::parse::<f64>) {
        Some(Ok(number)) if !(1..=FORMAT).any(|known| known as f64 == number) => Err(file_text
            .place(format.span().start)
            .error(format!("`format` is {number}, but this version of Doomsweep reads formats 1 and {FORMAT}"))),
        _ => Ok(()),
    }
}
