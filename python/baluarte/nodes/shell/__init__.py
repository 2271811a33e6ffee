"""What outlives every screen: start-up, stored data, settings and crashes."""
