"""Spoken clips: the shipped pack, packs that an owner renders, and a family's recordings."""

from kakerlak.errors import FixableError

RATE = 48_000
"""Samples a second, everywhere. Speakers and televisions take it without conversion."""

FULL_SCALE = 32_767
LOUDNESS = 0.16
"""Every clip is brought to this RMS level, unless that would take its peak past PEAK."""
PEAK = 0.85

INSTALL_THE_RENDERER = 'pip install "piper-tts>=1.8" onnx huggingface_hub'
"""The `voice` extra's packages. By name, as this works wherever kakerlak came from."""


class VoiceError(FixableError):
    """A clip cannot be read or made."""
