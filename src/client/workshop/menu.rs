//! The workshop's first screen: a campaign to play, edit or share, and the ways to bring one in.

use strum::VariantArray;

use super::{editor::Editor, keeping::Open, sharing::Share};
use crate::{
    client::{
        notices::Notice,
        platform::{Dropped, Host},
        prelude::*,
        session::{EditConfig, LiveCampaign, Play, SetCampaign},
        ui::kit::*,
    },
    config::{Campaign, draft::Draft},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Choice>()
        .add_systems(OnEnter(Screen::Workshop), spawn_menu)
        .add_systems(Update, show_choice.in_set(Frame::Present))
        .add_observer(|_: On<SetCampaign>, mut choice: ResMut<Choice>| *choice = Choice::InForce);
}

#[derive(Resource, Clone, Copy, Default, PartialEq, VariantArray)]
enum Choice {
    #[default]
    InForce,
    Lighthouses,
    Clockwork,
    Moons,
}

#[derive(Component)]
struct ChoiceRow;

impl Choice {
    /// An extra campaign's name, its idea and its file.
    fn extra(self) -> Option<[&'static str; 3]> {
        Some(match self {
            Self::InForce => return None,
            Self::Lighthouses => [
                "Lighthouses",
                "The hub is dark, and the beams come from the wall.",
                include_str!("../../../assets/campaigns/lighthouses.toml"),
            ],
            Self::Clockwork => [
                "Clockwork",
                "Each ring of the floor has a hand, and a pace, of its own.",
                include_str!("../../../assets/campaigns/clockwork.toml"),
            ],
            Self::Moons => [
                "Moons",
                "Short blades roam the floor. Lead the robots into them.",
                include_str!("../../../assets/campaigns/moons.toml"),
            ],
        })
    }

    fn campaign(self, live: &LiveCampaign) -> Campaign {
        self.extra().map_or_else(
            || live.campaign.clone(),
            |[.., text]| Campaign::parse(text).expect("the embedded campaigns are valid"),
        )
    }
}

fn spawn_menu(mut commands: Commands, editor: Option<Res<Editor>>) {
    let choose = |turned: On<Turned>, mut choice: ResMut<Choice>| *choice = turned.cycle(Choice::VARIANTS, *choice);
    let play = |_: On<Activate>, mut commands: Commands, choice: Res<Choice>, live: Res<LiveCampaign>| {
        commands.trigger(Play::Campaign { campaign: choice.campaign(&live), mode: Mode::Arcade, wave: 1 });
    };
    let share = |_: On<Activate>, mut commands: Commands, choice: Res<Choice>, live: Res<LiveCampaign>| {
        commands.trigger(Share(choice.campaign(&live)));
    };
    let start = |_: On<Activate>, mut commands: Commands| commands.trigger(Open(Draft::blank(), None));
    let paste = |_: On<Activate>, host: Res<Host>, mut dropped: MessageWriter<Dropped>| host.paste(&mut dropped);
    let resume = editor.map(|editor| {
        (link("Go on editing", Screen::Editor), RowValue(if editor.is_unsaved() { "Not saved" } else { "" }.into()))
    });
    let rows = Children::spawn((
        SpawnIter(resume.into_iter()),
        Spawn((ChoiceRow, dial("Campaign"), observe(choose), Hint(""))),
        Spawn((button("Play it"), observe(play))),
        Spawn((button("Edit it"), observe(edit_choice))),
        Spawn((button("Share it"), observe(share), Hint("One link or code carries it, with your config."))),
        Spawn((button("New campaign"), observe(start))),
        Spawn((
            button("Paste a link or code"),
            observe(paste),
            Hint("A config, a campaign or a replay can also be dropped on the game."),
        )),
        Spawn((
            button("Back to my own rules"),
            observe(restore_own),
            Hint("Puts away whatever was pasted, dropped or linked to."),
        )),
        Spawn(back()),
    ));
    commands.spawn(page(Screen::Workshop, 800, children![title("Workshop"), (Menu, rows), hint_line()]));
}

fn edit_choice(_: On<Activate>, mut commands: Commands, choice: Res<Choice>, live: Res<LiveCampaign>, host: Res<Host>) {
    let campaign = choice.campaign(&live);
    // What is in force may have been pasted since the file was read.
    let is_the_files = host.read_campaign().is_some_and(|file| file.is_ok_and(|file| file.text == *campaign.texts[1]));
    commands.trigger(Open(Draft::of(campaign), host.campaign_file().filter(|_| is_the_files)));
}

fn restore_own(_: On<Activate>, mut commands: Commands, host: Res<Host>, mut notices: MessageWriter<Notice>) {
    let campaign = host.read_campaign().and_then(|file| Campaign::from_source(&file.ok()?).ok());
    match host.own_config() {
        Ok(config) => {
            commands.trigger(EditConfig::Replace(config.into()));
            commands.trigger(SetCampaign(campaign.unwrap_or_default()));
            notices.write(Notice("Your own config and campaign are in force.".into()))
        }
        Err(problem) => notices.write(Notice(problem)),
    };
}

fn show_choice(choice: Res<Choice>, live: Res<LiveCampaign>, row: Single<(&mut RowValue, &mut Hint), With<ChoiceRow>>) {
    let [name, idea] = match choice.extra() {
        Some([name, idea, _]) => [name, idea],
        None if live.campaign == Campaign::default() => {
            ["Arcade", "The game's own. There are three short ones beside it."]
        }
        None => ["In force", "The one that was loaded, pasted, dropped or linked to."],
    };
    let (mut value, hint) = row.into_inner();
    value.set_if_neq(RowValue(name.into()));
    hint.map_unchanged(|hint| &mut hint.0).set_if_neq(idea);
}
