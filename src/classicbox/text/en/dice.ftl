button-roll = Roll
prompt-roll = Roll the dice
