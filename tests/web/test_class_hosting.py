import sys
import threading

import httpx
import pytest

from tests.classroom.driver import ClassDriver, ok
from waterbug.core.errors import WaterbugError
from waterbug.store.database import Database
from waterbug.web import lan_listener, server
from waterbug.web.app import create_app
from waterbug.web.hosting import Hosting, read_public_url

NETWORK = "127.0.0.2"
"""Stands for the laptop's address on the Wi-Fi."""
HTTP_OPTIONS = {"timeout": 60, "trust_env": False}


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_a_laptop_is_open_to_the_network_just_while_a_class_is(tmp_path, monkeypatch):
    monkeypatch.setattr(lan_listener, "local_addresses", lambda: [NETWORK])
    hosting = Hosting(port_note=tmp_path / "port.txt")
    running = server.new_server(create_app(Database(tmp_path), hosting=hosting))

    def gets_in():
        try:
            return httpx.get(f"http://{NETWORK}:{port}/join", **HTTP_OPTIONS).is_success
        except httpx.ConnectError:
            return False

    with server.listen("127.0.0.1", 0) as listener:
        port = listener.getsockname()[1]
        hosting.lan_listener = lan_listener.LanListener(port, lambda: server.new_protocol(running))
        thread = threading.Thread(target=running.run, args=[[listener]])
        thread.start()
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", **HTTP_OPTIONS) as teacher:
                assert not gets_in()
                with pytest.raises(httpx.TransportError):
                    teacher.get("/join", headers={"endless": "x" * 20 * server.HEADER_BYTES})
                driver = ClassDriver(lambda: teacher)
                assert gets_in()
                assert f"http://{NETWORK}:{port}/j/{driver.code}" in driver.view("lesson")
                assert "now open to your local network" in driver.view("lesson")
                assert hosting.port_note.read_text() == f"{port}\n"
                ok(driver.do("PATCH", open=False))
                assert not gets_in()
                match = ok(teacher.post("/api/invitations", json={"game": "nim"}))
                assert NETWORK in ok(teacher.post(f"/api/matches/{match['id']}/link"))["link"]
                assert gets_in()
        finally:
            running.should_exit = True
            thread.join()


def test_only_private_addresses_are_listed_and_virtual_ones_last(monkeypatch):
    adapters = [
        lan_listener.ifaddr.Adapter(name, name, [lan_listener.ifaddr.IP(address, 24, name)])
        for name, address in [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("modem", "93.184.216.34"),
            ("wlan0", "192.168.1.20"),
            ("wlan0", ("fe80::1", 0, 0)),
        ]
    ]
    monkeypatch.setattr(lan_listener.ifaddr, "get_adapters", lambda: adapters)
    assert lan_listener.local_addresses() == ["192.168.1.20", "172.17.0.1"]


def test_a_public_url_is_read_as_a_browser_writes_its_origin():
    assert read_public_url(" HTTPS://Games.School.example:443/") == "https://games.school.example"
    assert read_public_url("https://games.example:8443") == "https://games.example:8443"
    for bad in ("games.example", "ftp://games.example", "https://a.example/maths", "https://a:b"):
        with pytest.raises(WaterbugError, match="must be like"):
            read_public_url(bad)


def test_the_teachers_key_is_made_once_and_a_weak_one_is_refused(tmp_path, monkeypatch):
    monkeypatch.delenv(server.KEY_VARIABLE, raising=False)
    assert server.teachers_key(tmp_path) == server.teachers_key(tmp_path) != ""
    monkeypatch.setenv(server.KEY_VARIABLE, "maths")
    with pytest.raises(WaterbugError, match="at least 12"):
        server.teachers_key(tmp_path)
