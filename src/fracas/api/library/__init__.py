"""The creatures in a campaign's own files, found by name."""

INDEX = ".fracas-library"
