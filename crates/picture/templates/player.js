// Stepping through the frames.
/* global Panel, Strip, Track, element */
/* exported Player */

/** Milliseconds at normal speed: for a phase to happen, and for the eye to rest after it. */
const MOTION = 600;
const REST = 450;

/** Shows one frame at a time. */
class Player {
  /** @param {Recording} recording */
  constructor({ headings, centres, longest, frames }) {
    this.root = element("#player", HTMLElement);
    this.headings = headings;
    this.frames = frames;
    this.panels = [...document.querySelectorAll(".panel")].map((root) => new Panel(root, centres));
    this.tracks = this.panels.map((_, side) => new Track(frames.map(({ snapshots }) => snapshots[side])));
    this.strip = new Strip(element("#strip", HTMLElement), centres.length, longest);
    this.scrubber = element("#scrubber", HTMLInputElement);
    this.scrubber.max = String(frames.length - 1);
    this.index = 0;
    /** @type {Scene[]} */
    this.scenes = [];
    this.progress = 1;
    this.animation = 0;
    /** The cell in which most happens. */
    this.focus = 0;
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
    const [{ snapshot, differences, origins }] = this.scenes;
    const firstMoved = Math.max(0, origins.findIndex((origin, cell) => origin !== cell));
    this.focus = differences[0] ?? snapshot.exploded?.[0] ?? snapshot.struck?.[0] ?? firstMoved;
    this.panels.forEach((panel) => panel.ring(differences[0]));
    this.follow();
    if (isMoving) this.animate(performance.now(), duration);
  }

  /** Draws the frame again, for boards that may have changed their size. */
  redraw() {
    this.panels.forEach((panel, side) => {
      panel.measure();
      panel.canvas.draw(this.scenes[side], this.progress);
    });
    this.follow();
  }

  /** Brings the action into view, on zoomed boards and on the strip. */
  follow() {
    if (this.root.classList.contains("zoomed")) this.panels.forEach((it) => it.reveal(this.focus));
    this.strip.reveal(this.focus);
    this.drawStrip();
  }

  /** @returns {Scene[]} */
  stage() {
    const { index, tracks } = this;
    const { snapshots } = this.frames[index];
    const lines = tracks.map((track) => track.line(index));
    const [right, wrong = right] = lines;
    const cells = snapshots.some(({ blank }) => blank)
      ? []
      : [...Array(Math.max(right.length, wrong.length)).keys()];
    const differences = cells.filter((cell) => (right[cell] ?? "0") !== (wrong[cell] ?? "0"));
    return tracks.map((track, side) => ({
      snapshot: snapshots[side],
      line: snapshots[side].blank ? "" : lines[side],
      before: track.line(Math.max(0, index - 1)),
      origins: track.origins(index),
      differences,
    }));
  }

  describe() {
    const { spell, parted, comparison = "", snapshots } = this.frames[this.index];
    const heading = this.headings[spell - this.frames[0].spell];
    element("#spell", HTMLElement).textContent = heading;
    element("#comparison", HTMLElement).textContent = comparison;
    element("#position", HTMLElement).textContent = `${this.index} / ${this.frames.length - 1}`;
    this.root.classList.toggle("parted", Boolean(parted));
    this.scrubber.value = String(this.index);
    this.scrubber.setAttribute("aria-valuetext", `${heading}, ${snapshots[0].title}`);
    this.panels.forEach((panel, side) => panel.describe(snapshots[side]));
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

  /**
   * Goes to the first frame of another spell, if there is one.
   * @param {number} offset
   */
  skipSpells(offset) {
    const wanted = this.frames[this.index].spell + offset;
    const first = this.frames.findIndex(({ spell }) => spell >= wanted);
    if (first >= 0) this.goTo(first);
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
    const { play = "", pause = "" } = element(".buttons", HTMLElement).dataset;
    const [name, icon] =
      timer === undefined ? [play, "M8 5l11 7-11 7z"] : [pause, "M7 5h2v14H7zM15 5h2v14h-2z"];
    element("#play", HTMLElement).setAttribute("aria-label", name);
    element("#play", HTMLElement).title = `${name} (Space)`;
    element("#play path", SVGPathElement).setAttribute("d", icon);
  }
}
