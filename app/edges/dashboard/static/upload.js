// Sends the chosen or dropped file. XMLHttpRequest, because fetch reports no upload progress.
const form = document.querySelector(".upload");

function fail(reason) {
  const problem = form.querySelector("[role=alert]");
  problem.textContent = reason;
  problem.hidden = false;
  form.querySelector("progress").hidden = true;
  form.elements.file.disabled = false;
  form.elements.file.value = "";
}

function send(files) {
  if (!files.length || form.elements.file.disabled) return;
  if (files.length > 1) return fail("Send one file at a time, or zip them.");
  const limit = Number(form.dataset.limit);
  if (files[0].size > limit) return fail(`The limit is ${limit.toLocaleString("en")} bytes.`);
  const body = new FormData(form);
  body.set("file", files[0]);
  body.set("modified_at", new Date(files[0].lastModified).toISOString());
  const progress = form.querySelector("progress");
  progress.hidden = false;
  form.querySelector("[role=alert]").hidden = true;
  form.elements.file.disabled = true;

  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.responseType = "json";
  request.setRequestHeader("X-CSRF-Token", form.dataset.csrf);
  request.upload.onprogress = ({ loaded, total }) => (progress.value = loaded / (total || 1));
  request.onerror = () => fail("The upload did not get through. If this is a folder, zip it first.");
  request.onload = () => {
    if (request.status === 202) location.replace(form.dataset.then);
    else fail(request.response?.detail ?? `The server answered ${request.status}.`);
  };
  request.send(body);
}

if (form) {
  const zone = form.querySelector(".drop");
  form.elements.file.addEventListener("change", ({ target }) => send(target.files));
  form.addEventListener("submit", (event) => event.preventDefault());
  // On the whole page, or a near miss would open the file in place of the dashboard.
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", name === "dragover");
      if (name === "drop") send(event.dataTransfer.files);
    });
  }
}
