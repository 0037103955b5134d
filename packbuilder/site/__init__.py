"""The daily site: config, calendar, ledger, pages and feed."""
