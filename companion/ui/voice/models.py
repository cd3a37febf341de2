"""Fetches and opens the neural voices' models."""

from pathlib import Path

import onnxruntime
from huggingface_hub import hf_hub_download

from companion.ui.voice.narrator import VoiceError
from companion.words import _


def from_the_hub(repository: str, file: str, voice: str) -> Path:
    try:
        return Path(hf_hub_download(repository, file))
    except Exception as error:  # The hub's HTTP library, and so its errors, vary by version.
        raise not_fetched(voice, repository, str(error)) from error


def not_fetched(voice: str, repository: str, cause: str) -> VoiceError:
    message = _(
        "{voice} could not be fetched from {repository}. Check its name and the network. ({cause})"
    )
    first_line = cause.partition("\n")[0]
    return VoiceError(message.format(voice=voice, repository=repository, cause=first_line))


def open_model(model: Path, threads: int | None) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or 0
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
