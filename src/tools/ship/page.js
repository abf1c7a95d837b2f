// The page around a game. `web.rs` puts `about` and `lzma.js` before it, and
// `src/page.rs` says what the game asks of `tallgrass`.

const find = (selector) => document.querySelector(selector);
let module, hasEnded = false;
const isPaused = () => hasEnded || document.hidden;

function attempt(action, otherwise) {
  try {
    return action();
  } catch (error) {
    return otherwise(error);
  }
}

// Ending

function end(error) {
  // The first error is the cause of those that follow.
  if (hasEnded) return;
  hasEnded = true;
  if (error) console.error(error);
  find("#cover h1").textContent = `${about.title} has ${error ? "stopped" : "ended"}`;
  Object.assign(find("#cover pre"), { textContent: error ?? "", hidden: !error });
  find("#cover progress").hidden = true;
  find("#cover").hidden = find("#cover button").hidden = false;
  // Not the button, which a player who is still pressing Enter would press before reading.
  find("#cover").focus();
  followSound();
}

// Whatever is thrown through the game leaves it unable to go on. A browser's extensions throw things too.
function endIfFatal(error) {
  if (error instanceof WebAssembly.RuntimeError || /wasm-function|\/game\.js/.test(error?.stack)) end(String(error));
}

addEventListener("error", (event) => endIfFatal(event.error));
// winit runs the ticks in such tasks, and keeps quiet about those that fail.
if (window.scheduler?.postTask) {
  const post = scheduler.postTask.bind(scheduler);
  scheduler.postTask = (task, options) => post(() => attempt(task, (error) => reportError(error)), options);
}
addEventListener("webglcontextlost", () => end("The browser has taken the graphics device away."), true);

// Sound. Safari starts it only inside the handler of a gesture, so the page has the game open it there, and keeps hold of it.

const speakers = [];
let hasGesture = false, feed;
// A gamepad's button is a gesture too, and comes with no event.
const feedSound = () => hasEnded || feed?.(hasGesture || Boolean(navigator.userActivation?.hasBeenActive));

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      speakers.push(this);
    }
  };
}

function followSound() {
  const open = speakers.filter((speaker) => speaker.state !== "closed");
  open.forEach((speaker) => (isPaused() ? speaker.suspend() : speaker.resume()));
}

for (const gesture of ["keydown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => ((hasGesture = true), feedSound(), followSound()), true);
}
document.addEventListener("visibilitychange", followSound);

// The game takes every key but the browser's own shortcuts. Control with Alt is AltGr, which types.

addEventListener("keydown", (event) => {
  const isShortcut = (event.metaKey || (event.ctrlKey && !event.altKey)) && !["Control", "Meta"].includes(event.key);
  if (isShortcut || event.key === "F12") event.stopPropagation();
}, true);

// Keys and gamepads reach the game only while its canvas has the focus. Losing that lets go of all that is held.

const focus = () => hasEnded || find("canvas")?.focus();
addEventListener("mousedown", (event) => event.target.closest("#cover") || (event.preventDefault(), focus()));
addEventListener("focus", focus);
// macOS tells of no key that comes up while Command is down.
addEventListener("keyup", (event) => event.key === "Meta" && (find("canvas")?.blur(), focus()));

// Full screen is of the whole page, since the canvas alone would hide the controls. A page never begins in it, the
// player can leave it unasked, and an iPhone has none.

let hasLostFullscreen = true;
const loseFullscreen = () => void (hasLostFullscreen = true), exitFullscreen = document.exitFullscreen?.bind(document);
HTMLCanvasElement.prototype.requestFullscreen = async () => {
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    loseFullscreen();
  }
};
document.exitFullscreen = async () => document.fullscreenElement && exitFullscreen();
document.addEventListener("fullscreenchange", () => document.fullscreenElement || loseFullscreen());

// Touch controls. Each element has the `place` that the game knows its button by.

const fingers = new Map(), tapped = new Set();
const held = () => [...fingers.values()].flat();

function setControls(json) {
  letGo();
  const arrows = [...find("#cross").children], buttons = new Map();
  arrows.forEach((arrow) => delete arrow.place);
  for (const [place, action, name, mark] of JSON.parse(json)) {
    const arrow = arrows.find((arrow) => arrow.dataset.action === action);
    if (arrow) {
      arrow.place = place;
      continue;
    }
    if (!buttons.has(place)) {
      const button = Object.assign(document.createElement("div"), { place });
      button.appendChild(document.createElement("b")).textContent = mark;
      button.dataset.action = action;
      follow(button, () => [button]);
      buttons.set(place, button);
    }
    buttons.get(place).appendChild(document.createElement("span")).textContent = name;
  }
  find("#buttons").replaceChildren(...buttons.values());
}

// A thumb slides about the cross, and presses two arrows only when it is well into a corner.
function arrowsUnder({ clientX, clientY }) {
  const { left, top, width, height } = find("#cross").getBoundingClientRect();
  const x = clientX - left - width / 2, y = clientY - top - height / 2;
  const least = Math.max(10, Math.hypot(x, y) / 2), pushes = { Up: -y, Down: y, Left: -x, Right: x };
  return [...find("#cross").children].filter((arrow) => pushes[arrow.dataset.action] > least);
}

function follow(element, controlsUnder) {
  const press = (event) => {
    const controls = controlsUnder(event);
    fingers.set(event.pointerId, controls);
    controls.forEach((control) => tapped.add(control));
    showHeld();
  };
  element.onpointerdown = (event) => (element.setPointerCapture(event.pointerId), press(event));
  element.onpointermove = (event) => fingers.has(event.pointerId) && press(event);
  // A long press opens no menu.
  element.oncontextmenu = (event) => event.preventDefault();
}

function showHeld() {
  document.querySelectorAll("[data-action]").forEach((control) => control.classList.toggle("held", held().includes(control)));
}

function letGo() {
  fingers.clear();
  tapped.clear();
  showHeld();
}

function touched() {
  const controls = new Set([...held(), ...tapped]);
  tapped.clear();
  return Uint32Array.from([...controls].flatMap((control) => control.place ?? []));
}

follow(find("#cross"), arrowsUnder);
for (const lift of ["pointerup", "pointercancel"]) {
  addEventListener(lift, (event) => fingers.delete(event.pointerId) && showHeld(), true);
}
addEventListener("blur", letGo);

const showControls = (isShown) => document.body.classList.toggle("touch", isShown);
const isHandheld = () => matchMedia("(pointer: coarse)").matches;
showControls(isHandheld());
addEventListener("pointerdown", (event) => event.pointerType === "touch" && showControls(true), true);
for (const other of ["keydown", "gamepadconnected"]) addEventListener(other, () => showControls(false), true);

function show(state) {
  const hasBegun = "state" in document.body.dataset;
  document.body.dataset.state = state;
  if (hasBegun) return;
  find("canvas").setAttribute("aria-label", about.title);
  find("#cover").hidden = !hasEnded;
  focus();
}

window.tallgrass = {
  program: () => about.program,
  pack: () => new Uint8Array(WebAssembly.Module.customSections(module, "tallgrass-pack")[0]),
  seed: () => new URLSearchParams(location.search).get("seed"),
  show,
  end,
  print: (line) => console.warn(line),
  isPaused,
  isHandheld,
  hasLostFullscreen: () => hasLostFullscreen && !(hasLostFullscreen = false),
  setControls,
  touched,
  feedSound: (given) => void ((feed = given), setInterval(feedSound, 4)),
  decode: (bytes, encoding, fatal) => attempt(() => new TextDecoder(encoding, { fatal }).decode(bytes), () => null),
  // Even naming `localStorage` throws where the player has turned it off.
  keys: () => attempt(() => Object.keys(localStorage), () => []),
  read: (key) => attempt(() => localStorage.getItem(key), () => null),
  write: (key, text) => attempt(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text)), String),
};

// Loading

async function compile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded: status ${response.status}`);
  const bar = Object.assign(find("#cover progress"), { max: about.bytes, value: 0 });
  const count = new TransformStream({ transform: (chunk, out) => ((bar.value += chunk.length), out.enqueue(chunk)) });
  const [bytes, copy] = response.body.pipeThrough(count).pipeThrough(unpackLzma()).tee();
  const compiled = WebAssembly.compileStreaming(new Response(bytes, { headers: { "Content-Type": "application/wasm" } }));
  // The compiler does not say why a stream has failed, and the copy does.
  compiled.catch(() => {});
  await copy.pipeTo(new WritableStream());
  return compiled;
}

document.title = find("#cover h1").textContent = about.title;
try {
  if (location.protocol === "file:") throw new Error("a browser runs this only from a web server, and not from a file");
  const compiled = compile(`game.wasm.lzma?${about.version}`);
  const [bindings] = await Promise.all([import(`./game.js?${about.version}`), compiled]);
  module = await compiled;
  await bindings.default({ module_or_path: module });
} catch (error) {
  end(String(error));
}
