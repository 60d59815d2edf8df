//! Many rooms of four on one core. The players are on another core, and are only sockets: each sends new orders for
//! every tick, which is the most that a game can, and notes when each tick of the log arrives.

use std::{
    process::Command,
    thread,
    time::{Duration, Instant},
};

use doomsweep::{
    Config, Mode, Seat, Setup,
    unsupported::online::{Entry, Game, Hello, LogReader, Message, PackedOrders, Reply, Request, Steer},
};
use futures_util::{SinkExt, StreamExt};
use tempfile::tempdir;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};
use tungstenite::{Message as Frame, protocol::WebSocketConfig};

use crate::{
    proxy::{Proxy, Traffic},
    support::{Client, Server},
};

type Socket = WebSocketStream<MaybeTlsStream<tokio::net::TcpStream>>;

const SECONDS: f64 = 20.0;
const TICK: f64 = 1.0 / 120.0;
/// This is IPv4 and TCP with timestamps.
const HEADER_BYTES: usize = 52;

pub fn fill_a_core() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), "--rooms 1000");
    let board = &server.client.address;

    let counted = Proxy::start(board, Duration::ZERO);
    play_rooms(&counted.address, 1);
    for (way, Traffic { bytes, reads }) in ["to the board", "from the board"].into_iter().zip(counted.traffic()) {
        let of_one = Traffic { bytes: bytes / 4, reads: reads / 4 };
        println!("one of four whose orders change in every tick, {way}: {}", describe_traffic(of_one, SECONDS));
    }

    let cores = thread::available_parallelism().unwrap().get();
    pin(server.process_id(), 0);
    pin(std::process::id(), 1);
    let idle = slow_read(&server.client);
    for rooms in [100, 150, 200] {
        let (mut delays, read) = thread::scope(|scope| {
            let reader = scope.spawn(|| {
                thread::sleep(Duration::from_secs(9));
                slow_read(&server.client)
            });
            (play_rooms(board, rooms), reader.join().unwrap())
        });
        let delay = percentile_99(&mut delays);
        println!(
            "{rooms} rooms: the 99th-percentile relay is {:.1} ms, or {:.2} ticks; the 99th-percentile read is {:.2} ms, or {:.1}x idle",
            1e3 * delay,
            delay / TICK,
            1e3 * read,
            read / idle
        );
    }
    pin(std::process::id(), format!("0-{}", cores - 1));
}

pub fn describe_traffic(Traffic { bytes, reads }: Traffic, seconds: f64) -> String {
    let rate = |bytes: usize| bytes as f64 / seconds / 1e3;
    format!("{:.1} KB/s, or {:.1} with TCP and IP headers", rate(bytes), rate(bytes + reads * HEADER_BYTES))
}

/// Keeps all the threads of a process on these cores.
fn pin(process: u32, cores: impl ToString) {
    let output = Command::new("taskset").args(["-a", "-c", "-p", &cores.to_string(), &process.to_string()]).output();
    assert!(output.is_ok_and(|output| output.status.success()), "this needs `taskset`, and two cores");
}

fn percentile_99(times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * 99 / 100]
}

fn slow_read(client: &Client) -> f64 {
    let mut times = Vec::new();
    for _ in 0..1000 {
        thread::sleep(Duration::from_millis(7));
        let start = Instant::now();
        assert_eq!(client.get("/v1/boards/rush/normal/20260101").status, 200);
        times.push(start.elapsed().as_secs_f64());
    }
    percentile_99(&mut times)
}

/// Gives the delay of every tick to every player.
fn play_rooms(board: &str, rooms: usize) -> Vec<f64> {
    let mut setup = Setup::new(Mode::Endless);
    setup.set_seats(4).unwrap();
    let game = Game::new(&Config::default(), &setup).unwrap().lasting(SECONDS);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        let mut players = tokio::task::JoinSet::new();
        for room in 0..rooms {
            players.spawn(play_room(
                format!("{}/v1/rooms/of{rooms}number{room}", board.replace("http", "ws")),
                game.clone(),
            ));
            // Real rooms do not all step at the same instant.
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
        players.join_all().await.concat()
    })
}

async fn play_room(address: String, game: Game) -> Vec<f64> {
    let mut players = tokio::task::JoinSet::new();
    for &seat in Seat::ALL {
        players.spawn(play(sit_down(&address, &game).await, seat));
    }
    players.join_all().await.concat()
}

/// Returns once the room has been heard, so that the next player gets the next seat.
async fn sit_down(address: &str, game: &Game) -> Socket {
    let config = WebSocketConfig::default().read_buffer_size(2 << 10);
    let (mut socket, _) = connect_async_with_config(address, Some(config), true).await.unwrap();
    socket.feed(Frame::binary(Hello::new(Some(game.clone())).to_bytes())).await.unwrap();
    socket.send(Frame::binary(Request::Sit { device: 0 }.to_bytes())).await.unwrap();
    socket.next().await;
    socket
}

/// A tick's delay is from when it was due on the room's clock, so it includes its wait for the next message. That clock
/// is known from the quickest tick of all.
async fn play(mut socket: Socket, seat: Seat) -> Vec<f64> {
    let mut requests = vec![Request::SetReady(seat, true)];

    let start = Instant::now();
    let mut run = 0;
    let mut log = LogReader::default();
    let mut delays = Vec::new();
    loop {
        for request in requests.drain(..) {
            socket.feed(Frame::binary(request.to_bytes())).await.unwrap();
        }
        socket.flush().await.unwrap();
        let Frame::Binary(message) = socket.next().await.unwrap().unwrap() else { continue };
        match Reply::from_bytes(&message).unwrap() {
            Reply::Log { bytes, .. } => log.add(&bytes).unwrap(),
            Reply::Start { start, .. } => run = start.run,
            _ => continue,
        }
        let first_tick = delays.len() as u64 + 4;
        let mut ticks = Vec::new();
        while let Some(entry) = log.next_entry().unwrap() {
            match entry {
                Entry::Tick => {
                    delays.push(start.elapsed().as_secs_f64() - (delays.len() + 1) as f64 * TICK);
                    ticks.push(vec![(seat, PackedOrders([rand::random(), 0, rand::random(), 0, 200, 7]))]);
                    if delays.len().is_multiple_of(12) {
                        requests.push(Request::Time { stamp: 1_000_000 });
                    }
                }
                Entry::End => {
                    socket.send(Frame::binary(Request::Leave.to_bytes())).await.unwrap();
                    let quickest = delays.iter().copied().fold(f64::INFINITY, f64::min);
                    return delays.iter().map(|delay| delay - quickest).collect();
                }
                _ => {}
            }
        }
        requests.push(Request::Steer(Steer { run, first_tick, ticks, ..Steer::default() }));
    }
}
