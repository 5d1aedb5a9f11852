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

  /** The choice under the menu, where page/state/storage.ts has put it. */
  function chosen() {
    var folder = location.protocol === "file:" ? "" : location.pathname.replace(/[^/]*$/, "");
    try {
      return JSON.parse(localStorage.getItem("wordsieve:".concat(folder, ":language"))).value;
    } catch (_error) {
      return "";
    }
  }

  /** As page/state/language.ts will choose it. */
  function language() {
    var linked = /[?&]lang=([\w-]+)/.exec(location.hash.concat(location.search)) || [];
    var wanted = [linked[1], chosen(), root.lang.replace(/^en$/, "")].concat(navigator.languages);
    return wanted.map(baseOf).filter(isSpoken)[0] || "en";
  }

  function baseOf(tag) {
    return String(tag).toLowerCase().split(/[-_]/)[0];
  }

  function isSpoken(base) {
    return Object.keys(release.says).indexOf(base) >= 0;
  }

  function say(name) {
    var starting = document.getElementById("starting");
    if (!starting) return null;
    starting.lang = language();
    starting.textContent = release.says[starting.lang][name];
    if (name !== "loading") starting.setAttribute("role", "alert");
    return starting;
  }

  function offerRetry() {
    var message = say("failed");
    var retry = document.createElement("button");
    if (!message) return;
    retry.textContent = release.says[message.lang].retry;
    retry.onclick = location.reload.bind(location, undefined);
    message.appendChild(retry);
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
    say("tooOld");
  } else {
    say("loading");
    addEventListener("load", offerRetryUnlessBegun);
    addEventListener("startfailed", offerRetry);
  }
})();
