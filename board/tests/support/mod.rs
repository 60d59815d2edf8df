//! Runs to send, a board to send them to, and a client. The benchmark uses these too.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use doomsweep::{
    Bot, Config, Difficulty, Intent, Mode, Setup, State,
    replay::{Recorder, Replay},
};
use serde_json::Value;

pub fn rush(seed: u32, difficulty: Difficulty) -> Setup {
    let mut setup = Setup::new(Mode::Rush);
    (setup.seed, setup.difficulty) = (seed.into(), difficulty);
    setup
}

/// A whole run of `bot`. Each `variant` starts with another walk, and so goes differently.
pub fn played(bot: Bot, variant: u32, config: &Config, setup: Setup) -> Replay {
    let mut recorder = Recorder::new(config, setup).unwrap();
    let mut intent = Intent::default();
    intent.movement = [(variant as f32 * 0.618).fract() - 0.5, 0.5];
    recorder.play(&mut |_: &State| intent, 0.2 + f64::from(variant % 50) / 100.0);
    recorder.play(&mut bot.player(), 1000.0);
    recorder.replay()
}

#[derive(Clone)]
pub struct Client {
    pub address: String,
    agent: ureq::Agent,
    /// Each request has these.
    pub headers: Vec<(&'static str, String)>,
}

impl Client {
    pub fn new(address: &str) -> Self {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { address: address.into(), agent, headers: Vec::new() }
    }

    fn dress<B>(&self, request: ureq::RequestBuilder<B>) -> ureq::RequestBuilder<B> {
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }

    pub fn get(&self, path: &str) -> (u16, Vec<u8>) {
        let mut response = self.dress(self.agent.get(format!("{}{path}", self.address))).call().unwrap();
        (response.status().as_u16(), response.body_mut().read_to_vec().unwrap())
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_slice(&self.get(path).1).unwrap()
    }

    /// `None` if no whole answer came.
    pub fn send(&self, name: &str, body: &[u8]) -> Option<(u16, Value)> {
        let mut response =
            self.dress(self.agent.post(format!("{}/v1/runs", self.address))).query("name", name).send(body).ok()?;
        Some((response.status().as_u16(), serde_json::from_slice(&response.body_mut().read_to_vec().ok()?).ok()?))
    }
}

/// The real program, which Cargo builds as an example beside the folder of the tests.
pub fn program(data: &Path, arguments: &str) -> Command {
    let built = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
    let mut command = Command::new(built.join("doomsweep-board"));
    command.arg("--data").arg(data).args(arguments.split_whitespace());
    command
}

/// It is killed when this is dropped.
pub struct Server(Child, pub Client);

impl Server {
    pub fn start(data: &Path, arguments: &str) -> Self {
        let mut command = program(data, &format!("--listen 127.0.0.1:0 {arguments}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(child, Client::new(line.strip_prefix("Listening on ").unwrap()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}
