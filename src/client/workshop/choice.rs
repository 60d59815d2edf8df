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

/// A short campaign that comes with the game.
struct Extra {
    name: &'static str,
    idea: &'static str,
    text: &'static str,
}

const EXTRAS: [Extra; 3] = [
    Extra {
        name: "Lighthouses",
        idea: "The hub is dark, and the beams come from the wall.",
        text: include_str!("../../../assets/campaigns/lighthouses.toml"),
    },
    Extra {
        name: "Clockwork",
        idea: "Each ring of the floor has a hand, and a pace, of its own.",
        text: include_str!("../../../assets/campaigns/clockwork.toml"),
    },
    Extra {
        name: "Moons",
        idea: "Short blades roam the floor. Lead the robots into them.",
        text: include_str!("../../../assets/campaigns/moons.toml"),
    },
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
    /// The campaign that is open in the editor.
    Draft,
    /// The campaign that a new run would play.
    #[default]
    InForce,
    /// An index into [`OwnCampaigns`].
    Own(usize),
    /// An index into [`EXTRAS`].
    Extra(usize),
}

#[derive(Resource, Default, Deref)]
struct OwnCampaigns(Vec<OwnCampaign>);

struct OwnCampaign {
    file: PathBuf,
    /// An error says what is wrong with the file.
    campaign: Result<Campaign, String>,
}

/// What the workshop's menu says about a choice.
pub(super) struct Description {
    pub name: String,
    pub hint: &'static str,
}

/// The choice and all that it may refer to. A `SystemParam` lets a system ask for several resources as one.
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
        let mut choices = Vec::new();
        if self.editor.is_some() {
            choices.push(Choice::Draft);
        }
        choices.push(Choice::InForce);
        choices.extend((0..self.own.len()).map(Choice::Own));
        choices.extend((0..EXTRAS.len()).map(Choice::Extra));
        choices
    }

    pub fn campaign(&self) -> Result<Campaign, String> {
        match (*self.choice, &self.editor) {
            (Choice::Draft, Some(editor)) => Ok(editor.draft.campaign().clone()),
            (Choice::Draft | Choice::InForce, _) => Ok(self.live.campaign.clone()),
            (Choice::Own(index), _) => self.own[index].campaign.clone(),
            (Choice::Extra(index), _) => Campaign::parse(EXTRAS[index].text).map_err(|error| error.to_string()),
        }
    }

    /// The file that the editor may save the chosen campaign to.
    pub fn file(&self) -> Option<PathBuf> {
        match *self.choice {
            Choice::Own(index) => Some(self.own[index].file.clone()),
            Choice::InForce => {
                // The campaign in force may have been pasted since the file was read.
                let in_file = self.host.read_campaign()?.ok()?;
                let [_built_in, in_force] = &self.live.campaign.texts;
                if in_file.text == in_force.as_ref() { self.host.campaign_file() } else { None }
            }
            Choice::Draft | Choice::Extra(_) => None,
        }
    }

    pub fn description(&self) -> Description {
        match *self.choice {
            Choice::Draft => Description { name: "Your draft".into(), hint: "The one that is open in the editor." },
            Choice::InForce if self.live.campaign == Campaign::default() => Description {
                name: "Arcade".into(),
                hint: "The game's own. Yours, and three short ones, are beside it.",
            },
            Choice::InForce => {
                Description { name: "In force".into(), hint: "The one that was loaded, pasted, dropped or linked to." }
            }
            Choice::Own(index) => {
                let OwnCampaign { file, campaign } = &self.own[index];
                let title = campaign.as_ref().map_or("cannot be read", Campaign::name);
                let name = format!("{}: {title}", file.file_stem().unwrap_or_default().display());
                Description { name: shortened(&name, 26), hint: "One of your own, with its title or its first wave." }
            }
            Choice::Extra(index) => Description { name: EXTRAS[index].name.into(), hint: EXTRAS[index].idea },
        }
    }
}

fn choose_draft(mut choice: ResMut<Choice>) {
    *choice = Choice::Draft;
}

fn read_own_campaigns(host: Res<Host>, mut own: ResMut<OwnCampaigns>, mut choice: ResMut<Choice>) {
    let read = |file: PathBuf| {
        let text = host.read_own_campaign(&file);
        let campaign = text.and_then(|text| Campaign::from_toml(&text).map_err(|error| error.to_string()));
        OwnCampaign { file, campaign }
    };
    let mut found: Vec<_> = host.list_own_campaigns().into_iter().map(read).collect();
    found.sort_by(|a, b| a.file.file_stem().cmp(&b.file.file_stem()));
    // The chosen file may have another index now, or be gone.
    if let Choice::Own(index) = *choice {
        let new_index = found.iter().position(|other| other.file == own[index].file);
        *choice = new_index.map_or(Choice::InForce, Choice::Own);
    }
    own.0 = found;
}
