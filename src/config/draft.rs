//! A campaign that is being edited. Each edit changes the file's text, which is then read as any file is.
//! So a draft is always valid, and keeps its author's comments.

use toml_edit::{Array, DocumentMut, InlineTable, Item, TableLike, Value};

use super::{
    campaign::{Campaign, CampaignKey, Wave, is_same_name},
    toml::{ConfigError, Place, insert, remove, set, spells, text_of},
};
use crate::model::Pattern;

const MOST_UNDO_STEPS: usize = 500;
const NO_SUCH_PART: &str = "there is nothing here to change";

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

/// One of the TOML tables that make up a campaign. All but the first and the last belong to a wave, and all count
/// from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    /// The keys above the first table.
    Campaign,
    Wave,
    Arm {
        phase: usize,
        index: usize,
    },
    Pack(usize),
    Fixture(usize),
    Variant(usize),
}

/// A dotted key within a part, with its new value or with none to leave it to its default.
pub(crate) type Assignment = (String, Option<Value>);

pub(crate) fn assignment(key: &str, value: impl Into<Value>) -> Assignment {
    (key.into(), Some(value.into()))
}

/// A number as a person would write it.
pub(crate) fn number(value: impl Into<f64>) -> Value {
    let rounded = (value.into() * 1000.0).round() / 1000.0;
    if rounded.fract() == 0.0 { (rounded as i64).into() } else { rounded.into() }
}

/// A place in arena radii, which must be within the square round the arena.
pub(crate) fn point(at: impl Into<[f32; 2]>) -> Value {
    Value::from_iter(at.into().map(|coordinate| number(coordinate.clamp(-1.0, 1.0))))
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
        self.campaign.text()
    }

    pub fn wave(&self, wave: usize) -> &Wave {
        &self.campaign.waves[wave]
    }

    pub fn pattern(&self, wave: usize, phase: usize) -> &Pattern {
        self.campaign.pattern(self.wave(wave).pattern_in(phase))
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

    /// The key of a part. For an arm of a built-in pattern, the file does not have that key yet.
    pub fn key_of(&self, wave: usize, part: Part) -> CampaignKey {
        match self.list_of(wave, part) {
            Some((list, index)) => list.step(index + 1),
            None if let Part::Variant(index) = part => {
                CampaignKey::parse("robots").step(&self.campaign.variants[index].name)
            }
            None => CampaignKey::default(),
        }
    }

    pub fn set(&mut self, wave: usize, part: Part, assignments: Vec<Assignment>) -> Result<(), ConfigError> {
        self.with_own_pattern(wave, part, |draft, document| {
            for (key, value) in assignments {
                draft.key_of(wave, part).then(&key).set(document, value)?;
            }
            Ok(())
        })
    }

    /// Puts `table` in the place that is named, and moves the rest of that list along.
    pub fn add(&mut self, wave: usize, part: Part, table: InlineTable) -> Result<(), ConfigError> {
        self.with_own_pattern(wave, part, |draft, document| {
            let (list, index) = draft.list_of(wave, part).ok_or(NO_SUCH_PART)?;
            insert(list.item(document)?, index, table);
            Ok(())
        })
    }

    /// Removes these parts as one edit. Of those in one list, the later must come first.
    pub fn remove(&mut self, wave: usize, parts: &[Part]) -> Result<(), ConfigError> {
        self.with_own_pattern(wave, parts[0], |draft, document| {
            for &part in parts {
                match draft.list_of(wave, part) {
                    Some((list, index)) => remove(list.item(document)?, index),
                    None => draft.key_of(wave, part).set(document, None)?,
                }
            }
            Ok(())
        })
    }

    /// Gives a variant another name, in each pack that sends it too.
    pub fn rename_variant(&mut self, index: usize, name: &str) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let old = &draft.campaign.variants[index].name;
            rename(CampaignKey::parse("robots").item(document)?, old, name)?;
            for (wave, design) in draft.campaign.waves.iter().enumerate() {
                for pack in 0..design.packs.len() {
                    let robot = draft.key_of(wave, Part::Pack(pack)).step("robot");
                    if robot.item(document)?.as_str().is_some_and(|written| spells(written, old)) {
                        robot.set(document, Some(name.into()))?;
                    }
                }
            }
            Ok(())
        })
    }

    /// Gives the pattern of this phase another name, in each wave that has it too.
    pub fn rename_pattern(&mut self, wave: usize, phase: usize, name: &str) -> Result<(), ConfigError> {
        self.with_own_pattern(wave, Part::Arm { phase, index: 0 }, |draft, document| {
            let old = draft.wave(wave).pattern_in(phase);
            rename(CampaignKey::parse("patterns").item(document)?, old, name)?;
            for wave in 0..draft.campaign.waves.len() {
                draft.replace_pattern(document, wave, old, name)?;
            }
            Ok(())
        })
    }

    /// The packs between the two places each move along by one. Comments stay on their lines.
    pub fn move_pack(&mut self, wave: usize, from: usize, to: usize) -> Result<(), ConfigError> {
        self.edit(|draft, document| {
            let list = draft.key_of(wave, Part::Wave).step("packs").item(document)?;
            let keys = ["robot", "count", "from", "formation", "at", "after_seconds"];
            let values = |pack: &dyn TableLike| keys.map(|key| Some(pack.get(key)?.as_value()?.clone()));
            let mut packs = Vec::new();
            while let Some(pack) = list.get(packs.len()).and_then(Item::as_table_like) {
                packs.push(values(pack));
            }
            let moved = packs.remove(from);
            packs.insert(to, moved);
            for (index, values) in packs.into_iter().enumerate() {
                let pack = list.get_mut(index).and_then(Item::as_table_like_mut).ok_or(NO_SUCH_PART)?;
                for (key, mut value) in keys.into_iter().zip(values) {
                    // A value's decor is the spacing and comments around it, which belong to its old line.
                    if let Some(value) = &mut value {
                        value.decor_mut().clear();
                    }
                    set(pack, key, value);
                }
            }
            Ok(())
        })
    }

    /// Makes a change to the text, and reads the result as a campaign. On an error the draft stays as it was.
    fn edit(&mut self, change: impl Change) -> Result<(), ConfigError> {
        let edited = self.changed(change)?;
        self.take(edited);
        Ok(())
    }

    /// As [`Self::edit`]. If the part is an arm of a built-in pattern, that is first copied under a new name, so that
    /// the other waves which use it stay as they are.
    fn with_own_pattern(&mut self, wave: usize, part: Part, change: impl Change) -> Result<(), ConfigError> {
        let Part::Arm { phase, .. } = part else { return self.edit(change) };
        let with_copy = self.changed(|draft, document| {
            let built_in = draft.wave(wave).pattern_in(phase);
            let mut names = (2..).map(|copy| format!("{}_{copy}", built_in.trim().to_lowercase()));
            let name = names.find(|name| draft.campaign.find_pattern(name).is_none()).ok_or(NO_SUCH_PART)?;
            if draft.campaign.copy_built_in_pattern(document, built_in, &name) {
                draft.replace_pattern(document, wave, built_in, &name)?;
            }
            Ok(())
        })?;
        let edited = Self::of(with_copy).changed(change)?;
        self.take(edited);
        Ok(())
    }

    fn changed(&self, change: impl Change) -> Result<Campaign, ConfigError> {
        let place = Place::whole("campaign");
        let mut document: DocumentMut = self.text().parse().map_err(|error| place.error(error))?;
        let before = document.to_string();
        change(self, &mut document).map_err(|problem| place.error(problem))?;
        if document.to_string() == before {
            return Ok(self.campaign.clone());
        }
        Campaign::parse(&text_of(&document, self.text()))
    }

    /// Replaces the whole campaign, as one step that can be undone.
    pub fn take(&mut self, edited: Campaign) {
        if edited.text() != self.text() {
            let before = std::mem::replace(&mut self.campaign, edited);
            self.add_undo_step(before);
            self.redo.clear();
        }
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

    /// The list that holds this part, and the part's place in it. The campaign and its variants are in no list.
    fn list_of(&self, wave: usize, part: Part) -> Option<(CampaignKey, usize)> {
        let waves = CampaignKey::parse("waves");
        match part {
            Part::Campaign | Part::Variant(_) => None,
            Part::Wave => Some((waves, wave)),
            Part::Pack(index) => Some((waves.step(wave + 1).step("packs"), index)),
            Part::Fixture(index) => Some((waves.step(wave + 1).step("fixtures"), index)),
            Part::Arm { phase, index } => {
                Some((CampaignKey::parse("patterns").step(self.wave(wave).pattern_in(phase)).step("arms"), index))
            }
        }
    }

    /// Makes each phase of a wave that has the pattern `old` have `new`.
    fn replace_pattern(&self, document: &mut DocumentMut, wave: usize, old: &str, new: &str) -> Result<(), String> {
        let wave_key = self.key_of(wave, Part::Wave);
        for phase in 0..self.wave(wave).phases() {
            let name = if phase == 0 { "pattern".to_owned() } else { format!("later_phases.{phase}") };
            let key = wave_key.clone().then(&name);
            // The later phases that a file does not list follow its `pattern`.
            if key.item(document).is_ok_and(|item| item.as_str().is_some_and(|name| is_same_name(name, old))) {
                key.set(document, Some(new.into()))?;
            }
        }
        Ok(())
    }
}

/// An edit of the draft's document. An error says what is wrong.
trait Change: FnOnce(&Draft, &mut DocumentMut) -> Result<(), String> {}

impl<F: FnOnce(&Draft, &mut DocumentMut) -> Result<(), String>> Change for F {}

/// Gives one of the tables within `tables` another name.
fn rename(tables: &mut Item, old: &str, new: &str) -> Result<(), String> {
    let tables = tables.as_table_like_mut().ok_or(NO_SUCH_PART)?;
    let spelling =
        |name: &str| tables.iter().map(|(key, _)| key.to_owned()).filter(|key| is_same_name(key, name)).last();
    if new.trim().is_empty() {
        return Err("a name cannot be empty".into());
    }
    if !is_same_name(old, new) && spelling(new).is_some() {
        return Err("that name is taken".into());
    }
    let old = spelling(old).ok_or(NO_SUCH_PART)?;
    let table = tables.remove(&old).ok_or(NO_SUCH_PART)?;
    tables.insert(new, table);
    Ok(())
}

/// Each new arm points away from those that were added before it.
pub(crate) fn new_arm(index: usize) -> InlineTable {
    const START_DEGREES: [i64; 8] = [0, 180, 90, 270, 45, 225, 135, 315];
    InlineTable::from_iter([("start_degrees", START_DEGREES[index % START_DEGREES.len()])])
}

pub(crate) fn new_pack() -> InlineTable {
    InlineTable::from_iter([("robot", Value::from("grunt")), ("count", 6.into())])
}

pub(crate) fn new_wave(pattern: &str) -> InlineTable {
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

    fn arm(index: usize) -> Part {
        Part::Arm { phase: 0, index }
    }

    fn draft(text: &str) -> Draft {
        Draft::of(Campaign::parse(text).unwrap())
    }

    #[test]
    fn edits_keep_comments_layout_and_line_endings() {
        let mut draft = draft(&BRACES.replace('\n', "\r\n"));
        draft.set(0, Part::Wave, vec![assignment("name", "Uno")]).unwrap();
        draft.add(0, Part::Pack(1), new_pack()).unwrap();
        draft.set(0, Part::Pack(2), vec![assignment("from", "behind")]).unwrap();
        draft.set(0, arm(1), vec![assignment("speed", number(-0.3))]).unwrap();
        let expected = BRACES
            .replace("One", "Uno")
            .replace("twin", "twin_2")
            .replace("up\n", "up\n  { robot = \"grunt\", count = 6 },\n")
            .replace("2 },", "2, from = \"behind\" },")
            + "\n[patterns.twin_2]\narms = [{ speed = 0.75 }, { speed = -0.3, start_degrees = 180 }]\n";
        assert_eq!(draft.text(), expected.replace('\n', "\r\n"));
        draft.remove(0, &[Part::Pack(1)]).unwrap();
        assert!(draft.text().contains("4 }, # a warm-up\r\n  # Then the danger.\r\n"));
    }

    #[test]
    fn a_refused_edit_changes_nothing_and_a_drag_is_undone_as_one() {
        let mut draft = draft(BRACES);
        let refusal = draft.set(0, Part::Pack(0), vec![assignment("robot", "winder")]).unwrap_err();
        assert!(refusal.problem().contains("single arm"), "{refusal}");
        assert!(draft.remove(0, &[Part::Wave]).is_err());
        assert_eq!(draft.text(), BRACES);

        draft.set_dragging(true);
        for step in 1..9 {
            draft.set(0, arm(0), vec![assignment("outer", number(step as f32 / 10.0))]).unwrap();
        }
        draft.set_dragging(false);
        draft.undo();
        assert_eq!(draft.text(), BRACES);
        assert_eq!(draft.undo.len(), 0);
        assert_eq!(draft.redo.len(), 1);
        draft.redo();
        assert_eq!(draft.pattern(0, 0).arms[0].outer, 0.8);
    }

    #[test]
    fn a_renamed_variant_or_pattern_keeps_its_packs_and_its_phases() {
        let text = "format = 2\n[robots.Big]\nlike = 'grunt'\nsize = 2\n[[waves]]\nname = ''\npattern = 'twin'\n\
            boss = 'warden'\nlater_phases = ['steady', 'twin']\npacks = [{ robot = 'big', count = 1 }]\n";
        let mut draft = draft(text);
        draft.rename_variant(0, "ogre").unwrap();
        assert!(draft.text().contains("robot = \"ogre\""), "{}", draft.text());
        assert_eq!(draft.wave(0).packs[0].variant.size, 2.0);

        draft.rename_pattern(0, 2, "pair").unwrap();
        assert_eq!([0, 1, 2].map(|phase| draft.wave(0).pattern_in(phase)), ["pair", "steady", "pair"]);
        assert_eq!(draft.pattern(0, 0).arms.len(), 2);
        assert!(draft.rename_pattern(0, 1, "Pair").unwrap_err().problem().contains("taken"));
        assert_eq!(draft.undo.len(), 2);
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
                draft.add(wave + 1, Part::Wave, new_wave(&waves[wave].pattern)).unwrap();
                let added = Wave { pattern: waves[wave].pattern.clone(), ..Draft::blank().wave(0).clone() };
                waves.insert(wave + 1, added);
            }
            1 if waves.len() > 1 => {
                draft.remove(wave, &[Part::Wave]).unwrap();
                waves.remove(wave);
            }
            2 => {
                draft.add(wave, Part::Pack(pack), new_pack()).unwrap();
                waves[wave].packs.insert(pack, Draft::blank().wave(0).packs[0]);
            }
            3 if packs > 1 => {
                draft.remove(wave, &[Part::Pack(pack)]).unwrap();
                waves[wave].packs.remove(pack);
            }
            4 if packs > 0 => {
                draft.set(wave, Part::Pack(pack), vec![assignment("count", number(other as f32 + 1.0))]).unwrap();
                draft.move_pack(wave, pack, other).unwrap();
                let moved = waves[wave].packs.remove(pack);
                waves[wave].packs.insert(other, Pack { count: other as u32 + 1, ..moved });
            }
            _ => {
                let mut arms = draft.pattern(wave, 0).arms.to_vec();
                if arms.len() > 2 {
                    draft.remove(wave, &[arm(0)]).unwrap();
                    arms.remove(0);
                } else {
                    draft.add(wave, arm(0), new_arm(0)).unwrap();
                    arms.insert(0, Default::default());
                }
                assert_eq!(*draft.pattern(wave, 0).arms, arms);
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
