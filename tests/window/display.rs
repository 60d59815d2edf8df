//! A virtual display, and pictures of it.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

/// The window's size, and what the camera makes of it: 1032 units from top to bottom.
pub const SCREEN: [u32; 2] = [1280, 720];
pub const PIXELS_PER_UNIT: f32 = 720.0 / 1032.0;

/// With these flags, firing soon scores without aiming.
pub const EASY_KILLS: &str = "--set cannon.range=2000 --set cannon.splash_width=400 --set cannon.splash_damage=100000";

/// Red, green and blue for each pixel of the screen.
pub struct Picture(Vec<u8>);

impl Picture {
    pub fn pixel(&self, x: u32, y: u32) -> &[u8] {
        &self.0[3 * (y * SCREEN[0] + x) as usize..][..3]
    }

    /// Whether these pixels are all the cyan of a menu's chosen row.
    pub fn is_highlighted(&self, mut columns: std::ops::Range<u32>, row: u32) -> bool {
        columns.all(|column| matches!(self.pixel(column, row), [0..100, 220..=255, 220..=255]))
    }
}

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Display {
    name: String,
    _server: Process,
}

impl Display {
    pub fn start() -> Self {
        let screen = format!("{}x{}x24", SCREEN[0], SCREEN[1]);
        let mut xvfb = Command::new("Xvfb");
        let mut server = Process(
            xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen])
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The game, with its config and its save in `home`.
    pub fn game(&self, home: &Path, arguments: &str) -> Command {
        // A shell's background job ignores Ctrl-C, and the game would inherit that.
        let mut game = self.command("env", "--default-signal");
        game.arg(env!("CARGO_BIN_EXE_doomsweep"))
            .args(arguments.split_whitespace())
            .current_dir(home)
            .envs([("XDG_DATA_HOME", home), ("XDG_CONFIG_HOME", home)])
            .env_remove("DOOMSWEEP_CONFIG");
        game
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = self.command("xdotool", arguments).output().unwrap();
        assert!(output.status.success(), "xdotool {arguments}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs an `xdotool` command on the game's window, once there is one.
    pub fn on_window(&self, arguments: &str) -> String {
        self.xdotool(&format!("search --sync --onlyvisible --name Doomsweep {arguments}"))
    }

    /// A small window is quick to draw, and with no window manager nothing else gives it the keys.
    pub fn shrink_and_focus(&self) {
        self.on_window("windowsize --sync 400 300 windowfocus --sync");
    }

    /// The key is pressed anew each time, because a press is lost if the game is still starting.
    pub fn fire_until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        wait_for(what, || {
            self.xdotool("keyup Up keydown Up");
            holds()
        });
    }

    pub fn await_picture(&self, what: &str, holds: impl Fn(&Picture) -> bool) {
        let mut screenshot = self.command("import", "-silent -window root -depth 8 rgb:-");
        wait_for(what, || holds(&Picture(screenshot.output().unwrap().stdout)));
    }

    pub fn await_title(&self) {
        self.await_picture("the title, with Play chosen", |picture| {
            (300..450).any(|row| picture.is_highlighted(300..400, row))
        });
    }
}

/// However slow the machine, it gets there in the end, or the test fails.
pub fn wait_for(what: &str, mut holds: impl FnMut() -> bool) {
    let is_reached = (0..480).any(|_| holds() || (sleep(Duration::from_millis(250)), false).1);
    assert!(is_reached, "gave up waiting for {what}");
}
