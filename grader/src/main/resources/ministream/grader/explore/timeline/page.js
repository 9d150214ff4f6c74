"use strict";

/** Wires up one timeline, and returns the function that moves it by a number of steps. */
function stepper(run) {
  const slider = run.querySelector("input");
  const picture = run.querySelector(".picture");
  const svg = picture.querySelector("svg");
  const head = svg.querySelector(".head");
  const rows = [...svg.querySelectorAll(".row")];
  const frames = [...run.querySelectorAll("article")];

  function keepInView(row) {
    const box = row.getBoundingClientRect();
    const view = picture.getBoundingClientRect();
    const room = Math.max(0, view.height - head.getBoundingClientRect().height - box.height) / 4;
    const top = view.top + head.getBoundingClientRect().height + room;
    if (box.top < top) {
      picture.scrollTop -= top - box.top;
    } else if (box.bottom > view.bottom - room) {
      picture.scrollTop += box.bottom - view.bottom + room;
    }
  }

  function show(step) {
    slider.value = step; // The slider keeps it within bounds.
    const current = slider.valueAsNumber;
    rows.forEach((row, at) => {
      row.classList.toggle("current", at === current);
      row.classList.toggle("ahead", at > current);
      frames[at].hidden = at !== current;
    });
    run.querySelector("output").textContent = `${current + 1} of ${rows.length}`;
    slider.setAttribute("aria-valuetext", frames[current].querySelector("h2").textContent);
    keepInView(rows[current]);
  }

  const move = (steps) => show(slider.valueAsNumber + steps);
  slider.addEventListener("input", () => move(0));
  run.querySelector(".back").addEventListener("click", () => move(-1));
  run.querySelector(".next").addEventListener("click", () => move(1));
  rows.forEach((row, at) => row.addEventListener("click", () => show(at)));
  picture.addEventListener("scroll", () => {
    const scale = svg.viewBox.baseVal.width / svg.getBoundingClientRect().width;
    head.setAttribute("transform", `translate(0 ${Math.max(0, picture.scrollTop * scale - 2)})`);
  });
  return move;
}

const runs = [...document.querySelectorAll(".run")];
const moves = runs.map(stepper);
const chooser = document.querySelector("select");
const chosen = () => (chooser ? chooser.selectedIndex : 0);

function choose() {
  runs.forEach((run, at) => (run.hidden = at !== chosen()));
  moves[chosen()](0);
}

const KEYS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1, Home: -1e6, End: 1e6 };
document.addEventListener("keydown", (event) => {
  const forTheChooser = event.target === chooser && !["ArrowLeft", "ArrowRight"].includes(event.key);
  if (event.key in KEYS && !forTheChooser && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    moves[chosen()](KEYS[event.key]);
  }
});
chooser?.addEventListener("change", choose);
choose();
