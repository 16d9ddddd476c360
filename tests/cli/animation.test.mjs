// `nonet watch` on a real terminal.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { program, scratch } from "../support/nonet.mjs";
import { easy, hard } from "../support/samples.mjs";
import { terminal } from "../support/shell.mjs";

// Unlike an interactive shell, this one outlives Ctrl-C without repairing the terminal.
function start(context, command) {
  const script = `trap : INT; before=$(stty -g); ${command}; status=$?
    [ "$(stty -g)" = "$before" ] && echo "sound, status $status"; exec cat`;
  return terminal(context, ["bash", "-c", script], { NO_COLOR: "" });
}

async function endsSoundly(screen, status) {
  await screen.shows(new RegExp(`sound, status ${status}\\b`));
  assert.equal(screen.state("#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}"), "0 1 0");
}

test("pauses, steps, changes speed and quits", async (context) => {
  const screen = start(context, `nonet watch --speed 0.1 ${easy}`);
  await screen.shows(/Ready to begin/);
  screen.press(".", "Right");
  await screen.shows(/paused[\s\S]*1 cannot go in r7c1: r3c1 holds it in column 1.*\n.*reject 1 /);
  assert.match(screen.screen(), /!1![\s\S]*\[1\]/);
  assert.match(screen.screen("-e"), /\[42m\[1\]/);

  screen.press("+", "+", "+", "+", "+", "+", "Down");
  await screen.shows(/ 20 events a second +paused/);
  await sleep(300);
  assert.match(screen.screen(), /place 1 +reject 1 +remove 0/);
  screen.press("Space");
  await screen.shows(/reject \d\d/);
  screen.press("q");
  await endsSoundly(screen, 0);
  assert.match(screen.screen(), /# stopped, place \d+/);
});

test("at full speed it ends with the known counts", async (context) => {
  const screen = start(context, `nonet watch --speed max ${hard}`);
  await endsSoundly(screen, 0);
  assert.match(screen.screen(), /# solved, place 1897907, reject 15183012, remove 1897847/);
});

test("takes keys while puzzles come through a pipe, and shows candidates", async (context) => {
  const command = `printf '%s\\n' ${hard} ${easy} | NO_COLOR=1 nonet watch -m propagate -s 0.1`;
  const screen = start(context, command);
  await screen.shows(/ 8 +\.1246 +\.24569 /);
  screen.press(".");
  await screen.shows(/depth 1 +r8c7=3/);
  assert.doesNotMatch(screen.screen("-e"), /\[[34][0-7]m/);
  screen.press("n");
  await screen.shows(/ 5 +3 +\.124 /);
  screen.press("n");
  await endsSoundly(screen, 0);
});

test("follows the size of the window, and is sound after Ctrl-C", async (context) => {
  const screen = start(context, `nonet watch --method propagate --speed 0.1 ${hard}`);
  await screen.shows(/\.1246/);
  screen.resize(40, 18);
  await screen.shows(/ 8 {2}\. {2}\. [\s\S]*q quit/);
  screen.resize(3, 2);
  screen.resize(40, 8);
  await screen.shows(/too small/);
  screen.resize(100, 40);
  await screen.shows(/\.1246/);
  screen.press("C-c");
  await endsSoundly(screen, 130);
});

for (const type of ["dumb", "no-such-terminal"]) {
  test(`says that TERM=${type} cannot animate`, async (context) => {
    const screen = start(context, `TERM=${type} nonet watch ${easy}`);
    await screen.shows(/cannot show the animation/);
    await endsSoundly(screen, 2);
  });
}

test("without its companion it says what to install", async (context) => {
  const alone = join(scratch(), "nonet");
  copyFileSync(program, alone);
  const screen = start(context, `${alone} watch ${easy}`);
  await screen.shows(/install libncurses-dev/);
  await endsSoundly(screen, 2);
});

test("draws a killer's cages, and names the one that rejects a digit", async (context) => {
  const killer = "4x4 cages=aabb/cdbe/cdfe/ggff:7/7/5/5/5/8/3";
  const screen = start(context, `echo '${killer}' | nonet watch --speed 0.1`);
  await screen.shows(/7.{6,8}7/);
  screen.press(".");
  await screen.shows(/1 cannot go in r1c1: then the cage at r1c1 cannot add up to 7/);
  screen.press("q");
  await screen.shows(/# stopped, place 0, reject 1/);
});

test("keeps the rules of --variant", async (context) => {
  const screen = start(
    context,
    "nonet watch --variant diagonal --speed max '1............... box=2x2'",
  );
  await endsSoundly(screen, 1);
  assert.match(screen.screen(), /rules: 4x4.* diagonals/);
});
