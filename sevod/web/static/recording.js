// The daemon's next instruction, with the answers to it.

import { $, element } from "./page.js";
import { command } from "./robot.js";

const ACTIONS = {
  set_up: ["Start", "Discard", "Pause", "Finish"],
  recording: ["Keep", "Redo", "Discard", "Pause"],
  review: ["Keep", "Redo", "Discard", "Pause"],
  paused: ["Resume", "Finish"],
};
let stage;

export function showRecording(recording) {
  $("recording").hidden = !recording;
  $("begin").hidden = Boolean(recording);
  if (!recording) return;
  const kept = recording.saved + recording.unmasked;
  $("recording-count").textContent = `${kept} of ${recording.planned} kept in ${recording.folder.split("/").pop()}`;
  $("recording-count").title = recording.folder;
  Object.assign($("recording-progress"), { max: recording.planned, value: kept });
  $("instructions").replaceChildren(
    ...[recording.note, ...recording.gaps].filter(Boolean).map((line) => element("li", { className: "warning" }, line)),
    ...recording.instructions.map((line) => element("li", {}, line)),
  );
  // Only on a change: a button that is replaced under a finger loses the tap.
  if (recording.stage === stage) return;
  stage = $("recording").dataset.stage = recording.stage;
  $("recording-actions").replaceChildren(...(ACTIONS[stage] ?? []).map((label) =>
    element("button", { onclick: () => command("record", { action: label.toLowerCase() }) }, label)));
}

$("begin").onsubmit = async (event) => {
  event.preventDefault();
  const { folder, episodes } = event.target.elements;
  if (await command("record", { action: "begin", folder: folder.value.trim(), episodes: episodes.valueAsNumber || null })) scrollTo(0, 0);
};
