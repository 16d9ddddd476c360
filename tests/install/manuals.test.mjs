// The installed man page and completions, against what the command itself accepts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nonet } from "../support/nonet.mjs";
import { install, must, terminal } from "../support/shell.mjs";

const share = join(install(), "share");
const bashFile = join(share, "bash-completion/completions/nonet");
const fishFile = join(share, "fish/vendor_completions.d/nonet.fish");

const listed = (args, pattern) =>
  [...nonet(args).stdout.matchAll(pattern)].map((found) => found[1]);
const commands = listed(["--help"], /^ {2}([a-z]+) {2,}\w/gm);
const optionsOf = (command) => listed([command, "--help"], /^ {2}(?:-., | {4})(--[a-z-]+)/gm);

const offers = {
  bash(words) {
    const script = `source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _nonet
      printf '%s\\n' "\${COMPREPLY[@]}"`;
    return must("bash", ["-c", script, bashFile, "nonet", ...words]).lines;
  },
  fish(words) {
    const script = `source ${fishFile}; complete -C 'nonet ${words.join(" ")}'`;
    return must("fish", ["--no-config", "-c", script]).lines.map((line) => line.split("\t")[0]);
  },
};

for (const [shell, offered] of Object.entries(offers)) {
  test(`${shell} offers every command, option and choice`, () => {
    assert.ok(commands.includes("solve") && commands.includes("web"));
    const all = offered([""]);
    for (const command of commands) {
      assert.ok(all.includes(command), command);
      assert.deepEqual(offered([command, "--"]).sort(), optionsOf(command).sort());
    }
    assert.deepEqual(offered(["print", "--paper", ""]).sort(), ["6x9", "a4", "a5", "letter"]);
    assert.deepEqual(offered(["generate", "--difficulty", "ex"]), ["expert", "extreme"]);
  });
}

const interactive = {
  bash: [["bash", "--norc"], `source ${bashFile}`],
  fish: [["fish", "--no-config"], `set fish_autosuggestion_enabled 0; source ${fishFile}`],
  zsh: [["zsh", "-f"], `fpath+=${share}/zsh/site-functions; autoload compinit; compinit -uD`],
};

for (const [shell, [program, setup]] of Object.entries(interactive)) {
  test(`${shell} completes at its prompt`, async (context) => {
    const screen = terminal(context, program);
    screen.type(`${setup}; touch weekly.txt; expr 6 '*' 7007\n`);
    await screen.shows(/^42042/m);
    for (const [typed, completed] of [
      ["nonet wat", /nonet watch/],
      ["--meth", /--method/],
      ["pro", /--method[= ]propagate/],
      ["--format=js", /--format=json/],
      ["wee", /json weekly.txt/],
    ]) {
      screen.type(`${typed}\t`);
      await screen.shows(completed);
    }
  });
}

test("zsh and the man page list every option under its command", () => {
  const zsh = readFileSync(join(share, "zsh/site-functions/_nonet"), "utf8");
  const man = readFileSync(join(share, "man/man1/nonet.1"), "utf8").replaceAll("\\-", "-");
  const part = (text, start, end) => text.split(start)[1].split(end)[0];
  for (const command of commands) {
    for (const option of optionsOf(command).filter((name) => name !== "--help")) {
      assert.match(part(zsh, `\n(${command})\n`, ";;"), new RegExp(`'${option}[=[]`));
      assert.ok(part(man, `.SS nonet ${command} `, ".SS").includes(`\\fB${option}\\fR`), option);
    }
  }
});
