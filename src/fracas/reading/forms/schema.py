"""A form as a JSON Schema. Pydantic describes what a field becomes; this describes what a person may write."""

from collections.abc import Sequence
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from fracas.reading.forms.fields import Form


class AsWritten(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        written = getattr(schema["function"]["function"], "as_written", None)
        return written(inner) if written else inner

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        fields = super().model_schema(schema)
        fields.pop("title", None)
        if shorthand := getattr(schema["cls"], "shorthand", None):
            return {"anyOf": [fields["properties"][shorthand], fields]}
        return fields


def json_schema(form: type[Form], title: str, rules: Sequence[str]) -> dict[str, Any]:
    schema = form.model_json_schema(schema_generator=AsWritten)
    if "rules" in schema["properties"]:
        schema["properties"]["rules"] = {"enum": list(rules)}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title, **schema}
