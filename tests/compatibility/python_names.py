"""Prints each public name of the package, with its parameters, members or values.

A parameter that can be given by position has that after an "@".
"""
import enum
import inspect

import nonet


def parts_of(value):
    if isinstance(value, enum.EnumMeta):
        return [f"{member.name}={member.value}" for member in value]
    if inspect.isfunction(value):
        parameters = enumerate(inspect.signature(value).parameters.values())
        return [it.name if it.kind == it.KEYWORD_ONLY else f"{it.name}@{place}"
                for place, it in parameters]
    if inspect.isclass(value):
        return [name for name, _ in inspect.getmembers(value, lambda it: isinstance(it, property))]
    return []


for name in nonet.__all__:
    print(f"{name}:", *parts_of(getattr(nonet, name)))
