"""How answers are put to people, where the command and the web page put them alike."""
