// Runs before the app, in any browser however old, so that a failed start ends in a message.
(function guard() {
  var single = JSON.parse(document.getElementById("release").textContent).single;
  if (location.protocol === "file:" && !single) {
    location.replace("offline.html".concat(location.hash));
    return;
  }
  addEventListener("load", function explain() {
    var starting = document.getElementById("starting");
    var retry = document.createElement("button");
    if (!starting) return;
    starting.setAttribute("role", "alert");
    starting.textContent =
      "Wordsieve could not start. Part of it failed to load, or this browser is too old. ";
    retry.textContent = "Try again";
    retry.onclick = location.reload.bind(location, undefined);
    starting.appendChild(retry);
  });
})();
