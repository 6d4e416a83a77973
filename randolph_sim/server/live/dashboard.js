// The two functions that Voilà expects of its template.
window.voila_heartbeat = () => {};
window.voila_finish = () => {
  window.cellLoaded = true;
  if (!window.themeLoaded) return; // Voilà calls again when it is
  document.getElementById("loading")?.remove();
  document.getElementById("dashboard").hidden = false;
};
