"""Whole jobs: staging and starting the graph, preparing, benchmarking."""
