"""The site's signing key, which is made when it is first needed."""

from base64 import urlsafe_b64encode

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from .models import SigningKey


def signing_key() -> SigningKey:
    if key := SigningKey.objects.first():
        return key
    made = Vapid()
    made.generate_keys()
    point = made.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    public = urlsafe_b64encode(point).decode().rstrip("=")
    fields = {"private": made.private_pem().decode(), "public": public}
    # Another process may have been first.
    key, _ = SigningKey.objects.get_or_create(pk=1, defaults=fields)
    return key
