// Filtering, sorting and opening the rows of tables. A `.detail` row belongs to the one above it.
const rowsOf = (table) => [...table.tBodies[0].rows].filter((row) => !row.matches(".detail"));
const detailOf = (row) => (row.nextElementSibling?.matches(".detail") ? row.nextElementSibling : null);

function textOf(cell) {
  const texts = [...cell.childNodes].filter((node) => !node.matches?.(".cites, .terms, .rivals"));
  return texts.map((node) => node.textContent).join(" ").trim();
}

const spelt = (text) => text.toLowerCase().replaceAll("-", "_");

// A word is found as it is typed in a command or printed in a log: `--lora-dim`, `lora_dim=128`.
function matcher(word) {
  const [, name, value] = /^(?:--?(?=[a-z])|\$)?([^=]*?):?(?:=+['"]?(.*?)['"]?,?)?$/i.exec(word);
  const isNumber = value && !isNaN(value);
  const hasValue = (cell) => (isNumber && cell ? Number(cell) === Number(value) : false) ||
    spelt(cell).startsWith(spelt(value)) && !(isNumber && !isNaN(cell));
  return (cells) =>
    cells.some((cell) => spelt(cell).includes(spelt(word))) ||
    (value
      ? spelt(cells[0]).includes(spelt(name)) && cells.slice(1).some(hasValue)
      : cells.some((cell) => spelt(cell).includes(spelt(name))));
}

function addFilter(filter) {
  const tables = all("table.pairs, table.filtered", filter.closest("section"));
  const [input, output] = filter.children;
  let rows;
  filter.hidden = false;
  input.addEventListener("input", () => {
    rows ??= tables.flatMap(rowsOf).map((row) => [row, [...row.cells, ...all(".rival", row)].map(textOf)]);
    const words = input.value.replace(/\s*=\s*/g, "=").split(/\s+/).filter(Boolean).map(matcher);
    for (const [row, cells] of rows) row.hidden = !words.every((matches) => matches(cells));
    for (const table of tables) {
      const group = table.closest(".filter-group");
      if (group) group.hidden = rowsOf(table).every((row) => row.hidden);
    }
    const shown = rows.filter(([row]) => !row.hidden).length;
    output.value = words.length ? `${shown} of ${rows.length}` : "";
  });
}

const SECONDS = { h: 3600, min: 60, s: 1 };
const collator = new Intl.Collator("en", { numeric: true });

// A number, a duration or a text. What is unknown has no key, and goes last in either order.
function sortKey(cell) {
  const text = cell ? textOf(cell).replaceAll(",", "").replace(/^(at least|≥) /, "") : "";
  const times = /^[\d.]+ (h|min|s)\b/.test(text) && [...text.matchAll(/([\d.]+) (h|min|s)\b/g)];
  if (times) return times.reduce((sum, [, amount, unit]) => sum + amount * SECONDS[unit], 0);
  if (/^[-+]?[\d.]+(e[-+]?\d+)?(%?$|%? )/.test(text)) return parseFloat(text);
  return ["", "–", "unknown", "NaN"].includes(text) ? null : text;
}

function sortBy(table, header) {
  const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  all("th[aria-sort]", table.tHead).forEach((each) => each.removeAttribute("aria-sort"));
  header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const keyed = rowsOf(table).map((row) => [sortKey(row.cells[header.cellIndex]), row, detailOf(row)]);
  keyed.sort(([a], [b]) => {
    if (a === null || b === null) return (a === null) - (b === null);
    return sign * (typeof a === "number" && typeof b === "number" ? a - b : collator.compare(a, b));
  });
  const sorted = document.createElement("tbody");
  const body = table.tBodies[0];
  body.replaceWith(sorted);
  for (const [, row, detail] of keyed) sorted.append(row, ...(detail ? [detail] : []));
}

function addSorting(table) {
  for (const header of rowsOf(table).length > 2 ? table.tHead.rows[0].cells : []) {
    const sorter = button("", () => sortBy(table, header), { class: "sort" });
    sorter.append(...header.childNodes);
    header.append(sorter);
  }
}

// Without scripts, the link shows its row by being its target.
function openRow(event) {
  const link = event.target.closest("a.opens");
  if (link) {
    event.preventDefault();
    detailOf(link.closest("tr")).classList.toggle("open", toggled(link, "aria-expanded"));
  }
}

function openTarget() {
  const row = document.querySelector("tr.detail:target")?.previousElementSibling;
  if (row) {
    const link = row.querySelector("a.opens");
    row.hidden = false;
    if (link.getAttribute("aria-expanded") !== "true") link.click();
    row.scrollIntoView();
    link.focus({ preventScroll: true });
  }
}

document.documentElement.classList.add("scripted");
all(".filter").forEach(addFilter);
all("table.numbers:has(thead)").forEach(addSorting);
document.addEventListener("click", openRow);
addEventListener("hashchange", openTarget);
openTarget();
