"""The pages' templates. Whatever is put into one is escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

template = Environment(
    loader=PackageLoader(__package__, "."),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
).get_template
