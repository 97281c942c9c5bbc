// Stepping through the frames, and the controls that do it.
/* global Panel, Strip, Track, element */

/** Milliseconds at normal speed: for a phase to happen, and for the eye to rest after it. */
const MOTION = 600;
const REST = 450;

/** Shows one frame at a time. */
class Player {
  /** @param {Reel} reel */
  constructor({ headings, centres, frames }) {
    this.headings = headings;
    this.frames = frames;
    this.panels = [...document.querySelectorAll(".panel")].map((root) => new Panel(root, centres));
    this.tracks = this.panels.map((_, side) => new Track(frames.map(({ shots }) => shots[side])));
    this.strip = new Strip(element("#strip", HTMLElement), centres.length);
    this.scrubber = element("#scrubber", HTMLInputElement);
    this.scrubber.max = String(frames.length - 1);
    this.index = 0;
    /** @type {Scene[]} */
    this.scenes = [];
    this.progress = 1;
    this.animation = 0;
    /** @type {number | undefined} The timer of the next step, while playing. */
    this.timer = undefined;
  }

  get speed() {
    return Number(element("#speed", HTMLSelectElement).value);
  }

  get isAtEnd() {
    return this.index === this.frames.length - 1;
  }

  /**
   * Shows a frame. A single step forwards is acted out.
   * @param {number} wanted
   */
  show(wanted) {
    const index = Math.max(0, Math.min(wanted, this.frames.length - 1));
    const isStep = index === this.index + 1;
    this.index = index;
    this.scenes = this.stage();
    this.describe();

    cancelAnimationFrame(this.animation);
    const duration = MOTION / this.speed;
    const isMoving =
      isStep && duration > 100 && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.progress = isMoving ? 0 : 1;
    this.panels.forEach(({ canvas }, side) => canvas.draw(this.scenes[side], this.progress));
    const [{ shot, differences }] = this.scenes;
    const focus = differences[0] ?? shot.exploded?.[0] ?? shot.struck?.[0];
    if (focus !== undefined) this.strip.reveal(focus);
    this.drawStrip();
    if (isMoving) this.animate(performance.now(), duration);
  }

  /** @returns {Scene[]} */
  stage() {
    const { index, tracks } = this;
    const { shots } = this.frames[index];
    const lines = tracks.map((track) => track.line(index));
    const [right, wrong = right] = lines;
    const cells = shots.some(({ crashed }) => crashed)
      ? []
      : [...Array(Math.max(right.length, wrong.length)).keys()];
    const differences = cells.filter((cell) => (right[cell] ?? "0") !== (wrong[cell] ?? "0"));
    return tracks.map((track, side) => ({
      shot: shots[side],
      line: shots[side].crashed ? "" : lines[side],
      before: track.line(Math.max(0, index - 1)),
      origins: track.origins(index),
      differences,
    }));
  }

  describe() {
    const { spell, comparison, shots } = this.frames[this.index];
    const heading = this.headings[spell - this.frames[0].spell];
    element("#spell", HTMLElement).textContent = heading;
    element("#comparison", HTMLElement).textContent =
      comparison ?? (shots.length > 1 ? "They agree." : "");
    element("#position", HTMLElement).textContent = `${this.index} / ${this.frames.length - 1}`;
    document.body.classList.toggle("parted", Boolean(comparison));
    this.scrubber.value = String(this.index);
    this.scrubber.setAttribute("aria-valuetext", `${heading}, ${shots[0].title}`);
    this.panels.forEach((panel, side) => panel.describe(shots[side]));
  }

  drawStrip() {
    this.strip.frame();
    this.strip.canvases.forEach((canvas, side) => canvas.draw(this.scenes[side], this.progress));
  }

  /**
   * @param {number} start
   * @param {number} duration
   */
  animate(start, duration) {
    this.animation = requestAnimationFrame(() => {
      const time = Math.min(1, (performance.now() - start) / duration);
      this.progress = time * time * (3 - 2 * time);
      this.scenes.forEach((scene, side) => {
        this.panels[side].canvas.advance(scene, this.progress);
        this.strip.canvases[side].advance(scene, this.progress);
      });
      if (time < 1) this.animate(start, duration);
    });
  }

  /**
   * Stops playing and shows a frame.
   * @param {number} index
   */
  goTo(index) {
    this.pause();
    this.show(index);
  }

  /** The frame that ends the spell before this one, or the first. */
  previousSpell() {
    const { spell } = this.frames[this.index];
    return this.frames.findLastIndex((frame) => frame.spell < spell);
  }

  /** The next frame that ends a spell. */
  nextSpell() {
    const { spell } = this.frames[this.isAtEnd ? this.index : this.index + 1];
    return this.frames.findLastIndex((frame) => frame.spell === spell);
  }

  toggle() {
    if (this.timer === undefined) this.play(this.isAtEnd ? 0 : this.index + 1);
    else this.pause();
  }

  /** @param {number} index */
  play(index) {
    this.show(index);
    if (this.isAtEnd) this.pause();
    else
      this.setTimer(
        window.setTimeout(() => this.play(this.index + 1), (MOTION + REST) / this.speed),
      );
  }

  pause() {
    clearTimeout(this.timer);
    this.setTimer(undefined);
  }

  /** @param {number | undefined} timer */
  setTimer(timer) {
    this.timer = timer;
    const [name, icon] =
      timer === undefined ? ["Play", "M8 5l11 7-11 7z"] : ["Pause", "M7 5h2v14H7zM15 5h2v14h-2z"];
    element("#play", HTMLElement).setAttribute("aria-label", name);
    element("#play path", SVGPathElement).setAttribute("d", icon);
  }
}

/** @param {Player} player */
function connectControls(player) {
  const { frames, panels, scrubber, strip } = player;
  const parting = frames.findIndex(({ comparison }) => comparison);
  const [numbers, zoom] = [
    element("#numbers", HTMLInputElement),
    element("#zoom", HTMLInputElement),
  ];

  /** @type {[id: string, key: string, action: () => void][]} */
  const commands = [
    ["previous-spell", "PageUp", () => player.goTo(player.previousSpell())],
    ["previous", "ArrowLeft", () => player.goTo(player.index - 1)],
    ["play", " ", () => player.toggle()],
    ["next", "ArrowRight", () => player.goTo(player.index + 1)],
    ["next-spell", "PageDown", () => player.goTo(player.nextSpell())],
    ["parting", "d", () => parting >= 0 && player.goTo(parting)],
    ["", "Home", () => player.goTo(0)],
    ["", "End", () => player.goTo(frames.length - 1)],
    ["", "n", () => numbers.click()],
    ["", "z", () => zoom.click()],
  ];
  for (const [id, , action] of commands)
    document.getElementById(id)?.addEventListener("click", action);
  document.getElementById("parting")?.toggleAttribute("disabled", parting < 0);

  document.addEventListener("keydown", (event) => {
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const command = commands.find((command) => command[1] === key);
    // A menu keeps its keys, and a button or a tick box its space bar.
    const owners = key === " " ? "select, button, [type=checkbox]" : "select";
    const isTaken = event.target instanceof Element && event.target.matches(owners);
    if (!command || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command[2]();
  });
  // After a click the space bar should still play, and not press that button again.
  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }

  scrubber.addEventListener("input", () => player.goTo(scrubber.valueAsNumber));
  numbers.addEventListener("change", () =>
    panels.forEach((panel) => panel.showNumbers(numbers.checked)),
  );
  zoom.addEventListener("change", () => {
    document.body.classList.toggle("zoomed", zoom.checked);
    panels.forEach((panel) => panel.centre());
  });
  strip.root.addEventListener("scroll", () => player.drawStrip());
  window.addEventListener("resize", () => player.drawStrip());

  player.show(Math.max(0, parting));
}

connectControls(new Player(JSON.parse(element("#reel", HTMLScriptElement).text)));
