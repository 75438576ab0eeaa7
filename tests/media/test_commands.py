import json

import pytest
from typer.testing import CliRunner

from partyline.commands.media import app
from tests.support.clips import clip, pictures_in, shrunk


@pytest.fixture
def media(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, files):
        for name, data in files.items():
            if data is not None:
                (tmp_path / name).parent.mkdir(exist_ok=True)
                (tmp_path / name).write_bytes(data)
        return CliRunner().invoke(app, [*words, *files], catch_exceptions=False)

    return run


def test_same_lists_pairs_and_passes_over_unusable_files(media):
    files = {"in/a.mp4": clip(1, "mp4"), "empty.gif": b"", "lost.gif": None, "other.gif": clip(2)}
    result = media("same", files=files | {"é [b].GIF": shrunk(1)})
    assert result.exit_code == 0 and json.loads(result.stdout) == [["a.mp4", "é [b].GIF"]]
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == ["empty.gif", "lost.gif"]


def test_same_tells_files_of_one_name_apart(media):
    result = media("same", files={"a/x.gif": clip(1), "b/x.gif": clip(1)})
    assert json.loads(result.stdout) == [["a/x.gif", "b/x.gif"]]


def test_board_writes_each_channels_boards(media, tmp_path):
    result = media("board", "--out", "out/new", files={f"{n}.gif": clip(n) for n in range(5)})
    written = sorted((tmp_path / "out/new").iterdir())
    assert result.exit_code == 0
    assert [path.name for path in written] == ["board-1.gif", "board-1.mp4", "board-2.gif"]
    assert all(len(pictures_in(path.read_bytes())) > 5 for path in written)


def test_board_writes_nothing_if_a_file_is_unusable(media, tmp_path):
    result = media("board", "--out", "out", files={"a.gif": clip(1), "b.gif": clip(2)[:900]})
    assert result.exit_code == 1 and "b.gif: That file is damaged" in result.stderr
    assert not (tmp_path / "out").exists()


def test_board_says_when_it_cannot_write(media):
    result = media("board", "--out", "a.gif", files={"a.gif": clip(1)})
    assert result.exit_code == 1 and "Cannot write to a.gif" in result.stderr
