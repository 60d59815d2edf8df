//! Sockets that break the rules of a room. Each is refused with its reason, and the room plays on.

use std::{io::Write, net::TcpStream, thread::sleep, time::Duration};

use doomsweep::{
    Config, Mode, Setup,
    unsupported::online::{Game, Hello, MOST_REQUEST_BYTES, Message, Refusal, Reply, Request},
};
use tempfile::tempdir;
use tungstenite::{Message as Frame, WebSocket, client::IntoClientRequest, stream::MaybeTlsStream};

use crate::{online::Joiner, support::Server};

#[path = "../../../src/mangle.rs"]
mod mangle;

struct Raw(WebSocket<MaybeTlsStream<TcpStream>>);

impl Raw {
    fn open(server: &Server, path: &str, address: &str) -> Self {
        let mut request =
            format!("{}/v1/rooms{path}", server.client.address.replace("http", "ws")).into_client_request().unwrap();
        request.headers_mut().insert("x-forwarded-for", address.parse().unwrap());
        Self(tungstenite::connect(request).unwrap().0)
    }

    /// Gives the first reply to a greeting.
    fn greet(&mut self, game: Option<Game>) -> Reply {
        self.send(Hello::new(game).to_bytes());
        self.next_reply().unwrap()
    }

    fn watching(server: &Server, code: &str) -> Self {
        let mut raw = Self::open(server, &format!("/{code}"), "127.0.0.1");
        assert!(matches!(raw.greet(None), Reply::Welcome(_)));
        raw
    }

    /// The board may already have closed the socket.
    fn send(&mut self, bytes: Vec<u8>) {
        self.0.send(Frame::binary(bytes)).ok();
    }

    fn next_reply(&mut self) -> Option<Reply> {
        loop {
            if let Frame::Binary(bytes) = self.0.read().ok()? {
                return Some(Reply::from_bytes(&bytes).unwrap());
            }
        }
    }

    /// Reads until the socket is closed, and gives the reason if there was one.
    fn refusal(mut self) -> Option<Refusal> {
        loop {
            if let Reply::Refused(refusal) = self.next_reply()? {
                return Some(refusal);
            }
        }
    }
}

fn game() -> Option<Game> {
    Some(Game::new(&Config::default(), &Setup::new(Mode::Overseer)).unwrap())
}

#[test]
fn junk_floods_and_a_socket_that_is_never_read_are_dropped_and_harm_no_player() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "--watchers 100");
    let mut players = [0, 1].map(|_| Joiner::start(&server.client.address, "room --seconds 14"));
    players[0].wait_until_it_says("Playing");
    let never_read = Raw::watching(&server, "room");
    let never_greets = Raw::open(&server, "/room", "127.0.0.1");

    let time = Request::Time { stamp: 0 }.to_bytes();
    let refusal_after = |frames: Vec<Frame>| {
        let mut raw = Raw::watching(&server, "room");
        for frame in frames {
            raw.0.send(frame).ok();
        }
        raw.refusal()
    };
    assert_eq!(refusal_after(vec![Frame::binary(vec![0xff; 9])]), Some(Refusal::Junk));
    assert_eq!(refusal_after(vec![Frame::text("hello")]), Some(Refusal::Junk));
    assert_eq!(
        refusal_after(vec![Frame::binary(vec![0; MOST_REQUEST_BYTES + 1])]),
        Some(Refusal::TooLarge { kib: 260 })
    );
    let too_fast = Some(Refusal::TooFast { messages: 200, kib: 64 });
    assert_eq!(refusal_after(vec![Frame::binary(time.clone()); 4000]), too_fast);

    for seed in 0..mangle::rounds(60) {
        let mut raw = Raw::open(&server, "/room", "127.0.0.1");
        let hello = Hello::new(None).to_bytes();
        raw.send(if seed % 3 == 0 { mangle::mangled(&hello, seed) } else { hello });
        raw.send(mangle::mangled(&time, seed));
        // These bytes are not even WebSocket frames.
        raw.0.get_mut().write_all(&mangle::mangled(&[0x82, 0x81, 1, 2, 3, 4, 5], seed)).ok();
    }

    let [first, second] = players.map(|player| player.finish().unwrap());
    assert_eq!(first["ticks"], 14 * 120);
    assert_eq!(first, second);
    // Had either been kept, it would now be told that the room is closed, or be left waiting.
    assert_eq!(never_read.refusal(), None);
    assert_eq!(never_greets.refusal(), None);
}

#[test]
fn a_room_is_made_with_a_code_from_the_board_and_is_closed_when_idle() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "--idle-seconds 1 --watchers 0");
    let Reply::Code(code) = Raw::open(&server, "", "127.0.0.1").greet(game()) else { panic!() };
    let open = || Raw::open(&server, &format!("/{}", code.to_string().to_lowercase()), "127.0.0.1");
    assert!(matches!(open().greet(None), Reply::Refused(Refusal::NoSuchRoom)));

    let mut host = open();
    assert!(matches!(host.greet(game()), Reply::Welcome(_)));
    let _friend = Raw::watching(&server, code.as_str());
    assert!(matches!(open().greet(None), Reply::Refused(Refusal::RoomFull { watchers: 0 })));
    let mut from_the_future = open();
    from_the_future.send(vec![2, 1, 2, 3]);
    assert!(matches!(from_the_future.refusal(), Some(Refusal::OtherVersion { protocol: 1, .. })));

    assert_eq!(host.refusal(), Some(Refusal::Idle { seconds: 1 }));
    assert!(matches!(open().greet(None), Reply::Refused(Refusal::NoSuchRoom)));
    assert_eq!(server.client.json("/v1/rooms/ABC")["cause"], "not_a_socket");
    assert_eq!(server.client.json("/v1/rooms/%3Cb%3E")["cause"], "bad_code");
}

#[test]
fn one_address_has_limits_on_its_rooms_its_sockets_and_its_guesses() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "--behind-proxy --watchers 100");
    let is_busy = |reply: &Reply| matches!(reply, Reply::Refused(Refusal::AddressBusy));
    let mut held = Vec::new();
    let mut count_until_busy = |address, path: fn(usize) -> String, game: Option<Game>| {
        (0..1000).position(|count| {
            held.push(Raw::open(&server, &path(count), address));
            is_busy(&held.last_mut().unwrap().greet(game.clone()))
        })
    };
    assert_eq!(count_until_busy("192.0.2.1", |count| format!("/R{count}"), game()), Some(8));
    assert_eq!(count_until_busy("192.0.2.2", |_| "/R0".into(), None), Some(64));

    // The pause lets the refused sockets close, so that it is the rate which stops the guessing.
    let guesses = (0..1000).position(|count| {
        sleep(Duration::from_millis(20));
        is_busy(&Raw::open(&server, &format!("/GUESS{count}"), "192.0.2.3").greet(None))
    });
    assert!(guesses.unwrap() >= 120);
}
