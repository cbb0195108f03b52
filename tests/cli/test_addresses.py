"""The adapters are made up, and nothing here listens."""

import socket
from contextlib import closing
from unittest.mock import Mock

import ifaddr
import pytest

from scorebook.cli.serve import announce, serve
from scorebook.cli.server import listen
from scorebook.store.database_file import SetupError
from scorebook.store.folder import open_store
from scorebook.web.core.network import network_addresses, origins


@pytest.fixture
def connect(monkeypatch):
    def connect(**networks):
        adapters = [
            ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
            for name, ip in {"lo": "127.0.0.1", **networks}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    return connect


@pytest.fixture
def greeting(data, capsys):
    def greeting(host):
        with closing(open_store(data)) as store:
            announce(store, host, 8000)
        return capsys.readouterr().out

    return greeting


def test_unless_told_otherwise_it_would_listen_on_every_network(monkeypatch):
    monkeypatch.delenv("SCOREBOOK_HOST")
    chosen = serve.make_context("serve", []).params
    assert (chosen["host"], chosen["port"]) == ("0.0.0.0", 8000)


def test_home_wifi_comes_before_other_networks_and_virtual_ones_last(connect):
    connect(virbr0="192.168.122.1", docker0="172.17.0.1", eth0="10.0.0.5", wlan0="192.168.1.20")
    assert network_addresses() == ["192.168.1.20", "10.0.0.5", "192.168.122.1", "172.17.0.1"]


def test_a_phones_hotspot_comes_before_a_tunnel(connect):
    connect(utun3="10.8.0.2", wg0="10.9.0.2", tailscale0="100.64.0.7", en0="172.20.10.2")
    assert network_addresses()[0] == "172.20.10.2"


@pytest.mark.parametrize("hotspot", ["172.20.10.2", "10.201.7.9"])
def test_a_hotspot_comes_before_bridges_and_mobile_data(connect, hotspot):
    connect(bridge100="192.168.64.1", lxdbr0="10.0.3.1", rmnet_data0="10.1.2.3", ap0=hotspot)
    assert network_addresses()[0] == hotspot


def test_if_the_addresses_may_not_be_listed_the_start_says_what_to_do(monkeypatch, greeting):
    monkeypatch.setattr(ifaddr, "get_adapters", Mock(side_effect=PermissionError))
    assert "http://localhost:8000/\nThis computer will not list its addresses." in greeting(
        "0.0.0.0"
    )


def test_every_ipv6_network_takes_in_the_ipv4_addresses_that_are_printed(monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda address, **options: options)
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    assert listen("::", 8000)["dualstack_ipv6"]
    assert not listen("::1", 8000)["dualstack_ipv6"]
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: False)
    with pytest.raises(SetupError, match="Leave out --host"):
        listen("::", 8000)


def test_addresses_that_a_phone_cannot_use_are_left_out(connect):
    connect(eth0="169.254.7.7", wlan0=("fe80::1", 0, 2))
    assert network_addresses() == []


def test_a_named_host_is_used_as_it_is(connect):
    connect(wlan0="192.168.1.20")
    assert origins("10.0.0.5", 81) == ["http://10.0.0.5:81"]
    assert origins("::1", 81) == ["http://[::1]:81"]


def test_the_start_offers_the_best_address_and_then_the_others(connect, greeting):
    connect(eth0="10.0.0.5", wlan0="192.168.1.20")
    assert (
        "Scorebook is at http://192.168.1.20:8000/\n"
        "Scan the code with a phone on the same Wi-Fi.\n"
        "If the phone cannot connect, try http://10.0.0.5:8000/\n"
    ) in greeting("0.0.0.0")


def test_with_no_network_the_start_says_so(connect, greeting):
    connect()
    assert "http://localhost:8000/\nThis computer is on no network." in greeting("0.0.0.0")


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "::1"])
def test_on_loopback_the_start_says_that_phones_cannot_reach_it(host, greeting):
    assert "Only this computer can reach it." in greeting(host)
