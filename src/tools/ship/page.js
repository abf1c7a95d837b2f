// The page around a game. `about` comes from `web.rs`, and `src/page.rs` says what the game asks of `tallgrass`.

const find = (selector) => document.querySelector(selector);
let module, hasEnded = false;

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
  find("#cover button").focus();
  followSound();
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && end(event.message));
addEventListener("webglcontextlost", () => end("The browser has taken the graphics device away."), true);

// Sound. Safari starts it only inside the handler of a gesture, so the page keeps hold of what the game opens.

const speakers = [];
let hasGesture = false;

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
  open.forEach((speaker) => (hasEnded || document.hidden ? speaker.suspend() : speaker.resume()));
}

for (const gesture of ["keydown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => ((hasGesture = true), followSound()), true);
}
document.addEventListener("visibilitychange", followSound);

// The game takes every key but the browser's own shortcuts. Control with Alt is AltGr, which types.

addEventListener("keydown", (event) => {
  const isShortcut = (event.metaKey || (event.ctrlKey && !event.altKey)) && !["Control", "Meta"].includes(event.key);
  if (isShortcut || event.key === "F12") event.stopPropagation();
}, true);

// Touch controls. Each element has the `place` of its action in the game's list.

const fingers = new Map(), tapped = new Set();
const held = () => [...fingers.values()].flat();

function setControls(json) {
  find("#buttons").replaceChildren();
  const byMark = new Map();
  JSON.parse(json).forEach(([action, name, mark], place) => {
    const arrow = [...find("#cross").children].find((arrow) => arrow.dataset.action === action);
    if (arrow) return void (arrow.place = place);
    // Actions that share a button share its control.
    if (!byMark.has(mark)) {
      const button = find("#buttons").appendChild(document.createElement("div"));
      button.appendChild(document.createElement("b")).textContent = mark;
      button.place = place;
      button.dataset.action = action;
      follow(button, () => [button]);
      byMark.set(mark, button);
    }
    byMark.get(mark).appendChild(document.createElement("span")).textContent = name;
  });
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
  // The canvas keeps the focus, and a long press opens no menu.
  element.onmousedown = element.oncontextmenu = (event) => event.preventDefault();
}

function showHeld() {
  document.querySelectorAll("[data-action]").forEach((control) => control.classList.toggle("held", held().includes(control)));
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

const showControls = (isShown) => document.body.classList.toggle("touch", isShown);
showControls(matchMedia("(pointer: coarse)").matches);
addEventListener("pointerdown", (event) => event.pointerType === "touch" && showControls(true), true);
addEventListener("keydown", () => showControls(false), true);

function show(state) {
  const hasBegun = "state" in document.body.dataset;
  document.body.dataset.state = state;
  if (hasBegun) return;
  const canvas = find("canvas"), alone = canvas.requestFullscreen?.bind(canvas);
  // The canvas alone would hide the controls.
  const hasControls = () => document.body.classList.contains("touch");
  if (alone) canvas.requestFullscreen = () => (hasControls() ? document.documentElement.requestFullscreen() : alone());
  canvas.setAttribute("aria-label", about.title);
  canvas.focus();
  find("#cover").hidden = !hasEnded;
}

// Storage. Even naming `localStorage` throws where the player has turned it off.

function attempt(action, otherwise) {
  try {
    return action();
  } catch (error) {
    return otherwise(error);
  }
}

window.tallgrass = {
  program: () => about.program,
  pack: () => new Uint8Array(WebAssembly.Module.customSections(module, "tallgrass-pack")[0]),
  seed: () => new URLSearchParams(location.search).get("seed"),
  show,
  end,
  print: (line) => console.warn(line),
  isHidden: () => document.hidden,
  setControls,
  touched,
  feedSound: (feed) => void setInterval(() => hasEnded || feed(hasGesture), 4),
  keys: () => attempt(() => Object.keys(localStorage), () => []),
  read: (key) => attempt(() => localStorage.getItem(key), () => null),
  write: (key, text) => attempt(() => (text === undefined ? localStorage.removeItem(key) : localStorage.setItem(key, text)), String),
};

// Loading

async function download(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} could not be loaded: status ${response.status}`);
  const bar = Object.assign(find("#cover progress"), { max: about.bytes, value: 0 });
  const count = new TransformStream({ transform: (chunk, out) => ((bar.value += chunk.length), out.enqueue(chunk)) });
  return new Response(response.body.pipeThrough(count), { headers: { "Content-Type": "application/wasm" } });
}

document.title = find("#cover h1").textContent = about.title;
try {
  if (location.protocol === "file:") throw new Error("a browser runs this only from a web server, and not from a file");
  const compiled = WebAssembly.compileStreaming(download(`game_bg.wasm?${about.version}`));
  const [bindings] = await Promise.all([import(`./game.js?${about.version}`), compiled]);
  module = await compiled;
  await bindings.default({ module_or_path: module });
} catch (error) {
  end(String(error));
}
