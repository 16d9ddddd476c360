"""Holds the package to the command. NONET_BUILD names the build folder."""
import json
import os
import pickle
import signal
import subprocess
import threading
import time
from pathlib import Path

import numpy
import pandas
import pytest
from PIL import Image

import nonet
from nonet._cores import cores

PROGRAM = Path(os.environ["NONET_BUILD"], "nonet").resolve()
EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
EMPTY, CLASHING, MULTIPLE = "." * 81, "55" + "." * 79, "." * 18 + EASY[18:]


def command(*words, text=""):
    return subprocess.run([PROGRAM, *words], input=text, capture_output=True, text=True).stdout


def answers(*words):
    return [json.loads(line) for line in command(*words, "--format", "json").splitlines()]


def marks_of(grid, struck):
    """A line of 729 pencil marks, less some (cell, digit)."""
    return "".join(digit if grid[cell] in (".", digit) and (cell, digit) not in struck else "."
                   for cell in range(81) for digit in "123456789")


def as_array(lines):
    return numpy.array([[int(cell) for cell in line.replace(".", "0")] for line in lines], "uint8")


SEEDED = command("generate", "-n", "3", "-d", "easy,hard,extreme", "--seed", "16").split()
SOLVED = command("solve", EASY).strip()
# Only its marks make this one proper.
MARKED = marks_of(MULTIPLE, {(cell, digit) for cell in range(18) for digit in "123456789"
                             if digit not in (SOLVED[cell], SOLVED[cell + 18])})
PUZZLES = [*SEEDED, CLASHING, MULTIPLE, MARKED]


@pytest.mark.parametrize("name", "solve count check rate hint explain steps canon describe "
                         "minimize".split())
def test_answers_equal_the_commands(name):
    assert [getattr(nonet, name)(puzzle) for puzzle in PUZZLES] == answers(name, *PUZZLES)


def test_options_equal_the_commands():
    hard = SEEDED[-1]
    assert [nonet.explain(hard, teach=False)] == answers("explain", "--no-teach", hard)
    assert [nonet.count(EMPTY, 7)] == answers("count", "--limit", "7", EMPTY)
    assert nonet.solutions(MULTIPLE, 9) == command("solve", "-a", "--limit", "9", MULTIPLE).split()
    assert [nonet.steps(EASY, techniques=["naked-pair"])] == answers(
        "steps", "--technique", "naked-pair", EASY)
    for puzzle in (EASY, MARKED):
        assert nonet.shuffle(puzzle, 3, seed=2) == answers("shuffle", "-n3", "--seed", "2", puzzle)
        assert nonet.read(puzzle) == answers("convert", puzzle)
    for worked in (marks_of(EASY, {(2, "1"), (2, "2")}), f":0000:x:53+4{EASY[3:]}:214::"):
        assert [nonet.rate(worked)] == answers("rate", worked)
    for proposed in (SOLVED, SOLVED[1:], SOLVED[::-1]):
        said = command("verify", "-f", "json", text=f"puzzle,solution\n{EASY},{proposed}\n")
        assert nonet.verify(EASY, proposed) == {**json.loads(said), "field": None}
    for position in ("531" + EASY[3:], "..4" + EMPTY[3:], marks_of(EASY, {(2, "4")})):
        assert [nonet.hint(EASY, position)] == answers("hint", "--position", position, EASY)
    assert "x-wing" in [technique.id for technique in nonet.techniques()]


@pytest.mark.parametrize("options, words", [
    (dict(difficulty="hard"), "-d hard"),
    (dict(difficulty=["easy", "medium"], start=4), "-d easy,medium --start 4"),
    (dict(rating=(2.6, 3.0), symmetry="mirror", recipe=2),
     "--rating 2.6-3.0 --symmetry mirror --recipe 2"),
    (dict(givens=(24, 25), minimal=True), "--givens 24-25 --minimal"),
    (dict(rating=(2.6 + 0.2, float("inf")), minimal=1), "--rating 2.8- --minimal"),
    (dict(technique="pointing"), "--technique pointing"),
])
def test_generate_equals_the_command(options, words):
    made = nonet.generate(n=10, seed=1, **options)
    assert len(made) >= 10
    assert made == command("generate", "-n", "10", "--seed", "1", *words.split()).split()


def test_options_as_people_write_them():
    def made(**options):
        return nonet.generate(2, seed=1, **options)

    assert made(difficulty="easy hard") == made(difficulty=["easy", "hard"])
    assert made(rating=(7, None)) == made(rating=(7, 99)) == made(rating="7-")
    assert nonet.shuffle(EASY, 0) == []


def test_a_puzzle_may_take_any_form(tmp_path):
    grid = as_array([EASY])[0]
    (tmp_path / "p.txt").write_text(command("convert", "-f", "grid", EASY), "utf-16")
    holes = [[int(cell) or None for cell in row] for row in grid.reshape(9, 9)]
    for form in (grid, grid.reshape(9, 9), list(grid), holes, EASY.encode(), tmp_path / "p.txt",
                 f"{EASY}\n", f"{EASY}\r\n", pandas.DataFrame(grid.reshape(9, 9)),
                 nonet.read(EASY)[0], [EASY[at:at + 9] for at in range(0, 81, 9)]):
        assert nonet.solve(form).solution == SOLVED
    assert nonet.verify(EASY, as_array([SOLVED]).reshape(9, 9)).status == "right"


@pytest.mark.parametrize("call, message", [
    (lambda: nonet.solve(EASY[1:]), "80 cells, not 81"),
    (lambda: nonet.solve(f"{EASY}\n{EASY}"), "one"),
    (lambda: nonet.solutions(EASY[1:]), "80 cells, not 81"),
    (lambda: nonet.hint(EASY, "hello"), "no puzzle"),
    (lambda: nonet.read(f"{EASY}\n{EASY}1\n"), "line 2: 82 cells"),
    (lambda: nonet.read("puzles.csv"), "no file of that name"),
    (lambda: nonet.count(EASY, -1), "limit"),
    (lambda: nonet.rate(EASY, timeout=0), "timeout"),
    (lambda: nonet.steps(EASY, techniques="y-thing"), "no technique"),
    (lambda: nonet.generate(difficulty="trivial"), "difficulty takes easy"),
    (lambda: nonet.solve_many([EASY, EASY[1:]]), "puzzle 1: .*80 cells"),
    (lambda: nonet.solve_many(numpy.full((2, 81), 256)), "puzzle 0: a value is not 0 to 9"),
    (lambda: nonet.solve_many(numpy.zeros((2, 80), "uint8")), "shape"),
    (lambda: nonet.scan(bytes(10000), 100, 100), "grid"),
])
def test_bad_input_raises_its_cause(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_batches_equal_single_calls():
    singles = [nonet.solve(puzzle) for puzzle in PUZZLES]
    solutions, statuses = nonet.solve_many(PUZZLES * 800)
    assert [status.name.lower() for status in statuses] == [one.status for one in singles] * 800
    assert solutions == [one.solution for one in singles] * 800
    assert nonet.count_many(PUZZLES, 50) == [nonet.count(puzzle, 50).count for puzzle in PUZZLES]
    for name in ("rate", "canon", "describe"):
        assert getattr(nonet, f"{name}_many")(PUZZLES) == list(map(getattr(nonet, name), PUZZLES))
    assert nonet.solve_many([]) == ([], [])


def test_arrays_and_columns_come_back_as_they_went_in():
    array = as_array([EASY, CLASHING] * 5000)
    for form in (array, array.reshape(-1, 9, 9), array.astype(int), numpy.asfortranarray(array)):
        solutions, statuses = nonet.solve_many(form, threads=3)
        assert solutions.shape == form.shape and statuses.tolist() == [0, 1] * 5000
        assert (solutions.reshape(-1, 81) == as_array([SOLVED, EMPTY] * 5000)).all()
    assert nonet.count_many(array[:2]).tolist() == [1, 0]
    assert nonet.rate_many(array[:1])[0].er == 1.2

    column = pandas.Series([EASY, None, "12"], index=["a", "b", "c"])
    solutions, statuses = nonet.solve_many(column, errors="mark")
    assert solutions.to_dict() == {"a": SOLVED, "b": None, "c": None}
    assert statuses.tolist() == [0, nonet.Status.INVALID, nonet.Status.INVALID]
    assert nonet.rate_many([EASY[1:]], errors="mark")[0]["error"].endswith("80 cells, not 81")


@pytest.mark.parametrize("gapped", [
    *([EASY, gap] for gap in (None, numpy.nan, pandas.NA, pandas.NaT, numpy.ma.masked)),
    *(pandas.Series([EASY, None], dtype=kind) for kind in (object, "string", "category")),
    pandas.Categorical([EASY, None]),
    numpy.ma.array([EASY, EASY], mask=[False, True]),
])
def test_a_gap_is_an_invalid_puzzle(gapped):
    solutions, statuses = nonet.solve_many(gapped, errors="mark")
    assert list(solutions) == [SOLVED, None] and list(statuses) == [0, nonet.Status.INVALID]
    assert [one.status for one in nonet.rate_many(gapped, errors="mark")] == ["unique", "invalid"]
    with pytest.raises(nonet.InputError, match="puzzle 1: no puzzle"):
        nonet.solve_many(gapped)


def test_a_masked_cell_is_empty():
    masked = numpy.ma.array(as_array([SOLVED, SOLVED]), mask=as_array([EASY, MULTIPLE]) == 0)
    assert nonet.solve_many(masked)[1].tolist() == [nonet.Status.UNIQUE, nonet.Status.MULTIPLE]
    assert [one.puzzle for one in nonet.canon_many(masked)] == [EASY, MULTIPLE]
    assert nonet.solve(masked[0]).puzzle == EASY
    assert nonet.solve([int(cell) or pandas.NA for cell in as_array([EASY])[0]]).puzzle == EASY


@pytest.mark.parametrize("groups, files, expected", [
    ("0::/", {"cpu.max": "max 100000"}, 64),
    ("0::/", {"cpu.max": "150000 100000"}, 2),
    ("0::/a/b", {"a/b/cpu.max": "800000 100000", "a/cpu.max": "300000 100000"}, 3),
    ("0::/not/mounted", {"cpu.max": "50000 100000"}, 1),
    ("5:cpuset:/b\n4:cpu,cpuacct:/a", {
        "cpu/a/cpu.cfs_quota_us": "400000", "cpu/a/cpu.cfs_period_us": "100000",
        "cpu/b/cpu.cfs_quota_us": "100000", "cpu/b/cpu.cfs_period_us": "100000",
        "cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 4),
])
def test_the_default_number_of_threads_keeps_to_a_quota(groups, files, expected, tmp_path,
                                                        monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64))
    assert cores(tmp_path / "bare") == 64
    under = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": groups, **under}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert cores(tmp_path) == expected


def test_a_timeout_ends_an_endless_call():
    assert nonet.count(EMPTY, 0, timeout=0.05).status == "timeout"
    for call in (lambda: nonet.solutions(EMPTY, 0, timeout=0.01),
                 lambda: nonet.count_many([EMPTY] * 9000, 0, timeout=0.01),
                 lambda: nonet.generate(rating=11.5, effort=10**12, timeout=0.01)):
        with pytest.raises(TimeoutError):
            call()
    with pytest.raises(RuntimeError, match="effort"):
        nonet.generate(rating=11.5, effort=5)


@pytest.mark.parametrize("endless", [lambda: nonet.count(EMPTY, 0),
                                     lambda: nonet.count_many([EMPTY] * 9000, 0)])
def test_ctrl_c_ends_an_endless_call_and_other_threads_run_meanwhile(endless):
    def interrupt():
        time.sleep(0.2)
        os.kill(os.getpid(), signal.SIGINT)

    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
    assert nonet.solve(EASY).solution == SOLVED


def test_scan_takes_images_arrays_and_bytes(tmp_path):
    path = tmp_path / "page.png"
    command("print", EASY, "--dpi", "70", "-o", str(path))
    image = Image.open(path).convert("RGB")
    found = nonet.scan(image)
    assert [found] == answers("scan", str(path)) and found.puzzle == EASY
    assert nonet.scan(numpy.rot90(numpy.asarray(image))).puzzle == EASY
    assert nonet.scan(image.convert("L").tobytes(), *image.size).puzzle == EASY
    assert nonet.scan(image, corners=found.corners).puzzle == EASY
    assert nonet.solve(found).solution == SOLVED


def test_scan_takes_files_as_a_viewer_shows_them(tmp_path):
    puzzles = command("generate", "-n", "4", "--seed", "1").split()
    path = tmp_path / "page.png"
    command("print", *puzzles, "--per-page", "4", "--dpi", "100", "-o", str(path))
    image = Image.open(path).convert("L")
    grids = nonet.scan_all(image)
    assert [grid.puzzle for grid in grids] == puzzles and grids == answers("scan", str(path))
    assert nonet.scan(image) == grids[0] and grids[0].grids == 4

    deep = numpy.asarray(image).astype(numpy.uint16) * 200 + 9000
    Image.fromarray(deep).save(tmp_path / "deep.png")
    for pixels in (deep, deep.astype(">u2"), Image.fromarray(deep),
                   Image.open(tmp_path / "deep.png")):
        assert nonet.scan(pixels).puzzle == puzzles[0]

    tags = Image.Exif()
    tags[0x0112] = 5
    image.transpose(Image.TRANSPOSE).save(tmp_path / "tagged.png", exif=tags)
    assert nonet.scan_all(Image.open(tmp_path / "tagged.png")) == grids

    path.write_bytes(path.read_bytes()[:-2000])
    with pytest.raises(nonet.InputError, match="cut short"):
        nonet.scan(Image.open(path))


def test_results_print_draw_and_travel():
    solved = nonet.solve(EASY)
    assert str(solved).splitlines()[1] == "|[5][3] 4 | 6 [7] 8 | 9  1  2 |"
    assert repr(solved).startswith("Solution(puzzle='53..7")
    assert solved._repr_html_().count("<text") == 81
    assert nonet.rate(MULTIPLE).er is None and not hasattr(solved, "er")
    bad, good = nonet.explain_many(["12", EASY], errors="mark")
    assert bad.error in str(bad) and good.error is None
    hint = pickle.loads(pickle.dumps(nonet.hint(EASY)))
    assert hint.steps[0].text in str(hint) and hint.steps[0].placements[0].digit > 0
