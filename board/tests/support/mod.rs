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
    setup.seed = seed.into();
    setup.difficulty = difficulty;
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

/// What the board says to a run that is sent to it.
#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub json: Value,
}

/// What the board gives for a `GET`.
pub struct Download {
    pub status: u16,
    pub body: Vec<u8>,
}

#[derive(Clone)]
pub struct Client {
    pub address: String,
    agent: ureq::Agent,
    /// These headers are sent with each request.
    pub headers: Vec<(&'static str, String)>,
}

impl Client {
    pub fn new(address: &str) -> Self {
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { address: address.into(), agent, headers: Vec::new() }
    }

    /// Waits for a board that has been started to print its address.
    pub fn of_process(board: &mut Child) -> Self {
        let output = BufReader::new(board.stdout.take().unwrap());
        let first_line = output.lines().next().unwrap().unwrap();
        Self::new(first_line.strip_prefix("Listening on ").unwrap())
    }

    fn add_headers<B>(&self, mut request: ureq::RequestBuilder<B>) -> ureq::RequestBuilder<B> {
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        request
    }

    pub fn get(&self, path: &str) -> Download {
        let request = self.agent.get(format!("{}{path}", self.address));
        let mut response = self.add_headers(request).call().unwrap();
        Download { status: response.status().as_u16(), body: response.body_mut().read_to_vec().unwrap() }
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_slice(&self.get(path).body).unwrap()
    }

    pub fn send(&self, name: &str, file: &[u8]) -> Answer {
        self.try_send(name, file).expect("the board answers")
    }

    /// Returns `None` if no whole answer came.
    pub fn try_send(&self, name: &str, file: &[u8]) -> Option<Answer> {
        let request = self.agent.post(format!("{}/v1/runs", self.address));
        let mut response = self.add_headers(request).query("name", name).send(file).ok()?;
        let body = response.body_mut().read_to_vec().ok()?;
        Some(Answer { status: response.status().as_u16(), json: serde_json::from_slice(&body).ok()? })
    }
}

/// The real program, which Cargo builds as an example beside the folder of the tests.
pub fn program(data: &Path, arguments: &str) -> Command {
    let built = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
    let mut command = Command::new(built.join("doomsweep-board"));
    command.arg("--data").arg(data).args(arguments.split_whitespace());
    command
}

/// A board in a process of its own, which is killed when the `Server` is dropped.
pub struct Server {
    process: Child,
    pub client: Client,
}

impl Server {
    pub fn start(data: &Path, arguments: &str) -> Self {
        let mut command = program(data, &format!("--listen 127.0.0.1:0 {arguments}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let client = Client::of_process(&mut process);
        Self { process, client }
    }

    #[allow(dead_code, reason = "only the benchmark of rooms asks")]
    pub fn process_id(&self) -> u32 {
        self.process.id()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
