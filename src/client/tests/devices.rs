//! A made-up keyboard, mouse, touchscreen and pad. Each sends the messages that Bevy gets from a real one.

use bevy::{
    input::{
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput, NativeKey},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    window::{WindowEvent, WindowResized},
};

use super::game::*;

/// The window of a phone, in logical pixels.
pub(super) const PORTRAIT: Vec2 = Vec2::new(360.0, 740.0);
pub(super) const LANDSCAPE: Vec2 = Vec2::new(740.0, 360.0);

// The keyboard.
impl Game {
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

    pub fn hold(&mut self, key: KeyCode, seconds: f64) {
        self.key(key, ButtonState::Pressed);
        self.wait(seconds);
        self.key(key, ButtonState::Released);
        self.frames(2);
    }

    /// Presses or releases the keys that fire down and to the left, which is enough to score without moving.
    pub fn fire_keys(&mut self, state: ButtonState) {
        self.key(KeyCode::ArrowLeft, state);
        self.key(KeyCode::ArrowDown, state);
    }

    /// Taps the key in this place, on a layout where it has this letter, while `modifier` is held.
    pub fn chord(&mut self, modifier: KeyCode, key_code: KeyCode, letter: &str) {
        self.key(modifier, ButtonState::Pressed);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = Key::Character(letter.into());
            let text = Some(letter.into());
            self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
        }
        self.key(modifier, ButtonState::Released);
        self.frames(3);
    }

    /// Types each letter, where `\n` is Enter and `\u{8}` is Backspace.
    pub fn type_text(&mut self, text: &str) {
        for letter in text.chars() {
            let logical_key = match letter {
                '\n' => Key::Enter,
                '\u{8}' => Key::Backspace,
                _ => Key::Character(letter.to_string().into()),
            };
            self.send(KeyboardInput {
                // No control is bound to this key.
                key_code: KeyCode::F24,
                logical_key,
                state: ButtonState::Pressed,
                text: Some(letter.to_string().into()),
                repeat: false,
                window: self.window,
            });
        }
        self.frames(3);
    }
}

// The mouse.
impl Game {
    pub fn point_at(&mut self, position: Vec2) {
        self.window_mut().set_cursor_position(Some(position));
        self.send(WindowEvent::CursorMoved(CursorMoved { window: self.window, position, delta: None }));
        self.frames(2);
    }

    pub fn left_button(&mut self, state: ButtonState) {
        let input = MouseButtonInput { button: MouseButton::Left, state, window: self.window };
        // Bevy's input reads the first of these messages, and its picking reads the second.
        self.send(input);
        self.send(WindowEvent::MouseButtonInput(input));
        self.frames(2);
    }

    /// Clicks wherever the pointer is.
    pub fn click_here(&mut self) {
        self.left_button(ButtonState::Pressed);
        self.left_button(ButtonState::Released);
    }

    #[track_caller]
    pub fn click(&mut self, words: &str) {
        let place = self.place_of(words);
        self.point_at(place);
        self.click_here();
    }

    /// Writes a file and drops it on the window.
    pub fn drop_file(&mut self, path: &Path, contents: impl AsRef<[u8]>) {
        fs::write(path, contents).unwrap();
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.frames(2);
    }
}

// The touchscreen. Each finger has an id, so that several can be down at once.
impl Game {
    /// A game in a window of this size, whose touchscreen has been used.
    pub fn on_a_phone(mode: Option<Mode>, size: Vec2, home: &Path) -> Self {
        let mut game = Self::new(launch(mode), home, 60);
        game.window_mut().resolution.set(size.x, size.y);
        game.send(WindowResized { window: game.window, width: size.x, height: size.y });
        game.take_up_the_touchscreen();
        game.wait(1.0);
        game
    }

    /// Taps an empty corner, which makes the touchscreen the device in use.
    pub fn take_up_the_touchscreen(&mut self) {
        self.finger_tap(9, Vec2::ONE);
    }

    /// As [`Self::finger`], but runs no frame.
    pub fn send_finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        let input = TouchInput { phase, position, window: self.window, force: None, id };
        self.send(input);
        self.send(WindowEvent::TouchInput(input));
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send_finger(id, phase, position);
        self.frames(2);
    }

    pub fn finger_tap(&mut self, id: u64, position: Vec2) {
        self.finger(id, TouchPhase::Started, position);
        self.finger(id, TouchPhase::Ended, position);
    }

    #[track_caller]
    pub fn finger_tap_on(&mut self, words: &str) {
        let place = self.place_of(words);
        self.finger_tap(7, place);
    }

    /// Puts a finger down and moves it, but does not lift it.
    pub fn swipe(&mut self, id: u64, from: Vec2, by: Vec2) {
        self.finger(id, TouchPhase::Started, from);
        self.finger(id, TouchPhase::Moved, from + by / 2.0);
        self.finger(id, TouchPhase::Moved, from + by);
    }
}

// The pad.
impl Game {
    pub fn plug_in_pad(&mut self) -> Entity {
        let pad = self.app.world_mut().spawn_empty().id();
        self.plug_in_as(pad, "Pad");
        pad
    }

    /// A system may give a pad that comes back any entity that it has used before.
    pub fn plug_in_as(&mut self, pad: Entity, name: &str) {
        let connection = GamepadConnection::Connected { name: name.into(), vendor_id: None, product_id: None };
        self.send(GamepadConnectionEvent::new(pad, connection));
        self.frames(2);
    }

    pub fn unplug(&mut self, pad: Entity) {
        self.send(GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected));
        self.frames(2);
    }

    /// Holds the left stick, but runs no frame.
    pub fn tilt(&mut self, pad: Entity, way: Vec2) {
        for (axis, value) in [(GamepadAxis::LeftStickX, way.x), (GamepadAxis::LeftStickY, way.y)] {
            self.send(RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, axis, value)));
        }
    }

    pub fn press(&mut self, pad: Entity, button: GamepadButton) {
        self.pull(pad, button, 1.0);
        self.pull(pad, button, 0.0);
    }

    /// Holds a button or a trigger part of the way down, from 0 to 1.
    pub fn pull(&mut self, pad: Entity, button: GamepadButton, value: f32) {
        self.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
        self.app.update();
    }
}
