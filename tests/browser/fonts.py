"""The browsers' fonts, so that no result depends on a machine's own.

They are DejaVu, which is wider than the system fonts of phones: what fits in it fits in those.
"""

import json
import os
from base64 import b64encode
from pathlib import Path

from PIL import ImageFont

FOLDER = Path(__file__).parents[1] / "data" / "fonts"
FAMILIES = {"sans": "DejaVuSans", "serif": "DejaVuSerif", "mono": "DejaVuSansMono"}
"""By the name of the style sheets' variable."""
WEIGHTS = {"400": "", "700": "-Bold"}
FACES = [
    (variable, weight, FOLDER / f"{family}{suffix}.ttf")
    for variable, family in FAMILIES.items()
    for weight, suffix in WEIGHTS.items()
]

_SAMPLE, _SIZE = "minimum 1089", 200
MEASURE = f"""
  const pen = document.createElement("canvas").getContext("2d");
  const style = getComputedStyle(document.documentElement);
  return {json.dumps([face[:2] for face in FACES])}.map(([variable, weight]) => {{
    pen.font = weight + " {_SIZE}px " + style.getPropertyValue("--" + variable);
    return pen.measureText("{_SAMPLE}").width;
  }});"""
"""The body of a function that gives the width of a sample in each of a page's fonts."""


def true_widths():
    return [ImageFont.truetype(file, _SIZE).getlength(_SAMPLE) for _, _, file in FACES]


def environment():
    """On Linux, a browser that starts with this has no other fonts."""
    return os.environ | {"FONTCONFIG_FILE": str(FOLDER / "fonts.conf")}


def script():
    """For other systems. A page that runs this first is set in these fonts, but loads slower."""
    faces = [
        [variable, weight, b64encode(file.read_bytes()).decode()]
        for variable, weight, file in FACES
    ]
    return f"({Path(__file__).with_name('fonts.js').read_text()})({json.dumps(faces)})"
