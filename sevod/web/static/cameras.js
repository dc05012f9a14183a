// Live pictures, and the zones over them.

import { $, element } from "./page.js";
import { call, command, follow } from "./robot.js";

const STALE = 1000; // ms
const SVG = "http://www.w3.org/2000/svg";
const views = new Map();
let zones, drawing;

class View {
  constructor(name) {
    this.name = name;
    this.canvas = element("canvas", { width: 320, height: 240 });
    this.warning = element("output");
    this.buttons = element("div");
    this.svg = document.createElementNS(SVG, "svg");
    this.svg.setAttribute("viewBox", "0 0 1 1");
    this.svg.setAttribute("preserveAspectRatio", "none");
    this.svg.onclick = (event) => this.addCorner(event);
    this.frame = element("div", { className: "frame stale" }, this.canvas, this.svg, this.warning);
    const title = element("span", {}, name === "spectator" ? "from outside (simulated)" : name);
    this.figure = element("figure", {}, this.frame, element("figcaption", {}, title, this.buttons));
    this.figure.dataset.camera = name;
    this.watch();
  }

  /** A page in the background asks for nothing, so it costs the robot nothing. */
  watch() {
    this.hangUp?.();
    const query = $("overlay").checked ? {} : { raw: "" };
    this.hangUp = document.hidden ? null : follow(`/live/${encodeURIComponent(this.name)}`, query, (...all) => this.show(...all));
  }

  async show(data, asked) {
    this.trouble = typeof data === "string" ? data : "";
    if (this.trouble) return;
    const end = new Uint8Array(data).indexOf(10);
    const { taken, age } = JSON.parse(new TextDecoder().decode(data.slice(0, end)));
    const picture = await createImageBitmap(new Blob([data.slice(end + 1)]));
    Object.assign(this.canvas, { width: picture.width, height: picture.height }).getContext("2d").drawImage(picture, 0, 0);
    picture.close();
    // By this page's own clock: the robot's may be set to anything.
    this.taken = asked - 1000 * age;
    this.canvas.dataset.taken = taken;
    this.checkAge();
  }

  checkAge() {
    const age = performance.now() - this.taken;
    this.frame.classList.toggle("stale", !(age < STALE));
    this.warning.textContent = `${this.taken ? `NOT LIVE: ${Math.round(age / 1000)} s old` : "NO PICTURE YET"}. ${this.trouble ?? ""}`;
  }

  showZones() {
    const mine = { trigger: zones.trigger_camera === this.name && zones.trigger, reach: zones.reach[this.name] };
    const kinds = Object.keys(mine).filter((kind) => mine[kind]);
    const shown = $("show-zones").checked ? kinds.map((kind) => [kind, mine[kind]]) : [];
    if (drawing?.camera === this.name) shown.push(["drawn", drawing.corners]);
    this.svg.replaceChildren(...shown.map(([kind, corners]) => {
      const polygon = document.createElementNS(SVG, "polygon");
      polygon.setAttribute("class", kind);
      polygon.setAttribute("points", [...corners, ...corners.slice(0, 1)].join(" "));
      return polygon;
    }));
    this.buttons.replaceChildren(...kinds.map((kind) =>
      element("button", { onclick: () => draw({ camera: this.name, kind, corners: [] }) }, `Draw ${kind} zone`)));
  }

  addCorner({ clientX, clientY }) {
    if (drawing?.camera !== this.name) return;
    const box = this.svg.getBoundingClientRect();
    const corner = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    draw({ ...drawing, corners: [...drawing.corners, corner.map((share) => Number(Math.min(1, Math.max(0, share)).toFixed(3)))] });
  }
}

function draw(state) {
  drawing = state;
  $("drawing").hidden = !drawing;
  $("save-zone").disabled = !(drawing?.corners.length >= 3);
  if (zones) views.forEach((view) => view.showZones());
}

async function saveZone() {
  const { camera, kind, corners } = drawing;
  const saved = await command("zones", { zones: kind === "trigger" ? { trigger: corners } : { reach: { [camera]: corners } } });
  if (saved) {
    zones = saved;
    draw(null);
  }
}

export async function loadZones() {
  zones = await call("zones");
  draw(drawing);
}

export function showCameras(names) {
  if (names.join() === [...views.keys()].join()) return;
  views.forEach((view) => view.hangUp?.());
  views.clear();
  names.forEach((name) => views.set(name, new View(name)));
  $("cameras").replaceChildren(...[...views.values()].map((view) => view.figure));
}

$("overlay").onchange = document.onvisibilitychange = () => views.forEach((view) => view.watch());
$("show-zones").onchange = () => draw(drawing);
$("cancel-zone").onclick = () => draw(null);
$("save-zone").onclick = saveZone;
setInterval(() => views.forEach((view) => view.checkAge()), 200);
