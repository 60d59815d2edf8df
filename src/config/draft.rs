//! A campaign that is being edited. Each edit changes the file's text, which is then read as any file is.
//! So a draft is always valid, and keeps its author's comments.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::{
    campaign::{Campaign, Wave, is_same_name},
    toml::{ConfigError, Place, insert, remove, set, text_of},
};
use crate::model::Pattern;

const MOST_UNDONE: usize = 500;

#[derive(Clone)]
pub(crate) struct Draft {
    campaign: Campaign,
    undo: Vec<Campaign>,
    redo: Vec<Campaign>,
    /// A drag is many edits, and is undone as one. This says whether the one under way has made its first.
    gesture: Option<bool>,
}

/// A table within one wave. Each counts from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Wave,
    Arm(usize),
    Pack(usize),
}

/// A key with its new value, or with none to leave it to its default.
pub(crate) type Setting = (&'static str, Option<Value>);

/// A number as a person would write it.
pub(crate) fn number(value: f32) -> Value {
    let rounded = (f64::from(value) * 1000.0).round() / 1000.0;
    if rounded.fract() == 0.0 { (rounded as i64).into() } else { rounded.into() }
}

impl Draft {
    pub fn of(campaign: Campaign) -> Self {
        Self { campaign, undo: Vec::new(), redo: Vec::new(), gesture: None }
    }

    pub fn blank() -> Self {
        let text = format!("format = 1\n\n[[waves]]\n{}", new_wave("steady").into_table());
        Self::of(Campaign::parse(&text).expect("a new wave is valid"))
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn text(&self) -> &str {
        &self.campaign.texts[1]
    }

    pub fn wave(&self, wave: usize) -> &Wave {
        &self.campaign.waves[wave]
    }

    pub fn pattern(&self, wave: usize) -> &Pattern {
        self.campaign.pattern(&self.wave(wave).pattern)
    }

    /// How many edits can be undone, and how many redone.
    pub fn history(&self) -> [usize; 2] {
        [self.undo.len(), self.redo.len()]
    }

    /// Neither this nor [`Self::redo`] acts in mid-drag, since the rest of the drag would overwrite its result.
    pub fn undo(&mut self) {
        if self.gesture.is_none()
            && let Some(earlier) = self.undo.pop()
        {
            self.redo.push(std::mem::replace(&mut self.campaign, earlier));
        }
    }

    pub fn redo(&mut self) {
        if self.gesture.is_none()
            && let Some(later) = self.redo.pop()
        {
            self.undo.push(std::mem::replace(&mut self.campaign, later));
        }
    }

    pub fn set_dragging(&mut self, is_dragging: bool) {
        self.gesture = is_dragging.then_some(false);
    }

    pub fn set(&mut self, wave: usize, part: Part, settings: Vec<Setting>) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let (list, index) = draft.list(document, wave, part)?;
            let table = list.get_mut(index)?.as_table_like_mut()?;
            settings.into_iter().for_each(|(key, value)| set(table, key, value));
            Some(())
        })
    }

    /// Puts a new wave, arm or pack in the place that is named, and moves the rest along.
    pub fn add(&mut self, wave: usize, part: Part) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let (list, index) = draft.list(document, wave, part)?;
            let table = match part {
                Part::Wave => new_wave(&draft.wave(wave.saturating_sub(1)).pattern),
                Part::Arm(index) => InlineTable::from_iter([("start_degrees", [0, 180, 90, 270][index % 4])]),
                Part::Pack(_) => new_pack(),
            };
            insert(list, index, table);
            Some(())
        })
    }

    pub fn remove(&mut self, wave: usize, part: Part) -> Result<(), ConfigError> {
        self.edit(|draft, document| draft.list(document, wave, part).map(|(list, index)| remove(list, index)))
    }

    /// The packs between the two places each move along by one. Comments stay on their lines.
    pub fn move_pack(&mut self, wave: usize, from: usize, to: usize) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let (list, _) = draft.list(document, wave, Part::Pack(from))?;
            let keys = ["robot", "count", "from"];
            let values = |pack: &dyn TableLike| keys.map(|key| Some(pack.get(key)?.as_value()?.clone()));
            let mut packs: Vec<_> = (0..).map_while(|index| list.get(index)?.as_table_like().map(values)).collect();
            let moved = packs.remove(from);
            packs.insert(to, moved);
            for (index, values) in packs.into_iter().enumerate() {
                let pack = list.get_mut(index)?.as_table_like_mut()?;
                for (key, mut value) in keys.into_iter().zip(values) {
                    value.iter_mut().for_each(|value| value.decor_mut().clear());
                    set(pack, key, value);
                }
            }
            Some(())
        })
    }

    /// On an error nothing changes.
    fn edit(&mut self, change: impl FnOnce(&Self, &mut DocumentMut) -> Option<()>) -> Result<(), ConfigError> {
        let place = Place::whole("campaign");
        let mut document: DocumentMut = self.text().parse().map_err(|error| place.error(error))?;
        change(self, &mut document).ok_or_else(|| place.error("there is no such wave, arm or pack"))?;
        let edited = Campaign::parse(&text_of(&document, self.text()))?;
        if edited != self.campaign {
            let before = std::mem::replace(&mut self.campaign, edited);
            if !self.gesture.as_mut().is_some_and(|has_begun| std::mem::replace(has_begun, true)) {
                self.undo.push(before);
                self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDONE));
            }
            self.redo.clear();
        }
        Ok(())
    }

    /// The list that holds this part, and the part's place in it.
    fn list<'a>(&self, document: &'a mut DocumentMut, wave: usize, part: Part) -> Option<(&'a mut Item, usize)> {
        Some(match part {
            Part::Wave => (document.get_mut("waves")?, wave),
            Part::Pack(index) => (document.get_mut("waves")?.get_mut(wave)?.get_mut("packs")?, index),
            Part::Arm(index) => {
                let name = self.own_pattern(document, wave)?;
                (document.get_mut("patterns")?.get_mut(&name)?.get_mut("arms")?, index)
            }
        })
    }

    /// The name of the wave's pattern in this file. A built-in one is first copied under a new name, so that
    /// the other waves which use it stay as they are.
    fn own_pattern(&self, document: &mut DocumentMut, wave: usize) -> Option<String> {
        let wanted = &self.wave(wave).pattern;
        let find = |document: &DocumentMut| {
            let found =
                document.get("patterns")?.as_table_like()?.iter().filter(|(name, _)| is_same_name(name, wanted)).last();
            found.map(|(name, pattern)| (name.to_owned(), pattern["arms"].clone()))
        };
        if let Some((name, _)) = find(document) {
            return Some(name);
        }
        let (built_in, arms) = find(&self.campaign.texts[0].parse().ok()?)?;
        let name =
            (2..).map(|copy| format!("{built_in}_{copy}")).find(|name| self.campaign.find_pattern(name).is_none())?;
        let patterns = document.entry("patterns").or_insert_with(|| {
            let mut heading = Table::new();
            heading.set_implicit(true);
            heading.into()
        });
        patterns.as_table_like_mut()?.insert(&name, Table::from_iter([("arms", arms)]).into());
        set(document.get_mut("waves")?.get_mut(wave)?.as_table_like_mut()?, "pattern", Some(name.as_str().into()));
        Some(name)
    }
}

fn new_pack() -> InlineTable {
    InlineTable::from_iter([("robot", Value::from("grunt")), ("count", 6.into())])
}

fn new_wave(pattern: &str) -> InlineTable {
    let mut packs = Item::from(Array::new());
    insert(&mut packs, 0, new_pack());
    let packs = packs.into_value().expect("a list in brackets is a value");
    InlineTable::from_iter([("name", "New wave".into()), ("pattern", pattern.into()), ("packs", packs)])
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    const BRACES: &str = "# Mine.\nformat = 1\n\n# The opener.\n[[waves]]\nname = \"One\" # for now\npattern = \"twin\"\n\
        packs = [\n  { robot = \"grunt\", count = 4 }, # a warm-up\n  # Then the danger.\n  { robot = \"sniper\", count = 2 },\n]\n";
    const HEADINGS: &str = "format = 1\n# Own.\n[[patterns.Own.arms]]\nspeed = 2 # quick\n[[waves]]\nname = 'One'\npattern = 'own'\n\
        [[waves.packs]]\nrobot = 'grunt'\ncount = 4\n[[waves]]\nname = 'Two'\npattern = 'steady'\nboss = 'warden'\n";
    const ONE_LINE: &str = "format = 1\npatterns = { own = { arms = [{}] } }\n\
        waves = [{ name = 'One', pattern = 'steady', packs = [{ robot = 'grunt', count = 4 }] }]";

    fn draft(text: &str) -> Draft {
        Draft::of(Campaign::parse(text).unwrap())
    }

    #[test]
    fn edits_keep_comments_layout_and_line_endings() {
        let mut draft = draft(&BRACES.replace('\n', "\r\n"));
        draft.set(0, Part::Wave, vec![("name", Some("Uno".into()))]).unwrap();
        draft.add(0, Part::Pack(1)).unwrap();
        draft.set(0, Part::Pack(2), vec![("from", Some("behind".into()))]).unwrap();
        draft.set(0, Part::Arm(1), vec![("speed", Some(number(-0.3)))]).unwrap();
        let expected = BRACES
            .replace("One", "Uno")
            .replace("twin", "twin_2")
            .replace("up\n", "up\n  { robot = \"grunt\", count = 6 },\n")
            .replace("2 },", "2, from = \"behind\" },")
            + "\n[patterns.twin_2]\narms = [{ speed = 0.75 }, { speed = -0.3, start_degrees = 180 }]\n";
        assert_eq!(draft.text(), expected.replace('\n', "\r\n"));
        draft.remove(0, Part::Pack(1)).unwrap();
        assert!(draft.text().contains("4 }, # a warm-up\r\n  # Then the danger.\r\n"));
    }

    #[test]
    fn a_refused_edit_changes_nothing_and_a_drag_is_undone_as_one() {
        let mut draft = draft(BRACES);
        let refusal = draft.set(0, Part::Pack(0), vec![("robot", Some("winder".into()))]).unwrap_err();
        assert!(
            refusal.problem().contains("single arm") && draft.remove(0, Part::Wave).is_err() && draft.text() == BRACES
        );
        draft.set_dragging(true);
        (1..9).for_each(|step| draft.set(0, Part::Arm(0), vec![("outer", Some(number(step as f32 / 10.0)))]).unwrap());
        draft.set_dragging(false);
        draft.undo();
        assert_eq!((draft.text(), draft.history()), (BRACES, [0, 1]));
        draft.redo();
        assert_eq!(draft.pattern(0).arms[0].outer, 0.8);
    }

    #[test]
    fn any_edit_of_any_layout_changes_just_what_it_names() {
        for (seed, text) in [BRACES, HEADINGS, ONE_LINE, Draft::blank().text()].into_iter().enumerate() {
            let (mut draft, mut rng) = (draft(text), Xoshiro256PlusPlus::seed_from_u64(seed as u64));
            for _ in 0..120 {
                let mut waves = draft.campaign.waves.to_vec();
                let wave = rng.random_range(0..waves.len());
                let (mut arms, packs) = (draft.pattern(wave).arms.to_vec(), waves[wave].packs.len());
                let [pack, other] = [0; 2].map(|_| rng.random_range(0..packs.max(1)));
                match rng.random_range(0..7) {
                    0 => {
                        draft.add(wave + 1, Part::Wave).unwrap();
                        waves.insert(
                            wave + 1,
                            Wave { pattern: waves[wave].pattern.clone(), ..Draft::blank().wave(0).clone() },
                        );
                    }
                    1 if waves.len() > 1 => _ = (draft.remove(wave, Part::Wave).unwrap(), waves.remove(wave)),
                    2 => {
                        _ = (
                            draft.add(wave, Part::Pack(pack)).unwrap(),
                            waves[wave].packs.insert(pack, Draft::blank().wave(0).packs[0]),
                        )
                    }
                    3 if packs > 1 => {
                        _ = (draft.remove(wave, Part::Pack(pack)).unwrap(), waves[wave].packs.remove(pack))
                    }
                    4 if packs > 0 => {
                        draft.set(wave, Part::Pack(pack), vec![("count", Some(number(other as f32 + 1.0)))]).unwrap();
                        draft.move_pack(wave, pack, other).unwrap();
                        let moved = waves[wave].packs.remove(pack);
                        waves[wave]
                            .packs
                            .insert(other, crate::config::campaign::Pack { count: other as u32 + 1, ..moved });
                    }
                    _ => {
                        if arms.len() > 2 {
                            draft.remove(wave, Part::Arm(0)).unwrap();
                            arms.remove(0);
                        } else {
                            draft.add(wave, Part::Arm(0)).unwrap();
                            arms.insert(0, Default::default());
                        }
                        assert_eq!(*draft.pattern(wave).arms, arms);
                        waves[wave].pattern = draft.wave(wave).pattern.clone();
                    }
                }
                assert_eq!(*draft.campaign.waves, waves, "{}", draft.text());
            }
            (0..200).for_each(|_| draft.undo());
            assert_eq!(draft.text(), text);
        }
    }
}
