"""Is it worth it? Advice, duels, simulation and sweeps, all from the rules that a fight runs."""
