//! A [`Socket`] over TCP, for every program but the browser's.

use std::{
    io::{self, ErrorKind},
    net::TcpStream,
    thread::{self, JoinHandle},
};

use tungstenite::{
    Error, Message, WebSocket, client::connect_with_config, protocol::WebSocketConfig, stream::MaybeTlsStream,
};

use super::{
    protocol::MOST_REPLY_BYTES,
    socket::{Dial, Socket, rooms_address},
};

type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

/// Reaches the board with this `http://` or `https://` address.
pub fn dial(board: &str) -> Dial {
    let board = board.to_owned();
    Box::new(move |code| {
        let address = rooms_address(&board, code);
        // Looking a name up and shaking hands both block, so they have a thread.
        let opening = Some(thread::spawn(move || open(&address)));
        Box::new(TcpSocket { opening, stream: None, unsent: Vec::new() })
    })
}

struct TcpSocket {
    opening: Option<JoinHandle<Result<Stream, String>>>,
    stream: Option<Stream>,
    unsent: Vec<Vec<u8>>,
}

fn open(address: &str) -> Result<Stream, String> {
    // A board that has moved to HTTPS redirects, as it does any other request.
    let (mut stream, _) = match connect(address) {
        Err(Error::Http(answer)) if answer.status().is_redirection() => connect(&address.replacen("ws:", "wss:", 1)),
        answer => answer,
    }
    .map_err(describe)?;
    let tcp = match stream.get_mut() {
        MaybeTlsStream::Plain(tcp) => tcp,
        #[cfg(feature = "tls")]
        MaybeTlsStream::Rustls(tls) => tls.get_mut(),
        _ => unreachable!("no other kind of TLS is built in"),
    };
    tcp.set_nonblocking(true).map_err(|error| error.to_string())?;
    Ok(stream)
}

/// Tungstenite sets `TCP_NODELAY` itself.
fn connect(address: &str) -> Result<(Stream, tungstenite::handshake::client::Response), Error> {
    let most = Some(MOST_REPLY_BYTES);
    let config = WebSocketConfig::default().read_buffer_size(16 << 10).max_message_size(most).max_frame_size(most);
    connect_with_config(address, Some(config), 0)
}

fn describe(error: Error) -> String {
    match error {
        Error::Http(answer) => format!("it answered {}, so it may be too old to have rooms", answer.status()),
        Error::Url(tungstenite::error::UrlError::TlsFeatureNotEnabled) => {
            "this build has no HTTPS; build it with `--features tls`".into()
        }
        Error::Url(tungstenite::error::UrlError::UnableToConnect(_)) => "nothing answers there".into(),
        error => error.to_string(),
    }
}

fn would_block(error: &Error) -> bool {
    matches!(error, Error::Io(cause) if io::Error::kind(cause) == ErrorKind::WouldBlock)
}

impl TcpSocket {
    /// What cannot be written now stays in tungstenite's buffer, and a fault is found by the next read.
    fn flush(&mut self) {
        let Some(stream) = &mut self.stream else { return };
        for message in self.unsent.drain(..) {
            stream.write(Message::binary(message)).ok();
        }
        stream.flush().ok();
    }
}

impl Socket for TcpSocket {
    fn send(&mut self, message: Vec<u8>) {
        self.unsent.push(message);
        self.flush();
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        if let Some(opened) = self.opening.take_if(|opening| opening.is_finished()) {
            self.stream = Some(opened.join().map_err(|_| "opening the connection failed")??);
        }
        while let Some(stream) = &mut self.stream {
            match stream.read() {
                Ok(Message::Binary(bytes)) => return Ok(Some(bytes.into())),
                // Tungstenite answers a ping by itself.
                Ok(_) => {}
                Err(error) if would_block(&error) => break,
                Err(error) => return Err(describe(error)),
            }
        }
        self.flush();
        Ok(None)
    }
}
