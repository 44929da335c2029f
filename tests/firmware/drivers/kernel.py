"""Checks our numbers against the kernel's own headers."""

import os
import shutil
import subprocess

import pytest


def assert_headers_agree(folder, header, facts):
    """`facts` maps C expressions to the values that we use for them."""
    if not (shutil.which("cc") and os.access(f"/usr/include/{header}", os.R_OK)):
        pytest.skip("needs a C compiler and the kernel's headers")
    lines = ["#include <stddef.h>", f"#include <{header}>"]
    lines += [f'_Static_assert(({fact}) == {value}u, "{fact}");' for fact, value in facts.items()]
    (folder / "facts.c").write_text("\n".join(lines))
    subprocess.run(["cc", "-fsyntax-only", folder / "facts.c"], check=True)
