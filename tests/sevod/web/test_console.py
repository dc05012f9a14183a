"""The page in headless Chromium, on one simulated daemon. The tests run in order, as a person would go about it."""

import http.client
import shutil
import signal
import tempfile
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import av
import pytest
from playwright.sync_api import expect
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from sevod.recording.folder import Recording
from tests.support.console import chromium, console
from tests.support.processes import Daemon, sevoctl, wait_for
from tests.support.recordings import rig

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def daemon():
    with tempfile.TemporaryDirectory() as folder, Daemon(Path(folder), "--sim", "--no-autostart") as running:
        running.until("idle")
        yield running


@pytest.fixture(scope="module")
def server(daemon):
    with console(daemon) as process:
        yield process


@pytest.fixture
def page(server):
    if not shutil.which("chromium"):
        pytest.skip("Chromium is not installed")
    with chromium() as browser:
        opened, errors = browser.new_page(viewport={"width": 390, "height": 800}), []
        opened.on("pageerror", errors.append)
        opened.goto(server.url)
        expect(opened.locator("#state")).not_to_have_text("connecting")
        yield opened
    assert errors == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def request(server, method, path, token=True, body=None, **headers):
    link = urlsplit(server.url)
    headers |= {"Authorization": f"Bearer {link.query.removeprefix('token=')}"} if token else {}
    with closing(http.client.HTTPConnection(link.netloc)) as connection:
        connection.request(method, path, body, headers)
        return (reply := connection.getresponse()).status, reply.read().decode()


def test_nothing_is_done_without_the_token_from_another_site_or_by_another_name(server, daemon):
    link = urlsplit(server.url)
    assert link.hostname == "127.0.0.1"
    for path in ("/", "/metrics", "/incidents", "/?token=wrong", "/static/../metrics"):
        assert request(server, "GET", path, token=False)[0] in (401, 404)
    assert request(server, "POST", "/api/navigate", token=False)[0] == 401
    assert request(server, "POST", "/api/navigate", Origin="http://elsewhere.invalid")[0] == 403
    assert request(server, "POST", "/api/navigate", Origin="null")[0] == 403
    assert request(server, "POST", "/api/navigate", Host="elsewhere.invalid")[0] == 400
    assert request(server, "POST", "/api/release", body='{"confirm": true}')[0] == 404
    assert [request(server, "POST", "/api/led", body=body)[0] for body in ("{", "[" * 99_999, '{"on": 3}')] == [
        400,
        413,
        409,
    ]
    assert "held up" in request(server, "POST", "/api/navigate", **{"X-Seen": "1"})[1]
    for query, origin in (("", None), (link.query, "http://elsewhere.invalid")):
        with pytest.raises(InvalidStatus):
            connect(f"ws://{link.netloc}/live?{query}", origin=origin, proxy=None)
    assert daemon.client.status()["state"] == "idle"


def test_a_whole_grasp(page, server):
    expect(page.locator(".frame:not(.stale)")).to_have_count(4)
    press(page, "Grasp")
    expect(page.locator("#state")).to_have_text("grasp")
    expect(page.locator("#grasps")).to_contain_text("placed")
    page.get_by_label("Filter").fill("VERDICT=")
    expect(page.locator("#log li:visible")).to_have_count(1)
    samples = [
        each
        for family in text_string_to_metric_families(request(server, "GET", "/metrics")[1])
        for each in family.samples
    ]
    values = {(each.name, *each.labels.values()): each.value for each in samples}
    assert (values["sevod_verdicts_total", "placed"], values["sevod_state", "idle"], values["sevod_up",]) == (1, 1, 1)
    assert values["sevod_device_latency_seconds", "policy"] > 0


def test_an_emergency_stop_from_anywhere_on_the_page_and_its_incident(page, daemon, tmp_path):
    press(page, "Navigate")
    rest = daemon.until("grasp")["joints"]
    daemon.until(lambda status: abs(status["joints"]["shoulder_lift"] - rest["shoulder_lift"]) > 20)
    page.locator("#log").scroll_into_view_if_needed()
    expect(page.locator("#estop")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    press(page, "Emergency stop")
    expect(page.locator("#why")).to_contain_text("emergency stop")
    assert daemon.client.status()["state"] == "fault"

    press(page, "Play")
    wait_for(lambda: page.evaluate("document.querySelector('video').currentTime > 0.2"))
    press(page, "Reset")
    expect(page.locator("#state")).to_have_text("idle")

    incidents = ("incidents", "--socket", daemon.socket)
    assert [each["kind"] for each in sevoctl(*incidents)["incidents"]] == ["fault"]
    with av.open(sevoctl(*incidents, "render", "1", tmp_path / "last.mp4")["file"]) as video:
        assert video.streams.video[0].frames > 20
    same = sevoctl(*incidents, "replay", "last")["compared"]
    assert sum(row["differs"] for row in same) <= len(same) // 20
    assert any(row["what"] == "policy" and not row["differs"] for row in same)
    (blind := tmp_path / "blind.toml").write_text(
        f'[detector]\ntype = "yolo"\nconfidence = 0.999\nweights = "{rig().setup.detector.weights}"'
    )
    assert "no longer found" in {
        row["detail"][-15:] for row in sevoctl(*incidents, "replay", "last", "--config", blind)["compared"]
    }


def test_a_recorded_episode_under_a_name_that_stays_text(page, daemon):
    page.get_by_label("Name").fill(name := "<img src=x onerror=alert(1)>")
    page.get_by_label("Episodes").fill("1")
    press(page, "Begin")
    expect(page.locator("#instructions")).to_contain_text("dark floor")
    expect(page.locator("#recording-count")).to_contain_text(name)
    press(page, "Start")
    expect(page.locator("#recording")).to_have_attribute("data-stage", "review")
    expect(page.get_by_role("button", name="Redo")).to_be_visible()
    press(page, "Keep")
    expect(page.locator("#recording")).to_be_hidden()
    assert page.locator("img").count() == 0
    assert len(Recording.open(daemon.socket.parent / "state/recordings" / name).episodes()[0]) > 200


def test_a_zone_that_is_drawn_is_used_at_once(page, daemon):
    figure = page.locator("[data-camera=side]")
    figure.get_by_role("button", name="Draw reach zone").click()
    for x, y in ((10, 10), (90, 10), (90, 60)):
        figure.locator("svg").click(position={"x": x, "y": y})
    press(page, "Save zone")
    expect(page.locator("#drawing")).to_be_hidden()
    assert [[round(share, 1) for share in corner] for corner in daemon.client.call("zones")["reach"]["side"]] == [
        [0, 0],
        [0.3, 0],
        [0.3, 0.2],
    ]
    assert "0.2" in (daemon.socket.parent / "state/amendments-robot-a.json").read_text()


def test_a_stalled_viewer_holds_up_nobody_and_with_no_viewer_nothing_is_looked_at(server, daemon):
    link = urlsplit(server.url)
    with (
        connect(address := f"ws://{link.netloc}/live/side?{link.query}", proxy=None) as stalled,
        connect(address, proxy=None) as lively,
    ):
        stalled.send("next")
        for _ in range(5):
            lively.send("next")
            assert b"\n\xff\xd8" in lively.recv(10)
    daemon.until(lambda status: status["devices"]["detector"]["rate_hz"] == 0, seconds=15)


def test_a_stop_that_hangs_does_not_swallow_the_next(page):
    held = []
    page.route("**/api/stop", lambda route: held.append(route), times=1)
    press(page, "Stop")
    with page.expect_response("**/api/stop") as answered:
        press(page, "Stop")
    assert (len(held), answered.value.ok) == (1, True)


def test_a_page_with_an_old_token_is_told_so(page, server):
    page.evaluate("history.replaceState(null, '', '?token=old')")
    page.route_web_socket("**/live?*", lambda _: None)
    page.route("**/?token=old", lambda route: route.continue_(url=server.url), times=1)
    page.reload()
    expect(page.locator("#lost")).to_contain_text("Open the link")


def test_a_silent_daemon_or_console_is_unmistakable(page, daemon, server):
    for process in (server, daemon.process):
        expect(page.locator(".frame:not(.stale)")).to_have_count(4)
        process.send_signal(signal.SIGSTOP)
        try:
            expect(page.locator("#lost")).to_contain_text("CONNECTION LOST")
            expect(page.locator("#lost")).to_be_in_viewport()
            expect(page.get_by_text("NOT LIVE").locator("visible=true")).to_have_count(4)
        finally:
            process.send_signal(signal.SIGCONT)
        expect(page.locator("#lost")).to_be_hidden()
