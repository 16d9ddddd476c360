// The module's calls for collections, against the commands of the same names.
import assert from "node:assert/strict";
import { test } from "node:test";
import { clashing, easy, easySolved, twoWays } from "../support/samples.mjs";
import { library, printed, puzzleOf, wasmNamed } from "./library.mjs";

test("answers are the command's", () => {
  for (const line of [easy, easySolved, twoWays, clashing]) {
    for (const name of ["canon", "minimize", "describe", "check"]) {
      assert.deepEqual(library[name](puzzleOf(line)), printed([name, line]), `${name} ${line}`);
    }
    assert.deepEqual(
      library.shuffle(puzzleOf(line), { seed: 5, number: 1, copy: 2 }),
      printed(["shuffle", "--seed", "5", "-n", "3", easy, line]),
    );
  }
  for (const proposed of [easySolved, easySolved.slice(1), easy]) {
    const input = `puzzle,prediction\n${easy},${proposed}\n`;
    assert.deepEqual(library.verify(puzzleOf(easy), proposed), printed(["verify"], input));
  }
  assert.equal(library.verify(puzzleOf(easy), `${easySolved}\0`).flaw, "length");
});

test("the page's module leaves them out", () => {
  const names = WebAssembly.Module.exports(wasmNamed("page")).map(({ name }) => name);
  assert.deepEqual([names.includes("solve"), names.includes("canon")], [true, false]);
});
