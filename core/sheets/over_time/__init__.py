"""Sheets that give a plan with a calendar: columns of periods, goals, debts, and an exported grid."""
