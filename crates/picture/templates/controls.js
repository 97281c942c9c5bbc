// The buttons, the keys and the options, and what is kept over a reload.
/* global Player, element */

const player = new Player(JSON.parse(element("#recording", HTMLScriptElement).text));
const parting = player.frames.findIndex(({ parted }) => parted);
const numbers = element("#numbers", HTMLInputElement);
const zoom = element("#zoom", HTMLInputElement);
const speed = element("#speed", HTMLSelectElement);
const input = element("#input", HTMLElement);

/** Where the player is only a part of a page, these keys scroll that page. */
const PAGING = frameElement || document.querySelector(".preface pre") ? /^(Page|Home|End)/ : /^$/;

/**
 * A key's name. One that types no Latin letter, as with a Korean layout, goes by its place.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code, shiftKey }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (code.startsWith("Key")) return code.slice(3).toLowerCase();
  return shiftKey ? `Shift+${key}` : key;
}

function connectCommands() {
  /** @type {[id: string, keys: string[], action: () => void][]} */
  const commands = [
    ["previous-spell", ["Shift+ArrowLeft", "PageUp"], () => player.skipSpells(-1)],
    ["previous", ["ArrowLeft"], () => player.goTo(player.index - 1)],
    ["play", [" "], () => player.toggle()],
    ["next", ["ArrowRight"], () => player.goTo(player.index + 1)],
    ["next-spell", ["Shift+ArrowRight", "PageDown"], () => player.skipSpells(1)],
    ["parting", ["d"], () => parting >= 0 && player.goTo(parting)],
    ["full-screen", ["f"], toggleFullScreen],
    ["", ["Home"], () => player.goTo(0)],
    ["", ["End"], () => player.goTo(player.frames.length - 1)],
    ["", ["n"], () => numbers.click()],
    ["", ["z"], () => zoom.click()],
  ];
  for (const [id, , action] of commands)
    document.getElementById(id)?.addEventListener("click", action);
  document.getElementById("parting")?.toggleAttribute("disabled", parting < 0);
  element("#full-screen", HTMLElement).hidden = !(frameElement && document.fullscreenEnabled);

  // A control keeps its own keys if the keyboard led to it. After a click they play the game.
  let wasClicked = false;
  document.addEventListener("pointerdown", () => (wasClicked = true));
  document.addEventListener("keydown", (event) => {
    wasClicked &&= event.key !== "Tab";
    const key = nameOf(event);
    const command = !PAGING.test(key) && commands.find(([, keys]) => keys.includes(key));
    const owners = key === " " ? "select, pre, button, summary, [type=checkbox]" : "select, pre";
    const owner = event.target instanceof HTMLElement && event.target.matches(owners) && event.target;
    // Above the player, in a long preface, the keys scroll.
    const isFarOff = player.root.getBoundingClientRect().top > innerHeight * 0.6;
    if (!command || isFarOff || event.ctrlKey || event.metaKey || event.altKey) return;
    if (owner && !wasClicked) return;
    if (owner) owner.blur();
    event.preventDefault();
    command[2]();
  });
}

function toggleFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

/** A frame is made as tall as the player, whose boards then take their size from the window. */
function fitFrame() {
  const frame = /** @type {HTMLElement | null} */ (frameElement);
  if (!frame) return;
  const root = document.documentElement;
  const fit = () => {
    root.classList.toggle("framed", !document.fullscreenElement);
    root.style.setProperty("--window", `${parent.innerHeight}px`);
    if (!document.fullscreenElement) frame.style.height = `${document.body.offsetHeight + 1}px`;
  };
  fit();
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(document.body);
  document.addEventListener("fullscreenchange", fit);
  parent.addEventListener("resize", fit);
  addEventListener("pagehide", () => parent.removeEventListener("resize", fit));
}

function applyOptions() {
  player.panels.forEach((panel) => panel.showNumbers(numbers.checked));
  player.root.classList.toggle("zoomed", zoom.checked);
  player.redraw();
}

function connectViews() {
  const { panels, scrubber, strip } = player;
  scrubber.addEventListener("input", () => player.goTo(scrubber.valueAsNumber));
  numbers.addEventListener("change", applyOptions);
  zoom.addEventListener("change", applyOptions);
  strip.root.addEventListener("scroll", () => player.drawStrip());
  window.addEventListener("resize", () => player.redraw());
  for (const { board } of panels) {
    board.addEventListener("scroll", () => {
      for (const { board: other } of panels) {
        const apart = Math.hypot(other.scrollLeft - board.scrollLeft, other.scrollTop - board.scrollTop);
        if (apart >= 1) other.scrollTo(board.scrollLeft, board.scrollTop);
      }
    });
  }
}

function connectDownload() {
  element("#download", HTMLElement).addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([input.textContent]));
    Object.assign(document.createElement("a"), { href, download: "case.in" }).click();
  });
}

/** Opens where a reload left off, or else at the first difference. */
function resume() {
  const key = `blizzard ${location.pathname} ${window.name}`;
  // A page that was written anew may hold another game.
  const game = `${player.frames.length} ${input.textContent}`;
  let index = Math.max(0, parting);
  try {
    const kept = JSON.parse(sessionStorage.getItem(key) ?? "null");
    if (kept?.game === game) [index, numbers.checked, zoom.checked, speed.value] = kept.state;
    window.addEventListener("pagehide", () => {
      const state = [player.index, numbers.checked, zoom.checked, speed.value];
      sessionStorage.setItem(key, JSON.stringify({ game, state }));
    });
  } catch {
    // A browser may deny storage to a local file.
  }
  // Arriving is not a step, to be acted out.
  player.index = index;
  player.show(index);
  applyOptions();
}

fitFrame();
connectCommands();
connectViews();
connectDownload();
resume();
