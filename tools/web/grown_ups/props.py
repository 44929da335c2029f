"""Gives a browser what the page for grown-ups needs: a microphone that speaks, and a card."""

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from kakerlak.voice import RATE, files, pack, trim

PICK_THE_CARD = """window.showDirectoryPicker = async () =>
  (await navigator.storage.getDirectory()).getDirectoryHandle("bootfs", { create: true })"""
"""A script that answers the picker with a real handle, of the browser's private file system."""

_PUT = """async (files) => {
  const root = await navigator.storage.getDirectory();
  await root.removeEntry("bootfs", { recursive: true }).catch(() => {});
  for (const [path, content] of Object.entries(files)) {
    const parts = ["bootfs", ...path.split("/")];
    const name = parts.pop();
    let folder = root;
    for (const part of parts) folder = await folder.getDirectoryHandle(part, { create: true });
    const file = await (await folder.getFileHandle(name, { create: true })).createWritable();
    await file.write(Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0)));
    await file.close();
  }
}"""


def put_card(page: Any, contents: Mapping[str, bytes]) -> None:
    """Makes the card that `PICK_THE_CARD` picks hold these files, by their paths."""
    page.evaluate(_PUT, {name: base64.b64encode(data).decode() for name, data in contents.items()})


def spoken_word() -> trim.Samples:
    return files.load(pack.SHIPPED / "en/tomato.wav")


def microphone_flags(folder: Path) -> tuple[str, ...]:
    """Returns Chromium's flags for a microphone that says a word every four seconds."""
    room = np.random.default_rng(1).normal(0, 20, 4 * RATE)
    word = spoken_word()
    room[RATE : RATE + len(word)] += word / 4
    path = folder / "microphone.wav"
    path.write_bytes(trim.as_wav(room.astype(np.int16)))
    return "--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={path}"
