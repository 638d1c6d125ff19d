// Steps through the trace on a student's page. See steps.cpp.
const steps = [...document.getElementById("steps").children];
const slider = document.getElementById("step");

// Each depth has the variables of the call that is running there, and then of those around it.
function replay(count) {
  const globals = new Map();
  const frames = [];
  let printed = "";
  for (const step of steps.slice(0, count)) {
    const depth = Number(step.dataset.depth);
    frames.length = depth + 1;
    if (!frames[depth] || "starts" in step.dataset)
      frames[depth] = [new Map(), ...(frames[step.dataset.outer] ?? [])];
    const [locals, ...outer] = frames[depth];
    for (const change of step.querySelectorAll("b")) {
      const owner = outer.find((scope) => scope.has(change.title.replace(/[[.-].*/s, "")));
      const variables = "local" in change.dataset ? locals : (owner ?? globals);
      for (const name of variables.keys())
        if (name.startsWith(`${change.title}[`)) variables.delete(name);
      variables.set(change.title, { value: change.textContent, step });
    }
    printed += step.querySelector("u")?.textContent ?? "";
  }
  const all = [...frames.at(-1), globals].flatMap((scope) => [...scope]);
  const isInnermost = ([name], at) => all.findIndex(([other]) => other === name) === at;
  return { variables: all.filter(isInnermost), printed };
}

function show() {
  const count = Number(slider.value);
  const step = steps[count - 1];
  const { variables, printed } = replay(count);
  const table = document.getElementById("variables");
  table.replaceChildren();
  for (const [name, { value, step: setter }] of variables) {
    const row = table.insertRow();
    row.className = setter === step ? "now" : "";
    row.insertCell().textContent = name;
    row.insertCell().textContent = value.replace(/^\n|\n$/g, "");
  }
  document.getElementById("printed").textContent = printed;
  document.querySelector("#stepper output").value =
    `${count} / ${steps.length} ${step.dataset.function}`;
  document.querySelector("#source .now")?.classList.remove("now");
  const line = document.getElementById(`line-${step.dataset.line}`);
  line.classList.add("now");
  line.parentElement.scrollTop = line.offsetTop - line.parentElement.clientHeight / 2;
}

for (const [id, by] of [
  ["back", -1],
  ["next", 1],
]) {
  document.getElementById(id).addEventListener("click", () => {
    slider.stepUp(by);
    show();
  });
}
slider.addEventListener("input", show);
addEventListener("pageshow", show);
