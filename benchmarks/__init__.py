"""Commands that measure the site. Run each from the root: `python -m benchmarks.site.load`."""
