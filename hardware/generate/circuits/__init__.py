"""The circuits of the builds, their circuit boards, and their worst cases in ngspice."""
