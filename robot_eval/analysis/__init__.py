"""From a run's rows to conclusions: summary, comparison, verdict and gate."""
