"use strict";

/** A picture that would have to shrink further scrolls sideways. */
const SMALLEST_SCALE = 0.92;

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

  svg.style.minWidth = `${svg.viewBox.baseVal.width * SMALLEST_SCALE}px`;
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
  const parts = [...run.querySelectorAll("[data-span]")];
  const windows = parts.map((part) => part.dataset).filter((data) => data.name !== undefined);
  const status = run.querySelector(".following");
  const showAll = run.querySelector(".all");
  const sessions = run.querySelector(".lanes [data-key]") !== null; // No other window has a key.
  let followed = {};

  /** A span is the first and the last time that something covers. */
  function liesIn(span, window) {
    const [first, last, from, to] = `${span} ${window}`.split(" ").map(BigInt);
    return from <= first && last <= to;
  }

  /** Leaves out a key or a window that the page does not have, as an old address may name one. */
  function follow(choice) {
    const key = parts.some((part) => part.dataset.key === choice.key) ? choice.key : undefined;
    const { span, name } = windows.find((data) => data.span === choice.span) ?? {};
    followed = { key, span };
    const names = [key === undefined ? "" : `key ${key}`, name].filter(Boolean).join(" in ");
    status.textContent = names ? `Following ${names}` : "Choose an event, a window or a firing to follow it.";
    status.classList.toggle("something", Boolean(names));
    showAll.disabled = !names;
    for (const part of parts) {
      const data = part.dataset;
      const tests = [];
      if (data.key !== undefined && key !== undefined) tests.push(data.key === key);
      if (data.span && span) tests.push(data.span.split(",").some((one) => liesIn(one, span)));
      part.classList.toggle("dimmed", tests.includes(false));
      part.classList.toggle("followed", tests.length > 0 && !tests.includes(false));
    }
  }

  function toggle(target) {
    const data = target.closest("[data-span]").dataset;
    const names = target.dataset.follow.split(" ");
    if (sessions) {
      // A session is never followed without its key, or with another.
      const choice = { key: data.key, span: names.includes("span") ? data.span : undefined };
      follow(choice.key === followed.key && choice.span === followed.span ? {} : choice);
    } else {
      const again = names.every((name) => followed[name] === data[name]);
      follow({ ...followed, ...Object.fromEntries(names.map((name) => [name, again ? undefined : data[name]])) });
    }
  }

  showAll.addEventListener("click", () => follow({}));
  follow({});
  return { follow, toggle, followed: () => followed };
}

/** Wires up one timeline. */
function stepper(run) {
  const slider = run.querySelector("input");
  const rows = [...run.querySelectorAll(".row")];
  const frames = [...run.querySelectorAll("article")];
  const bringIntoView = viewer(run.querySelector(".picture"));
  const following = follower(run);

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
  }

  function move(steps) {
    show(slider.valueAsNumber + steps);
    bringIntoView(rows[slider.valueAsNumber]);
  }

  slider.addEventListener("input", () => move(0));
  run.querySelector(".back").addEventListener("click", () => move(-1));
  run.querySelector(".next").addEventListener("click", () => move(1));
  // One listener for the whole picture: a browser moves a tap to a nearby element that has its own.
  // The picture does not scroll, so that a second tap meets the same thing.
  run.addEventListener("click", ({ target }) => {
    const row = rows.indexOf(target.closest(".row"));
    if (row >= 0 && row !== slider.valueAsNumber) show(row);
    if (target.closest("[data-follow]")) following.toggle(target.closest("[data-follow]"));
  });
  return { slider, move, ...following };
}

const runs = [...document.querySelectorAll(".run")];
const timelines = runs.map(stepper);
const chooser = document.querySelector("select");
let chosen = 0;

function showChosen() {
  runs.forEach((run, at) => (run.hidden = at !== chosen));
  chooser.selectedIndex = chosen;
  timelines[chosen].move(0);
}

/** The scenario, the row and what is followed, for Back, a reload and a link. */
function address() {
  const { slider, followed } = timelines[chosen];
  const choice = new URLSearchParams(Object.entries(followed()).filter(([, value]) => value !== undefined));
  return `#${chosen}-${slider.value}${choice.toString() && `&${choice}`}`;
}

const remember = () => history.replaceState(null, "", address());

function restore() {
  const [, scenario, row, choice] = location.hash.match(/^#(\d+)-(\d+)(.*)$/) ?? [];
  if (scenario < runs.length) {
    chosen = Number(scenario);
    timelines[chosen].slider.value = row;
    timelines[chosen].follow(Object.fromEntries(new URLSearchParams(choice)));
  }
  showChosen();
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
    timelines[chosen].move(KEYS[event.key]);
  }
  if (event.key === "Escape") timelines[chosen].follow({});
});
chooser.addEventListener("change", () => {
  remember();
  chosen = chooser.selectedIndex;
  showChosen();
  history.pushState(null, "", address());
});
// Not at every step of a drag or a held key: browsers limit how often the address may change.
["click", "keyup", "change"].forEach((type) => document.addEventListener(type, remember));
["pageshow", "hashchange"].forEach((type) => addEventListener(type, restore));
addEventListener("resize", showChosen);
restore();
