//! The two addresses that turn into a room's WebSocket.

use std::net::SocketAddr;

use axum::{
    extract::{ConnectInfo, Path, State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::HeaderMap,
    response::Response,
};
use doomsweep::unsupported::online::MOST_REQUEST_BYTES;

use super::app::AppState;
use crate::{refusal::Refusal, rooms::serve_socket};

/// Nearly every message is far smaller than this, and the usual 128 KiB would be cleared for each read.
const READ_BUFFER_BYTES: usize = 2 << 10;

/// Answers `GET /v1/rooms` and `GET /v1/rooms/CODE`. A room's own refusals go through the socket, since a page is not
/// told why one would not open.
pub(super) async fn open_socket(
    State(app): AppState,
    code: Option<Path<String>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let code = code.map(|Path(code)| code.parse()).transpose().map_err(|why| Refusal::bad_request("bad_code", why))?;
    let upgrade =
        upgrade.map_err(|_| Refusal::bad_request("not_a_socket", "a room is entered by the game, over a WebSocket"))?;
    let address = app.senders.identify(peer.ip(), &headers);
    let limited = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(MOST_REQUEST_BYTES)
        .max_frame_size(MOST_REQUEST_BYTES);
    Ok(limited.on_upgrade(move |socket| serve_socket(socket, app.rooms.clone(), code, address)))
}
