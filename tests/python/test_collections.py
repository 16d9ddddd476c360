"""Data sets: the package beside the command, and its example."""
import json
import subprocess
import sys
from pathlib import Path

import numpy
import pandas
import pytest
from test_package import EASY, MARKED, MULTIPLE, SEEDED, SOLVED, answers, as_array, command

import nonet

PUZZLES = command("generate", "-n", "9000", "--seed", "27").split()
SOLUTIONS = nonet.solve_many(PUZZLES)[0]
KILLER = {"size": 4, "box": [2, 2], "puzzle": "12.." ".4.." "2..." "...1",
          "rules": [{"type": "cage", "cells": ["r1c3", "r2c3"], "sum": 4}]}
KILLER_SOLVED = "1234" "3412" "2143" "4321"


def shuffled(lines, copies=2):
    return command("shuffle", "-n", str(copies), "--seed", "5", text="\n".join(lines)).split()


def test_shuffle_many_equals_the_command_and_moves_solutions_alike():
    expected = shuffled(PUZZLES), shuffled(SOLUTIONS)
    assert nonet.shuffle_many(PUZZLES, 2, seed=5, solutions=SOLUTIONS) == expected
    arrays = nonet.shuffle_many(as_array(PUZZLES).reshape(-1, 9, 9), 2, seed=5,
                                solutions=as_array(SOLUTIONS))
    assert [array.shape for array in arrays] == [(18000, 9, 9), (18000, 81)]
    for array, lines in zip(arrays, expected):
        assert (array.reshape(-1, 81) == as_array(lines)).all()

    column = pandas.Series([EASY, MARKED], index=["a", "b"])
    made, moved = nonet.shuffle_many(column, 2, seed=5, solutions=[SOLVED, None])
    assert list(made.index) == list("aabb") and list(made) == shuffled([EASY, MARKED])
    assert moved == [*shuffled([SOLVED]), None, None]
    results = [nonet.solve(EASY), nonet.solve("55" + "." * 79)]
    assert nonet.shuffle_many(column, 2, seed=5, solutions=results)[1] == moved


def test_dedupe_equals_the_command(tmp_path):
    siblings = [one.puzzle for one in nonet.minimize_many(SOLUTIONS[:20])]
    mixed = [*PUZZLES[10:2000], *shuffled([*PUZZLES[5:1500:7], *siblings], 1), PUZZLES[0]]
    tests = PUZZLES[:10]
    (tmp_path / "test.txt").write_text("\n".join(tests))
    sizes = set()
    for options in ({}, {"solutions": True}, {"exact": True}):
        flags = ["--against", tmp_path / "test.txt", *(f"--{name}" for name in options)]
        kept = nonet.dedupe(mixed, against=tests, threads=3, **options)
        assert [mixed[i] for i in kept] == command("dedupe", *flags, text="\n".join(mixed)).split()
        assert nonet.dedupe(as_array(mixed), as_array(tests), **options) == kept
        sizes.add(len(kept))
    # The siblings of test puzzles go, and those of training puzzles stay.
    assert sizes == {1990 + 20, 1990 + 10, len(mixed) - 1}


def test_verify_many_equals_single_calls_whatever_the_replies_hold():
    replies = [f"né\0\n<answer>{SOLVED}</answer>", None, pandas.NA, "", EASY, SOLVED[::-1],
               as_array([SOLVED])[0], SOLVED.encode(), f"\ud800 {SOLVED}", 7, {"answer": SOLVED}]
    marks = nonet.verify_many([EASY] * len(replies) * 60, replies * 60)
    assert marks == [nonet.verify(EASY, reply) for reply in replies] * 60
    assert [i for i in range(len(replies)) if marks[i].status == "right"] == [0, 6, 7, 8, 10]
    for strings in (replies[:1] * 2, [SOLVED, SOLVED]):
        table = pandas.DataFrame(nonet.verify_many(as_array([EASY, MULTIPLE]), strings))
        assert table.status.tolist() == ["right"] * 2 and table.cells_right[0] == 51
    assert nonet.verify_many(["12"], [SOLVED], errors="mark")[0].status == "invalid"


@pytest.mark.parametrize("call, message", [
    (lambda: nonet.verify_many([EASY], []), "1 puzzles and 0 replies"),
    (lambda: nonet.verify_many([EASY, "12"], [None, None]), "puzzle 1: "),
    (lambda: nonet.dedupe([*PUZZLES, "12"]), "puzzle 9000: "),
    (lambda: nonet.dedupe([EASY], against=["12"]), "against: puzzle 0: "),
    (lambda: nonet.shuffle_many([EASY], solutions=["12"]), "solutions: puzzle 0: "),
    (lambda: nonet.shuffle_many([EASY], solutions=[]), "1 puzzles and 0 solutions"),
    (lambda: nonet.shuffle_many(numpy.full((2, 81), 10)), "puzzle 0: a value is not 0 to 9"),
    (lambda: nonet.shuffle_many([EASY, KILLER]), "puzzle 1: .*classic"),
    (lambda: nonet.solve_many(numpy.full((1, 81), 1.5)), "puzzle 0: a value"),
    (lambda: nonet.solve_many(numpy.full((1, 16), 5)), "puzzle 0: "),
    (lambda: nonet.hint(EASY, [[10]] * 81), "position: 10"),
])
def test_a_fault_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_traces_and_fields(tmp_path):
    assert nonet.explain_many(SEEDED, compact=True) == answers("explain", "--compact", *SEEDED)
    assert "r1c6=8" in str(nonet.explain(EASY, compact=True))
    assert nonet.check_many([EASY, MULTIPLE], 9) == answers("check", "--limit=9", EASY, MULTIPLE)
    path = tmp_path / "table.csv"
    path.write_text(f'id,status,size,puzzle,id\n"A,1",invalid,small,{EASY},x\n')
    record, = nonet.read(str(path), keep=True)
    assert record == {"id": "A,1", "status": "invalid", "input_size": "small", "id_2": "x",
                      "puzzle": EASY}
    assert nonet.solve(record).solution == SOLVED and nonet.read(path) == [{"puzzle": EASY}]


def test_a_step_or_marks_are_a_position():
    step = [one for one in nonet.explain(SEEDED[3]).steps if one.eliminations][-1]
    lists = [list(map(int, marks)) or int(digit)
             for marks, digit in zip(step.candidates, step.grid)]
    for position in (step, lists):
        first = nonet.hint(SEEDED[3], position).steps[0]
        assert (first.grid, first.candidates) == (step.grid, step.candidates)
    for marks in (["", "", "4"] + [""] * 78, [[], [], {4}] + [[]] * 78):
        first = nonet.hint(EASY, marks).steps[0]
        assert (first.grid, first.candidates[2]) == (EASY, "4")


def test_gaps_in_a_table_of_cells_are_empty():
    cells = as_array([EASY])
    for table in (numpy.where(cells, cells, numpy.nan),
                  pandas.DataFrame(cells).astype("Int64").replace(0, pandas.NA)):
        assert (nonet.solve_many(table)[0] == as_array([SOLVED])).all()


def test_other_sizes_and_rules():
    solved = nonet.solve(KILLER)
    assert (solved.solution, solved.size, solved.rules[0].sum) == (KILLER_SOLVED, 4, 4)
    assert nonet.solve(json.dumps(KILLER)).rules[0].sum == 4
    assert "".join(nonet.candidates(KILLER).candidates) == KILLER_SOLVED
    assert solved._repr_html_().count("<text") >= 16 and "[1]" in str(solved)
    assert nonet.solve_many([KILLER, EASY])[0] == [KILLER_SOLVED, SOLVED]
    assert nonet.dedupe([KILLER, solved, {**KILLER, "rules": []}]) == [0, 2]
    marks = nonet.verify_many([KILLER] * 2, [f"<answer>{KILLER_SOLVED}</answer>", None])
    assert [(mark.status, mark.cells_right) for mark in marks] == [("right", 11), ("wrong", 0)]

    made = nonet.generate(n=4, size=6, variant=["killer"], seed=1)
    assert made == command("generate", *"-n 4 --size 6 --variant killer --seed 1".split()
                           ).splitlines()
    assert nonet.generate(n=4, size=6, variant=iter(["killer"]), seed=1) == made
    assert nonet.solve_many(made)[1] == [nonet.Status.UNIQUE] * 4
    large, = nonet.generate(size=12, seed=1)
    array = numpy.array([[".123456789ABC".index(cell) for cell in large[:144]]]).reshape(1, 12, 12)
    solutions, statuses = nonet.solve_many(array)
    assert statuses.tolist() == [0] and (numpy.sort(solutions) == numpy.arange(1, 13)).all()
    assert (solutions[array > 0] == array[array > 0]).all()


def test_the_example_leaks_nothing(tmp_path):
    siblings = [one.puzzle for one in nonet.minimize_many(shuffled(SOLUTIONS[:4], 1))]
    lines = [*PUZZLES[:36], *siblings, *shuffled(PUZZLES[:3]), MULTIPLE]
    (tmp_path / "all.txt").write_text("\n".join(lines))
    example = Path(__file__).parents[2] / "examples/dataset.py"
    said = subprocess.run([sys.executable, example, tmp_path, tmp_path / "all.txt"], check=True,
                          capture_output=True, text=True).stdout
    assert said.startswith("47 puzzles: 28 to train on, 8 to test\n2 of 8 solved")
    train, test = ([json.loads(line) for line in (tmp_path / name).read_text().splitlines()]
                   for name in ("train.jsonl", "test.jsonl"))
    forms = [{nonet.canon(row["solution"]).canonical for row in rows} for rows in (train, test)]
    assert len(train) == 4 * 28 and not forms[0] & forms[1]
    for row in train + test:
        assert nonet.verify(row["puzzle"], row["solution"]).status == "right" and row["trace"]
