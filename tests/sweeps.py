"""Sweeps over many random cases are short, unless the environment has SWEEPS=whole."""

import os


def sweep(short, whole):
    return whole if os.environ.get("SWEEPS") == "whole" else short
