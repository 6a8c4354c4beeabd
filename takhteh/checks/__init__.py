"""`takhteh check`: tries what the settings name, and says what to do about each failure."""
