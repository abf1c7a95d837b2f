// The games that `./dev web` has put in the folder $SITE, in a browser. Screenshots go beside that, in `web-shots`.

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

function inBrowser(name, backend, display, play) {
  test(name, { timeout: 900_000 }, async (t) => {
    const { server, address } = await serve(SITE);
    t.after(() => server.close());
    const browser = await Browser.open([...FLAGS[backend], `--force-device-scale-factor=${display.deviceScaleFactor}`]);
    t.after(() => browser.close());
    await browser.send("Emulation.setDeviceMetricsOverride", display);
    await browser.send("Emulation.setTouchEmulationEnabled", { enabled: display.mobile });
    const shoot = (picture) => browser.screenshot(`${SITE}-shots/${backend}-${picture}.png`);
    await play({ browser, player: new Player(browser), address, shoot });
  });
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

for (const [game, display] of [["quest", DESK], ["wilds", { ...PHONE, width: 800, height: 360 }]]) {
  inBrowser(`${game} starts`, "webgl2", display, async ({ browser, player, address, shoot }) => {
    const first = await player.start(`${address}/${game}/`);
    await player.wait(150);
    assert.notEqual(await (display.mobile ? player.touch("Confirm", 180) : player.press("Enter", 180)), first);
    await shoot(game);
    assert.deepEqual(browser.complaints, []);
  });
}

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
    const [plain, gzip] = [size((file) => file), size((file) => zlib.gzipSync(file, { level: 9 }))];
    t.diagnostic(`${game}: ${plain} bytes, ${gzip} with gzip`);
    assert.ok(gzip < 4e6, game);
  }
});
