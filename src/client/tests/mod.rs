//! The client's logic, driven frame by frame with made-up devices and no window.

mod frames;
mod live_config;
mod menus;
mod saves;

use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState, InputPlugin,
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    time::{TimePlugin, TimeUpdateStrategy},
};

use super::{
    Launch, add_logic,
    menus::{Menus, Page},
    platform::Host,
    prelude::*,
};
use crate::{Config, Setup, State, config::file::Layers};

struct Game(App);

/// Straight into `mode`, or else to the title.
fn launch(mode: Option<Mode>) -> Launch {
    let setup = Setup::new(mode.unwrap_or_default());
    Launch { config: Config::default(), setup, skips_menus: mode.is_some(), seed: Some(1), bot: None, difficulty: None }
}

fn host(home: &Path) -> Host {
    Host::with_save_in(Some(home.into()), Layers::new(Some(home.join("doomsweep.toml")), Vec::new()))
}

impl Game {
    fn new(launch: Launch, home: &Path, frames_per_second: u32) -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, InputPlugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames_per_second));
        add_logic(&mut app, launch, host(home));
        app.update();
        Self(app)
    }

    fn get<R: Resource>(&self) -> &R {
        self.0.world().resource()
    }

    fn state(&self) -> State {
        State::of(self.0.world())
    }

    fn page(&self) -> Option<Page> {
        self.get::<Menus>().page()
    }

    fn wait(&mut self, seconds: f64) {
        let end = self.get::<Time<Real>>().elapsed_secs_f64() + seconds;
        while self.get::<Time<Real>>().elapsed_secs_f64() < end {
            self.0.update();
        }
    }

    /// Takes effect in the next frame.
    fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        self.0.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }

    /// Down and up again within one frame: the hardest kind to notice.
    fn tap(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
        self.0.update();
        self.0.update();
    }

    fn choose(&mut self, label: &str) {
        self.choose_with(label, |game, is_there| game.tap(if is_there { KeyCode::Enter } else { KeyCode::ArrowDown }));
    }

    fn choose_with(&mut self, label: &str, mut press: impl FnMut(&mut Self, bool)) {
        let menus = self.get::<Menus>();
        let index = menus
            .items
            .iter()
            .position(|item| item.label == label)
            .unwrap_or_else(|| panic!("no {label} on {:?}", menus.page()));
        for _ in 0..(index + menus.items.len() - menus.cursor()) % menus.items.len() {
            press(self, false);
        }
        press(self, true);
    }

    fn plug_in_pad(&mut self) -> Entity {
        let pad = self.0.world_mut().spawn_empty().id();
        self.connect(pad, GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None });
        pad
    }

    fn connect(&mut self, pad: Entity, connection: GamepadConnection) {
        self.0.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.0.update();
    }

    fn press(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.0
                .world_mut()
                .write_message(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
            self.0.update();
        }
    }
}
