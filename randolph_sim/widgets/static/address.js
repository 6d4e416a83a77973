// Keeps the address's query in step with a dashboard's settings.
export default {
  initialize({ model }) {
    const write = (keepLink) => {
      const address = new URL(location.href);
      address.search = new URLSearchParams(model.get("settings"));
      if (!keepLink) address.hash = "";
      history.replaceState(history.state, "", address);
    };
    // A link that the page was opened with is for the first board to follow, and for no later one.
    if (Object.keys(model.get("settings")).length) write(true);
    model.on("change:settings", () => write(false));
  },
  render({ model, el }) {
    el.style.display = "none";
    // Not before now: a control that the page has not yet made would miss Python's answer.
    const key = `randolph:${location.pathname}`;
    try {
      const kept = sessionStorage.getItem(key);
      if (kept) model.send(JSON.parse(kept));
      model.on("change:private", () => sessionStorage.setItem(key, JSON.stringify(model.get("private"))));
    } catch {
      // A browser that forbids storage keeps only the address.
    }
  },
};
