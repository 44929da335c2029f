"""A stand-in for Piper and its downloads, which the tests cannot count on."""

from pathlib import Path

from kakerlak.voice import VoiceError, pack, render


def stand_in(monkeypatch, *, can_get=None, fails_after=None):
    """Returns the list of the texts that it is given. Each is rendered as one shipped clip."""
    texts = []
    opus = (pack.SHIPPED / "en/goodbye.opus").read_bytes()

    class Renderer:
        def __init__(self, model, language):
            pass

        def save(self, line, path):
            if len(texts) == fails_after:
                raise OSError(28, "No space left on device")
            texts.append(line.text)
            path.write_bytes(opus)
            return 1.0

    def download(voice):
        if not voice.startswith(can_get):
            raise VoiceError(f"cannot get {voice}", "check the network")
        return Path(f"{voice}.onnx")

    monkeypatch.setattr(render, "Renderer", Renderer)
    monkeypatch.setattr(render, "is_installed", lambda: True)
    if can_get is not None:
        monkeypatch.setattr(render, "find_model", download)
    return texts
