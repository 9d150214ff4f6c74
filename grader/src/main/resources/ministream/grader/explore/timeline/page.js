"use strict";

const box = (element) => element.getBoundingClientRect();

/** Keeps a timeline's axis above its rows as they scroll. Returns a function that shows a row. */
function viewer(picture) {
  const svg = picture.querySelector("svg");
  const [legend, axis, lanes] = [".legend", ".axis", ".lanes"].map((name) => svg.querySelector(name));
  const heightOf = (parts) => parts.reduce((sum, part) => sum + box(part).height, 0);

  /** As much of the header as leaves most of the room to the rows. */
  const pinned = () =>
    [[legend, axis, lanes], [axis, lanes]].find((parts) => heightOf(parts) < picture.clientHeight / 3) ?? [axis];

  function pin() {
    const scale = svg.viewBox.baseVal.width / box(svg).width;
    const parts = pinned();
    const shift = Math.max(0, picture.scrollTop * scale - parts[0].getBBox().y - 1);
    for (const part of [legend, axis, lanes]) {
      part.setAttribute("transform", `translate(0 ${parts.includes(part) ? shift : 0})`);
    }
  }

  picture.addEventListener("scroll", pin);
  return (row) => {
    const view = box(picture);
    const covered = heightOf(pinned());
    const room = Math.max(0, picture.clientHeight - covered - box(row).height) / 4;
    const below = box(row).bottom - (view.top + picture.clientHeight - room);
    const above = box(row).top - (view.top + covered + room);
    picture.scrollTop += Math.min(above, Math.max(0, below));

    const mark = box(row.querySelector(".mark") ?? row.querySelector(".stairs") ?? row.querySelector(".marker"));
    if (mark.right > view.left + picture.clientWidth - 40 || mark.right < view.left + 40) {
      picture.scrollLeft += mark.right - view.left - picture.clientWidth / 2;
    }
    pin();
  };
}

/** Lets a click on a key, a window or a firing dim all that belongs to others. */
function follower(run) {
  const parts = [...run.querySelectorAll("[data-key], [data-span]")];
  const showAll = run.querySelector(".all");
  let followed = {};

  /** A span is the first and the last time that something covers. */
  function liesIn(span, window) {
    const [first, last, from, to] = `${span} ${window}`.split(" ").map(BigInt);
    return from <= first && last <= to;
  }

  function follow(choice) {
    followed = choice;
    showAll.hidden = followed.key === undefined && followed.span === undefined;
    for (const part of parts) {
      const { key, span } = part.dataset;
      const tests = [];
      if (key !== undefined && followed.key !== undefined) tests.push(key === followed.key);
      if (span !== undefined && followed.span !== undefined) tests.push(liesIn(span, followed.span));
      part.classList.toggle("dimmed", tests.includes(false));
      part.classList.toggle("followed", tests.length > 0 && !tests.includes(false));
    }
  }

  run.addEventListener("click", (event) => {
    const chooser = event.target.closest("[data-follow]");
    if (chooser) {
      const data = chooser.closest("[data-key], [data-span]").dataset;
      const names = chooser.dataset.follow.split(" ");
      const again = names.every((name) => followed[name] === data[name]);
      follow({ ...followed, ...Object.fromEntries(names.map((name) => [name, again ? undefined : data[name]])) });
    }
  });
  showAll.addEventListener("click", () => follow({}));
  document.addEventListener("keydown", (event) => event.key === "Escape" && follow({}));
}

/** Wires up one timeline, and returns the function that moves it by a number of steps. */
function stepper(run) {
  const slider = run.querySelector("input");
  const rows = [...run.querySelectorAll(".row")];
  const frames = [...run.querySelectorAll("article")];
  const bringIntoView = viewer(run.querySelector(".picture"));

  function show(step) {
    slider.value = step; // The slider keeps it within bounds.
    const current = slider.valueAsNumber;
    rows.forEach((row, at) => {
      row.classList.toggle("current", at === current);
      row.classList.toggle("ahead", at > current);
      frames[at].hidden = at !== current;
    });
    run.querySelector("aside").scrollTop = 0;
    run.querySelector("output").textContent = frames[current].dataset.place;
    slider.setAttribute("aria-valuetext", frames[current].querySelector("h2").textContent);
    bringIntoView(rows[current]);
  }

  const move = (steps) => show(slider.valueAsNumber + steps);
  slider.addEventListener("input", () => move(0));
  run.querySelector(".back").addEventListener("click", () => move(-1));
  run.querySelector(".next").addEventListener("click", () => move(1));
  rows.forEach((row, at) =>
    row.addEventListener("click", () => at !== slider.valueAsNumber && show(at)),
  );
  follower(run);
  return move;
}

const runs = [...document.querySelectorAll(".run")];
const moves = runs.map(stepper);
const chooser = document.querySelector("select");
const chosen = () => (chooser ? chooser.selectedIndex : 0);
const slider = () => runs[chosen()].querySelector("input");

function choose() {
  runs.forEach((run, at) => (run.hidden = at !== chosen()));
  moves[chosen()](0);
}

// The address holds the scenario and the row, for Back, a reload and a link.
function remember() {
  history.replaceState(null, "", `#${chosen()}-${slider().value}`);
}

function restore() {
  const [, scenario, row] = location.hash.match(/^#(\d+)-(\d+)$/) ?? [];
  if (scenario < runs.length) {
    if (chooser) chooser.selectedIndex = scenario;
    slider().value = row;
  }
  choose();
}

const KEYS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -1e6, End: 1e6 };

/** Whether the element with the focus needs this key itself. */
function needs(element, key) {
  const sideways = key === "ArrowLeft" || key === "ArrowRight";
  if (element.matches(".picture")) return sideways && element.scrollWidth > element.clientWidth;
  if (element.matches("aside")) return !sideways && element.scrollHeight > element.clientHeight;
  return element === chooser && !sideways;
}

document.addEventListener("keydown", (event) => {
  if (event.key in KEYS && !needs(event.target, event.key) && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    moves[chosen()](KEYS[event.key]);
  }
});
chooser?.addEventListener("change", choose);
// Not at every step of a drag or a held key: browsers limit how often the address may change.
["click", "keyup", "change"].forEach((type) => document.addEventListener(type, remember));
["pageshow", "hashchange"].forEach((type) => addEventListener(type, restore));
addEventListener("resize", choose);
restore();
