"""From a query to its reply: a file for each kind of question. `actions.ask` picks among them."""
