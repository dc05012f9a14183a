import shutil

import pytest

from sevod_models.cache import Shelf


def test_a_model_is_exported_again_only_when_its_source_changes_or_the_cache_is_damaged(tmp_path):
    source, exports = tmp_path / "weights", []

    def export(folder):
        exports.append(source.read_text())
        (folder / "model").write_text(source.read_text())

    def model():
        return Shelf(tmp_path, [source]).form("float", export) / "model"

    source.write_text("one")
    assert model() == model()
    model().write_text("damaged")
    assert model().read_text() == "one"
    source.write_text("two")
    assert (model().read_text(), exports) == ("two", ["one", "one", "two"])


def test_an_interrupted_export_is_never_trusted(tmp_path):
    def interrupted(folder):
        (folder / "model").write_text("half")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Shelf(tmp_path, []).form("float", interrupted)
    assert (
        Shelf(tmp_path, []).form("float", lambda folder: (folder / "model").write_text("whole")) / "model"
    ).read_text() == "whole"


def test_a_whole_form_from_another_computer_or_model_is_made_again(tmp_path, monkeypatch):
    theirs = Shelf(tmp_path, []).form("float", lambda folder: (folder / "model").write_text("theirs"))
    monkeypatch.setattr("platform.machine", lambda: "riscv64")
    shutil.copytree(theirs, Shelf(tmp_path, []).path("float"))
    ours = Shelf(tmp_path, []).form("float", lambda folder: (folder / "model").write_text("ours"))
    assert [(each / "model").read_text() for each in (theirs, ours)] == ["theirs", "ours"]
