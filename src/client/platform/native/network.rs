//! HTTP, for the daily board.

use std::{io, time::Duration};

use ureq::{Agent, tls::TlsConfig};

use crate::replay::MOST_BYTES;

/// A GET, or with a body a POST. It gives the answer's status and body.
pub(crate) async fn request(address: String, body: Option<Vec<u8>>) -> io::Result<(u16, Vec<u8>)> {
    let ask = move || {
        #[expect(deprecated, reason = "it lacks post-quantum key exchange, and all that is sent is made public")]
        let tls =
            TlsConfig::builder().unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
        let config = Agent::config_builder().http_status_as_error(false).timeout_global(Some(Duration::from_secs(60)));
        let agent = config.tls_config(tls.build()).build().new_agent();
        let mut answer = body.map_or_else(|| agent.get(&address).call(), |body| agent.post(&address).send(body))?;
        Ok((answer.status().as_u16(), answer.body_mut().with_config().limit(MOST_BYTES as u64).read_to_vec()?))
    };
    // On one of Bevy's few threads, a slow board would hold up the save.
    blocking::unblock(ask).await.map_err(ureq::Error::into_io)
}

/// A desktop was served by no board.
pub(crate) fn page_board() -> Option<String> {
    None
}

pub(crate) fn page_address() -> Option<String> {
    None
}
