// Runs every command that the README, the manual and --help show, in a new copy of the checkout.
//
// The `sh` and `console` blocks of a page run in order, in one shell. A command may end with status
// 1, as for an improper puzzle. In a `console` block, the lines after a "$ " line must be what it
// prints, and "..." stands for whatever is left out.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { build, nonet, root, run, scratch } from "../support/nonet.mjs";
import { asLines, easy, easySolved } from "../support/samples.mjs";
import { codeBlocks, copyOfCheckout, unoptimised } from "../support/shell.mjs";

const cwd = copyOfCheckout();
const env = {
  ...unoptimised,
  PATH: `${build}:${process.env.PATH}`,
  HOME: scratch(),
  BROWSER: "true",
  CMAKE_BUILD_PARALLEL_LEVEL: `${cpus().length}`,
};

// A reader tells pictures apart by their content, so a PNG serves under either name.
nonet(["print", easy, "--dpi", "70", "-o", "photo.png"], { cwd });
const picture = readFileSync(join(cwd, "photo.png"));

/** The files that a reader of the docs is taken to have. */
const files = {
  "photo.jpg": picture,
  "screenshot.png": picture,
  "puzzle.txt": asLines([easy]),
  "so-far.txt": asLines([easySolved.slice(0, 3) + easy.slice(3)]),
  "puzzles.txt": nonet(["generate", "-n", "20", "--difficulty", "medium", "--seed", "1"]).stdout,
};

// The test suite cannot run itself again, so only its arguments are checked.
writeFileSync(join(cwd, "scripts/test"), `#!/bin/sh\nexec '${root}/scripts/test' "$@" --help\n`);

/** Only `nonet` may end with status 1, and any command may lose the reader of its pipe. */
const watchful = `set -Eo pipefail
exec 3>&2
sudo() { echo 'a test must not change the system' >&3; exit 2; }
check() {
    for status in "$@"; do
        case $status:$BASH_COMMAND in
        0:* | 141:* | 1:*nonet\\ * | 1:scripts/run*) ;;
        *) echo "status $status: $BASH_COMMAND" >&3; exit 2 ;;
        esac
    done
}
trap 'check "\${PIPESTATUS[@]}"' ERR
`;

/** The commands of a console block, each with the text that it is shown to print. */
function exchangesOf(code) {
  return code
    .split(/^\$ /m)
    .slice(1)
    .map((exchange) => {
      const [, command, shown] = exchange.match(/^((?:.*[\\|]\n)*.*\n)([\s\S]*)$/);
      return { command, shown };
    });
}

function assertPrinted(printed, { command, shown }) {
  const squeezed = (text) => text.trim().replace(/\s+/g, " ");
  const literal = (text) => squeezed(text).replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const pattern = shown.split(/(?<=^|\s)\.\.\.(?=\s|$)/).map(literal);
  const matches = new RegExp(`^${pattern.join(".*")}$`).test(squeezed(printed));
  assert.ok(matches, `$ ${command}is shown as:\n${shown}\nbut prints:\n${printed}`);
}

function assertRuns(blocks) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const exchanges = [];
  const steps = blocks.flatMap(({ language, code }) => {
    if (language !== "console") return [`{\n${code}} >/dev/null\n`];
    return exchangesOf(code).map((exchange) => {
      exchanges.push(exchange);
      // A message that is shown is an expected failure.
      const excuse = /^nonet: /m.test(exchange.shown) ? " || true" : "";
      return `{\n${exchange.command}} 2>&1${excuse}\nprintf '\\0'\n`;
    });
  });
  const script = `${watchful}${steps.join("")}exit 0`;
  const { status, stdout, stderr } = run("bash", ["-c", script], { cwd, env, timeout: 550_000 });
  assert.equal(status, 0, stderr);
  const printed = stdout.split("\0");
  for (const [i, exchange] of exchanges.entries()) assertPrinted(printed[i], exchange);
}

test("a failing command and a wrong output are noticed", () => {
  for (const [language, code] of [
    ["sh", "nonet solve --no-such-option puzzle.txt | cat\ntrue\n"],
    ["sh", "nonet solve puzzle.txt | cmp - puzzle.txt\n"],
    ["console", "$ nonet count puzzle.txt\n2\n"],
  ]) {
    assert.throws(() => assertRuns([{ language, code }]), assert.AssertionError);
  }
});

const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
for (const page of ["README.md", ...pages.map((name) => `docs/${name}`)]) {
  test(page, () => {
    const blocks = codeBlocks(page);
    const runs = ({ language }) => /^(sh|bash|console)$/.test(language);
    for (const { code } of blocks.filter((block) => !runs(block))) {
      assert.doesNotMatch(code, /^(\$ |nonet [a-z]+ |scripts\/)/, "mark it as sh or console");
    }
    assertRuns(blocks.filter(runs));
  });
}

test("the examples in --help", () => {
  const commands = nonet(["--help"]).stdout.match(/(?<=^ {2})[a-z]+(?= {2,}\w)/gm);
  for (const args of [[], ...commands.map((command) => [command])]) {
    const [, code] = nonet([...args, "--help"]).stdout.match(/^Examples:\n((?: .*\n)+)/m);
    assertRuns([{ language: "sh", code }]);
  }
});
