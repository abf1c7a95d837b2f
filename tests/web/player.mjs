// Plays a game in a page. The page's clock stands still but for the ticks that are asked for, so a slow machine plays
// the same game as a fast one.

import assert from "node:assert/strict";
import fs from "node:fs";

/** Runs in the page, before its own script. */
function instrument() {
  let now = 1000;
  performance.now = () => now;
  const spy = (object, name, look) => {
    const real = object[name];
    object[name] = function (...values) {
      look(...values);
      return real.apply(this, values);
    };
  };
  window.seen = { loudest: 0 };
  spy(HTMLCanvasElement.prototype, "getContext", (kind) => (seen.context = kind));
  spy(WebGL2RenderingContext.prototype, "drawArraysInstanced", () => (seen.isDrawing = true));
  if (window.GPUQueue) spy(GPUQueue.prototype, "submit", () => (seen.isDrawing = true));
  spy(AudioBuffer.prototype, "copyToChannel", (samples) => (seen.loudest = Math.max(seen.loudest, ...samples)));
  // The game asks about the touch controls after the ticks of each frame, and runs at most six in one.
  let afterFrame;
  window.tick = async (count) => {
    tallgrass.spied ??= (spy(tallgrass, "touched", () => afterFrame?.()), true);
    for (; count > 0; count -= 5) {
      now += (Math.min(count, 5) * 1000) / 60 + 0.01;
      await new Promise((resolve, reject) => {
        afterFrame = resolve;
        const error = () => document.querySelector("#cover pre").textContent;
        setTimeout(() => error() && reject(new Error(error())), 2000);
      });
    }
    return document.body.dataset.state;
  };
  window.key = (type, code) => document.querySelector("canvas").dispatchEvent(new KeyboardEvent(type, { code, key: code }));
}

export class Player {
  constructor(browser) {
    this.browser = browser;
  }

  async visit(address) {
    this.script ??= await this.browser.send("Page.addScriptToEvaluateOnNewDocument", { source: `(${instrument})()` });
    await this.browser.run(() => (window.isOld = true));
    await this.browser.send("Page.navigate", { url: address });
  }

  /** Visits a game, waits until it draws, and runs its second tick. */
  async start(address) {
    await this.visit(address);
    await this.browser.until(() => !window.isOld && (seen.isDrawing || document.querySelector("#cover pre").textContent));
    assert.equal(await this.error(), "");
    return this.wait(1);
  }

  error = () => this.browser.run(() => document.querySelector("#cover pre").textContent);

  /** Gives the name of the state that is then on top. */
  wait = (ticks) => this.browser.run((ticks) => tick(ticks), ticks);

  /** Presses a real key. */
  async press(code, ticks = 30) {
    for (const type of ["keyDown", "keyUp"]) await this.browser.send("Input.dispatchKeyEvent", { type, code, key: code });
    return this.wait(ticks);
  }

  /** Puts a finger on the touch control of each action, or with none, lifts them all. */
  async hold(...actions) {
    const middle = (action, id) => {
      const { x, y, width, height } = document.querySelector(`[data-action=${action}]`).getBoundingClientRect();
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const touchPoints = await Promise.all(actions.map((action, id) => this.browser.run(middle, action, id)));
    await this.browser.send("Input.dispatchTouchEvent", { type: actions.length ? "touchStart" : "touchEnd", touchPoints });
    await this.browser.until((count) => document.querySelectorAll(".held").length === count, actions.length);
  }

  /** Presses the touch control of an action. */
  async touch(action, ticks = 30) {
    await this.hold(action);
    await this.wait(2);
    await this.hold();
    return this.wait(ticks);
  }

  /** The parts of a save in the page's storage, by name. */
  async save(key) {
    const text = Buffer.from((await this.browser.run((key) => localStorage.getItem(key), key)) ?? "", "base64").toString();
    return Object.fromEntries(text.split("\n").filter(Boolean).map((line) => line.split(/ (.*)/, 2)));
  }
}

/** The keys of a recording, to be played from just after `Player.start`. */
export class Recording {
  #now = 2;

  constructor(file) {
    const text = fs.readFileSync(file, "utf8");
    this.seed = text.match(/seed: (\d+)/)[1];
    const events = text.matchAll(/\((\d+), (Press|Release)\(Key\((\w+)\)\)\)/g);
    this.events = [...events].map(([, tick, kind, code]) => [Number(tick), kind === "Press" ? "keydown" : "keyup", code]);
  }

  /** Plays on until one of these states is on top, and gives it. */
  async playUntil(player, ...states) {
    const play = async (events, now, states) => {
      let played = 0;
      for (const [at, type, code] of events) {
        const state = at > now ? await tick(at - now) : undefined;
        now = at;
        if (states.includes(state)) return { played, now, state };
        key(type, code);
        played++;
      }
      throw new Error(`the recording never comes to ${states}`);
    };
    const { played, now, state } = await player.browser.run(play, this.events.slice(0, 1500), this.#now, states);
    this.events.splice(0, played);
    this.#now = now;
    return state;
  }
}
