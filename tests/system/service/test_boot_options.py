import pytest

from companion.cli.settings import schemas
from companion.settings.load import load_settings
from companion.system.service.boot_options import options_for, set_boot_options

CONFIG = b"# caf\xe9\r\ndtoverlay=vc4-kms-v3d\r\n[cm4]\r\notg_mode=1\r\n"
CMDLINE = b"console=serial0,115200 console=tty1 root=PARTUUID=1-02 rootwait\n"


@pytest.fixture
def boot(tmp_path):
    (tmp_path / "config.txt").write_bytes(CONFIG)
    (tmp_path / "cmdline.txt").write_bytes(CMDLINE)
    return tmp_path


@pytest.fixture
def options(tmp_path_factory):
    def for_yaml(text):
        folder = tmp_path_factory.mktemp("config")
        (folder / "table.yaml").write_text(text)
        return options_for(load_settings(schemas(), folder).plain()["table"])

    return for_yaml


def contents(boot):
    return (boot / "config.txt").read_bytes(), (boot / "cmdline.txt").read_bytes()


@pytest.mark.parametrize(
    ("yaml", "lines"),
    [
        ("reader: {kind: rc522}", ["dtparam=spi=on"]),
        ("reader: {kind: pcsc}", []),
        ("reader: {port: /dev/ttyUSB0}", []),
        ("reader: {kind: none}\ndigits: {enabled: yes}", ["dtparam=i2c_arm=on"]),
    ],
)
def test_only_the_buses_in_use_are_switched_on(options, yaml, lines):
    assert options(yaml) == lines


def test_a_pn532_gets_the_uart_without_its_console(boot, options):
    assert set_boot_options(boot, options(""))
    config, cmdline = contents(boot)
    assert config.startswith(CONFIG)
    assert b"[pi5]\ndtoverlay=uart0-pi5\n[all]\n" in config
    assert b"[pi4]\nenable_uart=1\n" in config
    assert cmdline == b"console=tty1 root=PARTUUID=1-02 rootwait\n"


@pytest.mark.parametrize("yaml", ["", "reader: {kind: rc522}", "reader: {kind: none}"])
def test_a_second_pass_changes_nothing_so_the_pi_cannot_reboot_for_ever(boot, options, yaml):
    set_boot_options(boot, options(yaml))
    assert not set_boot_options(boot, options(yaml))
    edited = contents(boot)[0].replace(b"\r", b"").replace(b"\n", b"\r\n") + b"gpu_mem=64"
    (boot / "config.txt").write_bytes(edited)
    assert not set_boot_options(boot, options(yaml))


def test_changing_the_reader_and_then_uninstalling_gives_back_both_files(boot, options):
    set_boot_options(boot, options(""))
    set_boot_options(boot, options("reader: {kind: rc522}"))
    config, cmdline = contents(boot)
    assert b"[all]\ndtparam=spi=on\n" in config and b"uart" not in config
    assert cmdline == CMDLINE
    set_boot_options(boot, [])
    assert contents(boot) == (CONFIG, CMDLINE)


@pytest.mark.parametrize("marker", [b"# BEGIN", b"# END"])
def test_a_marker_deleted_by_hand_never_costs_the_owners_lines(boot, options, marker):
    set_boot_options(boot, options(""))
    lines = contents(boot)[0].splitlines(keepends=True)
    kept = b"".join(line for line in lines if not line.startswith(marker))
    (boot / "config.txt").write_bytes(kept + b"gpu_mem=64\n")
    assert [set_boot_options(boot, options("")) for _boot in range(3)] == [True, False, False]
    assert b"gpu_mem=64\n" in contents(boot)[0]


def test_a_machine_that_is_not_a_pi_is_left_alone(tmp_path, options):
    assert not set_boot_options(tmp_path, options(""))
    assert not list(tmp_path.iterdir())
