"""Finds what a program written for one surface would miss in a later one."""

_FLOORS = ("minimum", "exclusiveMinimum", "minLength", "minItems", "minProperties")
_CEILINGS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems", "maxProperties")
_UNDERSTOOD = {
    *("type", "enum", "default", "properties", "required", "items", "additionalProperties"),
    *_FLOORS,
    *_CEILINGS,
}


def losses(old, new):
    """One line for each."""
    compare, found = _Comparison(old, new), []
    for name, was in old.items():
        if name.startswith("#"):
            continue
        if name not in new:
            found.append(f"{name}: is gone")
            continue
        now = new[name]
        found += _changes(was.get("fixed", {}), now.get("fixed", {}), name)
        for side in ("takes", "gives"):
            if side in was:
                found += compare(was[side], now.get(side, {}), f"{name} {side}", side == "takes")
    return found


def _changes(was, now, where):
    for fact, value in was.items():
        if isinstance(value, dict):
            yield from _changes(value, now.get(fact, {}), f"{where} {fact}")
        elif now.get(fact) != value:
            yield f"{where} {fact}: was {value!r}, and is {now.get(fact)!r}"


class _Comparison:
    """A request may only allow more. A reply must keep its fields, and add no type to one."""

    def __init__(self, old, new):
        self.old, self.new = old, new
        self.open = set()  # a schema may hold itself

    def __call__(self, was, now, where, request):
        pair = (id(was), id(now))
        if pair in self.open:
            return []
        self.open.add(pair)
        found = []
        if request and "default" in was and was["default"] != now.get("default"):
            found.append(f"{where}: the default was {was['default']!r}")
        olds, news = _forms(was, self.old), _forms(now, self.new)
        for form in olds if request else news:
            pairs = [(form, n) for n in news] if request else [(o, form) for o in olds]
            tries = [
                list(self._one_form(o, n, where, request))
                for o, n in pairs
                if (_within(o, n) if request else _within(n, o))
            ]
            change = "can no longer be" if request else "can now be"
            unmatched = [f"{where}: {change} {form.get('type', 'anything')}"]
            found += min(tries, key=len, default=unmatched)
        self.open.remove(pair)
        return found

    def _one_form(self, was, now, where, request):
        if "enum" in now and (request or "enum" in was):
            allowed = was.get("enum", ["any other value"])
            yield from (f"{where}: lost {v!r}" for v in allowed if v not in now["enum"])
        fields = now.get("properties", {})
        for name, schema in was.get("properties", {}).items():
            if name in fields:
                yield from self(schema, fields[name], f"{where} {name}", request)
            else:
                yield f"{where} {name}: is gone"
        before, after = set(was.get("required", ())), set(now.get("required", ()))
        if request:
            yield from (f"{where} {name}: is now required" for name in sorted(after - before))
            yield from _tightened(was, now, where)
        else:
            optional = sorted((before - after) & fields.keys())
            yield from (f"{where} {name}: may now be missing" for name in optional)
            if "format" in was and was["format"] != now.get("format"):
                yield f"{where}: the format was {was['format']}"
        for inner in ("items", "additionalProperties"):
            schemas = [{} if s.get(inner, True) is True else s[inner] for s in (was, now)]
            if False not in schemas and any(schemas):
                yield from self(*schemas, f"{where} {inner}", request)


def _forms(schema, surface):
    if "$ref" in schema:
        return _forms(surface[schema["$ref"]], surface)
    if "anyOf" in schema:
        bounds = {key: schema[key] for key in (*_FLOORS, *_CEILINGS) if key in schema}
        return [form | bounds for each in schema["anyOf"] for form in _forms(each, surface)]
    return [schema]


def _within(inner, outer):
    types = inner.get("type"), outer.get("type")
    return types[1] in (None, types[0]) or types == ("integer", "number")


def _tightened(was, now, where):
    for key, value in now.items():
        if key in _FLOORS:
            tighter = key not in was or value > was[key]
        elif key in _CEILINGS:
            tighter = key not in was or value < was[key]
        elif key == "additionalProperties":
            tighter = value is False and was.get(key) is not False
        else:
            # A pattern, a format or a keyword unknown here: any change may refuse something.
            tighter = key not in _UNDERSTOOD and value != was.get(key)
        if tighter:
            yield f"{where}: {key} is now {value!r}"
