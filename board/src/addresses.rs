//! The addresses by which other machines reach a board.

use std::net::{IpAddr, SocketAddr};

/// There are none for a board on loopback. One that listens on every interface has that of each, the likeliest first.
pub(crate) fn to_share(listening: SocketAddr) -> Vec<SocketAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    among(listening, interfaces.iter().filter(|interface| interface.is_oper_up()).map(if_addrs::Interface::ip))
}

fn among(listening: SocketAddr, interfaces: impl Iterator<Item = IpAddr>) -> Vec<SocketAddr> {
    let mut own: Vec<_> = if listening.ip().is_unspecified() { interfaces.collect() } else { vec![listening.ip()] };
    own.retain(|address| match address {
        IpAddr::V4(address) => !address.is_loopback(),
        IpAddr::V6(address) => listening.is_ipv6() && !address.is_loopback() && !address.is_unicast_link_local(),
    });
    // A home network is nearly always in 192.168, and the bridges of containers are in 172.
    own.sort_by_key(|address| match address {
        IpAddr::V4(address) if address.octets().starts_with(&[192, 168]) => 0,
        IpAddr::V4(address) if address.octets()[0] != 172 => 1,
        _ => 2,
    });
    own.into_iter().map(|address| SocketAddr::new(address, listening.port())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_shares_the_addresses_that_friends_can_reach_with_the_home_network_first() {
        let shared = |listening: &str| {
            let interfaces = ["127.0.0.1", "172.17.0.1", "192.168.1.5", "fe80::1", "2001:db8::5"];
            let found = among(listening.parse().unwrap(), interfaces.iter().map(|address| address.parse().unwrap()));
            found.iter().map(SocketAddr::to_string).collect::<Vec<_>>()
        };
        assert_eq!(shared("127.0.0.1:80"), [""; 0]);
        assert_eq!(shared("10.0.0.2:80"), ["10.0.0.2:80"]);
        assert_eq!(shared("0.0.0.0:80"), ["192.168.1.5:80", "172.17.0.1:80"]);
        assert_eq!(shared("[::]:80"), ["192.168.1.5:80", "172.17.0.1:80", "[2001:db8::5]:80"]);
    }
}
