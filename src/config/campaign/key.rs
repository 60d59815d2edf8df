//! Names one key of a campaign, as in `waves.2.packs.1.count`, and changes it in the file's text.

use std::fmt;

use serde_json::Value as Json;
use toml_edit::{DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::{
    contents::{Campaign, is_same_name},
    file::SCHEMA,
};
use crate::config::toml::{ConfigError, Place, TomlText, excerpt, set, text_of};

/// Each step is the name of a key, or a place in a list that counts from 1.
#[derive(Clone, Default)]
pub(crate) struct CampaignKey {
    steps: Vec<String>,
}

impl CampaignKey {
    pub fn parse(name: &str) -> Self {
        Self::default().then(name)
    }

    /// The key that the dotted `name` leads to from this one.
    pub fn then(mut self, name: &str) -> Self {
        let mut rest = name.trim();
        // The keys of a wave's `scale` are those of the config, and have dots of their own.
        while !self.is_scale()
            && let Some((first, later)) = rest.split_once('.')
        {
            self = self.step(first);
            rest = later;
        }
        self.step(rest)
    }

    /// The key one step on from this one. A name that the user has chosen may have a dot in it.
    pub fn step(mut self, name: impl ToString) -> Self {
        self.steps.push(name.to_string());
        self
    }

    fn is_scale(&self) -> bool {
        matches!(&self.steps[..], [waves, _, scale] if waves == "waves" && scale == "scale")
    }

    /// What the key may hold. It is null for a key that no campaign has.
    pub fn schema(&self) -> &'static Json {
        self.steps.iter().fold(&SCHEMA, |schema, step| schema_within(schema, step))
    }

    /// The table or the list that the key names. A table that is missing on the way there is made.
    pub(crate) fn item<'a>(&self, document: &'a mut DocumentMut) -> Result<&'a mut Item, String> {
        let mut item = document.as_item_mut();
        let mut schema = &*SCHEMA;
        for (depth, step) in self.steps.iter().enumerate() {
            let holder = Self { steps: self.steps[..depth].to_vec() };
            let next = if schema["type"] == "array" {
                let index = holder.index_in(item, step)?;
                item.get_mut(index)
            } else {
                if item.is_none() {
                    *item = holder.new_table();
                }
                let name = spelling_in(item, step);
                item.get_mut(&name)
            };
            item = next.ok_or_else(|| format!("`{holder}` has no keys of its own"))?;
            schema = schema_within(schema, step);
        }
        Ok(item)
    }

    /// Gives the key this value, or with none leaves it to its default.
    pub(crate) fn set(&self, document: &mut DocumentMut, value: Option<Value>) -> Result<(), String> {
        let (last, before) = self.steps.split_last().ok_or("the key is missing")?;
        let holder = Self { steps: before.to_vec() };
        if holder.schema()["type"] == "array" {
            let old = self.item(document)?;
            let mut new = value.ok_or("an item of a list has no default")?;
            if let Some(old) = old.as_value() {
                *new.decor_mut() = old.decor().clone();
            }
            *old = new.into();
            return Ok(());
        }
        let item = holder.item(document)?;
        if item.is_none() {
            *item = holder.new_table();
        }
        let table = item.as_table_like_mut().ok_or_else(|| format!("`{holder}` has no keys of its own"))?;
        set_dotted(table, last, value);
        Ok(())
    }

    /// The key's value, if the file gives one.
    pub fn written_in(&self, campaign: &Campaign) -> Option<Value> {
        let mut document = campaign.text().parse().ok()?;
        // A scaled key may be written in quotes, or as tables within tables.
        let as_tables = Self { steps: self.to_string().split('.').map(String::from).collect() };
        [self, &as_tables].into_iter().find_map(|key| key.item(&mut document).ok()?.as_value().cloned())
    }

    /// The index of the item that `step` names in `list`, which is this key's.
    fn index_in(&self, list: &Item, step: &str) -> Result<usize, String> {
        let count = (0..).take_while(|&index| list.get(index).is_some()).count();
        match step.parse::<usize>() {
            Ok(number) if (1..=count).contains(&number) => Ok(number - 1),
            _ if count == 0 => Err(format!("`{self}` has no items")),
            _ => Err(format!("`{self}` must be followed by a number from 1 to {count}, not `{}`", excerpt(step))),
        }
    }

    /// A pattern or a variant gets a heading, and a table within a wave gets braces.
    fn new_table(&self) -> Item {
        if self.steps.first().is_some_and(|first| first == "waves") {
            return InlineTable::new().into();
        }
        let mut table = Table::new();
        table.set_implicit(true);
        table.into()
    }
}

impl fmt::Display for CampaignKey {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.steps.join("."))
    }
}

fn schema_within<'a>(schema: &'a Json, step: &str) -> &'a Json {
    if schema["type"] == "array" {
        return &schema["items"];
    }
    schema["properties"].get(step).unwrap_or(&schema["additionalProperties"])
}

/// A name as `table` spells it, since those of patterns and variants may be in any letter case. The last one counts.
fn spelling_in(table: &Item, name: &str) -> String {
    let written = table.as_table_like().into_iter().flat_map(TableLike::iter).map(|(key, _)| key);
    written.filter(|key| is_same_name(key, name)).last().unwrap_or(name).to_owned()
}

/// Sets a key whose name may have dots, wherever the table has it already.
fn set_dotted(table: &mut dyn TableLike, name: &str, value: Option<Value>) {
    if let Some((first, rest)) = name.split_once('.')
        && !table.contains_key(name)
        && let Some(inner) = table.get_mut(first).and_then(Item::as_table_like_mut)
    {
        set_dotted(inner, rest, value);
    } else {
        set(table, name, value);
    }
}

impl Campaign {
    /// Whether `name` is meant as one of this campaign's keys, and not as one of the config's.
    pub(crate) fn owns_key(&self, name: &str) -> bool {
        let steps: Vec<_> = name.trim().split('.').collect();
        match steps[..] {
            ["waves" | "patterns" | "title", ..] | ["upgrades"] => true,
            ["robots", robot, ..] => self.variants.iter().any(|variant| is_same_name(&variant.name, robot)),
            _ => false,
        }
    }

    /// This campaign with a key changed by each assignment. Its file's comments are kept.
    pub(crate) fn with_keys(&self, assignments: &[TomlText]) -> Result<Self, ConfigError> {
        if assignments.is_empty() {
            return Ok(self.clone());
        }
        let mut document: DocumentMut = self.text().parse().map_err(|error| Place::whole("campaign").error(error))?;
        for assignment in assignments {
            let (name, value) = assignment.key_and_value();
            let key = CampaignKey::parse(name);
            let value = value.parse().map_err(|error| assignment.whole().error(error))?;
            if let [patterns, pattern, _, ..] = &key.steps[..]
                && patterns == "patterns"
            {
                self.copy_built_in_pattern(&mut document, pattern, pattern);
            }
            key.set(&mut document, Some(value)).map_err(|problem| assignment.whole().error(problem))?;
        }
        // Keys that depend on each other are checked together, so any of them may be at fault.
        let names: Vec<_> = assignments.iter().map(|assignment| assignment.whole().to_string()).collect();
        let changed = Self::parse(&text_of(&document, self.text()));
        changed.map_err(|error| Place::whole(names.join(", ")).error(error.problem()))
    }

    /// Writes the built-in pattern `name` into the file as `new_name`, and says whether it did. It does not if there
    /// is no such pattern, or if the file has its own of that name.
    pub(crate) fn copy_built_in_pattern(&self, document: &mut DocumentMut, name: &str, new_name: &str) -> bool {
        let arms_in = |document: &DocumentMut| {
            let patterns = document.get("patterns")?;
            Some(patterns.get(spelling_in(patterns, name))?.get("arms")?.clone())
        };
        let [built_in_text, _own] = &self.texts;
        let built_in = built_in_text.parse().ok().and_then(|built_in| arms_in(&built_in));
        let (Some(arms), None) = (built_in, arms_in(document)) else { return false };
        let Ok(place) = CampaignKey::parse("patterns").step(new_name).step("arms").item(document) else { return false };
        *place = arms;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = "format = 2 # mine\n[robots.Brute]\nlike = 'grunt'\n\n[[waves]]\nname = 'One'\npattern = 'twin'\n\
        scale = { hero.speed = 2, \"laser.kill_radius\" = 3 }\npacks = [\n  { robot = 'brute', count = 4, at = [0, 0.5] }, # few\n]\n";

    fn with(key: &str, value: &str) -> Result<Campaign, ConfigError> {
        Campaign::parse(FILE).unwrap().with_keys(&[TomlText::assignment(key, value).unwrap()])
    }

    #[test]
    fn only_the_named_value_changes() {
        for (key, value, old, new) in [
            ("waves.1.packs.1.count", "9", "count = 4", "count = 9"),
            ("waves.1.packs.1.at.2", "-1", "0.5]", "-1]"),
            ("waves.1.scale.hero.speed", "5", "speed = 2", "speed = 5"),
            ("waves.1.scale.laser.kill_radius", "5", "\" = 3", "\" = 5"),
            ("waves.1.laser_speed", "1.5", "# few\n]\n", "# few\n]\nlaser_speed = 1.5\n"),
            ("waves.1.goal.survive", "30", "# few\n]\n", "# few\n]\ngoal = { survive = 30 }\n"),
            ("robots.brute.size", "2", "'grunt'\n", "'grunt'\nsize = 2\n"),
        ] {
            let changed = with(key, value).unwrap();
            assert_eq!(changed.text(), FILE.replace(old, new), "{key}");
            assert_eq!(CampaignKey::parse(key).written_in(&changed).unwrap().to_string().trim(), value, "{key}");
        }
    }

    #[test]
    fn a_built_in_pattern_is_first_written_into_the_file() {
        let changed = with("patterns.twin.arms.2.speed", "-1").unwrap();
        let speeds: Vec<_> = changed.pattern("twin").arms.iter().map(|arm| arm.speed).collect();
        assert_eq!(speeds, [0.75, -1.0]);
    }

    #[test]
    fn a_bad_key_or_value_is_named() {
        for (key, value, says) in [
            ("waves.0.laser_speed", "1", "`waves` must be followed by a number from 1 to 1, not `0`"),
            ("waves.laser_speed", "1", "not `laser_speed`"),
            ("waves.1.fixtures.1.radius", "9", "`waves.1.fixtures` has no items"),
            ("waves.1.lazer_speed", "1", "did you mean `waves[1].laser_speed`"),
            ("waves.1.laser_speed", "9", "from 0.1 to 4"),
            ("waves.1.name.first", "x", "`waves.1.name` has no keys of its own"),
            ("waves.1.scale.hero.sped", "1", "did you mean `hero.speed`"),
        ] {
            let error = with(key, value).unwrap_err().to_string();
            assert!(error.starts_with(key), "{error}");
            assert!(error.contains(says), "{error}");
        }
    }
}
