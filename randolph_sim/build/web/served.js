// Empty in the static book. `randolph serve` answers this address with a script that links to the dashboards.
