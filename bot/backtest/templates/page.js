"use strict";
const [section, filters, cause, search, shown, more] = ["comments", "filters", "cause", "search", "shown", "more"].map(
  (id) => document.getElementById(id),
);
const pageSize = Number(section.dataset.pageSize);
const replies = Array.from(section.querySelectorAll(".reply"), (node) => ({
  node,
  causes: node.dataset.causes.split(" "),
}));
let limit = pageSize;

// Only a page of replies is ever laid out, however many the file holds.
function show() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  let matching = 0;
  for (const reply of replies) {
    const matches =
      (!cause.value || reply.causes.includes(cause.value)) &&
      words.every((word) => (reply.text ??= reply.node.textContent.toLowerCase()).includes(word));
    matching += matches;
    reply.node.classList.toggle("later", !matches || matching > limit);
  }
  const [visible, total] = [Math.min(limit, matching), matching].map((count) => count.toLocaleString("en"));
  shown.textContent = matching ? `Showing ${visible} of ${total}` : "No comment matches";
  more.hidden = matching <= limit;
}

function restart() {
  limit = pageSize;
  show();
}

cause.addEventListener("change", restart);
search.addEventListener("input", restart);
more.addEventListener("click", () => {
  limit += pageSize;
  show();
});
for (const link of document.querySelectorAll("[data-filter]")) {
  link.addEventListener("click", () => {
    cause.value = link.dataset.filter;
    search.value = "";
    restart();
  });
}
window.addEventListener("pageshow", show); // going back restores the filters' values
filters.hidden = replies.length === 0;
show();

// The ticks count whether or not a filter shows them.
const backlog = document.getElementById("backlog");
function showCommand() {
  const entries = Array.from(section.querySelectorAll(".approve input:checked"), (box) => box.value);
  entries.sort((one, other) => parseInt(one) - parseInt(other)); // the first report gets the mention
  backlog.hidden = entries.length === 0;
  document.getElementById("ticked").textContent = `${entries.length} ${entries.length === 1 ? "reply" : "replies"} ticked.`;
  document.getElementById("command").textContent = [backlog.dataset.command, ...entries].join(" ");
  backlog.querySelector(".copy").textContent = "Copy";
}
if (backlog) {
  section.addEventListener("change", showCommand);
  window.addEventListener("pageshow", showCommand);
}

for (const button of document.querySelectorAll(".copy")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const code = button.previousElementSibling;
    try {
      await navigator.clipboard.writeText(code.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(code);
      button.textContent = "Selected: now copy";
    }
  });
}
