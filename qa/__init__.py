"""Question to reply: mentions, links, intents, facts, wording and the pesticide guard."""
