// Adds the dashboards to the book's sidebar. Only `randolph serve` sends this, so a static book has no dead link.
document.querySelector(".bd-sidebar-primary .bd-toc-item")?.insertAdjacentHTML(
  "beforeend",
  `<p class="caption" role="heading" aria-level="2"><span class="caption-text">On this server</span></p>
   <ul class="nav bd-sidenav"><li class="toctree-l1">
     <a class="reference" href="${new URL("../../live/", document.currentScript.src).pathname}">Dashboards</a>
   </li><li class="toctree-l1">
     <a class="reference" href="${new URL("../../tables/", document.currentScript.src).pathname}">Join a table</a>
   </li></ul>`,
);

// For the button Play with friends.
{
  const tables = new URL("../../tables/", document.currentScript.src).href;
  window.randolphTables = { server: tables, page: tables };
}

// For the page My games.
{
  const address = new URL("../../_server/games", document.currentScript.src);
  window.randolphOwnGames = async () => (await fetch(address)).json();
}
