"""Drives the installed game in a real window. Tests start from harness.case.WindowTest."""
