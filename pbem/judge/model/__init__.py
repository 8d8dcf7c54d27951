"""Games, tournaments and people as the judge finds and changes them. Nothing here sends mail."""
