"""Running the solvers: within limits, on one position or on many deals."""
