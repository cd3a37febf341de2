import json
import shutil
import socket
import subprocess
import sys
import time
import urllib.parse
import urllib.request
from contextlib import ExitStack, suppress

import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from companion.app.metrics import STALLED_SECONDS
from companion.bundled import VERSION, bundled
from companion.table.play import Play
from hardware.keys import Key
from hardware.readers.events import ReaderFailed
from tests.support.programs import need_program

METRICS_ON = "web: {host: 127.0.0.1, port: 0, metrics: true}"
MONITORING = bundled("config") / "monitoring"


def scrape(cafe):
    families = text_string_to_metric_families(cafe.get("/metrics")[2].decode())
    return {(s.name, *s.labels.values()): s.value for each in families for s in each.samples}


def test_plays_presses_and_faults_are_counted(cafe, switch_on):
    table = cafe.table = switch_on({"table": METRICS_ON})
    table.open("doodads")
    table.press("Play", "Guide", "The board", "2 players")
    table.wait(1)
    seen = scrape(cafe)
    assert all(name.startswith("companion_") for name, *_labels in seen)
    assert seen["companion_plays_started_total", "doodads"] == 1
    assert seen["companion_plays_finished_total", "doodads"] == 0
    assert (seen["companion_playing", "doodads"], seen["companion_playing", "dodo"]) == (1, 0)
    assert seen["companion_input_latency_seconds_count", "key"] == table.presses == 5
    assert 0 < seen["companion_input_latency_seconds_sum", "key"] < 5 * 0.06
    assert seen["companion_reader_state", "ready"] == 1

    table.press("Start", "More", "End game", "We agree")
    while "Play again" not in table.keys.values():
        table.press(table.keys[Key.STAR])
    table.loop.inbox.put(ReaderFailed("unplugged", table.clock.now))
    table.set_button(Key.CLOUD, down=True)
    table.proofreader.expects_oops = True
    table.table.later(lambda: 1 / 0)
    table.wait(35)
    later = scrape(cafe)
    assert later["companion_plays_finished_total", "doodads"] == 1
    assert later["companion_reader_state", "failed"] == later["companion_stuck_keys",] == 1
    assert later["companion_screen_failures_total",] == 1
    assert later["companion_faults",] == seen["companion_faults",] + 2


def test_the_info_metric_follows_the_name_whatever_it_holds(cafe):
    table = cafe.start({"table": f"{METRICS_ON}\nname: 007"})
    for name in ("007", 'a"} 2 \\n 🎲'):
        table.table.choose("table.name", name)
        table.wait(2)
        info = [labels for metric, *labels in scrape(cafe) if metric == "companion_table_info"]
        assert info == [[name, VERSION]]


def test_a_game_that_is_replaced_counts_as_unfinished(cafe, switch_on):
    table = cafe.table = switch_on({"table": METRICS_ON})
    for _game in range(2):
        Play.begin(table.games["dodo"], {})
    table.wait(2)
    seen = scrape(cafe)
    assert seen["companion_plays_unfinished_total", "dodo"] == 1
    assert seen["companion_plays_on_paper_total", "dodo"] == 0


def test_healthz_fails_while_the_loop_is_stalled(cafe):
    table = cafe.start({"table": METRICS_ON})
    assert cafe.get("/healthz")[0] == 200
    table.clock.now += STALLED_SECONDS + 1
    assert cafe.get("/healthz")[0] == 503


def test_metrics_hold_no_secret_or_name(cafe):
    cafe.start({"table": METRICS_ON}).press("Phones")
    token = cafe.sit(0).tap("Whisper", number=8642).latest["token"]
    cafe.table.wait(1)
    assert scrape(cafe)["companion_phones_connected",] == 1
    assert 8642 not in scrape(cafe).values()
    assert not any(word in cafe.get("/metrics")[2].decode() for word in (token, "ellow"))


TROUBLES = {
    "TableUnreachable": ("up", "0x40", "1x40"),
    "TableStalled": ("companion_frame_age_seconds", "0+60x40", "1x40"),
    "ReaderFailed": ("companion_reader_state", "1x40", "0x29 1 0x10"),
    "NotSaving": ("companion_saving", "0x40", "1x29 0 1x10"),
    "KeyStuck": ("companion_stuck_keys", "1x40", "0x40"),
    "NeedsAttention": ("companion_faults", "1x40", "0x25 1x14"),
    "ScreensFailing": ("companion_screen_failures_total", "0+1x40", "0x25 1x14"),
}


def test_each_alert_fires_for_the_table_in_trouble_and_no_other(tmp_path):
    promtool = need_program("promtool")
    rules = yaml.safe_load((MONITORING / "alerts.yml").read_text("utf-8"))["groups"][0]["rules"]
    summaries = {rule["alert"]: rule["annotations"]["summary"] for rule in rules}

    def series(name, table, values, labels=""):
        return {"series": f'{name}{{job="companion",table="{table}"{labels}}}', "values": values}

    def case(alert, inputs, fires=True, **labels):
        expected = {
            "exp_labels": {"job": "companion", "table": "bad", **labels},
            "exp_annotations": {"summary": summaries[alert].replace("{{ $labels.table }}", "bad")},
        }
        check = {"eval_time": "30m", "alertname": alert, "exp_alerts": [expected] * fires}
        return {"interval": "1m", "input_series": inputs, "alert_rule_test": [check]}

    cases = []
    for alert, (name, bad, good) in TROUBLES.items():
        labels = {"state": "failed"} if alert == "ReaderFailed" else {}
        more = ',state="failed"' if labels else ""
        inputs = [series(name, "bad", bad, more), series(name, "good", good, more)]
        cases.append(case(alert, inputs, **labels))
    buckets = [
        series("companion_input_latency_seconds_bucket", table, f"0+{n}x40", f',le="{edge}"')
        for table, counts in (("bad", (1, 9, 9)), ("good", (9, 9, 9)))
        for edge, n in zip(("0.1", "1.0", "+Inf"), counts, strict=True)
    ]
    cases.append(case("SlowToAnswer", buckets))
    assert len(cases) == len(rules)
    closed = [series("up", table, "0x40") for table in ("bad", "good")]
    cases.append(case("TableUnreachable", closed, fires=False))
    tests = {"rule_files": [str(MONITORING / "alerts.yml")], "tests": cases}
    (tmp_path / "tests.yml").write_text(yaml.safe_dump(tests), encoding="utf-8")
    subprocess.run([promtool, "test", "rules", tmp_path / "tests.yml"], check=True)
    subprocess.run([promtool, "check", "config", MONITORING / "prometheus.yml"], check=True)


def free_ports(count):
    with ExitStack() as held:
        servers = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [server.getsockname()[1] for server in servers]


@pytest.fixture
def run():
    processes = []
    yield lambda *command: processes.append(subprocess.Popen(command)) or processes[-1]
    for process in processes:
        process.kill()
        process.wait()


def test_prometheus_scrapes_two_running_tables_and_notices_trouble(run, tmp_path):
    prometheus = need_program("prometheus")
    own_port, *ports = free_ports(3)
    readers = {"window": "{kind: none}", "corner": f"{{port: {tmp_path / 'unplugged'}}}"}
    tables, targets = {}, []
    for (name, reader), port in zip(readers.items(), ports, strict=True):
        (config := tmp_path / name).mkdir()
        settings = f"reader: {reader}\nweb: {{host: 127.0.0.1, port: {port}, metrics: true}}"
        (config / "table.yaml").write_text(settings, encoding="utf-8")
        folders = ("--config", config, "--data", tmp_path / f"{name}-data")
        tables[name] = run(sys.executable, "-m", "companion", "run", *folders)
        targets.append({"targets": [f"127.0.0.1:{port}"], "labels": {"table": name}})
    folder = shutil.copytree(MONITORING, tmp_path / "monitoring")
    (folder / "tables.yml").write_text(yaml.safe_dump(targets), encoding="utf-8")
    main = folder / "prometheus.yml"
    main.write_text(main.read_text("utf-8").replace("15s", "1s"), encoding="utf-8")
    run(
        prometheus,
        f"--config.file={main}",
        f"--storage.tsdb.path={tmp_path / 'tsdb'}",
        f"--web.listen-address=127.0.0.1:{own_port}",
    )

    def expect(query, *names):
        url = f"http://127.0.0.1:{own_port}/api/v1/query?query={urllib.parse.quote(query)}"
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        found, give_up = None, time.monotonic() + 120
        while found != set(names):
            assert time.monotonic() < give_up, f"{query} gave {found}"
            time.sleep(0.1)
            with suppress(OSError), direct.open(url, timeout=10) as answer:
                found = {each["metric"]["table"] for each in json.load(answer)["data"]["result"]}

    expect('companion_plays_started_total{game="dodo"} == 0', "window", "corner")
    expect('ALERTS{alertname="ReaderFailed"}', "corner")
    for name, *_values in TROUBLES.values():
        expect(name, "window", "corner")
    expect("companion_input_latency_seconds_bucket", "window", "corner")
    tables["window"].terminate()
    assert tables["window"].wait(timeout=60) == 0
    expect('ALERTS{alertname="TableUnreachable"}', "window")
