"""Real files, signatures and snapshots in a scratch folder. systemd and pip are played."""

import itertools
import os
import shutil
from dataclasses import replace
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from companion.system.installer.steps import link
from companion.system.releases import LABEL, Release, Releases
from companion.system.service import places
from companion.system.service.messages import Refusal
from companion.system.updates import commands, snapshots, update_file
from companion.system.updates.commands import CommandFailed
from companion.system.updates.helper import Updater
from companion.system.updates.signing import make_key, public_key_in, signature_of
from companion.system.updates.snapshots import Snapshots
from companion.system.updates.switch import Switch

pytestmark = pytest.mark.skipif(not shutil.which("ssh-keygen"), reason="needs OpenSSH")

RUNNING = Release("1.9.0", "2027-01-05T10:00:00+00:00")
NEWER = Release("1.10.0", "2027-01-01T10:00:00+00:00")
STORED = {"config/table.yaml": "volume: 3", "data/games": "format 1", "data/voice/a.ogg": "hello"}


class PowerCut(BaseException):
    pass


class Pi:
    """A release's `behaviour` says what it does when it starts."""

    def __init__(self, folder, keys):
        self.folder, self.keys, self.stick = folder, keys, folder / "stick"
        self.releases = Releases(folder / "opt")
        for name, text in {**STORED, "opt/a/behaviour": "plain"}.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
        (folder / "opt/a" / LABEL).write_bytes(RUNNING.label)
        self.stick.mkdir()
        self.releases.current.symlink_to("a")
        self.releases.owners_key.write_bytes(public_key_in(keys / "owner"))
        self.is_running = True
        self.switch = Switch(
            self.releases,
            Snapshots(folder / "config", folder / "data"),
            units=folder,
            systemctl=self._systemctl,
            installer=self._installer,
            watch=self._watch,
            let_the_table_start=lambda: None,
        )
        self.updater = Updater(self.releases, self.switch, self.stick, self._installer)

    def offer(self, release=NEWER, behaviour="plain", key="owner", name="new.update"):
        payload = self.folder / "payload.zip"
        payload.with_suffix(".zip.sig").unlink(missing_ok=True)
        with ZipFile(payload, "w") as archive:
            archive.writestr(LABEL, release.label)
            archive.writestr("behaviour", behaviour)
        with (self.stick / name).open("wb") as file:
            update_file.pack(file, release, payload, signature_of(payload, self.keys / key))
        return self.stick / name

    def ask(self, *requests):
        answers = [self.updater.answer(request) for request in requests]
        self.boot()
        return answers[0]

    def update(self):
        self.ask("find", "build", "switch")

    def boot(self):
        if self.releases.switch_plan.exists():
            self.switch.go_on()

    @property
    def version(self):
        return self.releases.versions().running.version

    @property
    def outcome(self):
        return self.releases.versions().outcome

    @property
    def stored(self):
        paths = (*self.folder.glob("config/**/*"), *self.folder.glob("data/**/*"))
        return {str(p.relative_to(self.folder)): p.read_text() for p in paths if p.is_file()}

    @property
    def slots(self):
        return [slot.name for slot in self.releases.slots if slot.exists()]

    def _installer(self, _python, folder, action, slot):
        if (folder / "behaviour").read_text() == f"fails to {action}":
            slot.mkdir(exist_ok=True)
            raise CommandFailed("No space left on device")
        if action == "build":
            shutil.copytree(folder, slot)
        else:
            link(self.releases.current, slot.name).do()

    def _systemctl(self, verb, *words):
        if words[-1] == places.SERVICE:
            self.is_running = verb == "start"

    def _watch(self):
        assert self.is_running
        behaviour = (self.releases.current / "behaviour").read_text()
        if behaviour in ("migrates", "crashes"):
            (self.folder / "data/games").write_text("format 2")
        if behaviour == "crashes":
            (self.folder / "data/litter").write_text("")
            (self.folder / "config/table.yaml").unlink(missing_ok=True)
            return "It kept stopping."
        if behaviour == "hangs the Pi":
            raise PowerCut
        is_too_new = behaviour == "plain" and self.stored["data/games"].startswith("format 2")
        return "The database is from a newer release." if is_too_new else None


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    for name in ("owner", "stranger"):
        make_key(folder / name)
    return folder


@pytest.fixture
def pi(tmp_path, keys):
    return Pi(tmp_path, keys)


@pytest.fixture(autouse=True)
def _no_flushing(monkeypatch):
    """Nothing is really cut here, and flushing the host's whole disk is slow."""
    run = commands.run
    for module in (commands, snapshots):
        monkeypatch.setattr(module, "run", lambda *words: words[0] == "sync" or run(*words))
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def repacked(file, changes, compression=0):
    with ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()} | changes
    with ZipFile(file, "w", compression) as archive:
        for name, content in members.items():
            if content is not None:
                archive.writestr(name, content)


def altered(pi):
    with ZipFile(file := pi.offer()) as archive:
        payload = archive.read(update_file.PAYLOAD)
    repacked(file, {update_file.PAYLOAD: payload.replace(b"plain", b"plaid")})


def cut_short(pi):
    file = pi.offer()
    file.write_bytes(file.read_bytes()[:-200])


def flipped_by_the_stick(pi):
    file = pi.offer()
    file.write_bytes(file.read_bytes().replace(b"plain", b"plaim"))


def cut_short_beside_the_last_one(pi):
    pi.offer(RUNNING, name="old.update")
    cut_short(pi)


@pytest.mark.parametrize(
    ("bring", "refusal"),
    [
        (lambda pi: None, "no update on this stick"),
        (lambda pi: pi.offer(name="._new.update"), "no update on this stick"),
        (lambda pi: repacked(pi.offer(), {update_file.SIGNATURE: None}), "is not signed"),
        (lambda pi: repacked(pi.offer(), {update_file.SIGNATURE: b""}), "not signed with this"),
        (lambda pi: pi.offer(key="stranger"), "not signed with this table's key"),
        (altered, "changed afterwards"),
        (cut_short, "not copied to the end"),
        (cut_short_beside_the_last_one, "new.update is damaged"),
        (flipped_by_the_stick, "is damaged"),
        (lambda pi: pi.offer().write_bytes(b""), "is damaged"),
        (lambda pi: repacked(pi.offer(), {}, ZIP_DEFLATED), "is damaged"),
        (lambda pi: repacked(pi.offer(), {LABEL: b"[]"}), "is damaged"),
        (lambda pi: pi.offer(Release("1.8.9", "2028-01-01T00:00:00+00:00")), "1.8.9, and is older"),
        (lambda pi: pi.offer(RUNNING._replace(made="2027-01-04T10:00:00+00:00")), "is older"),
        (lambda pi: repacked(pi.offer(Release("1.0")), {LABEL: NEWER.label}), "1.0, and is older"),
        (lambda pi: pi.offer(RUNNING), "already has this update"),
        (lambda pi: pi.offer() and pi.releases.owners_key.unlink(), "no owner's key"),
    ],
)
def test_a_file_that_is_refused_leaves_nothing_to_build(pi, bring, refusal):
    bring(pi)
    with pytest.raises(Refusal, match=refusal):
        pi.ask("find")
    for request in ("build", "switch", "go-back", "rm -rf", ""):
        with pytest.raises(Refusal, match="no longer ready"):
            pi.ask(request)
    assert (pi.slots, pi.releases.incoming.exists(), pi.stored) == (["a"], False, STORED)


def test_the_newest_file_is_taken_whatever_a_laptop_has_called_it(pi):
    pi.offer(Release("1.9.5"), name="z.update")
    pi.offer(name="NEW.UPDATE (1)")
    assert pi.ask("find") == NEWER


def test_the_stick_can_be_swapped_after_the_check_to_no_effect(pi):
    pi.offer()
    pi.ask("find")
    pi.offer(Release("6.6.6"), key="stranger")
    pi.ask("build", "switch")
    assert pi.version == NEWER.version


def test_a_full_card_is_refused_before_anything_is_copied(pi, monkeypatch):
    usage = shutil.disk_usage(pi.folder)._replace(free=pi.offer().stat().st_size * 2)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    with pytest.raises(Refusal, match="needs 1 MB on the SD card, which has only 0 MB"):
        pi.ask("find")


def test_a_build_that_fails_is_cleared_away(pi):
    pi.offer(behaviour="fails to build")
    with pytest.raises(Refusal, match=r"nothing has changed\. No space left"):
        pi.update()
    assert (pi.version, pi.slots, pi.releases.incoming.exists()) == ("1.9.0", ["a"], False)


def test_nothing_else_begins_during_a_switch(pi):
    pi.offer()
    for request in ("find", "build", "switch"):
        pi.updater.answer(request)
    with pytest.raises(Refusal, match="under way"):
        pi.updater.answer("find")


def test_two_releases_are_kept_and_a_failure_does_not_cost_the_way_back(pi):
    for version, behaviour in (("2", "plain"), ("3", "plain"), ("4", "crashes")):
        pi.offer(Release(version), behaviour)
        pi.update()
    versions = pi.releases.versions()
    assert (versions.running.version, versions.previous.version, len(pi.slots)) == ("3", "2", 2)
    assert (pi.outcome.version, pi.outcome.failure) == ("4", "It kept stopping.")


@pytest.mark.parametrize(
    ("behaviour", "games", "has_older_data"),
    [("plain", "format 1, and a week's more", False), ("migrates", "format 1", True)],
)
def test_going_back_keeps_the_games_if_it_can_open_them(pi, behaviour, games, has_older_data):
    pi.offer(behaviour=behaviour)
    pi.update()
    with (pi.folder / "data/games").open("a") as file:
        file.write(", and a week's more")
    pi.ask("go-back")
    assert (pi.version, pi.stored["data/games"], pi.is_running) == ("1.9.0", games, True)
    assert (pi.outcome.failure, pi.outcome.has_older_data) == (None, has_older_data)


def test_going_back_to_a_release_that_no_longer_starts_changes_nothing(pi):
    pi.offer(behaviour="migrates")
    pi.update()
    before = pi.stored
    (pi.releases.previous / "behaviour").write_text("crashes")
    pi.ask("go-back")
    assert (pi.version, pi.stored, pi.slots) == (NEWER.version, before, ["a", "b"])


def test_a_release_that_hangs_the_pi_gets_three_boots(pi):
    pi.offer(behaviour="hangs the Pi")
    for boot in (pi.update, pi.boot, pi.boot):
        with pytest.raises(PowerCut):
            boot()
    pi.boot()
    assert (pi.version, pi.outcome.failure) == ("1.9.0", "The Pi kept restarting.")


def test_a_snapshot_that_does_not_fit_leaves_the_old_release_running(pi):
    class Full(Snapshots):
        def take(self, slot):
            (slot / "snapshot.partial").mkdir()
            raise CommandFailed("No space left on device")

    pi.switch = replace(pi.switch, snapshots=Full(pi.folder / "config", pi.folder / "data"))
    pi.offer()
    pi.update()
    assert (pi.version, pi.stored, pi.is_running) == ("1.9.0", STORED, True)
    assert not list(pi.releases.current.glob("snapshot*"))


def test_a_link_in_the_data_is_never_followed(pi):
    (secret := pi.folder / "roots").mkdir()
    (secret / "key").write_text("secret")
    (pi.folder / "data/way-out").symlink_to(secret)
    pi.offer(behaviour="crashes")
    pi.update()
    assert (pi.folder / "data/way-out").readlink() == secret and (secret / "key").exists()


def cut_at(count, patch):
    """From that change to a file onwards, nothing more reaches the card."""
    changes = itertools.count()

    def counted(change):
        def do(*arguments, **options):
            if next(changes) >= count:
                raise PowerCut
            return change(*arguments, **options)

        return do

    for name in ("rename", "replace", "unlink", "mkdir", "rmdir", "symlink"):
        patch.setattr(os, name, counted(getattr(os, name)))
    patch.setattr(snapshots, "run", counted(snapshots.run))


@pytest.mark.parametrize("behaviour", ["migrates", "crashes", "fails to activate"])
def test_a_power_cut_at_any_change_leaves_one_release_with_its_own_data(tmp_path, keys, behaviour):
    whole = {"1.9.0": STORED}
    if behaviour == "migrates":
        whole[NEWER.version] = STORED | {"data/games": "format 2"}
    file, endings = Pi(tmp_path / "first", keys).offer(behaviour=behaviour), set()
    for count in itertools.count():
        pi = Pi(tmp_path / str(count), keys)
        shutil.copy(file, pi.stick)
        with pytest.MonkeyPatch.context() as patch:
            cut_at(count, patch)
            try:
                pi.update()
                break
            except PowerCut:
                pi.is_running = True  # Unless a switch stops it, the next boot starts the table.
        pi.boot()
        assert (pi.stored, pi.is_running) == (whole[pi.version], True), count
        endings.add(pi.version)
        if pi.version == "1.9.0" and not pi.outcome:
            pi.update()
        assert pi.version == [*whole][-1] and len(pi.slots) == len(whole), count
    assert count > 30 and endings == set(whole)


def test_the_units_name_the_places_that_the_code_uses():
    units, releases = Path(__file__).parents[3] / "systemd", Releases()
    switch = (units / "switch.service").read_text()
    assert f"ConditionPathExists={releases.switch_plan}\n" in switch
    assert f"ExecStart={releases.switcher}/bin/python" in switch
    assert f"={places.UPDATE_SOCKET}\n" in (units / "table-companion-update.socket").read_text()
