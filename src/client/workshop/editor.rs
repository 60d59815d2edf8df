//! The draft that is open, what is selected in it, and the run that has cleared it.

use std::path::PathBuf;

use super::tab::Tab;
use crate::{
    client::{
        prelude::*,
        run::{LiveRun, Play, TickConfirmed},
    },
    config::{
        Config, Setup,
        campaign::Wave,
        draft::{Draft, Part},
    },
    model::Pattern,
    replay::Replay,
    snapshot::Outcome,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(return_to_editor).add_observer(keep_clearing_run);
}

/// The editor's resource stays while other screens are in front, so that playing a wave loses nothing.
#[derive(Resource)]
pub(crate) struct Editor {
    pub(super) draft: Draft,
    /// The selected wave, counted from 0.
    pub(super) wave: usize,
    /// The phase whose pattern is shown, counted from 0.
    pub(super) phase: usize,
    pub(super) tab: Tab,
    /// The selected item of the tab's list. It is 0 if the list is empty.
    pub(super) item: usize,
    /// The text as it was last opened or saved.
    pub(super) saved: String,
    /// The file that the text was opened from or saved to.
    pub(super) file: Option<PathBuf>,
    /// The author's quickest run that has cleared a wave. The draft may have been edited since.
    clearing_run: Option<Replay>,
}

/// Ends the run that was trying a wave.
#[derive(Event, Clone)]
pub(crate) struct ReturnToEditor;

impl Editor {
    pub(super) fn new(draft: Draft, file: Option<PathBuf>) -> Self {
        let saved = draft.text().into();
        Self { saved, draft, wave: 0, phase: 0, tab: Tab::Wave, item: 0, file, clearing_run: None }
    }

    /// Whether a run with this setup is playing one wave of the draft.
    pub fn is_being_tried(&self, setup: &Setup) -> bool {
        setup.traits().is_trial && setup.campaign == *self.draft.campaign()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.draft.text() != self.saved
    }

    /// The run that a share code would carry. There is none once the draft or the config has been edited.
    pub(super) fn proof(&self, config: &Config) -> Option<&Replay> {
        self.clearing_run.as_ref().filter(|run| run.why_no_proof_of(config, self.draft.campaign()).is_none())
    }

    /// The selected wave, as a trial.
    pub(super) fn setup(&self) -> Setup {
        let campaign = self.draft.campaign().clone();
        let seed = campaign.seed_that_picks(self.wave, 1);
        Setup { wave: campaign.waves[self.wave].slot, seed, campaign, ..Setup::new(Mode::Trial) }
    }

    pub(super) fn design(&self) -> &Wave {
        self.draft.wave(self.wave)
    }

    pub(super) fn pattern(&self) -> &Pattern {
        self.draft.pattern(self.wave, self.phase)
    }

    /// The table whose keys the tab shows.
    pub(super) fn part(&self) -> Part {
        match self.tab {
            Tab::Arms | Tab::Motion => Part::Arm { phase: self.phase, index: self.item },
            Tab::Packs => Part::Pack(self.item),
            Tab::Fixtures => Part::Fixture(self.item),
            Tab::Variants => Part::Variant(self.item),
            Tab::Campaign => Part::Campaign,
            Tab::Wave | Tab::Goal | Tab::Prompts | Tab::Boss | Tab::Build | Tab::Scale => Part::Wave,
        }
    }

    /// How many items the tab's list has. A tab that has no list counts as having one.
    pub(super) fn item_count(&self) -> usize {
        match self.tab {
            Tab::Arms | Tab::Motion => self.pattern().arms.len(),
            Tab::Packs => self.design().packs.len(),
            Tab::Fixtures => self.design().fixtures.len(),
            Tab::Scale => self.design().scale.len(),
            Tab::Variants => self.draft.campaign().variants.len(),
            Tab::Wave | Tab::Goal | Tab::Prompts | Tab::Boss | Tab::Build | Tab::Campaign => 1,
        }
    }

    /// An edit may have removed what was selected, and then the last of its kind is selected instead.
    pub(super) fn mend_selection(&mut self) {
        self.wave = self.wave.min(self.draft.campaign().waves.len() - 1);
        self.phase = self.phase.min(self.design().phases() - 1);
        self.item = self.item.min(self.item_count().saturating_sub(1));
    }
}

fn return_to_editor(_: On<ReturnToEditor>, mut commands: Commands) {
    commands.trigger(Play::Demo);
    commands.trigger(Goto::Through(vec![Screen::Title, Screen::Workshop], Screen::Editor));
}

fn keep_clearing_run(_: On<TickConfirmed>, mut live_run: ResMut<LiveRun>, editor: Option<ResMut<Editor>>) {
    let Some(mut editor) = editor else { return };
    let Snapshot { outcome, setup, .. } = live_run.snapshot();
    if *outcome != Some(Outcome::Won) || !live_run.is_own_work() || !editor.is_being_tried(setup) {
        return;
    }
    let run = live_run.replay();
    let is_better_than = |old: &Replay| old.setup().wave != run.setup().wave || run.ticks() <= old.ticks();
    if editor.proof(run.config()).is_none_or(is_better_than) {
        editor.clearing_run = Some(run);
    }
}
