//! HTTP, for the daily board.

use std::{io, time::Duration};

use ureq::{Agent, Body, ResponseExt, http::Response, tls::TlsConfig};

use crate::replay::MOST_BYTES;

const SECRET_HEADER: &str = "Doomsweep-Secret";

/// Sends a GET, or a POST if there is a body, and returns the answer's status and body.
pub(crate) async fn request(
    address: String,
    secret: Option<String>,
    body: Option<Vec<u8>>,
) -> io::Result<(u16, Vec<u8>)> {
    let ask = move || {
        let mut answer = match body {
            Some(body) => post(&address, secret.as_deref(), &body)?,
            None => with_secret(agent().get(&address), secret.as_deref()).call()?,
        };
        let status = answer.status().as_u16();
        let bytes = answer.body_mut().with_config().limit(MOST_BYTES as u64).read_to_vec()?;
        Ok((status, bytes))
    };
    // The request gets a thread of its own. On one of Bevy's few, a slow board would hold up the save.
    blocking::unblock(ask).await.map_err(ureq::Error::into_io)
}

/// Sends a POST, even to a board that has moved.
///
/// Following a redirect would turn a POST into a GET, so a GET finds out where the route is now.
fn post(address: &str, secret: Option<&str>, body: &[u8]) -> Result<Response<Body>, ureq::Error> {
    let send = |address: &str| with_secret(agent().post(address), secret).config().max_redirects(0).build().send(body);
    let answer = send(address)?;
    if !answer.status().is_redirection() {
        return Ok(answer);
    }
    let moved = agent().get(address).call()?.get_uri().to_string();
    // A network's own login page has no such route, and is sent nothing.
    if moved.contains("/v1/") { send(&moved) } else { Ok(answer) }
}

fn with_secret<B>(request: ureq::RequestBuilder<B>, secret: Option<&str>) -> ureq::RequestBuilder<B> {
    match secret {
        Some(secret) => request.header(SECRET_HEADER, secret),
        None => request,
    }
}

fn agent() -> Agent {
    #[expect(deprecated, reason = "it lacks post-quantum key exchange, which a name on a score table can do without")]
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    let config = Agent::config_builder().http_status_as_error(false).timeout_global(Some(Duration::from_secs(60)));
    config.tls_config(tls.build()).build().new_agent()
}

/// The board that served the game's page. A desktop has no page.
pub(crate) fn page_board() -> Option<String> {
    None
}

/// The address of the game's page, which a desktop lacks.
pub(crate) fn page_address() -> Option<String> {
    None
}
