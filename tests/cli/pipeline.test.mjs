// Order, streaming and the terminal: what all the commands that share the pipeline have in common.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { kernels, nonet, sanitized, startNonet } from "../support/nonet.mjs";
import {
  asLines,
  easy,
  easySolved,
  hard,
  multiple,
  renamedCopies,
  unsolvable,
} from "../support/samples.mjs";
import { eventually, terminal } from "../support/shell.mjs";

test("line n answers record n, whatever the threads and the kernel", () => {
  const odd = [hard, multiple, unsolvable, easy.slice(1)];
  const answers = odd.map((puzzle) => nonet(["solve"], { input: `${easy}\n${puzzle}` }).lines[1]);
  const records = renamedCopies(12_000).map((record, i) => {
    return i % 101 ? record : { puzzle: odd[i % 4], solution: answers[i % 4] };
  });
  const input = asLines(records.map(({ puzzle }) => puzzle));
  const expected = asLines(records.map(({ solution }) => solution));
  const messages = new Set();
  for (const kernel of kernels()) {
    for (const threads of ["1", "2", "7"]) {
      const result = nonet(["solve", "-j", threads], { input, env: { NONET_KERNEL: kernel } });
      assert.ok(result.stdout === expected, `${kernel} on ${threads} threads`);
      messages.add(result.stderr);
    }
  }
  assert.equal(messages.size, 1);
});

test("a puzzle that arrives alone is answered while the pipe stays open", async () => {
  const { child, seen, ended } = startNonet(["solve"]);
  for (const sent of [1, 2, 3]) {
    child.stdin.write(`${easy}\n`);
    await eventually(
      () => seen.stdout === `${easySolved}\n`.repeat(sent),
      () => `no answer to puzzle ${sent}`,
    );
  }
  child.stdin.end();
  assert.equal((await ended).status, 0);
});

test("memory does not grow with the input", { skip: sanitized() }, async () => {
  const { child, ended } = startNonet(["solve", "-j2"], { stdio: ["pipe", "ignore", "pipe"] });
  const piece = asLines(Array(10_000).fill(easy));
  for (let sent = 0; sent < 150; sent++) {
    if (!child.stdin.write(piece)) await once(child.stdin, "drain");
  }
  const [, peak] = readFileSync(`/proc/${child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+) kB/);
  child.stdin.end();
  assert.equal((await ended).status, 0);
  assert.ok(peak < 32 * 1024, `${peak} kB for 123 MB of puzzles`);
});

const onTerminal = (context, command, env) =>
  terminal(context, ["bash", "-c", `${command}; echo "status $?"; exec cat`], env);

test("a terminal gets a ruled grid in colour, unless NO_COLOR is set", async (context) => {
  const coloured = onTerminal(context, `nonet solve ${easy}`, { NO_COLOR: "" });
  await coloured.shows(/\| 5 3 4 \| 6 7 8 \|[\s\S]*status 0/);
  assert.notEqual(coloured.screen("-e"), coloured.screen());

  const plain = onTerminal(context, `nonet solve ${easy}`, { NO_COLOR: "1" });
  await plain.shows(/\[5\]\[3\] 4 [\s\S]*status 0/);
  assert.equal(plain.screen("-e"), plain.screen());
});

test("a long run shows progress on a terminal, and wipes it at Ctrl-C", async (context) => {
  const screen = onTerminal(context, `trap : INT; yes ${hard} | nonet solve >/dev/null`);
  await screen.shows(/nonet: (\d+ done|working), \d+ s/);
  screen.press("C-c");
  await screen.shows(/status 130/);
  assert.doesNotMatch(screen.screen(), /nonet: /);
});
