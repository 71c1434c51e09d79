"""The job ledger: work goes in as rows, and each result comes out stored exactly once."""
