// The robot's state and its buttons.

import { loadZones, showCameras } from "./cameras.js";
import { addToLog, loadGrasps, loadIncidents } from "./history.js";
import { $, row, say } from "./page.js";
import { showRecording } from "./recording.js";
import { call, command, follow, refusal, sawClock } from "./robot.js";

const SILENCE = 1500; // ms
const RELOADS = { verdict: loadGrasps, no_grasp: loadGrasps, incident: loadIncidents, zones_changed: loadZones };
let heard = performance.now();
let connected = false;
let refused = "";

function showLoss(why) {
  connected = !why;
  document.body.classList.toggle("lost", !connected);
  const advice = "Nothing here is live, and the buttons may not reach the robot: use its own stop button.";
  Object.assign($("lost"), { hidden: connected, textContent: `CONNECTION LOST. ${why} ${advice}` });
}

function showStatus(status) {
  $("state").textContent = $("state").dataset.state = status.state;
  $("why").textContent = status.why;
  $("robot").textContent = status.robot + (status.simulated ? ", simulated" : "");
  $("led").ariaPressed = status.led;
  $("counts").textContent = Object.entries(status.grasps).filter(([, n]) => n).map(([name, n]) => `${n} ${name}`).join(", ");
  $("joints").replaceChildren(...Object.entries(status.joints).map(([name, position]) =>
    row("", name, position.toFixed(1) + (name === "gripper" ? "%" : "°"), name in status.temperatures ? `${status.temperatures[name]} °C` : "")));
  $("devices").replaceChildren(...Object.entries(status.devices).map(([name, each]) =>
    row(each.ok ? "" : "bad", name, `${each.rate_hz.toFixed(0)} Hz`, each.latency_ms === null ? "" : `${each.latency_ms.toFixed(1)} ms`, each.detail)));
  const { motion } = status;
  $("motion").textContent = motion ? `Motion loop: ${motion.rate_hz.toFixed(0)} Hz, ${motion.late_p99_ms} ms late at the 99th percentile` : "";
  showCameras(status.views);
  showRecording(status.recording);
}

follow("/live", {}, (data) => {
  const { error, clock, log, ...status } = JSON.parse(data);
  const due = connected ? log.map(({ event }) => RELOADS[event]) : Object.values(RELOADS);
  heard = performance.now();
  sawClock(clock);
  addToLog(log);
  showLoss(error ?? "");
  if (error) return;
  showStatus(status);
  new Set(due).forEach((reload) => reload?.().catch((failure) => say(failure.message)));
});
setInterval(() => performance.now() - heard > SILENCE && showLoss(refused || "The console does not answer."), 200);
setInterval(async () => (refused = connected ? "" : await refusal()), 1500);

async function emergencyStop() {
  say("Sending the emergency stop...");
  const unanswered = setTimeout(() => say("THE EMERGENCY STOP HAS NOT BEEN CONFIRMED. Use the robot's own stop button."), 1000);
  try {
    await call("estop");
    say("Stopped. Press Reset when it is safe.");
  } catch (error) {
    say(`THE EMERGENCY STOP FAILED: ${error.message} Use the robot's own stop button.`);
  }
  clearTimeout(unanswered);
}

// On the press, not the release; a click with no pointer comes from the keyboard.
$("estop").onpointerdown = emergencyStop;
$("estop").onclick = ({ detail }) => detail === 0 && emergencyStop();
$("led").onclick = () => command("led", { on: $("led").ariaPressed !== "true" });
for (const button of document.querySelectorAll("[data-method]")) {
  button.onclick = () => command(button.dataset.method);
}
