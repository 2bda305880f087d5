// The address is the explorer's whole state, and the server renders it. This
// script turns edits and clicks into addresses, and swaps in what comes back.

const form = document.getElementById("ask");
const field = document.getElementById("terms");
const status = document.getElementById("status");
const part = (id) => document.getElementById(id);

// Milliseconds to wait for the next edit, and before showing that an unfinished one is wrong.
const editPause = 60;
const errorPause = 600;

let request = new AbortController();
let editTimer;
let lastEdited = null; // edits of one control share an entry in the history

// formAddress returns the address of what the form holds, without the defaults.
function formAddress() {
  const parameters = new URLSearchParams({ model: form.elements.model.value, terms: field.value });
  for (const [name, value] of new FormData(form)) {
    if (!parameters.has(name) && value !== "" && value !== form.elements[name].dataset.default) {
      parameters.set(name, value);
    }
  }
  return "?" + parameters.toString().replaceAll("%2C", ",");
}

// show brings the page in line with its address. After an edit it leaves the controls alone.
async function show(edited) {
  clearTimeout(editTimer);
  request.abort();
  const { signal } = (request = new AbortController());
  const typed = field.value;
  part("answer").ariaBusy = "true";
  let page;
  try {
    const response = await fetch(location.href, { signal });
    page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (edited && !response.ok) await new Promise((resume) => setTimeout(resume, errorPause));
  } catch {
    // An aborted request has a successor, and a failed one is reported below.
  }
  if (signal.aborted) return;
  if (!page?.getElementById("answer")) {
    fail(page ? "The server refused this request. It may be too long; the command line takes more."
      : "The server does not answer. Is seqbayes serve still running?");
    return;
  }
  const focused = document.activeElement.closest("#models, #answer")?.id;
  document.title = page.title;
  if (!edited && field.value === typed) field.value = page.getElementById("terms").value;
  for (const id of ["models", "answer", "source", ...(edited ? [] : ["options"])]) {
    part(id).replaceWith(page.getElementById(id));
  }
  placeSliders();
  if (focused) {
    const successor = part(focused).querySelector("[aria-current], button.term") ?? part(focused);
    successor.focus({ preventScroll: true });
  }
  status.textContent = part("answer").querySelector(".headline").textContent;
}

function fail(message) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", textContent: message });
  part("answer").replaceChildren(problem);
  part("answer").ariaBusy = null;
  status.textContent = message;
}

// visit goes to an address, because of an edit of some control or, for null, a click.
function visit(address, control) {
  const same = new URL(address, location).href === location.href;
  history[same || (control && control === lastEdited) ? "replaceState" : "pushState"](null, "", address);
  lastEdited = control;
  show(control !== null);
}

// placeSliders moves each slider to the first stop that is not below its field's value.
function placeSliders() {
  for (const slider of form.querySelectorAll("[data-stops]")) {
    const stops = slider.dataset.stops.split(" ");
    const { value } = slider.nextElementSibling;
    const share = stops[0].endsWith("%") && !value.endsWith("%");
    const amount = parseFloat(value) * (share ? 100 / part("source").dataset.sequences : 1);
    if (slider !== document.activeElement) {
      slider.value = stops.findIndex((stop, i) => parseFloat(stop) >= amount || i === stops.length - 1);
    }
    slider.ariaValueText = value;
    slider.hidden = false;
  }
}

form.addEventListener("input", ({ target }) => {
  if (target.dataset.stops) target.nextElementSibling.value = target.dataset.stops.split(" ")[target.value];
  request.abort();
  clearTimeout(editTimer);
  editTimer = setTimeout(() => visit(formAddress(), target), editPause);
});

form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing && event.target.matches("textarea, input")) {
    event.preventDefault();
    visit(formAddress(), event.target);
    lastEdited = null;
  }
});

document.addEventListener("click", (event) => {
  const next = event.target.closest("button.term");
  const link = event.target.closest("a[href^='?']");
  if (next) {
    const { terms } = part("answer").querySelector("[data-terms]").dataset;
    field.value = terms ? `${terms}, ${next.value}` : next.value;
    visit(formAddress(), null);
  } else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)) {
    event.preventDefault();
    const address = new URL(link.href);
    if (link.closest("#models")) address.searchParams.set("terms", field.value);
    else form.scrollIntoView({ block: "nearest" });
    visit(address.search.replaceAll("%2C", ","), null);
  }
});

addEventListener("popstate", () => {
  lastEdited = null;
  show(false);
});

placeSliders();
