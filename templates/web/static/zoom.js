// Zooms and pans a map by moving its view box, so that it stays sharp.

const MOST = 6;
const DRAG_STARTS = 6; // pixels; anything less is a click
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const KEYS = { "+": 1.6, "=": 1.6, "-": 0.625, 0: 0 };

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

class Zoom {
  constructor(frame) {
    this.frame = frame;
    this.svg = frame.querySelector("svg");
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    this.whole = { x, y, width, height };
    Object.assign(this, { x, y, scale: 1 });
    // Else the picture would take the shape of its view box anew on every change.
    this.svg.style.aspectRatio = `${width} / ${height}`;
  }

  // Keeps the point under (clientX, clientY) where it is.
  zoom(factor, clientX, clientY) {
    const box = this.svg.getBoundingClientRect();
    const held = new DOMPoint(clientX ?? box.x + box.width / 2, clientY ?? box.y + box.height / 2)
      .matrixTransform(this.svg.getScreenCTM().inverse());
    const scale = clamp(this.scale * factor, 1, MOST);
    this.x = held.x - ((held.x - this.x) * this.scale) / scale;
    this.y = held.y - ((held.y - this.y) * this.scale) / scale;
    this.scale = scale;
    this.draw();
  }

  pan(right, down) {
    const pixels = this.svg.getScreenCTM().a;
    this.x -= right / pixels;
    this.y -= down / pixels;
    this.draw();
  }

  reveal(element) {
    const inner = element.getBoundingClientRect();
    const outer = this.svg.getBoundingClientRect();
    this.pan(
      Math.max(0, outer.left - inner.left) + Math.min(0, outer.right - inner.right),
      Math.max(0, outer.top - inner.top) + Math.min(0, outer.bottom - inner.bottom),
    );
  }

  draw() {
    const { whole } = this;
    const [width, height] = [whole.width / this.scale, whole.height / this.scale];
    this.x = clamp(this.x, whole.x, whole.x + whole.width - width);
    this.y = clamp(this.y, whole.y, whole.y + whole.height - height);
    this.svg.setAttribute("viewBox", `${this.x} ${this.y} ${width} ${height}`);
    this.frame.classList.toggle("zoomed", this.scale > 1);
  }
}

function followPointers(view, map) {
  const pointers = new Map();
  let travelled = 0;
  const grip = () => {
    const [a, b = a] = [...pointers.values()];
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) };
  };
  view.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (pointers.size === 0) travelled = 0;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  window.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    const before = grip();
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    const now = grip();
    travelled += Math.hypot(now.x - before.x, now.y - before.y) + Math.abs(now.span - before.span);
    map.pan(now.x - before.x, now.y - before.y);
    if (before.span && now.span) map.zoom(now.span / before.span, now.x, now.y);
  });
  for (const name of ["pointerup", "pointercancel"]) {
    window.addEventListener(name, (event) => pointers.delete(event.pointerId));
  }
  // The end of a drag is not a click on the city that happens to be there.
  view.addEventListener("click", (event) => travelled > DRAG_STARTS && event.stopPropagation(), true);
  // One finger scrolls the page until the map is zoomed; two always belong to the map.
  view.addEventListener("touchmove", (event) => event.touches.length > 1 && event.preventDefault(), {
    passive: false,
  });
}

function followWheelAndKeys(view, map) {
  view.addEventListener("wheel", (event) => {
    if (!event.ctrlKey && !event.metaKey && map.scale === 1) return;
    event.preventDefault();
    map.zoom(Math.exp(-clamp(event.deltaY, -25, 25) / 100), event.clientX, event.clientY);
  }, { passive: false });
  view.addEventListener("dblclick", (event) => {
    if (!event.target.closest("[data-edit]")) map.zoom(map.scale < MOST ? 2 : 0, event.clientX, event.clientY);
  });
  view.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in KEYS) map.zoom(KEYS[event.key]);
    else if (event.key in ARROWS && map.scale > 1) map.pan(...ARROWS[event.key].map((way) => way * 60));
    else return;
    event.preventDefault();
  });
  view.addEventListener("focusin", (event) => {
    if (event.target !== view && event.target.matches(":focus-visible")) map.reveal(event.target);
  });
}

function keepAcrossPages(map, key) {
  Object.assign(map, JSON.parse(sessionStorage[key] ?? "{}")).draw();
  window.addEventListener("pagehide", () => (sessionStorage[key] = JSON.stringify(map, ["x", "y", "scale"])));
}

for (const frame of document.querySelectorAll("[data-zoom]")) {
  const map = new Zoom(frame);
  const view = frame.querySelector(".zoom-view");
  followPointers(view, map);
  followWheelAndKeys(view, map);
  for (const key of frame.querySelectorAll("[data-zoom-by]")) {
    key.addEventListener("click", () => map.zoom(Number(key.dataset.zoomBy)));
  }
  if (frame.dataset.zoom) keepAcrossPages(map, `zoom ${frame.dataset.zoom}`);
  frame.querySelector(".zoom-keys").hidden = false;
}
