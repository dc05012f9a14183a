// Whatever comes from the robot is put into the page as text, never as markup.

export const $ = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const row = (className, ...cells) => element("tr", { className }, ...cells.map((cell) => element("td", {}, cell)));

export const clock = (timestamp) => (timestamp ? new Date(timestamp).toLocaleTimeString() : "");

export function say(text) {
  Object.assign($("message"), { textContent: text, hidden: !text, onclick: () => say("") });
}
