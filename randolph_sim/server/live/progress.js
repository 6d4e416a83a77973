// Shows the build's reports as they come, and reloads the page when it has ended.
(async () => {
  const address = new URL("progress", document.currentScript.src);
  const list = document.getElementById("progress");
  const add = (text) => list.append(Object.assign(document.createElement("li"), { textContent: text }));
  try {
    for (;;) {
      const { ready, failure, log } = await (await fetch(address)).json();
      if (ready || failure) return location.reload();
      log.slice(list.children.length).forEach(add);
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
  } catch {
    add("The server has stopped. Start it again, then reload this page.");
  }
})();
