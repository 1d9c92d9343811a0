"""Voice notes as Telegram sends them, OGG/Opus, spoken by Piper's voices over a little noise."""

import io
from functools import cache

import av
import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig

VOICES = (
    "en/en_US/ljspeech/medium/en_US-ljspeech-medium",
    "en/en_US/john/medium/en_US-john-medium",
    "en/en_GB/cori/high/en_GB-cori-high",
)
RATE = 22_050
_STEADY = SynthesisConfig(noise_scale=0, noise_w_scale=0)  # so that a run can be repeated
_NOISE = 0.1  # of the speech's own level: 20 dB below it


@cache
def _voice(name):
    model, config = (
        hf_hub_download("rhasspy/piper-voices", name + end) for end in (".onnx", ".onnx.json")
    )
    return PiperVoice.load(model, config)


def spoken(words, voice):
    speech = np.concatenate([c.audio_float_array for c in _voice(voice).synthesize(words, _STEADY)])
    samples = np.pad(speech, RATE // 2) / 2
    return as_opus(samples + noise(len(samples), _NOISE * speech.std() / 2))


def noise(length, level):
    return np.random.default_rng(0).normal(0, level, length)


def without_speech():
    moments = np.arange(4 * RATE) / RATE
    hiss = noise(len(moments), 0.1)
    sounds = {
        "silence": 0 * moments,
        "hiss": hiss,
        "hum": np.sin(2 * np.pi * 100 * moments) / 4,
        "rumble": 8 * np.convolve(hiss, np.ones(100) / 100, "same"),
        "knocks": 4 * hiss * np.exp(-40 * (moments % 0.7)),
        "tune": np.sin(2 * np.pi * moments * 330 * 2 ** (moments // 0.4 % 5 / 6)) / 4,
    }
    return {name: as_opus(samples) for name, samples in sounds.items()}


def as_opus(samples):
    saved = io.BytesIO()
    with av.open(saved, "w", format="ogg") as container:
        stream = container.add_stream("libopus", 48_000, layout="mono", bit_rate=24_000)
        frame = av.AudioFrame.from_ndarray(samples.astype("float32")[None], "flt", "mono")
        frame.rate = RATE
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return saved.getvalue()
