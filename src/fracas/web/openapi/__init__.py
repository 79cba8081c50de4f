"""The types of the JSON replies, and the OpenAPI document that is made from them."""
