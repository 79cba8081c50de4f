"""Advice, forecasts and sweeps, worked out in other processes so that the table never waits for one."""
