//! A game for tests to press the buttons of.

use std::time::Duration;
pub(super) use std::{fs, path::Path};

pub(super) use bevy::input::ButtonState;
use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    gilrs::GilrsPlugin,
    input::{
        gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent, RawGamepadEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
    },
    input_focus::InputFocus,
    log::LogPlugin,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    ui::UiGlobalTransform,
    window::WindowEvent,
    winit::WinitPlugin,
};
pub(super) use tempfile::tempdir;

pub(super) use crate::client::{launch::Launch, notices::Notices, prelude::*, save::*};
use crate::{
    client::{
        app::{PLUGINS, add_game},
        platform::Host,
        ui::kit::{Lettering, Row, RowValue},
    },
    config::{Config, Setup, file::Layers},
};

pub(super) struct Game {
    pub app: App,
    pub window: Entity,
}

/// Goes straight into `mode`, or else to the title.
pub(super) fn launch(mode: Option<Mode>) -> Launch {
    let setup = Setup::new(mode.unwrap_or_default());
    Launch {
        config: Config::default(),
        setup,
        skips_menus: mode.is_some(),
        unlocks_all: false,
        seed: Some(1),
        bot: None,
        difficulty: None,
        is_shared: false,
        replay: None,
        board: None,
        board_run: None,
    }
}

/// A lost run of the campaign under the standard rules.
pub(super) fn entry(score: u64) -> Entry {
    let (category, ship, rung) = default();
    Entry { category, score, wave: 1, won: false, seed: 1, ship, rung, date: 20_260_101, run: None }
}

pub(super) fn host(home: &Path) -> Host {
    Host::with_save_in(Some(home.into()), Layers::new(Some(home.join("doomsweep.toml")), Vec::new()))
}

impl Game {
    pub fn new(launch: Launch, home: &Path, frames_per_second: u32) -> Self {
        Self::on_host(launch, host(home), frames_per_second)
    }

    pub fn on_host(launch: Launch, host: Host, frames_per_second: u32) -> Self {
        let no_renderer =
            RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
        let plugins = DefaultPlugins.set(no_renderer).disable::<WinitPlugin>().disable::<GilrsPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins.disable::<LogPlugin>().disable::<TerminalCtrlCHandlerPlugin>(), SyncWorldPlugin));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / frames_per_second));
        add_game(&mut app, launch, host, PLUGINS);
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut game = Self { app, window };
        game.frames(3);
        game
    }

    pub fn at_title(home: &Path) -> Self {
        Self::new(launch(None), home, 60)
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn notices(&self) -> String {
        self.get::<Notices>().text()
    }

    /// Whether any text of the interface holds these words.
    pub fn shows(&mut self, words: &str) -> bool {
        let mut lines = self.app.world_mut().query::<AnyOf<(&Text, &Lettering)>>();
        let mut lines = lines
            .iter(self.app.world())
            .filter_map(|(text, line)| text.map(|text| &text.0).or(line.map(|line| &line.words)));
        lines.any(|line| line.contains(words))
    }

    /// Whether any text in the arena holds these words.
    pub fn shows_in_arena(&mut self, words: &str) -> bool {
        let mut labels = self.app.world_mut().query::<(&Text2d, &Visibility)>();
        labels.iter(self.app.world()).any(|(text, visibility)| text.contains(words) && visibility != Visibility::Hidden)
    }

    pub fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn wait(&mut self, seconds: f64) {
        let end = self.get::<Time<Real>>().elapsed_secs_f64() + seconds;
        while self.get::<Time<Real>>().elapsed_secs_f64() < end {
            self.app.update();
        }
    }

    /// Runs frames until `holds`. The limit is generous because the save is written in the background.
    #[track_caller]
    pub fn until(&mut self, mut holds: impl FnMut(&Self) -> bool) {
        assert!((0..100_000).any(|_| (self.app.update(), holds(self)).1), "it never happened");
    }

    /// Closes it as the window's own button does, which finishes any writing of the save.
    pub fn quit(&mut self) {
        self.send(AppExit::Success);
        self.frames(2);
    }

    /// It takes effect in the next frame.
    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn trigger<E: for<'a> Event<Trigger<'a>: Default>>(&mut self, event: E) {
        self.app.world_mut().trigger(event);
        self.app.update();
    }

    pub fn key(&mut self, key_code: KeyCode, state: ButtonState) {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window: self.window });
    }

    /// The key goes down and up again within one frame, which is the hardest kind of press to notice.
    pub fn tap(&mut self, key: KeyCode) {
        self.key(key, ButtonState::Pressed);
        self.key(key, ButtonState::Released);
        self.frames(2);
    }

    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let logical_key = match letter {
                '\n' => Key::Enter,
                '\u{8}' => Key::Backspace,
                _ => Key::Character(letter.to_string().into()),
            };
            let (key_code, text) = (KeyCode::F24, Some(letter.to_string().into()));
            self.send(KeyboardInput {
                key_code,
                logical_key,
                state: ButtonState::Pressed,
                text,
                repeat: false,
                window: self.window,
            });
        }
        self.frames(3);
    }

    /// Presses right or left on the dial with this label until it shows `value`.
    #[track_caller]
    pub fn turn_to(&mut self, label: &str, value: &str) {
        self.move_to(label, |game| game.tap(KeyCode::ArrowDown));
        for _ in 0..200 {
            let shown = self.app.world().get::<RowValue>(self.get::<InputFocus>().get().unwrap()).unwrap().0.clone();
            match (shown.parse::<f32>(), value.parse()) {
                _ if shown == value => return,
                (Ok(shown), Ok(value)) if shown > value => self.tap(KeyCode::ArrowLeft),
                _ => self.tap(KeyCode::ArrowRight),
            }
        }
        panic!("{label} never shows {value}: {}", self.notices());
    }

    pub fn point_at(&mut self, position: Vec2) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().set_cursor_position(Some(position));
        self.send(WindowEvent::CursorMoved(CursorMoved { window: self.window, position, delta: None }));
        self.frames(2);
    }

    pub fn left_button(&mut self, state: ButtonState) {
        let input = MouseButtonInput { button: MouseButton::Left, state, window: self.window };
        self.send(input);
        self.send(WindowEvent::MouseButtonInput(input));
        self.frames(2);
    }

    /// Where the middle of the highest text with just these words is.
    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Vec2 {
        let mut texts = self.app.world_mut().query::<(&Text, &UiGlobalTransform, &ComputedNode)>();
        let found = texts.iter(self.app.world()).filter(|(text, _, node)| text.0 == words && !node.is_empty());
        let highest = found.map(|(_, place, _)| place.translation).min_by(|a, b| a.y.total_cmp(&b.y));
        highest.unwrap_or_else(|| panic!("nothing says {words}"))
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) {
        let place = self.place_of(words);
        self.point_at(place);
        self.left_button(ButtonState::Pressed);
        self.left_button(ButtonState::Released);
    }

    /// Whether the middle of every text is inside the window.
    pub fn fits(&mut self) -> bool {
        let window = Rect::from_corners(Vec2::ZERO, self.app.world().get::<Window>(self.window).unwrap().size());
        let mut texts = self.app.world_mut().query_filtered::<&UiGlobalTransform, With<Text>>();
        texts.iter(self.app.world()).all(|place| window.contains(place.translation))
    }

    pub fn focused_row(&self) -> &str {
        let row = self.app.world().entity(self.get::<InputFocus>().get().unwrap());
        assert!(row.contains::<Row>());
        row.get::<Name>().unwrap()
    }

    /// Does `step` until the focus is on the row with this label.
    #[track_caller]
    pub fn move_to(&mut self, label: &str, mut step: impl FnMut(&mut Self)) {
        let is_found = (0..25).any(|_| self.focused_row() == label || (step(self), false).1);
        assert!(is_found, "no {label} on {:?}", self.screen());
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) {
        self.move_to(label, |game| game.tap(KeyCode::ArrowDown));
        self.tap(KeyCode::Enter);
    }

    /// Taps the key in this place, on a layout where it has this letter, while `modifier` is held.
    pub fn chord(&mut self, modifier: KeyCode, key_code: KeyCode, letter: &str) {
        self.key(modifier, ButtonState::Pressed);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let (logical_key, text) = (Key::Character(letter.into()), Some(letter.into()));
            self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
        }
        self.key(modifier, ButtonState::Released);
        self.frames(3);
    }

    pub fn drop_file(&mut self, path: &Path, contents: impl AsRef<[u8]>) {
        fs::write(path, contents).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.frames(2);
    }

    #[track_caller]
    pub fn until_it_shows(&mut self, words: &str) {
        assert!((0..100_000).any(|_| (self.app.update(), self.shows(words)).1), "it never shows {words}");
    }

    pub fn plug_in_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        let connection = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
        self.app.update();
        pad
    }

    pub fn press(&mut self, pad: Entity, button: GamepadButton) {
        for value in [1.0, 0.0] {
            self.pull(pad, button, value);
        }
    }

    pub fn pull(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
        self.app.update();
    }
}
