"""Step 3: does the message build on the last question, and how sure is that?"""

import logging

from lib.conversation.detection import Detection, detect
from lib.intents.reading import Reading
from workflows.state.scene import Scene

log = logging.getLogger(__name__)


def detect_follow_up(reading: Reading, scene: Scene) -> Detection:
    detection = detect(reading, scene.context)
    log.debug("%s, %s: %s", detection.type or "fresh", detection.confidence, detection.reason)
    return detection
