//! The campaigns that the workshop offers, and the one that is chosen.

use std::path::PathBuf;

use bevy::ecs::system::SystemParam;

use super::editor::Editor;
use crate::{
    client::{
        launch::Launch,
        live_files::{LiveCampaign, SetCampaign},
        platform::Host,
        prelude::*,
        ui::kit::shortened,
    },
    config::Campaign,
};

/// Each has its name, its idea and its file.
const EXTRAS: [[&str; 3]; 3] = [
    [
        "Lighthouses",
        "The hub is dark, and the beams come from the wall.",
        include_str!("../../../assets/campaigns/lighthouses.toml"),
    ],
    [
        "Clockwork",
        "Each ring of the floor has a hand, and a pace, of its own.",
        include_str!("../../../assets/campaigns/clockwork.toml"),
    ],
    [
        "Moons",
        "Short blades roam the floor. Lead the robots into them.",
        include_str!("../../../assets/campaigns/moons.toml"),
    ],
];

pub(super) fn plugin(app: &mut App) {
    let has_restored_draft = |editor: Option<Res<Editor>>, launch: Res<Launch>| editor.is_some() && !launch.is_shared;
    app.init_resource::<Choice>()
        .init_resource::<OwnCampaigns>()
        .add_systems(PostStartup, choose_draft.run_if(has_restored_draft))
        .add_systems(OnEnter(Screen::Editor), choose_draft)
        .add_systems(OnEnter(Screen::Workshop), read_own_campaigns)
        .add_observer(|_: On<SetCampaign>, mut choice: ResMut<Choice>| *choice = Choice::InForce);
}

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) enum Choice {
    /// What is open in the editor.
    Draft,
    #[default]
    InForce,
    /// A place in [`OwnCampaigns`].
    Own(usize),
    /// A place in [`EXTRAS`].
    Extra(usize),
}

/// Each file, with its campaign or what is wrong with it.
#[derive(Resource, Default)]
struct OwnCampaigns(Vec<(PathBuf, Result<Campaign, String>)>);

#[derive(SystemParam)]
pub(super) struct Chosen<'w> {
    pub choice: Res<'w, Choice>,
    own: Res<'w, OwnCampaigns>,
    live: Res<'w, LiveCampaign>,
    editor: Option<Res<'w, Editor>>,
    host: Res<'w, Host>,
}

impl Chosen<'_> {
    pub fn choices(&self) -> Vec<Choice> {
        let first = self.editor.is_some().then_some(Choice::Draft).into_iter().chain([Choice::InForce]);
        first.chain((0..self.own.0.len()).map(Choice::Own)).chain((0..EXTRAS.len()).map(Choice::Extra)).collect()
    }

    pub fn campaign(&self) -> Result<Campaign, String> {
        match (*self.choice, &self.editor) {
            (Choice::Draft, Some(editor)) => Ok(editor.draft.campaign().clone()),
            (Choice::Draft | Choice::InForce, _) => Ok(self.live.campaign.clone()),
            (Choice::Own(index), _) => self.own.0[index].1.clone(),
            (Choice::Extra(index), _) => Campaign::parse(EXTRAS[index][2]).map_err(|error| error.to_string()),
        }
    }

    /// The file that the editor may save it to.
    pub fn file(&self) -> Option<PathBuf> {
        match *self.choice {
            Choice::Own(index) => Some(self.own.0[index].0.clone()),
            // What is in force may have been pasted since the file was read.
            Choice::InForce if self.host.read_campaign()?.ok()?.text == *self.live.campaign.texts[1] => {
                self.host.campaign_file()
            }
            _ => None,
        }
    }

    /// Its name, and a line about it.
    pub fn description(&self) -> (String, &'static str) {
        match *self.choice {
            Choice::Draft => ("Your draft".into(), "The one that is open in the editor."),
            Choice::InForce if self.live.campaign == Campaign::default() => {
                ("Arcade".into(), "The game's own. Yours, and three short ones, are beside it.")
            }
            Choice::InForce => ("In force".into(), "The one that was loaded, pasted, dropped or linked to."),
            Choice::Own(index) => {
                let (file, campaign) = &self.own.0[index];
                let first_wave = campaign.as_ref().map_or("cannot be read", |campaign| &campaign.waves[0].name);
                let name = format!("{}: {first_wave}", file.file_stem().unwrap_or_default().display());
                (shortened(&name, 26), "One of your own, with the name of its first wave.")
            }
            Choice::Extra(index) => (EXTRAS[index][0].into(), EXTRAS[index][1]),
        }
    }
}

fn choose_draft(mut choice: ResMut<Choice>) {
    *choice = Choice::Draft;
}

fn read_own_campaigns(host: Res<Host>, mut own: ResMut<OwnCampaigns>, mut choice: ResMut<Choice>) {
    let read = |file: PathBuf| {
        let source = host.read_own_campaign(&file);
        (file, source.and_then(|source| Campaign::from_source(&source).map_err(|error| error.to_string())))
    };
    let chosen_file = if let Choice::Own(index) = *choice { Some(own.0[index].0.clone()) } else { None };
    own.0 = host.list_own_campaigns().into_iter().map(read).collect();
    own.0.sort_by(|(a, _), (b, _)| a.file_stem().cmp(&b.file_stem()));
    if let Some(chosen) = chosen_file {
        *choice = own.0.iter().position(|(file, _)| *file == chosen).map_or(Choice::InForce, Choice::Own);
    }
}
