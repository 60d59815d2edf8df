//! A stand-in for the daily board's server, and games that talk to it.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    sync::mpsc::{Receiver, channel},
    thread,
};

use super::game::*;
use crate::client::board::Outbox;

/// What the board answers when it takes a run.
pub(super) const RECEIPT: &str = r#"{ "id": 8, "rank": 2, "total": 2, "own": true, "best": true }"#;

pub(super) struct FakeBoard {
    pub address: String,
    /// What the game has asked, in order.
    pub requests: Receiver<Request>,
}

pub(super) struct Request {
    /// The first line, such as `GET /v1/runs/5 HTTP/1.1`.
    pub line: String,
    pub body: Vec<u8>,
}

impl FakeBoard {
    /// Starts a server on this machine that gives these statuses and bodies in turn, and then closes. The body of a
    /// redirect is where it leads.
    pub fn answering(answers: Vec<(u16, Vec<u8>)>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let (heard, requests) = channel();
        thread::spawn(move || {
            for (status, body) in answers {
                let (mut stream, _) = listener.accept().unwrap();
                heard.send(read_request(&stream)).unwrap();
                stream.write_all(&response(status, &body)).unwrap();
            }
        });
        Self { address, requests }
    }

    /// Waits for a request, if none has come.
    pub fn next_request(&self) -> Request {
        self.requests.recv().unwrap()
    }

    /// Waits until every answer has been given.
    pub fn last_request(&self) -> Request {
        self.requests.iter().last().unwrap()
    }
}

fn read_request(stream: &TcpStream) -> Request {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    let mut body = vec![0; length.unwrap_or(0)];
    reader.read_exact(&mut body).unwrap();
    Request { line: head[0].clone(), body }
}

fn response(status: u16, body: &[u8]) -> Vec<u8> {
    let mut head = format!("HTTP/1.1 {status} -\r\n");
    if status == 301 {
        head += &format!("location: {}\r\n", String::from_utf8_lossy(body));
    }
    head += &format!("connection: close\r\ncontent-length: {}\r\n\r\n", body.len());
    [head.as_bytes(), body].concat()
}

pub(super) fn with_board(address: &str, mode: Option<Mode>, home: &Path) -> Game {
    Game::new(Launch { board: address.parse().ok(), ..launch(mode) }, home, 10)
}

/// A game on the end screen of a rush.
pub(super) fn after_a_rush(address: &str, home: &Path) -> Game {
    let mut game = with_board(address, Some(Mode::Rush), home);
    game.until(|game| game.screen() == Screen::Ended);
    game.wait(1.0);
    game
}

pub(super) fn send_as(name: &str, game: &mut Game) {
    game.choose("Send to the board");
    game.type_text(&format!("{name}\n"));
}

#[track_caller]
pub(super) fn until_sent(game: &mut Game) {
    game.until(|game| game.get::<Outbox>().receipts.len() == 1 && game.get::<Settings>().unsent.is_empty());
}
