"""Makes the weights of the reader's networks from generated pages. docs/network.md describes it."""
