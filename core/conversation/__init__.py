"""What a message does to a conversation. router.py says who reads it, and commands/ what can be asked."""

# A stored button or memo can be read only once every intent and every kind of question is declared.
from core.conversation import commands as commands
