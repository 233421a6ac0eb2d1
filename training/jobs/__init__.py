"""Retraining as a job: a process of its own that reads its inputs from the database and reports back to it.

Only `recipes` imports torch, and only the worker imports that.
"""
