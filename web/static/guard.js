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
    var message = explain("Wordsieve could not start, since part of it failed to load. ");
    var retry = document.createElement("button");
    retry.textContent = "Try again";
    retry.onclick = location.reload.bind(location, undefined);
    if (message) message.appendChild(retry);
  }

  if (matchMedia("(prefers-color-scheme: dark)").matches) root.setAttribute("data-theme", "dark");
  if (location.protocol === "file:" && !release.single) {
    root.setAttribute("data-halted", "true");
    location.replace("offline.html".concat(location.hash));
  } else if (!features.every(Boolean)) {
    root.setAttribute("data-halted", "true");
    explain(
      "This browser is too old, or has WebAssembly switched off. Wordsieve needs ".concat(
        release.oldest,
        " or later.",
      ),
    );
  } else addEventListener("load", offerRetry);
})();
