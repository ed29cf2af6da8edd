import re
from pathlib import Path


def test_the_library_example_in_the_manual_runs():
    page = (Path(__file__).parents[2] / "docs/problem.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert names["result"].status == "optimal"
