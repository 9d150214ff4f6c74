"use strict";

/** A picture that would have to shrink further scrolls sideways. */
const SMALLEST_SCALE = 0.92;

/** The most panes that are listed for a step. */
const MOST_PANES = 24;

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

const isFollowed = (element) => element.classList.contains("followed");

/** Shows as many items as there are usual ones, and prefers those that are followed. */
function showFollowedFirst(items, usual) {
  const shown = new Set([...new Set([...items.filter(isFollowed), ...usual])].slice(0, usual.length));
  items.forEach((item) => item.toggleAttribute("hidden", !shown.has(item)));
  return items.filter((item) => shown.has(item));
}

/** Returns a function that chooses anew what the lists and the rows of a timeline show. */
function shortLists(run) {
  const listsOf = (container, item) =>
    [...run.querySelectorAll(container)]
      .map((list) => [...list.querySelectorAll(item)])
      .map((items) => ({ items, usual: items.filter((one) => !one.hasAttribute("hidden")) }))
      .filter(({ items, usual }) => usual.length < items.length);
  const lists = listsOf("article ul", "[data-span]");
  const rows = listsOf(".row", ".firing").map((row) => ({ ...row, places: row.usual.map((one) => one.getAttribute("transform")) }));
  return () => {
    lists.forEach(({ items, usual }) => showFollowedFirst(items, usual));
    for (const { items, usual, places } of rows) {
      showFollowedFirst(items, usual).forEach((firing, at) => firing.setAttribute("transform", places[at]));
    }
  };
}

/** The table of panes has one line for each pane of the timeline, and shows those of one step. */
function paneList(run) {
  const lines = [...run.querySelectorAll(".panes [data-life]")];
  const lives = new Map(lines.map((line) => [line, JSON.parse(line.dataset.life)]));
  let shown = [];

  function show(step, count) {
    const before = shown;
    const open = lines.filter((line) => lives.get(line)[0] <= step && step < lives.get(line)[2]);
    shown = showFollowedFirst(open, open.slice(0, MOST_PANES));
    before.filter((line) => !shown.includes(line)).forEach((line) => (line.hidden = true));
    for (const line of shown) {
      const { events, joins, kept } = line.dataset;
      line.cells[2].textContent = events - JSON.parse(joins).filter((row) => row > step).length;
      line.cells[3].textContent = lives.get(line)[1] <= step ? `due, ${kept}` : "not yet due";
    }
    run.querySelector(".panes").hidden = shown.length === 0;
    run.querySelector(".more-panes").textContent = count > shown.length ? `(And ${count - shown.length} more.)` : "";
  }

  /** A pane may be due before it opens, and a session may be gone before it is due. */
  const changes = ([opens, due, gone]) => [opens, Math.min(Math.max(opens, due), gone), gone];
  return { show, changesOfTheFollowed: () => new Set(lines.filter(isFollowed).flatMap((line) => changes(lives.get(line)))) };
}

/** Lets a click on a key, a window or a firing dim all that belongs to others. */
function follower(run, onChange) {
  const parts = [...run.querySelectorAll("[data-span]")];
  const windows = parts.map((part) => part.dataset).filter((data) => data.name !== undefined);
  const status = run.querySelector(".following");
  const showAll = run.querySelector(".all");
  const sessions = run.querySelector(".lanes [data-key]") !== null; // No other window has a key.
  const able = "canFollow" in run.dataset;
  const invitation = able ? "Choose an event, a window or a firing to follow it." : "There are too many panes to follow one.";
  let followed = {};

  /** A span is the first and the last time that something covers. */
  function liesIn(span, window) {
    const [first, last, from, to] = `${span} ${window}`.split(" ").map(BigInt);
    return from <= first && last <= to;
  }

  /** What is about a larger session also concerns the sessions that merged into it. */
  const concerns = (span, window) => liesIn(span, window) || (sessions && liesIn(window, span));

  /** Ignores a key or a window that the page does not have, because an old address may name one. */
  function follow(wish) {
    const choice = able ? wish : {};
    const key = parts.some((part) => part.dataset.key === choice.key) ? choice.key : undefined;
    const { span, name } = windows.find((data) => data.span === choice.span) ?? {};
    followed = { key, span };
    const names = [key === undefined ? "" : `key ${key}`, name].filter(Boolean).join(" in ");
    status.textContent = names ? `Following ${names}` : invitation;
    status.classList.toggle("something", Boolean(names));
    showAll.disabled = !names;
    for (const part of parts) {
      const data = part.dataset;
      const tests = [];
      if (data.key !== undefined && key !== undefined) tests.push(data.key === key);
      if (data.span && span) tests.push(data.span.split(",").some((one) => concerns(one, span)));
      part.classList.toggle("dimmed", tests.includes(false));
      part.classList.toggle("followed", tests.length > 0 && !tests.includes(false));
    }
    onChange();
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
  const panes = paneList(run);
  const chooseItems = shortLists(run);
  const listPanes = () => panes.show(slider.valueAsNumber, frames[slider.valueAsNumber].dataset.panes);
  const following = follower(run, () => {
    chooseItems();
    listPanes();
  });

  function show(step) {
    slider.value = step; // The slider keeps it within bounds.
    const current = slider.valueAsNumber;
    rows.forEach((row, at) => {
      row.classList.toggle("current", at === current);
      row.classList.toggle("ahead", at > current);
      frames[at].hidden = at !== current;
    });
    listPanes();
    run.querySelector("aside").scrollTop = 0;
    run.querySelector("output").textContent = frames[current].dataset.place;
    slider.setAttribute("aria-valuetext", frames[current].querySelector("h2").textContent);
  }

  function move(steps) {
    show(slider.valueAsNumber + steps);
    bringIntoView(rows[slider.valueAsNumber]);
  }

  /** Goes on, or back, to the nearest step at which something happens to what is followed. */
  function jump(direction) {
    const changes = panes.changesOfTheFollowed();
    const start = slider.valueAsNumber;
    for (let at = start + direction; at in rows; at += direction) {
      if (changes.has(at) || rows[at].querySelector("[data-key].followed")) return move(at - start);
    }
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
  return { slider, move, jump, ...following };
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

const stepping = (steps) => () => timelines[chosen].move(steps);
const scrolling = (pixels) => () => runs[chosen].querySelector(".picture").scrollBy(pixels, 0);
const SHIFTED_KEYS = { arrowleft: scrolling(-120), arrowright: scrolling(120) };
const KEYS = {
  arrowleft: stepping(-1),
  arrowup: stepping(-1),
  arrowright: stepping(1),
  arrowdown: stepping(1),
  home: stepping(-1e6),
  end: stepping(1e6),
  n: () => timelines[chosen].jump(1),
  p: () => timelines[chosen].jump(-1),
  escape: () => timelines[chosen].follow({}),
};

/** Whether the element with the focus needs this key to scroll or to choose. */
function needs(element, key) {
  const scrolls = element.matches("aside") && element.scrollHeight > element.clientHeight;
  return (scrolls || element === chooser) && ["arrowup", "arrowdown", "home", "end"].includes(key);
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const action = (event.shiftKey && SHIFTED_KEYS[key]) || KEYS[key];
  if (action && !needs(event.target, key) && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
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
