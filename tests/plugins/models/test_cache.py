import pytest

from sevod_models.cache import cached


def test_a_model_is_exported_again_only_when_its_source_changes_or_the_cache_is_damaged(tmp_path):
    source, exports = tmp_path / "weights", []

    def export(folder):
        exports.append(source.read_text())
        (folder / "model").write_text(source.read_text())

    def model():
        return cached(tmp_path, [source], export) / "model"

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
        cached(tmp_path, [], interrupted)
    assert (
        cached(tmp_path, [], lambda folder: (folder / "model").write_text("whole")) / "model"
    ).read_text() == "whole"
