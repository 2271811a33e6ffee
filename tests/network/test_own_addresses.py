from baluarte.app.siege.network.own_addresses import best_first


def test_the_room_offers_the_real_network_then_a_vpn_and_never_wsl():
    adapters = {
        "Loopback Pseudo-Interface 1": ["127.0.0.1"],
        "vEthernet (WSL (Hyper-V firewall))": ["172.22.0.1"],
        "docker0": ["172.17.0.1"],
        "Tailscale": ["100.64.0.7"],
        "Ethernet": ["169.254.3.3"],
        "Wi-Fi": ["fe80:0:0:0:0:0:0:1", "192.168.1.20"],
    }
    listed = [{"friendly": name, "addresses": own} for name, own in adapters.items()]
    assert best_first(listed) == ["192.168.1.20", "100.64.0.7"]
    assert best_first(listed[:1]) == ["127.0.0.1"]
