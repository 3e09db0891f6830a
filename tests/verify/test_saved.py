"""A record that someone saved from a release still passes. Each file in `saved/` never changes."""

from pathlib import Path

import pytest

from tests.verify.test_verify import outcome

SAVED = sorted(Path(__file__).with_name("saved").iterdir())


@pytest.mark.parametrize("record", SAVED, ids=lambda path: path.stem)
def test_a_record_that_a_release_wrote_passes(record):
    assert outcome(record) is None
