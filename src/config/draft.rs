//! A campaign that is being edited. Each edit changes the file's text, which is then read as any file is.
//! So a draft is always valid, and keeps its author's comments.

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::{
    campaign::{Campaign, Wave, is_same_name},
    toml::{ConfigError, Place, insert, remove, set, text_of},
};
use crate::model::Pattern;

const MOST_UNDO_STEPS: usize = 500;

#[derive(Clone)]
pub(crate) struct Draft {
    campaign: Campaign,
    undo: Vec<Campaign>,
    redo: Vec<Campaign>,
    drag: Drag,
}

/// A drag is many edits, and is undone as one. So only its first edit adds an undo step.
#[derive(Clone, Copy, PartialEq)]
enum Drag {
    None,
    BeforeFirstEdit,
    AfterFirstEdit,
}

/// One of the TOML tables that make up a wave. Arms and packs count from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    Wave,
    Arm(usize),
    Pack(usize),
}

/// A key with its new value, or with none to leave it to its default.
pub(crate) type Assignment = (&'static str, Option<Value>);

/// A number as a person would write it.
pub(crate) fn number(value: f32) -> Value {
    let rounded = (f64::from(value) * 1000.0).round() / 1000.0;
    if rounded.fract() == 0.0 { (rounded as i64).into() } else { rounded.into() }
}

impl Draft {
    pub fn of(campaign: Campaign) -> Self {
        Self { campaign, undo: Vec::new(), redo: Vec::new(), drag: Drag::None }
    }

    pub fn blank() -> Self {
        let text = format!("format = 2\n\n[[waves]]\n{}", new_wave("steady").into_table());
        Self::of(Campaign::parse(&text).expect("a new wave is valid"))
    }

    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    pub fn text(&self) -> &str {
        let [_built_in, own] = &self.campaign.texts;
        own
    }

    pub fn wave(&self, wave: usize) -> &Wave {
        &self.campaign.waves[wave]
    }

    pub fn pattern(&self, wave: usize) -> &Pattern {
        self.campaign.pattern(&self.wave(wave).pattern)
    }

    pub fn undo_count(&self) -> usize {
        self.undo.len()
    }

    pub fn redo_count(&self) -> usize {
        self.redo.len()
    }

    /// Neither this nor [`Self::redo`] acts in mid-drag, since the rest of the drag would overwrite its result.
    pub fn undo(&mut self) {
        if self.drag != Drag::None {
            return;
        }
        let Some(earlier) = self.undo.pop() else { return };
        let undone = std::mem::replace(&mut self.campaign, earlier);
        self.redo.push(undone);
    }

    pub fn redo(&mut self) {
        if self.drag != Drag::None {
            return;
        }
        let Some(later) = self.redo.pop() else { return };
        let earlier = std::mem::replace(&mut self.campaign, later);
        self.undo.push(earlier);
    }

    pub fn set_dragging(&mut self, is_dragging: bool) {
        self.drag = if is_dragging { Drag::BeforeFirstEdit } else { Drag::None };
    }

    pub fn set(&mut self, wave: usize, part: Part, assignments: Vec<Assignment>) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let (list, index) = draft.list(document, wave, part)?;
            let table = list.get_mut(index)?.as_table_like_mut()?;
            for (key, value) in assignments {
                set(table, key, value);
            }
            Some(())
        })
    }

    /// Puts a new wave, arm or pack in the place that is named, and moves the rest along.
    pub fn add(&mut self, wave: usize, part: Part) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let (list, index) = draft.list(document, wave, part)?;
            let table = match part {
                Part::Wave => new_wave(&draft.wave(wave.saturating_sub(1)).pattern),
                Part::Arm(index) => new_arm(index),
                Part::Pack(_) => new_pack(),
            };
            insert(list, index, table);
            Some(())
        })
    }

    pub fn remove(&mut self, wave: usize, part: Part) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let (list, index) = draft.list(document, wave, part)?;
            remove(list, index);
            Some(())
        })
    }

    /// The packs between the two places each move along by one. Comments stay on their lines.
    pub fn move_pack(&mut self, wave: usize, from: usize, to: usize) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let (list, _) = draft.list(document, wave, Part::Pack(from))?;
            let keys = ["robot", "count", "from", "formation", "at", "after_seconds"];
            let values = |pack: &dyn TableLike| keys.map(|key| Some(pack.get(key)?.as_value()?.clone()));
            let mut packs = Vec::new();
            while let Some(pack) = list.get(packs.len()).and_then(Item::as_table_like) {
                packs.push(values(pack));
            }
            let moved = packs.remove(from);
            packs.insert(to, moved);
            for (index, values) in packs.into_iter().enumerate() {
                let pack = list.get_mut(index)?.as_table_like_mut()?;
                for (key, mut value) in keys.into_iter().zip(values) {
                    // A value's decor is the spacing and comments around it, which belong to its old line.
                    if let Some(value) = &mut value {
                        value.decor_mut().clear();
                    }
                    set(pack, key, value);
                }
            }
            Some(())
        })
    }

    /// Makes a change to the text, and reads the result as a campaign. On an error the draft stays as it was.
    fn edit(&mut self, change: impl FnOnce(&Self, &mut DocumentMut) -> Option<()>) -> Result<(), ConfigError> {
        let place = Place::whole("campaign");
        let mut document: DocumentMut = self.text().parse().map_err(|error| place.error(error))?;
        change(self, &mut document).ok_or_else(|| place.error("there is no such wave, arm or pack"))?;
        let edited = Campaign::parse(&text_of(&document, self.text()))?;
        if edited != self.campaign {
            let before = std::mem::replace(&mut self.campaign, edited);
            self.add_undo_step(before);
            self.redo.clear();
        }
        Ok(())
    }

    fn add_undo_step(&mut self, before: Campaign) {
        match self.drag {
            Drag::None => {}
            Drag::BeforeFirstEdit => self.drag = Drag::AfterFirstEdit,
            Drag::AfterFirstEdit => return,
        }
        self.undo.push(before);
        if self.undo.len() > MOST_UNDO_STEPS {
            self.undo.remove(0);
        }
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
        if let Some((name, _)) = find_pattern(document, wanted) {
            return Some(name);
        }
        let [built_in_text, _own] = &self.campaign.texts;
        let (built_in, arms) = find_pattern(&built_in_text.parse().ok()?, wanted)?;
        let mut names = (2..).map(|copy| format!("{built_in}_{copy}"));
        let name = names.find(|name| self.campaign.find_pattern(name).is_none())?;
        let patterns = document.entry("patterns").or_insert_with(|| {
            let mut heading = Table::new();
            heading.set_implicit(true);
            heading.into()
        });
        patterns.as_table_like_mut()?.insert(&name, Table::from_iter([("arms", arms)]).into());
        let wave_table = document.get_mut("waves")?.get_mut(wave)?.as_table_like_mut()?;
        set(wave_table, "pattern", Some(name.as_str().into()));
        Some(name)
    }
}

/// A pattern's name as this document spells it, and its arms. If several have the name, the last one counts.
fn find_pattern(document: &DocumentMut, wanted: &str) -> Option<(String, Item)> {
    let patterns = document.get("patterns")?.as_table_like()?;
    let (name, pattern) = patterns.iter().filter(|(name, _)| is_same_name(name, wanted)).last()?;
    Some((name.to_owned(), pattern["arms"].clone()))
}

/// Each new arm points away from those that were added before it.
fn new_arm(index: usize) -> InlineTable {
    const START_DEGREES: [i64; 8] = [0, 180, 90, 270, 45, 225, 135, 315];
    InlineTable::from_iter([("start_degrees", START_DEGREES[index % START_DEGREES.len()])])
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
    use crate::config::campaign::Pack;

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
        assert!(refusal.problem().contains("single arm"), "{refusal}");
        assert!(draft.remove(0, Part::Wave).is_err());
        assert_eq!(draft.text(), BRACES);

        draft.set_dragging(true);
        for step in 1..9 {
            draft.set(0, Part::Arm(0), vec![("outer", Some(number(step as f32 / 10.0)))]).unwrap();
        }
        draft.set_dragging(false);
        draft.undo();
        assert_eq!(draft.text(), BRACES);
        assert_eq!(draft.undo_count(), 0);
        assert_eq!(draft.redo_count(), 1);
        draft.redo();
        assert_eq!(draft.pattern(0).arms[0].outer, 0.8);
    }

    /// Makes one random edit, and returns the waves that the draft should then have.
    fn edit_at_random(draft: &mut Draft, rng: &mut Xoshiro256PlusPlus) -> Vec<Wave> {
        let mut waves = draft.campaign.waves.to_vec();
        let wave = rng.random_range(0..waves.len());
        let packs = waves[wave].packs.len();
        let pack = rng.random_range(0..packs.max(1));
        let other = rng.random_range(0..packs.max(1));
        match rng.random_range(0..7) {
            0 => {
                draft.add(wave + 1, Part::Wave).unwrap();
                let added = Wave { pattern: waves[wave].pattern.clone(), ..Draft::blank().wave(0).clone() };
                waves.insert(wave + 1, added);
            }
            1 if waves.len() > 1 => {
                draft.remove(wave, Part::Wave).unwrap();
                waves.remove(wave);
            }
            2 => {
                draft.add(wave, Part::Pack(pack)).unwrap();
                waves[wave].packs.insert(pack, Draft::blank().wave(0).packs[0]);
            }
            3 if packs > 1 => {
                draft.remove(wave, Part::Pack(pack)).unwrap();
                waves[wave].packs.remove(pack);
            }
            4 if packs > 0 => {
                draft.set(wave, Part::Pack(pack), vec![("count", Some(number(other as f32 + 1.0)))]).unwrap();
                draft.move_pack(wave, pack, other).unwrap();
                let moved = waves[wave].packs.remove(pack);
                waves[wave].packs.insert(other, Pack { count: other as u32 + 1, ..moved });
            }
            _ => {
                let mut arms = draft.pattern(wave).arms.to_vec();
                if arms.len() > 2 {
                    draft.remove(wave, Part::Arm(0)).unwrap();
                    arms.remove(0);
                } else {
                    draft.add(wave, Part::Arm(0)).unwrap();
                    arms.insert(0, Default::default());
                }
                assert_eq!(*draft.pattern(wave).arms, arms);
                // A built-in pattern has been copied under a new name.
                waves[wave].pattern = draft.wave(wave).pattern.clone();
            }
        }
        // None of these waves names its slot.
        for (wave, slot) in waves.iter_mut().zip(1..) {
            wave.slot = slot;
        }
        waves
    }

    #[test]
    fn any_edit_of_any_layout_changes_just_what_it_names() {
        for (seed, text) in [BRACES, HEADINGS, ONE_LINE, Draft::blank().text()].into_iter().enumerate() {
            let mut draft = draft(text);
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
            for _ in 0..120 {
                let expected = edit_at_random(&mut draft, &mut rng);
                assert_eq!(*draft.campaign.waves, expected, "{}", draft.text());
            }
            for _ in 0..200 {
                draft.undo();
            }
            assert_eq!(draft.text(), text);
        }
    }
}
