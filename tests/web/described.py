"""Checks the server's real replies against its OpenAPI document."""

from jsonschema import Draft202012Validator

from fracas.web.openapi.document import document_for, path_of

_CLOSED = {}


def closed(schema):
    """The document allows for fields of a later release. This one must describe all of its own."""
    if isinstance(schema, list):
        return list(map(closed, schema))
    if not isinstance(schema, dict):
        return schema
    inner = {name: closed(each) for name, each in schema.items()}
    return (
        {"additionalProperties": False, **inner} if schema.get("type") == "object" and "properties" in schema else inner
    )


def faults_against(document, content, value):
    if id(document) not in _CLOSED:
        _CLOSED[id(document)] = closed(document["components"])
    schema = content["content"]["application/json"]["schema"] | {"components": _CLOSED[id(document)]}
    errors = Draft202012Validator(schema).iter_errors(value)
    return [f"{each.json_path}: {each.message[-200:]}" for error in errors for each in error.context or [error]]


def faults_in(app, request, response):
    if not response.is_json or request.url_rule is None or request.method in ("HEAD", "OPTIONS"):
        return []
    document, where = document_for(app), f"{request.method} {request.url_rule.rule}"
    operation = document["paths"].get(path_of(request.url_rule.rule), {}).get(request.method.lower())
    if operation is None:
        return [f"{where} is not described"]
    status = "default" if response.status_code >= 400 else str(response.status_code)
    if status not in operation["responses"]:
        return [f"{where} is not said to give {status}"]
    return [f"{where}: {each}" for each in faults_against(document, operation["responses"][status], response.json)]
