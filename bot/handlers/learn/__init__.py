"""The rules, questions and the coach."""
