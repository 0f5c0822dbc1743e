"""Static files, compressed and named by their content."""

from django.contrib.staticfiles.apps import StaticFilesConfig
from whitenoise.storage import CompressedManifestStaticFilesStorage


class UsedFiles(StaticFilesConfig):
    # django-htmx also ships extensions, sources and another major version, which no page loads.
    ignore_patterns = [*StaticFilesConfig.ignore_patterns, "ext", "htm*x-4*", "htmx-2.js"]


class HashedFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def stored_name(self, name: str) -> str:
        """Use plain names until the files have been collected, as in tests, rather than fail."""
        return str(super().stored_name(name)) if self.hashed_files else name
