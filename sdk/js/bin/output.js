// Control characters are spelled out, so that a server's reply cannot drive the terminal.

/** @param {string} text */
function inert(text) {
  return text.replace(/[^\P{Cc}\n]/gu, (c) => `\\x${c.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** @param {string} text */
export function say(text) {
  process.stdout.write(`${inert(text)}\n`);
}

/** @param {string} text */
export function warn(text) {
  process.stderr.write(`${inert(text)}\n`);
}
