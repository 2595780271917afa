// Sends the chosen or dropped file. XMLHttpRequest, because fetch reports no upload progress.
// The page is not reloaded, so that a file that was previewed or refused is still chosen.
const form = document.querySelector("#upload");
const progress = form?.querySelector("progress");

function say(problem) {
  Object.assign(form.querySelector("[role=alert]"), { textContent: problem, hidden: !problem });
}

function choose(files) {
  say(files.length > 1 ? "Send one file at a time, or zip them." : "");
  if (files.length > 1) form.elements.file.value = "";
  else form.elements.file.files = files;
  const name = form.elements.file.files[0]?.name;
  form.querySelector(".chosen").textContent = name ? `Chosen: ${name}` : "";
}

function fields(file, button) {
  const body = new FormData(form);
  body.set("modified_at", new Date(file.lastModified).toISOString());
  const columns = [...form.querySelectorAll("[name^=column_]")];
  columns.forEach(({ name }) => body.delete(name));
  const named = columns.filter(({ value }) => value.trim()).map(({ name, value }) => [name.replace("column_", ""), value.trim()]);
  body.set("columns", JSON.stringify(Object.fromEntries(named)));
  const user = body.get("related_user")?.trim();
  user ? body.set("related_user", user) : body.delete("related_user");
  if (button?.name === "dry_run") body.set("dry_run", "true");
  return body;
}

function send(button) {
  const [file] = form.elements.file.files;
  const previewed = button?.dataset.file;
  if (!progress.hidden) return;
  if (previewed && previewed !== file?.name) return say(`A preview keeps no copy. Choose ${previewed} again.`);
  if (!file) return say("Choose a file first.");
  const limit = Number(form.dataset.limit);
  if (file.size > limit) return say(`The limit is ${limit.toLocaleString("en")} bytes.`);
  say("");
  progress.hidden = false;

  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.responseType = "json";
  request.setRequestHeader("X-CSRF-Token", form.dataset.csrf);
  request.upload.onprogress = ({ loaded, total }) => (progress.value = loaded / (total || 1));
  request.onerror = () => say("The upload did not get through. If this is a folder, zip it first.");
  request.onloadend = () => (progress.hidden = true);
  request.onload = () => {
    if (request.status === 202) document.dispatchEvent(new Event("stale"));
    else say(request.response?.detail ?? `The server answered ${request.status}.`);
  };
  request.send(fields(file, button));
}

if (form) {
  const zone = form.querySelector(".drop");
  form.elements.file.addEventListener("change", ({ target }) => choose(target.files));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.submitter);
  });
  // The second click of a double click may come after a small file has gone.
  document.addEventListener("click", (event) => event.detail > 1 && event.target.form === form && event.target.matches("button") && event.preventDefault());
  // On the whole page, or a near miss would open the file in place of the dashboard.
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name === "drop") choose(event.dataTransfer.files);
    });
  }
}
