//! Players for a room: `doomsweep join`, each in a process of its own. The benchmark uses these too.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, ChildStderr, Command, Stdio},
};

use serde_json::Value;

/// The process is killed if the `Joiner` is dropped.
pub struct Joiner {
    process: Child,
    messages: BufReader<ChildStderr>,
}

impl Joiner {
    pub fn start(board: &str, arguments: &str) -> Self {
        let built = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
        let mut command = Command::new(built.join("doomsweep-headless"));
        // The config of whoever runs the tests must not change them.
        command.env("DOOMSWEEP_CONFIG", concat!(env!("CARGO_MANIFEST_DIR"), "/../assets/doomsweep.toml"));
        command.args(["join", "--json", "--board", board]).args(arguments.split_whitespace());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let messages = BufReader::new(process.stderr.take().unwrap());
        Self { process, messages }
    }

    #[track_caller]
    pub fn wait_until_it_says(&mut self, words: &str) {
        let mut said = String::new();
        while !said.contains(words) {
            assert_ne!(self.messages.read_line(&mut said).unwrap(), 0, "it never said `{words}`, but: {said}");
        }
    }

    /// Waits for it to end, and gives its report, or else its exit status and its messages.
    pub fn finish(mut self) -> Result<Value, (i32, String)> {
        let (mut output, mut messages) = (String::new(), String::new());
        self.process.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        self.messages.read_to_string(&mut messages).unwrap();
        match self.process.wait().unwrap().code().unwrap() {
            0 => Ok(serde_json::from_str(&output).unwrap()),
            status => Err((status, messages)),
        }
    }
}

impl Drop for Joiner {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
