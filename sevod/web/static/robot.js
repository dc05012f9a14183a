// The line to `sevoctl web`.

import { say } from "./page.js";

const token = new URLSearchParams(location.search).get("token") ?? "";
const SILENCE = 4000; // ms after which a connection that still looks open is given up

const waiting = new Map();
let seen = "";

/** The console's clock in its latest status. It refuses a command that has been long on its way. */
export const sawClock = (clock) => (seen = clock);

export async function ask(path, options = {}) {
  const reply = await fetch(path, { ...options, headers: { authorization: `Bearer ${token}`, "x-seen": seen } });
  if (reply.ok) return reply;
  throw new Error(reply.headers.get("content-type")?.includes("json") ? (await reply.json()).error : await reply.text());
}

/** Why the console refuses this page, if it does: a WebSocket is never told. */
export const refusal = () =>
  fetch(`/${location.search}`, { signal: AbortSignal.timeout(1000) }).then((reply) => (reply.ok ? "" : reply.text()), () => "");

export const call = async (method, params = {}, signal = null) =>
  (await ask(`/api/${method}`, { method: "POST", body: JSON.stringify(params), signal })).json();

/** As `call`, but a failure is shown, and gives nothing. */
export async function command(method, params) {
  // A browser has six connections to a server, and a waiting command holds one. The stop must always find one free.
  if (waiting.has(method) && method !== "stop") return say(`Still waiting for the last ${method} command.`);
  // An earlier stop may hang on a connection that has died.
  waiting.get(method)?.abort();
  const attempt = new AbortController();
  waiting.set(method, attempt);
  say("");
  try {
    return await call(method, params, attempt.signal);
  } catch (error) {
    if (!attempt.signal.aborted) say(`${method} failed: ${error.message}`);
  } finally {
    if (!attempt.signal.aborted) waiting.delete(method);
  }
}

/** Asks for one message after another, and connects again when it must. Gives the function that ends it. */
export function follow(path, query, receive) {
  let socket, timer;
  const hangUp = () => {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  };
  const connectIn = (delay) => {
    clearTimeout(timer);
    timer = setTimeout(connect, delay);
  };
  function connect() {
    hangUp();
    const opened = (socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}?${new URLSearchParams({ token, ...query })}`));
    let asked;
    const next = () => {
      asked = performance.now();
      if (opened.readyState === WebSocket.OPEN) opened.send("next");
    };
    opened.binaryType = "arraybuffer";
    opened.onopen = next;
    opened.onclose = () => connectIn(500);
    opened.onmessage = async ({ data }) => {
      connectIn(SILENCE);
      await receive(data, asked);
      next();
    };
    connectIn(SILENCE);
  }
  connect();
  return hangUp;
}
