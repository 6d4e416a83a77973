// ipywidgets gives a slider's handle no name, and a selection's index for its value. This copies both from the page.
function nameSliders() {
  for (const slider of document.querySelectorAll(".rnd-dash .widget-slider")) {
    const handle = slider.querySelector(".noUi-handle");
    handle?.setAttribute("aria-label", slider.querySelector(".widget-label").textContent);
    handle?.setAttribute("aria-valuetext", slider.querySelector(".widget-readout").textContent);
    // A selection's readout can be typed in too, but nothing reads it.
    if (slider.matches(".rnd-dash-choice")) slider.querySelector("[contenteditable=true]")?.setAttribute("contenteditable", "false");
  }
}

// ipywidgets takes a typed number on Enter alone, and would otherwise show it unused.
function enterTyped({ target }) {
  if (target.matches(".widget-readout")) target.dispatchEvent(new KeyboardEvent("keydown", { keyCode: 13, bubbles: true }));
}

export default {
  render({ el }) {
    el.style.display = "none";
    const changes = new MutationObserver(nameSliders);
    changes.observe(document.body, { childList: true, subtree: true, attributeFilter: ["class", "contenteditable"] });
    nameSliders();
    document.addEventListener("focusout", enterTyped);
    return () => {
      changes.disconnect();
      document.removeEventListener("focusout", enterTyped);
    };
  },
};
