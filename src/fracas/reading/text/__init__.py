"""From bytes and pastes to clean text."""
