"""Classic boards, used through their pages: one adapter, and a profile for each kind."""
