"""Where a laptop listens. Its adapters are mocks, and loopback addresses stand for theirs."""

import socket
import sys
import threading
from contextlib import contextmanager
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

import httpx
import ifaddr
import pytest

from tests.classroom.driver import TWO_MOVES, ClassDriver, ok
from tests.commands import eventually
from tests.match_routes import play, read
from waterbug.play import open_match
from waterbug.store.sqlite import SqliteDatabase
from waterbug.web import app, http_server, lan_listener, listening, networks
from waterbug.web.hosting import Hosting
from waterbug.web.networks import Network

SCHOOL = Network("127.0.0.2", 24, "wlan0", "private")
CAFE = Network("127.0.0.3", 24, "wlan0", "private")
VPN = Network("127.0.0.4", 24, "tun0", "virtual")
CAMPUS = Network("127.0.0.5", 24, "wlan0", "public")
ALL = (SCHOOL, CAFE, VPN, CAMPUS)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs more loopback addresses")


@pytest.mark.parametrize(
    ("name", "address", "prefix", "kind"),
    [
        ("wlan0", "192.168.1.20", 24, "private"),
        ("en0", "10.0.0.6", 16, "private"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.5", 8, "private"),
        ("Realtek PCIe GbE Family Controller", "172.16.0.5", 16, "private"),
        ("wlan0", "93.184.216.34", 24, "public"),
        ("wlan0", "100.64.3.4", 20, "public"),
        ("office0", "10.8.0.2", 24, "unknown"),
        ("eth1", "10.8.0.2", 32, "virtual"),
        ("eth0", "169.254.3.4", 16, "virtual"),
        ("docker0", "172.17.0.1", 16, "virtual"),
        ("utun3", "10.8.0.2", 24, "virtual"),
        ("wg0", "10.8.0.2", 24, "virtual"),
        ("TAP-Windows Adapter V9", "10.8.0.2", 24, "virtual"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1", 20, "virtual"),
        ("Cisco AnyConnect Secure Mobility Client", "10.8.0.2", 24, "virtual"),
    ],
)
def test_only_wifi_and_cables_with_private_addresses_count_as_private(name, address, prefix, kind):
    own = [ifaddr.IP("127.0.0.1", 8, "lo"), ifaddr.IP(("fe80::1", 0, 0), 64, "lo")]
    adapters = [
        ifaddr.Adapter("lo", "lo", own),
        ifaddr.Adapter(name, name, [ifaddr.IP(address, prefix, name)]),
    ]
    with patch.object(ifaddr, "get_adapters", lambda: adapters):
        assert networks.networks() == [Network(address, prefix, name, kind)]


@pytest.fixture
def laptop(tmp_path, monkeypatch):
    """`on` is the networks that it is on, and `running()` starts its server."""
    monkeypatch.setattr(networks, "networks", lambda: it.on)
    monkeypatch.setattr(app, "_LAN_SECONDS", 0.02)
    teacher = httpx.Client(timeout=60, trust_env=False)

    @contextmanager
    def running():
        hosting = Hosting(port_note=tmp_path / "port.txt")
        serving = http_server.new_server(app.create_app(SqliteDatabase(tmp_path), hosting=hosting))
        with listening.listen("127.0.0.1", 0) as listener, patch.object(app, "_warm_up"):
            it.port = listener.getsockname()[1]
            teacher.base_url = f"http://127.0.0.1:{it.port}"
            protocol, note = partial(http_server.new_protocol, serving), tmp_path / "network.json"
            hosting.lan_listener = lan_listener.LanListener(it.port, protocol, note)
            thread = threading.Thread(target=serving.run, args=[[listener]])
            thread.start()
            try:
                teacher.get("/api/static-path")
                yield
            finally:
                serving.should_exit = True
                thread.join()

    def answers(network):
        with socket.socket() as device:
            return device.connect_ex((network.address, it.port)) == 0

    it = SimpleNamespace(on=[SCHOOL, VPN], teacher=teacher, running=running)
    it.open_to = lambda: [network for network in ALL if answers(network)]
    with teacher:
        yield it


@linux_only
def test_a_class_opens_only_the_network_that_it_was_made_on_and_only_for_its_lesson(
    laptop, tmp_path
):
    with laptop.running():
        assert laptop.open_to() == []
        with pytest.raises(httpx.TransportError):
            laptop.teacher.get("/join", headers={"endless": "x" * 20 * http_server.HEADER_BYTES})
        driver = ClassDriver(lambda: laptop.teacher)
        assert laptop.open_to() == [SCHOOL]
        assert f"http://{SCHOOL.address}:{laptop.port}/j/{driver.code}" in driver.view("lesson")
        assert "now open to your local network" in driver.view("lesson")
        assert (tmp_path / "port.txt").read_text() == f"{laptop.port}\n"
        laptop.on = [CAFE, VPN]
        assert eventually(lambda: "Nobody can join yet" in driver.view("lesson"))
        ok(driver.do("PATCH", hints=True))
        assert eventually(lambda: laptop.open_to() == [])
    with laptop.running():
        assert laptop.open_to() == []
    laptop.on = [SCHOOL]
    with laptop.running():
        assert laptop.open_to() == [SCHOOL]
        ok(driver.do("PATCH", open=False))
        assert laptop.open_to() == []
        laptop.on = [CAFE]
        ok(driver.do("PATCH", open=True))
        assert laptop.open_to() == [CAFE]


@linux_only
def test_a_network_with_public_addresses_is_asked_about_and_then_used(laptop):
    laptop.on = [CAMPUS, VPN]
    with laptop.running():
        driver = ClassDriver(lambda: laptop.teacher)
        assert laptop.open_to() == []
        assert f"public addresses ({CAMPUS.address})" in driver.view("lesson")
        assert driver.do("POST /network", address=SCHOOL.address).status_code == 400
        ok(driver.do("POST /network", address=CAMPUS.address))
        assert laptop.open_to() == [CAMPUS]
        assert f"http://{CAMPUS.address}:{laptop.port}/j/" in driver.view("lesson")


@linux_only
def test_an_invitation_opens_one_network_until_the_game_ends(laptop, monkeypatch):
    monkeypatch.setattr(open_match, "HEARD_SECONDS", 0.1)
    monkeypatch.setattr(lan_listener, "_BETWEEN_PAGES_SECONDS", 0.1)
    host = laptop.teacher
    with laptop.running(), httpx.Client(base_url=host.base_url, trust_env=False) as friend:
        match = ok(host.post("/api/invitations", json={**TWO_MOVES, "seat": 1}))
        path = f"/api/matches/{match['id']}"
        assert SCHOOL.address in ok(host.post(f"{path}/link"))["link"]
        assert laptop.open_to() == [SCHOOL]
        laptop.on = [CAFE]
        assert eventually(lambda: laptop.open_to() == [])
        reloaded = ok(host.post(f"{path}/link", json={"open": False}))
        assert (reloaded["offer"], laptop.open_to()) == (CAFE.address, [])
        ok(host.post(f"{path}/link", json={"address": reloaded["offer"]}))
        assert laptop.open_to() == [CAFE]
        ok(friend.post(f"{path}/seats"))
        assert play(host, read(host, match), "2")["over"]
        assert eventually(lambda: laptop.open_to() == [])
        ok(host.post(f"{path}/rematch"))
        assert eventually(lambda: laptop.open_to() == [CAFE])
        monkeypatch.setattr(lan_listener, "AWAY_SECONDS", 0.1)
        assert eventually(lambda: laptop.open_to() == [])
