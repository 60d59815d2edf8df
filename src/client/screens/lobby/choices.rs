//! What each press does in the lobby, and when the game starts.

use std::collections::HashMap;

use leafwing_input_manager::prelude::ActionState;
use strum::VariantArray;

use crate::{
    bots::Bot,
    client::{
        input::{Controller, Navigate},
        notices::Notice,
        platform::Host,
        prelude::*,
        run::{ChosenDifficulty, Leave, PlayTogether},
        save::ChangeSettings,
        screens::{campaigns::levels, seat_options::OpenOptions},
        seats::{Device, Occupant, Seating},
        ui::{MenuSound, kit::*},
    },
    config::{Campaign, Difficulty},
    model::{Seat, Ship},
};

/// Once everyone is ready, anyone has this long to think again.
const START_SECONDS: f32 = 1.5;
const BOTS: [Bot; 4] = [Bot::Beginner, Bot::Novice, Bot::Skilled, Bot::Expert];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>()
        .add_systems(OnEnter(Screen::Lobby), open_lobby)
        .add_systems(
            PreUpdate,
            (read_presses, start_when_ready).chain().in_set(Frame::Command).run_if(in_state(Screen::Lobby)),
        )
        .add_observer(sit_down)
        .add_observer(choose);
}

#[derive(Resource)]
pub(super) struct Lobby {
    games: Vec<Game>,
    /// The place of the chosen game in the list.
    game: usize,
    /// The skill of the next bot to be added.
    pub bot: Bot,
    cursors: HashMap<Device, Item>,
}

pub(super) struct Game {
    pub name: String,
    pub about: String,
    mode: Mode,
    /// With none, it is the campaign in force.
    campaign: Option<Campaign>,
}

impl Default for Lobby {
    fn default() -> Self {
        Self { games: Vec::new(), game: 0, bot: Bot::Skilled, cursors: default() }
    }
}

impl Lobby {
    pub fn game(&self) -> &Game {
        &self.games[self.game]
    }

    pub fn cursor(&self, device: Device) -> Item {
        self.cursors.get(&device).copied().unwrap_or(Item::Ship)
    }
}

/// What a cursor can be on, from the top. The first three are on each person's own card.
#[derive(Clone, Copy, PartialEq, VariantArray)]
pub(super) enum Item {
    Ship,
    Options,
    Leave,
    Game,
    Difficulty,
    AddBot,
    RemoveBot,
    Back,
}

/// A device asks for a seat.
#[derive(Event, Clone)]
pub(super) struct SitDown(pub Device);

/// An item is turned this many steps, or is confirmed if that is 0. `seat` counts only for an item of a card.
#[derive(Event, Clone)]
pub(super) struct Choose {
    pub seat: Seat,
    pub item: Item,
    pub steps: i32,
}

fn open_lobby(host: Res<Host>, mut lobby: ResMut<Lobby>, mut seating: ResMut<Seating>) {
    let own = |mode: Mode, about: &str| Game { name: capitalised(mode), about: about.into(), mode, campaign: None };
    lobby.games = vec![
        own(Mode::Arcade, "Side by side. The line between you marks robots, and a fallen friend can be rescued."),
        own(Mode::Endless, "Side by side, through new waves, until your last life."),
        own(Mode::Overseer, "One of you is the laser, and the rest must last the round. Everyone gets a turn."),
    ];
    let (levels, _) = levels(&host);
    for campaign in levels.iter().map(|(level, _)| level.campaign()) {
        let about = format!("Side by side, through a campaign of {} waves.", campaign.slots());
        lobby.games.push(Game {
            name: shortened(campaign.name(), 18),
            about,
            mode: Mode::Arcade,
            campaign: Some(campaign.clone()),
        });
    }
    lobby.game = lobby.game.min(lobby.games.len() - 1);
    lobby.cursors.clear();

    let unplugged: Vec<_> = seating.unplugged().collect();
    for (seat, _) in unplugged {
        seating.vacate(seat);
    }
    seating.close_up();
    for &seat in Seat::ALL {
        if let Some(place) = seating.place_mut(seat) {
            place.is_ready = false;
        }
    }
}

fn read_presses(
    mut commands: Commands,
    controllers: Query<(&Controller, &ActionState<Navigate>)>,
    seating: Res<Seating>,
    mut lobby: ResMut<Lobby>,
    mut sounds: MessageWriter<MenuSound>,
) {
    for (controller, actions) in &controllers {
        let device = **controller;
        for action in actions.get_just_pressed() {
            let Some(seat) = seating.seat_of(device) else {
                match action {
                    // The keyboard with the mouse sits down by a click, since Space is the left half's.
                    Navigate::Confirm if device != Device::KeysAndMouse && seating.is_free(device) => {
                        commands.trigger(SitDown(device))
                    }
                    // A friend who picks up a pad and tries its buttons must not send the party home.
                    Navigate::Back if device == Device::KeysAndMouse || seating.people().next().is_none() => {
                        commands.trigger(Goto::Back)
                    }
                    _ => {}
                }
                continue;
            };
            let item = lobby.cursor(device);
            let is_ready = seating.place(seat).is_some_and(|place| place.is_ready);
            match action {
                Navigate::Up | Navigate::Down => {
                    let steps = if action == Navigate::Up { -1 } else { 1 };
                    lobby.cursors.insert(device, cycle(Item::VARIANTS, item, steps));
                    sounds.write(MenuSound::Move);
                }
                Navigate::Left => commands.trigger(Choose { seat, item, steps: -1 }),
                Navigate::Right => commands.trigger(Choose { seat, item, steps: 1 }),
                Navigate::Confirm => commands.trigger(Choose { seat, item, steps: 0 }),
                Navigate::Back => {
                    let item = if is_ready { Item::Ship } else { Item::Leave };
                    commands.trigger(Choose { seat, item, steps: 0 });
                }
            }
        }
    }
}

fn sit_down(
    asked: On<SitDown>,
    mut seating: ResMut<Seating>,
    mut lobby: ResMut<Lobby>,
    mut sounds: MessageWriter<MenuSound>,
    mut notices: MessageWriter<Notice>,
) {
    let device = asked.0;
    if !seating.is_free(device) {
        notices.write(Notice("WASD is in use. A second player on the keyboard presses Enter.".into()));
    } else if seating.take_seat(Occupant::Person(device)).is_some() {
        lobby.cursors.remove(&device);
        sounds.write(MenuSound::Choose);
    } else {
        notices.write(Notice("All four seats are taken.".into()));
    }
}

fn choose(
    chosen: On<Choose>,
    mut commands: Commands,
    difficulty: ChosenDifficulty,
    mut seating: ResMut<Seating>,
    mut lobby: ResMut<Lobby>,
    mut sounds: MessageWriter<MenuSound>,
) {
    let Choose { seat, item, steps } = *chosen;
    let is_confirmed = steps == 0;
    // Confirming a plain dial turns it on, as it does in any menu.
    let turn = if is_confirmed { 1 } else { steps };
    match item {
        Item::Ship => {
            let Some(place) = seating.place_mut(seat) else { return };
            place.is_ready = is_confirmed && !place.is_ready;
            place.ship = cycle(Ship::VARIANTS, place.ship, steps);
        }
        Item::Game => lobby.game = (lobby.game as i32 + turn).rem_euclid(lobby.games.len() as i32) as usize,
        Item::Difficulty => {
            commands.trigger(ChangeSettings::Difficulty(cycle(Difficulty::VARIANTS, difficulty.get(), turn)));
            lobby.set_changed();
        }
        Item::AddBot if !is_confirmed => lobby.bot = cycle(&BOTS, lobby.bot, steps),
        _ if !is_confirmed => return,
        Item::AddBot => {
            seating.take_seat(Occupant::Bot(lobby.bot));
        }
        Item::RemoveBot => {
            let bots = seating.places().filter(|(_, place)| matches!(place.occupant, Occupant::Bot(_)));
            if let Some((seat, _)) = bots.last() {
                commands.trigger(Leave(seat));
            }
        }
        Item::Options => commands.trigger(OpenOptions(seat)),
        Item::Leave => commands.trigger(Leave(seat)),
        Item::Back => commands.trigger(Goto::Back),
    }
    sounds.write(MenuSound::Choose);
}

/// Whether there is a party, with a person in it, of whom all are ready.
pub(super) fn is_all_ready(seating: &Seating) -> bool {
    let is_ready = |seat| seating.place(seat).is_some_and(|place| place.is_ready);
    seating.party().is_some() && seating.people().next().is_some() && seating.people().all(is_ready)
}

fn start_when_ready(
    mut commands: Commands,
    time: Res<Time<Real>>,
    seating: Res<Seating>,
    lobby: Res<Lobby>,
    mut seconds_ready: Local<f32>,
) {
    if !is_all_ready(&seating) || seating.is_changed() || lobby.is_changed() {
        *seconds_ready = 0.0;
        return;
    }
    *seconds_ready += time.delta_secs();
    if *seconds_ready >= START_SECONDS {
        let Game { mode, campaign, .. } = lobby.game();
        commands.trigger(PlayTogether::Game(*mode, campaign.clone()));
    }
}
