// Safari's engine, as WebKitGTK, over WebDriver: as much of puppeteer's page as a Visit needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const START_MILLISECONDS = 60_000;
const KEYS = { Control: "\uE009", End: "\uE010", Home: "\uE011", ArrowRight: "\uE014" };

function miniBrowser() {
  const folders = readdirSync("/usr/lib").filter((name) => name.includes("-linux-"));
  const versions = ["webkit2gtk-4.1", "webkitgtk-6.0", "webkit2gtk-4.0"];
  const paths = folders.flatMap((at) => versions.map((v) => `/usr/lib/${at}/${v}/MiniBrowser`));
  return paths.find(existsSync);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** WebDriver tells of no console, so a Visit hears no complaints from this page. */
function pageOf(session) {
  const send = (command, body = {}) => request("POST", `${session}/${command}`, body);
  const act = (source, actions) => send("actions", { actions: [{ ...source, actions }] });
  const keys = (...actions) => act({ type: "key", id: "keyboard" }, actions);
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const stroke = (name) => [key("keyDown", name), key("keyUp", name)];
  const run = (expression, args) => send("execute/sync", { script: `return ${expression}`, args });
  return {
    on() {},
    setDefaultTimeout: (script) => send("timeouts", { script }),
    goto: (url) => send("url", { url }),
    reload: () => send("refresh"),
    evaluate: (code, ...values) =>
      run(typeof code === "string" ? code : `(${code})(...arguments)`, values),
    focus: (selector) => run("document.querySelector(arguments[0]).focus()", [selector]),
    screenshot: async () => Buffer.from(await request("GET", `${session}/screenshot`), "base64"),
    keyboard: {
      down: (name) => keys(key("keyDown", name)),
      up: (name) => keys(key("keyUp", name)),
      press: (name) => keys(...stroke(name)),
      type: (text) => keys(...[...text].flatMap(stroke)),
    },
    mouse: {
      click: (x, y) =>
        act({ type: "pointer", id: "mouse" }, [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
    },
  };
}

export async function launchWebKit() {
  const port = await freePort();
  const server = `http://127.0.0.1:${port}`;
  // A group of its own, so that the display, the driver and the browser end together.
  const driver = spawn(
    "xvfb-run",
    [
      "--auto-servernum",
      "--server-args=-screen 0 1280x900x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  await once(driver, "spawn");
  let session;
  return {
    async newPage() {
      const deadline = Date.now() + START_MILLISECONDS;
      while (!(await request("GET", `${server}/status`).catch(() => false))) {
        if (driver.exitCode !== null || Date.now() > deadline) {
          throw new Error("WebKitWebDriver did not start");
        }
        await sleep(100);
      }
      const options = { binary: miniBrowser(), args: ["--automation", "--geometry=1280x800"] };
      const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
      const { sessionId } = await request("POST", `${server}/session`, { capabilities });
      session = `${server}/session/${sessionId}`;
      return pageOf(session);
    },
    async close() {
      try {
        if (session) await request("DELETE", session);
      } finally {
        if (driver.exitCode === null) process.kill(-driver.pid);
      }
    },
  };
}
