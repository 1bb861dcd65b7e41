"""What games share: cards, dice, tricks, tracks, score sheets."""
