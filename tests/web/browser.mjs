// Headless Chromium, driven through its DevTools pipe, and a server on localhost for it to visit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const QUIET = ["--disable-quic", "--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** Serves a folder, and gives the server and its address. `host` may send the files of an extension in its own way. */
export async function serve(folder, host = {}) {
  const server = http.createServer((request, response) => {
    const file = path.join(folder, new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html"));
    fs.readFile(file, (error, bytes) => {
      if (!error && host[path.extname(file)]) return host[path.extname(file)](response, bytes);
      response.writeHead(error ? 404 : 200, { "Content-Type": TYPES[path.extname(file)] ?? "text/plain" }).end(bytes);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, address: `http://127.0.0.1:${server.address().port}` };
}

export class Browser {
  /** What the page has thrown or written to the console. */
  complaints = [];
  #answers = new Map();
  #session;

  static async open(flags) {
    const browser = new Browser(flags);
    const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
    browser.#session = (await browser.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
    for (const domain of ["Page", "Runtime", "Log"]) await browser.send(`${domain}.enable`);
    await browser.send("Emulation.setFocusEmulationEnabled", { enabled: true });
    return browser;
  }

  constructor(flags) {
    this.profile = fs.mkdtempSync(path.join(os.tmpdir(), "tallgrass-"));
    const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
    const all = ["--headless", "--remote-debugging-pipe", `--user-data-dir=${this.profile}`, ...QUIET, ...asRoot, ...flags];
    this.process = spawn(process.env.CHROMIUM ?? "chromium", all, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
    let unread = "";
    this.process.stdio[4].setEncoding("utf8").on("data", (text) => {
      const messages = (unread + text).split("\0");
      unread = messages.pop();
      messages.forEach((message) => this.#receive(JSON.parse(message)));
    });
  }

  #receive({ id, result, error, method, params }) {
    this.#answers.get(id)?.(result, error);
    if (method === "Runtime.exceptionThrown") this.complaints.push(params.exceptionDetails.exception?.description);
    if (method === "Runtime.consoleAPICalled") this.complaints.push(params.args.map((part) => part.value).join(" "));
    // WebGPU and WebGL report misuse here.
    const isMisuse = method === "Log.entryAdded" && /invalid|error/i.test(params.entry.text);
    if (isMisuse) this.complaints.push(params.entry.text);
  }

  send(method, params = {}) {
    const id = this.#answers.size + 1;
    this.process.stdio[3].write(JSON.stringify({ id, method, params, sessionId: this.#session }) + "\0");
    return new Promise((resolve, reject) => {
      this.#answers.set(id, (result, error) => (error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result)));
    });
  }

  /** Calls a function in the page. */
  async run(action, ...values) {
    const expression = `(${action})(...${JSON.stringify(values)})`;
    const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
    if (exceptionDetails) throw new Error([exceptionDetails.exception?.description ?? exceptionDetails.text, ...this.complaints].join("\n"));
    return result.value;
  }

  /** Waits until a function in the page gives something, and gives that. */
  async until(action, ...values) {
    for (let tries = 0; tries < 1200; tries++) {
      const value = await this.run(action, ...values).catch(() => undefined);
      if (value) return value;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`this never came true: ${action}\n${this.complaints.join("\n")}`);
  }

  async screenshot(file) {
    await this.run(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    const { data } = await this.send("Page.captureScreenshot");
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, data, "base64");
    return data;
  }

  async close() {
    this.send("Browser.close").catch(() => {});
    await once(this.process, "exit");
    fs.rmSync(this.profile, { recursive: true, force: true, maxRetries: 10 });
  }
}
