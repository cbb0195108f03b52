import shutil
import sys
import tarfile
import venv
import zipfile

import platformdirs
import pytest
from bs4 import BeautifulSoup

from tests.cli.helpers import CHECKOUT, Table, spawn
from tests.samples import TAPS, TOTALS
from tests.serving import Server


def succeed(*command, **options):
    done = spawn(command=command, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_is_whole_installs_with_no_compiler_and_plays_a_game(tmp_path, monkeypatch):
    source, fresh, home = tmp_path / "source", tmp_path / "fresh", tmp_path / "home"
    shutil.copytree(
        CHECKOUT,
        source,
        ignore=shutil.ignore_patterns(
            ".venv",
            "node_modules",
            ".git",
            ".*_cache",
            ".hypothesis",
            "__pycache__",
            "instance",
        ),
    )
    (source / "instance").mkdir()
    (source / "instance" / "scorebook.db").write_text("a family's scores")

    venv.create(fresh, symlinks=True)
    python, program = fresh / "bin" / "python", fresh / "bin" / "scorebook"
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile"]
    install += ["--disable-pip-version-check", "--retries", "1", "-c", CHECKOUT / "constraints.txt"]
    if spawn(command=[*install, "hatchling"]).returncode:
        pytest.skip("Building the wheel needs pip and a package index.")
    succeed(python, "-m", "hatchling", "build", "--directory", tmp_path, cwd=source)
    (wheel,), (sdist,) = tmp_path.glob("*.whl"), tmp_path.glob("*.tar.gz")

    with zipfile.ZipFile(wheel) as zipped, tarfile.open(sdist) as tarred:
        in_wheel = {name.removeprefix("scorebook/") for name in zipped.namelist()}
        in_sdist = {name.partition("/")[2].removeprefix("scorebook/") for name in tarred.getnames()}
    assets = [
        *source.glob("templates/**/*.html"),
        *source.glob("static/dist/*"),
        *source.glob("static/icon.*"),
    ]
    needed = {path.relative_to(source).as_posix() for path in assets}
    needed |= {f"translations/{code}/LC_MESSAGES/messages.mo" for code in ("bn", "gu", "hi", "ne")}
    assert needed - in_wheel == needed - in_sdist == set()
    assert [name for name in in_wheel | in_sdist if "instance" in name.split("/")] == []

    # These two have optional parts in C. A phone finds no wheel with those, and goes without.
    monkeypatch.setenv("CC", "/bin/false")
    succeed(*install, "--no-cache-dir", "--no-binary", "markupsafe,charset-normalizer", wheel)
    assert list(fresh.glob("lib/**/site-packages/**/*.so")) == []
    assert succeed(program, "--version") == f"Scorebook {wheel.name.split('-')[1]}\n"
    shutil.rmtree(source)
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in ("SCOREBOOK_DATA", "XDG_DATA_HOME", "PYTHONPATH"):
        monkeypatch.delenv(name, raising=False)

    with Server(None, [program], cwd=home) as server:
        table = Table(server.url)
        table.play(TAPS)
        assert table.totals == TOTALS
        page = BeautifulSoup(table.read(table.url), "html.parser")
        scripts = [tag["src"] for tag in page.select("script[src]")]
        links = [tag["href"] for tag in page.select("link[href]")]
        assert scripts and page.select("link[rel=stylesheet]")
        for path in (*scripts, *links):
            with table.open(server.url + path) as reply:
                assert reply.status == 200, path
    assert (platformdirs.user_data_path("scorebook") / "scorebook.db").is_relative_to(home)
    assert (platformdirs.user_data_path("scorebook") / "scorebook.db").is_file()
    assert "Asha, Ravi, Meena, Kabir (1 game)" in succeed(program, "books", cwd=home)
