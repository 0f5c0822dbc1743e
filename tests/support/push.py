"""A push service on loopback, and the browser's side of its encryption.

Both are written from the RFCs, and share no code with the library that sends.
"""

import json
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from typing import Any, Self

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_CURVE = ec.SECP256R1()
_DAY = 86400


def _as_text(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _as_bytes(text: str) -> bytes:
    return urlsafe_b64decode(f"{text}==")


class Reader:
    """The keys of one browser's subscription."""

    def __init__(self) -> None:
        self._private = ec.generate_private_key(_CURVE)
        public = self._private.public_key()
        self._public = public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self._secret = secrets.token_bytes(16)

    def subscription(self, endpoint: str) -> dict[str, str]:
        keys = {"p256dh": _as_text(self._public), "auth": _as_text(self._secret)}
        return {"endpoint": endpoint, **keys}

    def decrypt(self, body: bytes) -> bytes:
        """RFC 8291, for a message of one record."""
        salt, senders_key, record = body[:16], body[21:86], body[86:]
        sender = ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, senders_key)
        shared = self._private.exchange(ec.ECDH(), sender)
        purpose = b"WebPush: info\0" + self._public + senders_key
        material = HKDF(SHA256(), 32, self._secret, purpose).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2")


def signer_of(authorization: str, audience: str) -> str:
    """Check a signature as RFC 8292 says, and return the public key that made it."""
    parts = dict(
        part.strip().split("=", 1) for part in authorization.removeprefix("vapid ").split(",")
    )
    signed, _, signature = parts["t"].rpartition(".")
    numbers = _as_bytes(signature)
    as_der = encode_dss_signature(int.from_bytes(numbers[:32]), int.from_bytes(numbers[32:]))
    key = ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _as_bytes(parts["k"]))
    key.verify(as_der, signed.encode(), ec.ECDSA(SHA256()))
    claims = json.loads(_as_bytes(signed.partition(".")[2]))
    if claims["aud"] != audience or not time.time() < claims["exp"] <= time.time() + _DAY:
        raise ValueError(f"Not for this service now: {claims}")
    return parts["k"]


@dataclass(frozen=True)
class Push:
    path: str
    headers: Mapping[str, str]
    body: bytes
    signer: str
    message: dict[str, Any]


class PushService(ThreadingHTTPServer):
    """It gives the `answers` in turn, and after those accepts whatever is signed and readable."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.readers: dict[str, Reader] = {}
        self.answers: list[tuple[int, dict[str, str]]] = []
        self.connections = 0
        self.pushes: list[Push] = []
        self.may_answer = Event()
        self.may_answer.set()

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def subscribe(self) -> dict[str, str]:
        path = f"/push/{len(self.readers)}"
        self.readers[path] = Reader()
        return self.readers[path].subscription(self.origin + path)


class _Handler(BaseHTTPRequestHandler):
    server: PushService

    def setup(self) -> None:
        self.server.connections += 1
        super().setup()

    def do_POST(self) -> None:
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path not in service.readers:
            self.send_error(404)
            return
        signer = signer_of(self.headers["Authorization"], service.origin)
        message = json.loads(service.readers[self.path].decrypt(body))
        headers = {name.lower(): value for name, value in self.headers.items()}
        service.pushes.append(Push(self.path, headers, body, signer, message))
        service.may_answer.wait()
        status, more = service.answers.pop(0) if service.answers else (201, {})
        self.send_response(status)
        for name, value in {"Content-Length": "0", **more}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *line: object) -> None:
        pass
