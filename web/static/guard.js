// Runs before the app, in any browser however old, so that a failed start ends in a message.
(function guard() {
  var release = JSON.parse(document.getElementById("release").textContent);
  var root = document.documentElement;
  // The newest features that the app and Pyodide need, which all of `release.oldest` have.
  var features = [
    self.Worker,
    self.WebAssembly ? WebAssembly.Tag : null,
    self.DecompressionStream,
    self.HTMLDialogElement,
    [].toSorted,
  ];

  function explain(text) {
    var starting = document.getElementById("starting");
    if (!starting) return null;
    starting.setAttribute("role", "alert");
    starting.textContent = text;
    return starting;
  }

  function offerRetry() {
    var message = explain(release.says.failed.concat(" "));
    var retry = document.createElement("button");
    retry.textContent = release.says.retry;
    retry.onclick = location.reload.bind(location, undefined);
    if (message) message.appendChild(retry);
  }

  function offerRetryUnlessBegun() {
    if (!root.getAttribute("data-begun")) offerRetry();
  }

  if (matchMedia("(prefers-color-scheme: dark)").matches) root.setAttribute("data-theme", "dark");
  if (location.protocol === "file:" && !release.single) {
    root.setAttribute("data-halted", "true");
    location.replace("offline.html".concat(location.search, location.hash));
  } else if (!features.every(Boolean)) {
    root.setAttribute("data-halted", "true");
    explain(release.says.tooOld);
  } else {
    addEventListener("load", offerRetryUnlessBegun);
    addEventListener("startfailed", offerRetry);
  }
})();
