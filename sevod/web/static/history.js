// What has happened: grasps, incidents and the log.

import { $, clock, element, row, say } from "./page.js";
import { ask, call } from "./robot.js";

const LEVELS = ["debug", "info", "warning", "error", "critical"];
const [LINES, ROWS] = [500, 8];
const logged = new Set();
let rendering = false;

export async function loadGrasps() {
  const { records } = await call("events", { last: 2000 });
  const ended = records.filter(({ event }) => event === "verdict" || event === "no_grasp").slice(-ROWS).reverse();
  $("grasps").replaceChildren(...ended.map((each) =>
    row(each.verdict === "placed" ? "" : "warning", clock(each.timestamp), each.verdict ?? "no grasp", each.why)));
}

export async function loadIncidents() {
  const incidents = await (await ask("/incidents")).json();
  $("incidents").replaceChildren(...incidents.slice(0, 3 * ROWS).map(({ name, timestamp, kind, why }) => {
    const when = timestamp ? new Date(timestamp).toLocaleString() : "";
    return row("", element("button", { onclick: ({ target }) => play(name, target) }, "Play"), `${when} ${kind}: ${why}`);
  }));
}

async function play(name, button) {
  if (rendering) return; // each would hold one of the browser's few connections
  rendering = true;
  Object.assign(button, { disabled: true, textContent: "Rendering" });
  try {
    const video = await (await ask(`/incidents/${encodeURIComponent(name)}`)).blob();
    URL.revokeObjectURL($("player").src);
    await Object.assign($("player"), { src: URL.createObjectURL(video), hidden: false }).play();
  } catch (error) {
    say(error.message);
  }
  rendering = false;
  Object.assign(button, { disabled: false, textContent: "Play" });
}

/** The newest on top. After a reconnection the server sends its recent lines again. */
export function addToLog(lines) {
  for (const { timestamp, level, event, ...fields } of lines) {
    const key = timestamp + event;
    if (logged.has(key)) continue;
    logged.add(key);
    const details = Object.entries(fields).map(([name, value]) => `${name}=${value}`).join(" ");
    $("log").prepend(filtered(element("li", { className: level, key }, `${clock(timestamp)} ${event} ${details}`)));
  }
  while ($("log").children.length > LINES) {
    logged.delete($("log").lastChild.key);
    $("log").lastChild.remove();
  }
}

function filtered(line) {
  const matches = line.textContent.toLowerCase().includes($("filter").value.toLowerCase());
  return Object.assign(line, { hidden: !matches || LEVELS.indexOf(line.className) < LEVELS.indexOf($("level").value) });
}

$("filter").oninput = $("level").onchange = () => [...$("log").children].forEach(filtered);
