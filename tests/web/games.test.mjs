// The games that `./dev web` has put in the folder $SITE, in a browser. Screenshots go beside that, in `site-shots`.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import zlib from "node:zlib";
import { Browser, serve } from "./browser.mjs";
import { Player, Recording } from "./player.mjs";

const SITE = process.env.SITE;
const SLOT = "tallgrass/meadowkin/slot-1.save";
const FLAGS = {
  webgl2: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  webgpu: ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-vulkan=swiftshader", "--use-angle=swiftshader", "--use-webgpu-adapter=swiftshader"],
};
const DESK = { width: 800, height: 450, deviceScaleFactor: 1, mobile: false };
const PHONE = { width: 390, height: 700, deviceScaleFactor: 2, mobile: true };
const SIDEWAYS = { width: 800, height: 360, deviceScaleFactor: 2, mobile: true };

function inBrowser(name, backend, display, play, host) {
  test(name, { timeout: 900_000 }, async (t) => {
    const { server, address } = await serve(SITE, host);
    t.after(() => (server.close(), server.closeAllConnections()));
    const browser = await Browser.open([...FLAGS[backend], `--force-device-scale-factor=${display.deviceScaleFactor}`]);
    t.after(() => browser.close());
    await browser.send("Emulation.setDeviceMetricsOverride", display);
    await browser.send("Emulation.setTouchEmulationEnabled", { enabled: display.mobile });
    const shoot = (picture) => browser.screenshot(`${SITE}-shots/${backend}-${picture}.png`);
    await play({ browser, player: new Player(browser), address, shoot });
  });
}

/** Runs in the page, and names the touch controls that are over the game or off the display. */
function misplaced() {
  const game = document.querySelector("canvas").getBoundingClientRect();
  const isMisplaced = ({ left, right, top, bottom }) =>
    (left < game.right && right > game.left && top < game.bottom && bottom > game.top) ||
    Math.min(left, top, innerWidth - right, innerHeight - bottom) < 0;
  const controls = [...document.querySelectorAll("[data-action]")];
  return controls.filter((control) => isMisplaced(control.getBoundingClientRect())).map((control) => control.dataset.action);
}

for (const backend of Object.keys(FLAGS)) {
  inBrowser(`monsters fights, saves and continues on ${backend}`, backend, DESK, async ({ browser, player, address, shoot }) => {
    const recording = new Recording(new URL("../../examples/monsters/playthrough.replay", import.meta.url));
    assert.equal(await player.start(`${address}/monsters/?seed=${recording.seed}`), "Title");
    assert.deepEqual(await browser.run(() => seen), { context: backend, isDrawing: true, loudest: 0 });
    await recording.playUntil(player, "BattleScreen");
    await player.wait(240);
    // A picture that is all one colour packs into far less.
    assert.ok((await shoot("battle")).length > 10_000);
    for (let presses = 0; (await player.wait(30)) !== "Overworld" || (await player.press("F5", 5)) !== "SaveScreen"; presses++) {
      assert.ok(presses < 300, "the battle never ends");
      // Cancel turns a page too, and starts no other talk.
      await player.press((await player.wait(1)) === "BattleScreen" ? "Enter" : "Escape", 1);
    }
    await browser.until(() => seen.loudest > 0.01);
    await player.press("Enter");
    const saved = await player.save(SLOT);
    assert.match(saved.game, /members:\[\(/);
    await browser.until(async (key) => (await tick(1)) && atob(localStorage.getItem(key)).includes("\nthumbnail "), SLOT);

    await player.start(`${address}/monsters/`);
    await player.wait(150);
    await shoot("title");
    assert.equal(await player.press("Enter"), "LoadScreen");
    await shoot("load");
    assert.equal(await player.press("Enter", 90), "Overworld");
    await shoot("continued");
    assert.equal(await player.press("F5"), "SaveScreen");
    await player.press("ArrowDown");
    await player.press("Enter");
    const again = await player.save(SLOT.replace("1", "2"));
    const place = (save) => save.map.match(/^\(map:".*?".*?cell:\(.*?\)/)[0];
    const party = (save) => save.game.match(/members:.*?storage:/)[0];
    assert.deepEqual([party(again), place(again)], [party(saved), place(saved)]);
    assert.deepEqual(browser.complaints, []);
  });
}

inBrowser("a phone plays by touch, and is told when its storage is full", "webgl2", PHONE, async ({ browser, player, address, shoot }) => {
  await player.start(`${address}/monsters/`);
  assert.ok(await browser.run(() => document.querySelector("canvas").width === innerWidth * devicePixelRatio));
  await player.wait(150);
  await player.touch("Confirm", 120);
  assert.deepEqual(await browser.run(misplaced), []);
  await shoot("portrait");
  await browser.send("Emulation.setDeviceMetricsOverride", SIDEWAYS);
  await browser.until(async () => (await tick(1)) && innerWidth > innerHeight && document.querySelector("canvas").height === innerHeight * devicePixelRatio);
  assert.deepEqual(await browser.run(misplaced), []);
  await shoot("landscape");
  for (let presses = 0; (await player.touch("Save", 5)) !== "SaveScreen"; presses++) {
    assert.ok(presses < 60, "the game's own action does nothing");
    await player.touch("Confirm");
  }
  await browser.run(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {}
    }
  });
  assert.equal(await player.touch("Confirm", 120), "MessageWindow");
  await shoot("phone");
  assert.deepEqual(await player.save(SLOT), {});
  assert.match(browser.complaints.join(), /cannot save: .*Quota/);
});

for (const [game, display] of [["quest", DESK], ["wilds", SIDEWAYS]]) {
  inBrowser(`${game} starts`, "webgl2", display, async ({ browser, player, address, shoot }) => {
    const first = await player.start(`${address}/${game}/`);
    await player.wait(150);
    assert.notEqual(await (display.mobile ? player.touch("Confirm", 180) : player.press("Enter", 180)), first);
    await shoot(game);
    assert.deepEqual(await browser.run(misplaced), []);
    assert.deepEqual(browser.complaints, []);
  });
}

inBrowser("two thumbs hold two controls, until the page loses the focus", "webgl2", SIDEWAYS, async ({ browser, player, address }) => {
  await player.start(`${address}/wilds/`);
  const held = () => browser.run(() => [...document.querySelectorAll(".held")].map((control) => control.dataset.action));
  await player.hold("Left", "Confirm");
  assert.deepEqual(await held(), ["Left", "Confirm"]);
  assert.equal(await browser.run(() => tallgrass.touched().length), 2);
  await browser.run(() => dispatchEvent(new Event("blur")));
  assert.deepEqual([await held(), await browser.run(() => tallgrass.touched().length)], [[], 0]);
  await player.hold();

  // A tap beside the controls leaves the keyboard with the game.
  await browser.send("Input.synthesizeTapGesture", { x: 20, y: 20, gestureSourceType: "touch" });
  assert.equal(await browser.run(() => document.activeElement.tagName), "CANVAS");
  assert.deepEqual(browser.complaints, []);
});

inBrowser("full screen follows the browser, even one that has none", "webgl2", DESK, async ({ browser, player, address }) => {
  const untilFullscreenIs = (wanted) =>
    browser.until(async (wanted) => {
      await tick(40);
      const file = localStorage.getItem(Object.keys(localStorage).find((key) => key.endsWith("/settings.json")));
      return JSON.parse(atob(file)).fullscreen === wanted && Boolean(document.fullscreenElement) === wanted;
    }, wanted);
  await player.start(`${address}/quest/`);
  await player.press("F11", 1);
  await untilFullscreenIs(true);
  await browser.run(() => document.exitFullscreen());
  await untilFullscreenIs(false);

  // As on an iPhone.
  await browser.run(() => delete Element.prototype.requestFullscreen && delete Element.prototype.webkitRequestFullscreen);
  await player.press("F11", 40);
  await untilFullscreenIs(false);
  assert.equal(await player.error(), "");
  assert.deepEqual(browser.complaints, []);
});

inBrowser("what is thrown through the game is shown, as text", "webgl2", DESK, async ({ browser, player, address }) => {
  await player.start(`${address}/quest/`);
  await browser.run(() => {
    tallgrass.touched = () => {
      throw new RangeError("<b>too deep</b>");
    };
    tick(1).catch(() => {});
  });
  assert.equal(await browser.until(() => document.querySelector("#cover pre").innerText), "RangeError: <b>too deep</b>");
  assert.notEqual(await browser.run(() => document.activeElement.tagName), "BUTTON");
});

/** A host that compresses the module, gives it the wrong type, and sends the second half only at `finish`. */
const awkward = {
  ".lzma"(response, bytes) {
    const packed = zlib.gzipSync(bytes, { level: 1 }), half = packed.length >> 1;
    response.writeHead(200, { "Content-Type": "text/plain", "Content-Encoding": "gzip", "Content-Length": packed.length });
    response.write(packed.subarray(0, half));
    awkward.finish = () => response.end(packed.subarray(half));
  },
};

inBrowser("loading shows its progress, whatever the host says of the file", "webgl2", PHONE, async ({ browser, player, address, shoot }) => {
  await player.visit(`${address}/quest/`);
  await browser.until(() => document.querySelector("progress").position > 0.4);
  await shoot("loading");
  assert.ok(await browser.run(() => document.querySelector("progress").position < 0.9));
  awkward.finish();
  await browser.until(() => seen.isDrawing);
  assert.equal(await player.wait(1), "Title");
  assert.deepEqual(await browser.run(() => [document.querySelector("progress").position, document.querySelector("#cover").hidden]), [1, true]);
}, awkward);

const faulty = { ".lzma": (response, bytes) => response.end(faulty.spoil(bytes)) };

inBrowser("a download that has gone wrong says so", "webgl2", DESK, async ({ browser, player, address }) => {
  const faults = [
    [(bytes) => bytes.subarray(0, 100_000), /cut short/],
    [(bytes) => bytes.subarray(0, -1), /cut short/],
    [() => "", /cut short/],
    [() => "<!doctype html><title>Not found</title>", /not the game/],
    [(bytes) => bytes.fill(0xff, 30, 1000), /damaged/],
  ];
  for (const [spoil, words] of faults) {
    faulty.spoil = spoil;
    await player.visit(`${address}/wilds/`);
    assert.match(await browser.until(() => !window.isOld && document.querySelector("#cover pre").innerText), words);
  }
}, faulty);

test("a browser that cannot draw says so on the page", { timeout: 300_000 }, async (t) => {
  const [{ server, address }, browser] = [await serve(SITE), await Browser.open(["--disable-gpu", "--disable-3d-apis"])];
  t.after(() => (server.close(), browser.close()));
  await browser.send("Page.navigate", { url: `${address}/monsters/` });
  assert.match(await browser.until(() => document.querySelector("#cover pre").innerText), /WebGPU.*WebGL2/);
  await browser.screenshot(`${SITE}-shots/error.png`);
});

test("each game is under 4 MB compressed", (t) => {
  for (const game of ["monsters", "quest", "wilds"]) {
    const files = fs.readdirSync(`${SITE}/${game}`).map((file) => fs.readFileSync(`${SITE}/${game}/${file}`));
    const size = (compress) => files.reduce((sum, file) => sum + compress(file).length, 0);
    const [plain, gzip, brotli] = [(file) => file, (file) => zlib.gzipSync(file), (file) => zlib.brotliCompressSync(file)].map(size);
    t.diagnostic(`${game}: ${plain} bytes, ${gzip} with gzip, ${brotli} with Brotli`);
    assert.ok(gzip < 4e6, game);
  }
});
