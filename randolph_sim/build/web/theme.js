// Follows the system's light or dark setting until the reader chooses one with the book's switch.
(() => {
  const page = document.documentElement.dataset;
  page.mode = localStorage.getItem("mode") || "auto";
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => (page.theme = page.mode !== "auto" ? page.mode : dark.matches ? "dark" : "light");
  dark.addEventListener("change", follow);
  follow();
})();
